"""Processor instructions that numba has no name for: bit counts and whole-vector sums."""

from collections.abc import Callable
from typing import Any, NewType

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from engine.spades.players.search.records import WIDTH, Weights

Vector = NewType("Vector", object)
"""WIDTH 16-bit numbers, kept in registers."""

_intrinsic: Any = intrinsic
_models: Any = models
_cgutils: Any = cgutils
_BYTES, _SHORTS, _INTS = (ir.VectorType(ir.IntType(bits), WIDTH) for bits in (8, 16, 32))
_ZEROS = ir.Constant(_SHORTS, None)


class _VectorType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="SpadesVector")


register_model(_VectorType)(lambda manager, kind: _models.PrimitiveModel(manager, kind, _SHORTS))
_VECTOR = _VectorType()


def _on_bits(emit: Callable[[Any, Any], Any]) -> Any:
    def typed(_typing: Any, mask: Any) -> Any:
        return types.int64(types.int64), lambda _c, builder, _s, args: emit(builder, args[0])

    return _intrinsic(typed)


def _load_row(context: Any, builder: Any, kind: Any, matrix: Any, row: Any) -> Any:
    data = context.make_array(kind)(context, builder, matrix).data
    start = builder.gep(builder.bitcast(data, _BYTES.as_pointer()), [row])
    return builder.sext(builder.load(start, align=1), _SHORTS)


def _sum_rows(_typing: Any, matrix: Any, first: Any, rows: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        total = None
        for place in range(len(rows)):
            row = builder.extract_value(args[2], place)
            loaded = _load_row(context, builder, matrix, args[0], builder.add(args[1], row))
            total = loaded if total is None else builder.add(total, loaded)
        return total

    return _VECTOR(matrix, types.int64, rows), emit


def _added(_typing: Any, left: Any, right: Any) -> Any:
    return _VECTOR(_VECTOR, _VECTOR), lambda _c, builder, _s, args: builder.add(*args)


def _rectified_dot(_typing: Any, hidden: Any, weights: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        active = builder.select(builder.icmp_signed(">", args[0], _ZEROS), args[0], _ZEROS)
        terms = builder.mul(builder.sext(active, _INTS), builder.sext(args[1], _INTS))
        kind, name = ir.FunctionType(_INTS.element, [_INTS]), f"llvm.vector.reduce.add.v{WIDTH}i32"
        return builder.call(_cgutils.get_or_insert_function(builder.module, kind, name), [terms])

    return types.int32(_VECTOR, _VECTOR), emit


count: Callable[[int], int] = _on_bits(lambda builder, mask: builder.ctpop(mask))
first_bit: Callable[[int], int] = _on_bits(
    lambda builder, mask: builder.cttz(mask, cgutils.false_bit)
)
last_bit: Callable[[int], int] = _on_bits(
    lambda builder, mask: builder.sub(mask.type(63), builder.ctlz(mask, cgutils.false_bit))
)
sum_rows: Callable[[Weights, int, tuple[int, ...]], Vector] = _intrinsic(_sum_rows)
"""The sum of some rows of a matrix, numbered from a first row."""
added: Callable[[Vector, Vector], Vector] = _intrinsic(_added)
rectified_dot: Callable[[Vector, Vector], int] = _intrinsic(_rectified_dot)
"""max(hidden, 0) . weights, in whole numbers, so that every processor agrees."""
