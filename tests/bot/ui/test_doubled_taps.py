"""A chat grows upward, so a doubled tap on a last row lands on the next screen's last row."""

import re
from dataclasses import replace

import pytest

from bot.ui.kit.display import Display
from bot.ui.kit.words import words_for
from bot.ui.pages.grade import grade_page
from bot.ui.pages.learn import learn_page, lessons_page
from bot.ui.pages.privacy import erase_question, privacy_page
from bot.ui.samples import samples
from bot.ui.table import frame
from bot.ui.table.drill import drill_panel
from engine.grading.drills import KeptDrill, stock
from engine.lesson import cards
from engine.table.state import Match
from engine.table.view import table_view
from tests.engine.table.tables import PEOPLE, started
from tests.wire.components import flatten

WORDS = words_for("en")
DISPLAY = Display(WORDS)
CONFIRMS = re.compile(r":(confirm|check-in|bid:blind|season:\d+)$")
NO_SPADES = cards("2C 3C 4C 5C 2D 3D 4D 5D 2H 3H 4H 5H 6H")


def rows_of(message):
    """Each button's action, by row."""
    rows = (part["components"] for part in flatten(message.components) if part["type"] == 1)
    ids = ([button["custom_id"] for button in row] for row in rows)
    return [[each.split(":", 3 if each[2] == ":" else 1)[-1] for each in row] for row in ids]


@pytest.mark.parametrize("partners_bid", [1, 4, 5, 6, 13])
@pytest.mark.parametrize("rules", [{}, {"misdeal": True}])
def test_show_cards_gives_its_place_to_more_alone(rules, partners_bid):
    table = started(rules=rules)
    game, state = table.engine, table.match.state
    deal = state.deal._replace(dealer=0, bids=(None, 1, partners_bid, 1))
    state = state._replace(deal=deal, hands=(NO_SPADES, *state.hands[1:]))
    before, after = (
        table_view(replace(table, match=Match(each, game.progress(each))), 0)
        for each in (state, game.apply(state, 0, "look"))
    )
    assert rows_of(frame.panel(before, DISPLAY))[-1][0] == "look"
    *above, last = rows_of(frame.panel(after, DISPLAY))
    assert last == ["more"]
    shown = {action for row in above for action in row}
    assert shown >= set(after.actions) or "bids" in shown
    assert ("redeal" in shown) == ("misdeal" in rules)


@pytest.mark.parametrize("game", ["spades", "hazari"])
def test_no_way_to_a_drill_answers_it(game):
    for drill in stock(game)[:8]:
        kept = KeptDrill("x", drill)
        assert rows_of(drill_panel(kept, PEOPLE[0], DISPLAY))[-1] == [f"grade:{game}"]
    answer = drill_panel(kept, PEOPLE[0], DISPLAY, drill.best)
    for page in answer, learn_page(WORDS), lessons_page(WORDS, game), grade_page(WORDS, game, None):
        assert f"drill:{game}" in rows_of(page)[-1]


def test_erase_does_not_confirm_itself():
    assert "privacy-erase" in rows_of(privacy_page(WORDS))[-1]
    assert rows_of(erase_question(WORDS)) == [["privacy-erase:confirm"], ["privacy"]]


def test_no_question_is_confirmed_from_its_last_row():
    asked = set()
    for name, message in samples("en"):
        rows = [part["components"] for part in flatten(message.components) if part["type"] == 1]
        ids = [[each.get("custom_id", "") for each in row] for row in rows]
        confirms = [any(CONFIRMS.search(each) for each in row) for row in ids]
        if any(confirms):
            asked.add(name)
            assert not confirms[-1], name
    assert len(asked) >= 10
