from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from bot.ui.events import organiser, public
from bot.ui.events.entrant import my_table
from bot.ui.events.scene import EventScene
from bot.ui.events.scheduling import dates_to_come
from bot.ui.events.standings import event_sheet, standings_page
from bot.ui.kit.display import Display
from bot.ui.kit.words import words_for
from engine.errors import Refused
from engine.event import booking, entering, log
from engine.event.dates import Schedule
from engine.event.state import Edition, Finish
from engine.table.state import DAY_SECONDS
from tests.bot.ui.test_samples import text_of
from tests.engine.event.running import begun, settle, signed_up, step


def scene_of(event):
    return EventScene(event, Display(words_for("en")))


def first_table_ends(event, *places):
    """`places` are by seed."""
    teams = event.fixtures[0].rivals
    finishes = {t: Finish(place, place == 1) for t, place in zip(teams, places, strict=True)}
    return log.after(event, [log.Decided(0, 0, "played", finishes)])


def test_a_tie_that_the_seeds_broke_is_told_to_everybody_and_to_its_loser():
    event = step(begun("hazari", "knockout", 8))
    assert event.fixtures[0].rivals == [0, 3, 4, 7]
    scene, told = scene_of(first_table_ends(event, 4, 2, 1, 2)), "as the higher seed: P3"
    for screen in (public.event_message(scene), standings_page(scene, 1)):
        assert told in text_of(screen)
    assert "You tied with P3" in text_of(my_table(scene, 1007))
    assert "tie" not in text_of(my_table(scene, 1000))
    for places in ((1, 2, 3, 3), (1, 1, 3, 4)):
        assert "higher seed" not in text_of(
            standings_page(scene_of(first_table_ends(event, *places)), 1)
        )


def test_a_hazari_knockout_does_not_say_that_one_loss_is_out():
    for game, told in (("hazari", "Top two go on"), ("spades", "One loss is out")):
        scene = scene_of(begun(game, "knockout", 8))
        assert told in text_of(public.event_message(scene))
        assert told in str(organiser.plan_page(scene).components)


def test_a_knockouts_table_is_listed_by_place_and_only_places_are_in_chips():
    scene = scene_of(step(first_table_ends(step(begun("hazari", "knockout", 4)), 1, 4, 2, 3)))
    for screen in (public.event_message(scene), standings_page(scene, 1)):
        assert "**P0** [1] ✓, P2 [3], P3 [4], P1 [2]" in " ".join(text_of(screen).split())
        assert "Seeds are in brackets" in text_of(screen)
    unplayed = text_of(public.event_message(scene_of(step(begun("hazari", "night", 8)))))
    assert "Table 2 · " in unplayed
    assert "`" not in unplayed


def test_a_note_about_a_table_names_its_round():
    event = settle(begun("spades", "league", 8))
    event = log.after(event, entering.decide(event, 50, (1, 0), event.fixtures[0].rivals[:1], 0))
    stored = TypeAdapter(log.Noted).validate_json('{"note": ["walkover", [], 1]}')
    told = text_of(public.event_message(scene_of(step(log.after(event, [stored])))))
    assert "Round 2 of 3" in told
    assert "Round 1 · P50 decided table 1" in told
    assert "Round 1 · Table 2 went to those who came" in told


def test_a_league_names_its_byes_and_they_alone_crown_nobody():
    event = settle(begun("spades", "league", 6))
    scene, [resting] = scene_of(event), event.rounds[0].byes
    assert f"Bye: {scene.team(resting)}" in text_of(public.event_message(scene))
    assert "nobody is crowned" in text_of(organiser.end_question(scene, 1050))
    for week in (1, 2, 3):
        event = settle(settle(event, week * 8 * DAY_SECONDS), week * 8 * DAY_SECONDS + 60)
    assert (event.closing, event.winners) == ("finished", ())
    for screen in (public.event_message(scene_of(event)), standings_page(scene_of(event), 1)):
        assert text_of(screen).count("1 win (byes: 1)") == 3
        assert "byes alone win no title" in text_of(screen)


def test_a_win_at_a_table_is_not_shared_with_a_bye():
    event = settle(begun("spades", "league", 6))
    winners = event.fixtures[0].rivals[:1]
    event = log.after(event, entering.decide(event, 50, (1, 0), winners, 0))
    assert list(log.after(event, entering.end(event, 50)).winners) == winners


def test_a_duplicate_nights_download_tells_nothing_of_a_round_in_play():
    event = step(begun("hazari", "duplicate", 8, deals=1))
    sheets = [event_sheet(scene_of(event))]
    for table, fixture in enumerate(event.fixtures):
        event = log.after(event, entering.decide(event, 50, (1, table), fixture.rivals[-1:], 0))
        sheets.append(event_sheet(scene_of(event)))
    assert sheets[0] == sheets[1] != sheets[2]


def test_the_dates_to_come_follow_a_moved_event_however_old_the_series():
    week = 7 * DAY_SECONDS
    edition = Edition("s", Schedule("weekly", week, "UTC"), week, number=300)
    event = replace(signed_up("hazari", "night", 2, starts=2 * week + 60), edition=edition)
    dates = dates_to_come(scene_of(event)).splitlines()[1:]
    assert dates == [f"<t:{n * week}:F>" for n in (3, 4, 5)]


def test_my_table_counts_ticks_once_their_names_would_not_fit_a_phone():
    event, shown = settle(begun("spades", "league", 4)), []
    for day in range(1, 6):
        for person in (0, 1):
            event = log.after(event, booking.propose(event, person, day * DAY_SECONDS, 1))
        shown.append(text_of(my_table(scene_of(event), 1002)))
    assert shown[1].count("Can make it: P0, P1") == 2
    assert (shown[4].count("Ticks: 2"), shown[4].count("Can make it")) == (5, 0)


def test_my_table_offers_propose_exactly_to_those_whose_time_would_be_taken():
    event, offered = settle(begun("spades", "league", 4)), []
    for day in range(1, 6):
        event = log.after(event, booking.propose(event, 0, day * DAY_SECONDS, 1))
    for person in range(4):
        if "when:propose" in str(my_table(scene_of(event), 1000 + person).components):
            offered.append(person)
            assert booking.propose(event, person, 6 * DAY_SECONDS, 1)
        else:
            with pytest.raises(Refused, match="booking-too-many"):
                booking.propose(event, person, 6 * DAY_SECONDS, 1)
    assert offered == [each for each in range(4) if event.team_of(each) != event.team_of(0)]
