"""The engine protocol of docs/protocol.md: a line of JSON in, an answer out."""

import json
from collections.abc import Iterator
from typing import BinaryIO

from pydantic import ValidationError

from engine.errors import BadRequest, IllegalMove
from engine.game import Json
from engine.games import GAMES

MAX_LINE_BYTES = 64 * 1024


def answers(stream: BinaryIO) -> Iterator[Json]:
    """An answer for each line that is not blank, never holding more than a line's limit."""
    chunk = MAX_LINE_BYTES + len(b"\r\n")
    while line := stream.readline(chunk):
        if len(line.removesuffix(b"\n").removesuffix(b"\r")) > MAX_LINE_BYTES:
            while line and not line.endswith(b"\n"):
                line = stream.readline(chunk)
            yield _bad_request("The line is over 64 KiB; send one request a line.")
        elif line.decode("utf-8-sig", "replace").strip():
            yield _answer_line(line.strip())


def answer(request: object) -> Json:
    """The answer to one decoded request, errors included."""
    try:
        return _dispatch(request)
    except IllegalMove as error:
        where = {} if error.at is None else {"at": error.at}
        return {"error": "illegal_move", "message": error.sentence, **where}
    except BadRequest as error:
        return _bad_request(str(error))
    except ValidationError as error:
        return _bad_request(first_fault(error))


def _answer_line(line: bytes) -> Json:
    try:
        request = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        return _bad_request("The line is not UTF-8 text; save or send it as UTF-8.")
    except (ValueError, RecursionError) as error:
        return _bad_request(f"The line is not JSON: {error}.")
    return answer(request)


def _dispatch(request: object) -> Json:
    if not isinstance(request, dict):
        raise BadRequest('A request is a JSON object with the keys "op" and "game".')
    op, name = request.get("op"), request.get("game")
    if op not in ("move", "judge", "grade"):
        raise BadRequest('"op" must be "move", "judge" or "grade".')
    if not isinstance(name, str) or name not in GAMES:
        raise BadRequest(f'"game" must be one of: {", ".join(GAMES)}.')
    game = GAMES[name]
    answering = {"move": game.answer_move, "judge": game.answer_judge, "grade": game.answer_grade}
    return answering[op](request)


def first_fault(error: ValidationError) -> str:
    """One sentence for the first thing wrong, naming its key."""
    fault = error.errors(include_input=False)[0]
    key = ".".join(str(part)[:40] for part in fault["loc"])
    if fault["type"] == "extra_forbidden":
        return f'"{key}" is not a key of this request.'
    if fault["type"] == "missing":
        return f'The key "{key}" is missing.'
    why = fault["msg"].removeprefix("Value error, ")
    return f'"{key}": {why}.' if key else f"{why}."


def _bad_request(message: str) -> Json:
    return {"error": "bad_request", "message": message}
