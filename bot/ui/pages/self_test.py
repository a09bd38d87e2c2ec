"""The messages that `/status`'s self-test sends, and its result."""

from collections.abc import Sequence

from bot.ui.kit.cards import card_button
from bot.ui.kit.components import Accent, Message, Picture, card, rows, small, text
from bot.ui.kit.display import Display
from bot.ui.kit.ids import page_id
from bot.ui.kit.words import Words
from bot.ui.pages.status import as_code, self_test_button
from bot.ui.pictures.rows import Row, RowsPicture
from bot.values.findings import Step, StepResult

_CARDS = ("AS", "KH", "QD", "JC")
_SIGNS = {"passed": "✅", "refused": "❌"}
_NOT_TRIED = "➖"


def progress(words: Words, dots: int) -> Message:
    """What shows while the test runs. The dots make each edit a change."""
    return card(Accent.QUIET, text(words("health-test-running"), small("•" * dots)))


def throwaway(words: Words, dots: int = 1) -> Message:
    """A message that is to be deleted, and that explains itself if that is refused."""
    return card(Accent.QUIET, text(words("health-test-message"), small("•" * dots)))


def with_picture(words: Words) -> Message:
    said = words("health-test-message")
    return card(Accent.QUIET, text(said), Picture(RowsPicture((Row(_CARDS),)), said))


def with_emoji(display: Display) -> Message:
    buttons = [card_button(display, each, page_id("card", each), enabled=False) for each in _CARDS]
    return card(Accent.QUIET, text(display.words("health-test-message")), *rows(buttons))


def result_page(results: Sequence[StepResult], words: Words) -> Message:
    """One line for each step, with Discord's own words under a refusal."""
    no_channel = any(each.verdict == "no-channel" for each in results)
    lines = []
    for step, verdict, refusal in results:
        if not (no_channel and step in (Step.CHANNEL_EDIT, Step.CHANNEL_DELETE)):
            said = words(f"health-verdict-{verdict}", step=words(f"health-step-{step}"))
            lines.append(f"{_SIGNS.get(verdict, _NOT_TRIED)} {said}")
            lines.append(as_code(refusal))
    refused = any(each.verdict == "refused" for each in results)
    return card(
        Accent.YOUR_TURN if refused else Accent.FELT,
        text(f"### {words('health-test')}", *lines),
        *rows([self_test_button(words("health-test-again"))]),
    )
