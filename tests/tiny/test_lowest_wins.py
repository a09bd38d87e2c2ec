"""Nothing outside a game assumes that the highest score wins."""

import pytest

from bot.arena.duplicate import A, B, Contest
from bot.arena.players import Player
from bot.arena.report import summarise
from engine.ratings import Skill, rate
from engine.record.read import read_record
from engine.record.tell import tell
from engine.record.write import write_record
from engine.table import endings
from tests.engine.played import begun, played


def test_places_ratings_and_the_record_favour_the_lowest_score():
    table, log = played(begun("tiny", (1, 2, 3, 4)))
    best, *_, worst = sorted(table.results, key=lambda result: result.score)
    assert (best.place, best.won, worst.won) == (1, True, False)
    assert best.seat == table.match.progress.winner
    skills = rate(table, {}, {})
    assert skills[best.seat + 1].mu > Skill().mu > skills[worst.seat + 1].mu
    record = read_record(write_record(table, log, "2026-01-01").encode())
    assert list(tell(record))[-1] == f"First place: {table.seats[best.seat].member.name}"


def test_a_concession_ranks_the_other_sides_lowest_first():
    table, _ = played(begun("tiny", target=50), until=lambda t: t.match.progress.deals_scored == 2)
    conceding, *others = endings.concede(table, {0}, "conceded").results
    assert conceding.place == 4
    assert min(others, key=lambda r: r.score).place == 1 < max(others, key=lambda r: r.score).place


@pytest.mark.parametrize("single_deals", [True, False])
def test_the_arena_credits_the_player_who_scores_less(tiny, single_deals):
    players = {A: Player("low", tiny.players["normal"]), B: Player("high", tiny.players["easy"])}
    contest = Contest(tiny, tiny.rules_from({}), players, 1, single_deals)
    report = summarise(contest, [list(contest.play_set(n)) for n in range(10)])
    assert report["win_rate"]["value"] > 0.5
    assert report["points_a_deal"]["lead"]["value"] > 0
