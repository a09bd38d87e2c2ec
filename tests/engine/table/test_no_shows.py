"""A seat that was empty at the first card is, for the others' ratings, its computer's."""

from dataclasses import replace

import pytest

from engine.ratings import Skill, rate
from engine.table import endings, presence
from engine.table.kinds import Event
from engine.table.state import Member, Seat
from tests.engine.played import begun

ANA, BEN = Member(1, "Ana"), Member(2, "Ben")
SKILLS = {1: Skill(), 2: Skill(40, 2)}


def after_a_deal(rival, score):
    table = begun("hazari")
    progress = table.match.progress._replace(deals_scored=1, score=score)
    seats = (Seat(ANA, arrived=True), rival, Seat(), Seat())
    return replace(
        table, event=Event("e"), seats=seats, match=replace(table.match, progress=progress)
    )


@pytest.mark.parametrize("score", [(200, 100, 60, 0), (100, 200, 60, 0), (0, 60, 100, 200)])
def test_the_others_are_rated_as_against_the_computer(score):
    alone = rate(endings.finish(after_a_deal(Seat(), score)), SKILLS, {})
    absent = after_a_deal(Seat(BEN), score)
    assert rate(endings.finish(absent), SKILLS, {}) == alone
    late = rate(endings.finish(presence.seen(absent, BEN, 0)), SKILLS, {})
    assert (late[1], 2 in late) == (alone[1], True)


def test_a_no_show_is_last_and_excused_whatever_the_computer_scored():
    result = endings.finish(after_a_deal(Seat(BEN), (0, 360, 0, 0))).results[1]
    assert (result.place, result.won, result.excused) == (4, False, True)
