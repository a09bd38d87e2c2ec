"""The pages that belong to no table."""

from collections.abc import Iterator, Sequence

from bot.ui.kit.components import Message
from bot.ui.kit.display import Display
from bot.ui.pages import history, preferences, privacy, self_test, settings, standings, stats
from bot.ui.pages.help import help_page, rules_page
from bot.ui.pages.status import status_page
from bot.values.choices import GameDefaults, Preferences, ServerSettings
from bot.values.findings import Finding, Status, Step, StepResult
from bot.values.history import HistoryPage, PastMatch, PastSeat
from engine.games import GAMES
from engine.standings import Career, Form, Query, Standing, StandingsPage
from engine.table.terms import Terms


def page_samples(display: Display, names: Sequence[str]) -> Iterator[tuple[str, Message]]:
    words, name = display.words, names[0]
    yield "help", help_page(words)
    for game in GAMES:
        yield f"{game}-rules", rules_page(game, {}, words)
        yield f"{game}-defaults", settings.defaults_page(game, GameDefaults(), words, "")
    yield "spades-solo-rules", rules_page("spades", {"solo": True}, words)
    club = Terms(GAMES["spades"].presets["club"], minutes=45)
    yield "club-rules", rules_page("spades", club.rules, words, club.minutes)
    yield "saved-rules", settings.saved_page("spades", name, club, words, replaced=False)
    yield "preferences", preferences.preferences_page(Preferences(), display)
    yield "settings", settings.settings_page(ServerSettings(), words)
    yield "privacy", privacy.privacy_page(words)
    yield "privacy-question", privacy.erase_question(words)
    yield "privacy-export", privacy.export_page(words, "fourhand.json", b"{}")
    findings = [Finding("warning", "Server", f"{name}: " + "the bot lacks a permission. " * 20)] * 9
    yield "status", status_page(Status(3, 1e9, 1e9, findings, [findings[0].text] * 20, True), words)
    yield "self-test-running", self_test.progress(words, 1)
    yield "self-test-message", self_test.throwaway(words)
    yield "self-test-emoji", self_test.with_emoji(display)
    refused = [StepResult(step, "refused", "HTTP 400, code 50035: " * 50) for step in Step]
    yield "self-test-1", self_test.result_page(refused, words)
    mixed = [
        StepResult(Step.ANSWER, "passed"),
        StepResult(Step.EMOJI, "no-emoji"),
        StepResult(Step.DELETE, "skipped"),
        StepResult(Step.POST, "no-channel"),
    ]
    yield "self-test-2", self_test.result_page(mixed, words)

    rows = [
        Standing(n, (n,), (each,), 12, 8 - n, 1100 - n, False) for n, each in enumerate(names, 1)
    ]
    query, page = Query("spades").in_season(1), StandingsPage(1, 1, rows, rows[0])
    yield "leaderboard", standings.leaderboard(query, page, 1, name, words)
    yield "season-question", standings.season_question(1, words)
    ratings = [(1, 1020), (2, 1005), (3, 1099)]
    career = Career("spades", 1, Form(12, 7, 2, 3), rows[0], ratings, {}, None)
    yield "stats", stats.stats_page(career, 1, name, display)
    seats = [PastSeat(n, n, 400 - 50 * n, n + 1, not n, None if n else 1, name) for n in range(4)]
    past = HistoryPage(1, [PastMatch("sample", "hazari", "won", 1_750_000_000, seats)], False)
    yield "history", history.match_list(past, 1, name, 1, words)
