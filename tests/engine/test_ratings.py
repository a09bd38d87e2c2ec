from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations
from random import Random

import pytest
from openskill.models import BradleyTerryFull

from engine.ratings import CEILINGS, FIRST_RATING, Skill, rate
from engine.table import computers, endings, erasure
from tests.engine.played import begun, decided

FOUR, ALONE = (1, 2, 3, 4), (1, None, None, None)
WIN, LOSS = (500, 0), (0, 500)


def changes(table, skills=None, wins_today=None):
    skills = skills or {}
    after = rate(table, skills, wins_today or {})
    return {who: new.points - skills.get(who, Skill()).points for who, new in after.items()}


def farmed(game, level, wins):
    table, skills = decided(game, ALONE, WIN if game == "spades" else (9, 3, 2, 1), level=level), {}
    for _ in range(wins):
        skills |= rate(table, skills, {})
    return skills[1].rating


def test_a_newcomer_starts_at_1000():
    assert Skill().rating == FIRST_RATING == 1000


def test_a_pairs_match_is_openskills_own_update():
    skills = {1: Skill(30, 5), 2: Skill(22, 7), 3: Skill(18, 3), 4: Skill(27, 8)}
    model = BradleyTerryFull(beta=25 / 3, tau=0.2, limit_sigma=True)
    teams = [[model.rating(*skills[who]) for who in team] for team in ((1, 3), (2, 4))]
    (one, three), (two, four) = model.rate(teams)
    after = rate(decided("spades", FOUR, WIN), skills, {})
    for who, expected in zip(FOUR, (one, two, three, four), strict=True):
        assert after[who] == pytest.approx((expected.mu, expected.sigma))


def test_four_places_are_half_of_openskills_full_pairing():
    skills = {1: Skill(30, 5), 2: Skill(22, 7), 3: Skill(18, 3), 4: Skill(27, 8)}
    model = BradleyTerryFull(beta=25 / 3, tau=0.2, limit_sigma=True)
    expected = model.rate([[model.rating(*skills[who])] for who in FOUR], ranks=[3, 1, 4, 2])
    after = rate(decided("hazari", FOUR, (500, 1000, 200, 800)), skills, {})
    for who, [full] in zip(FOUR, expected, strict=True):
        assert after[who].mu == pytest.approx((skills[who].mu + full.mu) / 2)


@pytest.mark.parametrize(("game", "solo"), [("hazari", False), ("spades", True)])
def test_each_of_four_places_is_worth_more_than_the_next_and_ties_are_level(game, solo):
    moved = changes(decided(game, FOUR, (1000, 800, 500, 200), solo=solo))
    assert moved[1] > moved[2] > 0 > moved[3] > moved[4]
    tied = changes(decided(game, FOUR, (1000, 500, 500, 200), solo=solo))
    assert moved[2] > tied[2] == pytest.approx(tied[3])


def test_a_win_never_costs_and_a_loss_never_pays():
    rng = Random(1)
    for _ in range(300):
        skills = {who: Skill(rng.uniform(0, 60), rng.uniform(1, 25 / 3)) for who in FOUR}
        moved = changes(decided("spades", FOUR, WIN), skills)
        assert min(moved[1], moved[3]) > 0 > max(moved[2], moved[4])


def test_a_win_beside_a_strong_partner_earns_less():
    table = decided("spades", FOUR, WIN)
    assert changes(table, {3: Skill(40)})[1] < changes(table, {3: Skill(10)})[1]


@pytest.mark.parametrize(("game", "score"), [("spades", WIN), ("hazari", (9, 3, 2, 1))])
def test_an_expert_counts_as_strong_as_it_really_played(game, score):
    def gain(*thoughts, level="expert", skill=Skill()):  # noqa: B008
        table = decided(game, ALONE, score, level=level)
        for thought in thoughts:
            table = computers.having_played(table, 50, *thought)
        return changes(table, {1: skill})[1]

    full, hurried, stand_in = ("expert", 1), ("expert", 0.01), ("normal", 1)
    assert gain() == gain(full) > gain(full, hurried) > gain(hurried) > gain(stand_in)
    for skill in Skill(), Skill(45, 2), Skill(60, 2):
        assert gain(stand_in, skill=skill) == pytest.approx(gain(level="normal", skill=skill))


def test_stronger_computers_are_worth_more_and_cost_less():
    def moved(score):
        levels = ("easy", "normal", "expert")
        return [changes(decided("spades", ALONE, score, level=level))[1] for level in levels]

    assert 0 < moved(WIN)[0] < moved(WIN)[1] < moved(WIN)[2]
    assert moved(LOSS)[0] < moved(LOSS)[1] < moved(LOSS)[2] < 0


@pytest.mark.parametrize("game", ["spades", "hazari"])
def test_computers_lift_nobody_past_their_ceiling(game):
    for level, ceiling in CEILINGS.items():
        assert FIRST_RATING < farmed(game, level, 200) <= ceiling


def test_easy_computers_that_fill_a_table_do_not_drag_good_players_down():
    skills = {1: Skill(30, 4), 2: Skill(30, 4)}
    moved = [
        changes(decided("hazari", (1, 2, None, None), score, level="easy"), skills)[1]
        for score in ((900, 800, 1000, 950), (1000, 950, 900, 800))
    ]
    assert moved[0] == pytest.approx(moved[1])


def test_a_short_target_counts_in_proportion_and_a_long_one_in_full():
    full, short, long = (
        changes(decided("spades", FOUR, WIN, target=target))[1] for target in (500, 100, 1000)
    )
    assert (short, long) == pytest.approx((full / 5, full))


def limited(table, deals=None, minutes=None):
    rules = table.options.rules | {"deals": deals}
    return replace(table, options=replace(table.options, rules=rules, minutes=minutes))


@pytest.mark.parametrize(
    ("game", "target", "deals", "minutes", "share"),
    [
        ("hazari", None, 1, None, 1 / 8),
        ("spades", None, 4, None, 1 / 2),
        ("spades", None, 50, 180, 1),
        ("spades", None, None, 10, 1 / 4),
        ("hazari", None, None, 10, 5 / 8),
        ("spades", 100, 4, 30, 1 / 5),
    ],
)
def test_a_match_counts_by_its_shortest_limit(game, target, deals, minutes, share):
    score = WIN if game == "spades" else (9, 3, 2, 1)
    full = changes(decided(game, FOUR, score))
    short = changes(limited(decided(game, FOUR, score, target=target), deals, minutes))
    assert short == pytest.approx({who: share * points for who, points in full.items()})


@pytest.mark.parametrize("limit", [{}, {"deals": 4}, {"minutes": 20}])
def test_neither_conceding_nor_playing_slowly_makes_a_loss_cheaper(limit):
    table = limited(decided("spades", FOUR, LOSS), **limit)

    def after(deals, ended_by):
        progress = table.match.progress._replace(deals_scored=deals, ended_by=ended_by)
        return replace(table, match=replace(table.match, progress=progress))

    conceded = endings.concede(limited(begun("spades", FOUR), **limit), {0}, "conceded")
    for early in (conceded, after(1, "time")):
        assert changes(early)[1] == pytest.approx(changes(after(9, "target"))[1])


def test_repeated_wins_count_less_for_winner_and_loser_but_revenge_counts_in_full():
    first = changes(decided("spades", FOUR, WIN))
    today = {(winner, loser): 2 for winner in (1, 3) for loser in (2, 4)}
    third = changes(decided("spades", FOUR, WIN), wins_today=today)
    assert third == pytest.approx({who: 0.75**2 * points for who, points in first.items()})
    assert changes(decided("spades", FOUR, LOSS), wins_today=today)[2] == pytest.approx(first[1])


@pytest.mark.parametrize("unrated", [{"hinted": True}, {"first_deal": 2}])
def test_a_hint_or_a_takeover_leaves_only_that_player_unrated(unrated):
    assert set(changes(decided("spades", FOUR, WIN, seats={0: unrated}))) == {2, 3, 4}


@pytest.mark.parametrize("lapse", [{"presence": "left"}, {"covered": 3, "decisions": 4}])
def test_a_lapse_loses_while_the_partner_keeps_the_win(lapse):
    moved = changes(decided("spades", FOUR, WIN, seats={0: lapse}))
    assert moved[1] == pytest.approx(moved[2])
    assert moved[1] < 0 < moved[3]


@pytest.mark.parametrize("level", ["easy", "expert"])
def test_an_erased_leaver_counts_as_an_unknown_player_and_not_as_the_computer(level):
    left = decided("spades", FOUR, WIN, level=level, seats={0: {"presence": "left"}})
    erased, unknown = changes(erasure.without(left, 1), {1: Skill(40, 2)}), changes(left)
    assert all(erased[who] == unknown[who] for who in (2, 3, 4))


def test_in_hazari_a_leaver_is_rated_last_whatever_the_seat_scored():
    left = decided("hazari", FOUR, (1000, 800, 500, 200), seats={0: {"presence": "left"}})
    assert changes(left) == pytest.approx(changes(decided("hazari", FOUR, (0, 800, 500, 200))))


def test_before_one_full_deal_the_winners_get_no_rating():
    table = begun("spades", FOUR).with_seat(0, presence="forfeited")
    moved = changes(endings.concede(table, {0}, "forfeit"))
    assert set(moved) == {1, 3}
    assert max(moved.values()) < 0


def test_a_void_match_rates_only_who_had_left():
    table = replace(decided("spades", FOUR, WIN), ending=None).with_seat(0, presence="left")
    [(who, points)] = changes(endings.void(table)).items()
    assert who == 1
    assert points < 0


def season(game, seed, matches=600, a_day=6):
    """Twelve players whose strengths rise with their ids, seated at random."""
    rng, skills, today, wins = Random(seed), {}, Counter(), Counter()
    for number in range(matches):
        if number % a_day == 0:
            today.clear()
        people = rng.sample(range(1, 13), 4)
        form = [rng.gauss(who, 4) for who in people]
        score = [form[0] + form[2], form[1] + form[3]] if game == "spades" else form
        table = decided(game, people, [round(1000 * points) for points in score])
        skills |= rate(table, skills, today)
        for one, other in permutations(table.results, 2):
            today[people[one.seat], people[other.seat]] += one.place < other.place
            wins[people[one.seat]] += (one.place < other.place) - (one.place > other.place)
    return {who: skill.rating for who, skill in skills.items()}, wins


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", ["spades", "hazari"])
def test_a_season_recovers_the_order_of_known_strengths(game, seed):
    ratings, net_wins = season(game, seed)
    pairs = list(combinations(sorted(ratings), 2))
    wrong = [(weak, strong) for weak, strong in pairs if ratings[weak] >= ratings[strong]]
    assert len(wrong) <= len(pairs) // 10
    assert all(strong - weak <= 2 for weak, strong in wrong)
    winning = [ratings[who] for who, net in net_wins.items() if net > 0]
    assert min(winning) > farmed(game, "easy", 200)


@pytest.mark.parametrize(("wins", "losses"), [(1, 0), (2, 1), (3, 2), (4, 3), (6, 4)])
@pytest.mark.parametrize("same_people_in_one_day", [False, True])
def test_200_easy_wins_stay_below_a_winning_record_in_any_order(
    wins, losses, same_people_in_one_day
):
    farmer, tables = farmed("spades", "easy", 200), {}
    for score in (WIN, LOSS):
        tables[score == WIN] = decided("spades", FOUR, score)
    for lost in combinations(range(wins + losses), losses):
        skills, today = {}, Counter()
        for number in range(wins + losses):
            won = number not in lost
            skills |= rate(tables[won], skills, today)
            if same_people_in_one_day:
                today.update((a, b) if won else (b, a) for a in (1, 3) for b in (2, 4))
            else:
                skills = {1: skills[1]}
        assert skills[1].rating > farmer, lost
