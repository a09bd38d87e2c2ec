"""Why the engine says no."""


class Refused(Exception):
    """An action that is not open now. `code` and `details` let a caller word it for a player."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


class IllegalMove(Refused):
    """A bid, card or arrangement that the rules forbid.

    `sentence` is for the engine protocol. It may name a card, so it is kept out of `str()`,
    which is what a log would show.
    """

    def __init__(self, code: str, sentence: str, at: int | None = None) -> None:
        super().__init__(code)
        self.sentence = sentence
        self.at = at


class AlreadyDone(IllegalMove):
    """A move that is already in effect, as after a doubled click within one step."""

    def __init__(self) -> None:
        super().__init__("no-such-move", "That move has already been made.")


class BadRequest(Exception):
    """A protocol request that describes no position."""
