"""What is stored about a member, and the buttons that export and erase it."""

from bot.ui.kit.components import Accent, Attachment, Message, card, confirmation, rows, text
from bot.ui.kit.controls import Style, button
from bot.ui.kit.ids import page_id
from bot.ui.kit.words import Words


def privacy_page(words: Words) -> Message:
    export = button(words("button-export"), page_id("privacy-export"), Style.BLUE)
    erase = button(words("button-erase"), page_id("privacy-erase"), Style.RED)
    return card(Accent.FELT, text(words("privacy-page")), *rows([export, erase]))


def export_page(words: Words, name: str, content: bytes) -> Message:
    return card(Accent.FELT, text(words("privacy-export")), Attachment(name, content))


def erase_question(words: Words) -> Message:
    erase = button(words("button-erase-for-good"), page_id("privacy-erase", "confirm"), Style.RED)
    keep = button(words("button-keep-data"), page_id("privacy"), Style.GREEN)
    return confirmation(text(words("privacy-question")), erase, keep)


def erased_page(words: Words, still_open: int) -> Message:
    return card(
        Accent.QUIET, text(words("privacy-erased-in-part" if still_open else "privacy-erased"))
    )
