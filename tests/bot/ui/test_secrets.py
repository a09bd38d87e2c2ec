"""No view, message or button holds a card that its reader may not know."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.ui.kit.display import Display
from bot.ui.kit.words import words_for
from bot.ui.pictures.emoji import EMOJI_NAMES
from bot.ui.table import frame as screens
from engine.cards import PACK
from engine.game import SEATS, Hint
from engine.games import GAMES
from engine.hazari.hand import Hand
from engine.table.advice import advise
from engine.table.view import table_view
from tests.engine.table.tables import advance, started

LOOKS = [
    Display(words_for("en")),
    Display(words_for("en"), text_only=True),
    Display(words_for("en"), emoji=dict.fromkeys(EMOJI_NAMES, 1)),
]


def replace_hidden_cards(table, reader, rng):
    """The same table, with every card that `reader` may not know dealt again."""
    state = table.match.state
    if table.game == "spades":
        hidden = [seat for seat in SEATS if seat != reader or seat not in state.looked]
        pool = [card for seat in hidden for card in state.hands[seat]]
        rng.shuffle(pool)
        hands = [
            tuple(pool.pop() for _ in hand) if seat in hidden else hand
            for seat, hand in enumerate(state.hands)
        ]
    else:
        thrown = (0, 3, 6, 9, 13)[len(state.deal.rounds)]
        hidden = [seat for seat in SEATS if seat != reader]
        pool = [card for seat in hidden for card in state.hands[seat].split[thrown:]]
        rng.shuffle(pool)
        hands = list(state.hands)
        for seat in hidden:
            split = (*hands[seat].split[:thrown], *(pool.pop() for _ in range(13 - thrown)))
            hands[seat] = Hand(tuple(sorted(split)), split)
    state = state._replace(hands=tuple(hands))
    return replace(
        table, match=replace(table.match, state=state, progress=table.engine.progress(state))
    )


def everything_shown(table, reader):
    view = table_view(replace(table, pictures=True), reader)
    draw = screens.board if reader is None else screens.panel
    return view, [draw(view, display) for display in LOOKS]


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(rng=st.randoms(use_true_random=True), moves=st.integers(0, 70))
def test_other_hidden_cards_would_show_the_very_same(game, rng, moves):
    table = started(game, people=4, seed=str(rng.random()))
    for _ in range(moves if game == "spades" else moves % 12):
        table = advance(table)
    for reader in (None, *SEATS):
        redealt = replace_hidden_cards(table, reader, rng)
        assert everything_shown(redealt, reader) == everything_shown(table, reader)


def test_the_check_above_would_notice_a_shown_hand():
    table = advance(started(people=4))
    [looker] = table.match.state.looked
    redealt = replace_hidden_cards(table, None, Random(0))
    assert everything_shown(redealt, looker) != everything_shown(table, looker)


def test_a_face_down_hand_is_in_no_button_and_the_live_seed_nowhere():
    table = started(people=4, seed="f00d" * 16)
    for reader in (None, *SEATS):
        shown = everything_shown(table, reader)
        sent = json.dumps([message.components for message in shown[1]])
        assert not set(re.findall(r"\b\w\w\b", sent)) & set(PACK)
        assert table.seed not in sent + repr(shown) + repr(table)


def test_a_hint_is_in_no_view_but_its_own():
    table = started(people=4, hints=True)
    [seat] = table.match.progress.waiting
    table = advise(table, seat, table.match.progress.steps[seat], Hint("play:AS", "best-odds"))
    for reader in (None, *SEATS):
        view = table_view(table, reader)
        assert (view.advice is not None) == (reader == seat)
        assert not any(each.advice for each in view.seats)
