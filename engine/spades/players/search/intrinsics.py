"""Processor instructions that numba has no name for: bit counts and whole-vector sums."""

from collections.abc import Callable
from typing import Any, NewType

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from engine.spades.players.search.records import WIDTH, Floats

Vector = NewType("Vector", object)
"""WIDTH floats, kept in registers."""

_intrinsic: Any = intrinsic
_models: Any = models
_FLOATS = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = ir.Constant(_FLOATS, None)


class _VectorType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="SpadesVector")


register_model(_VectorType)(lambda manager, kind: _models.PrimitiveModel(manager, kind, _FLOATS))
_VECTOR = _VectorType()


def _on_bits(emit: Callable[[Any, Any], Any]) -> Any:
    def typed(_typing: Any, mask: Any) -> Any:
        return types.int64(types.int64), lambda _c, builder, _s, args: emit(builder, args[0])

    return _intrinsic(typed)


def _load_row(context: Any, builder: Any, kind: Any, matrix: Any, row: Any) -> Any:
    data = context.make_array(kind)(context, builder, matrix).data
    return builder.load(builder.gep(builder.bitcast(data, _FLOATS.as_pointer()), [row]), align=4)


def _sum_rows(_typing: Any, matrix: Any, first: Any, rows: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        total = None
        for place in range(len(rows)):
            row = builder.extract_value(args[2], place)
            loaded = _load_row(context, builder, matrix, args[0], builder.add(args[1], row))
            total = loaded if total is None else builder.fadd(total, loaded)
        return total

    return _VECTOR(matrix, types.int64, rows), emit


def _rectified_dot(_typing: Any, left: Any, right: Any, weights: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        hidden = builder.fadd(args[0], args[1])
        hidden = builder.select(builder.fcmp_ordered(">", hidden, _ZEROS), hidden, _ZEROS)
        terms, width = builder.fmul(hidden, args[2]), WIDTH
        # Folding in halves fixes the order of the sum, so every processor rounds alike.
        while width := width // 2:
            lanes = ir.VectorType(ir.IntType(32), width)
            low, high = (
                builder.shuffle_vector(terms, terms, lanes(list(range(start, start + width))))
                for start in (0, width)
            )
            terms = builder.fadd(low, high)
        return builder.extract_element(terms, ir.IntType(32)(0))

    return types.float32(_VECTOR, _VECTOR, _VECTOR), emit


count: Callable[[int], int] = _on_bits(lambda builder, mask: builder.ctpop(mask))
first_bit: Callable[[int], int] = _on_bits(
    lambda builder, mask: builder.cttz(mask, cgutils.false_bit)
)
last_bit: Callable[[int], int] = _on_bits(
    lambda builder, mask: builder.sub(mask.type(63), builder.ctlz(mask, cgutils.false_bit))
)
sum_rows: Callable[[Floats, int, tuple[int, ...]], Vector] = _intrinsic(_sum_rows)
"""The sum of some rows of a matrix, numbered from a first row."""
rectified_dot: Callable[[Vector, Vector, Vector], float] = _intrinsic(_rectified_dot)
"""max(left + right, 0) . weights"""
