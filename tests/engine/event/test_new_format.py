"""A format is one class: the rest of the engine and the screens take it as it is."""

from dataclasses import replace
from random import Random

from bot.ui.events.entrant import my_table
from bot.ui.events.public import event_message
from bot.ui.events.scene import EventScene
from bot.ui.kit import words
from bot.ui.kit.display import Display
from engine.event.formats import FORMATS, format_of
from engine.event.formats.night import Night
from engine.table.state import Seat
from tests.engine.event.running import begun, decide_by_lot, step


class SameCards(Night):
    """Two rounds, in which every table has the same cards and only the margin counts."""

    name = "same-cards"

    def round_count(self):
        return 2

    def measures(self):
        return ("margin",)

    def new_table(self, fixture, seats, fresh_seed):
        shared = f"round {len(self.event.rounds)}"
        return replace(super().new_table(fixture, seats, shared), salt=shared)


def test_the_formats_are_found_by_their_files_and_offered_in_order():
    assert list(FORMATS)[:3] == ["night", "knockout", "league"]


def test_a_new_format_needs_only_its_class_and_its_words(monkeypatch, tmp_path):
    monkeypatch.setitem(FORMATS, SameCards.name, SameCards)
    event = step(begun("spades", SameCards.name, 8))
    tables = [format_of(event).new_table(n, (Seat(),) * 4, f"fresh {n}") for n in (0, 1)]
    assert {(table.seed, table.salt) for table in tables} == {("round 1", "round 1")}
    while not event.closing:
        event = step(decide_by_lot(event, Random(len(event.rounds))))
    rows = format_of(event).standings()
    best = max(row.margin for row in rows)
    assert (len(event.rounds), set(event.winners)) == (
        2,
        {r.team for r in rows if r.margin == best},
    )

    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "new.ftl").write_text("event-title-same-cards = Same cards\n")
    monkeypatch.setattr(words, "WORD_FOLDERS", [*words.WORD_FOLDERS, tmp_path])
    scene = EventScene(event, Display(words.Words("en")))
    assert "Same cards" in str(event_message(scene).components)
    assert "Your place" in str(my_table(scene, 1000).components)
