"""Every action, each group built with what it uses."""

from bot.actions.calls import Calls
from bot.actions.challenges import ChallengeActions
from bot.actions.champions import Champions, Roles
from bot.actions.coaching import Coach
from bot.actions.daily import Dailies
from bot.actions.drilling import Drilling
from bot.actions.event_runner import EventRunner
from bot.actions.events import EntrantActions, OrganiserActions
from bot.actions.finding import TableFinder
from bot.actions.first_match import FirstMatches
from bot.actions.history import Archive
from bot.actions.learning import Learning
from bot.actions.lobbies import Lobbies
from bot.actions.opening import TableLinks, TableOpener, Threads
from bot.actions.places import Places
from bot.actions.playing import MatchActions
from bot.actions.practice import PracticeActions
from bot.actions.privacy import OwnData
from bot.actions.saved_rules import SavedRuleActions
from bot.actions.series import SeriesActions
from bot.actions.settings import SettingsActions
from bot.actions.standings import Rankings
from bot.actions.starts import Suggestions
from bot.actions.welcoming import Welcoming
from bot.base.clock import Clock
from bot.challenges.registry import Challenges
from bot.events.experts import ExpertsTable
from bot.events.live import Publisher
from bot.events.registry import Events
from bot.events.series import AllSeries, SeriesPublisher
from bot.grading.grader import Grader
from bot.store import Store
from bot.tables.registry import Tables
from bot.tables.thinker import Thinker


class Actions:
    def __init__(
        self,
        store: Store,
        tables: Tables,
        thinker: Thinker,
        clock: Clock,
        links: TableLinks,
        publisher: Publisher,
        threads: Threads,
        roles: Roles,
        pace: float,
        challenges: Challenges,
        grader: Grader,
        series_publisher: SeriesPublisher,
    ):
        self.opening = TableOpener(store, tables, clock, links, threads)
        self.finding = TableFinder(tables, clock, links)
        self.lobbies = Lobbies(tables, self.opening)
        self.coach = Coach(store, tables, thinker, clock, grader)
        self.drilling = Drilling(store, clock)
        self.challenging = ChallengeActions(store, tables, challenges, clock, self.opening, thinker)
        self.dailies = Dailies(store, tables, challenges, clock, self.opening, self.challenging)
        self.practice = PracticeActions(store, tables, clock)
        self.learning = Learning(store)
        self.first_matches = FirstMatches(tables, clock, self.opening)
        self.welcoming = Welcoming(store)
        champions = Champions(store, roles)
        self.rankings = Rankings(store, clock, champions)
        self.choices = SettingsActions(store, tables, roles)
        self.saved_rules = SavedRuleActions(store)
        runner = EventRunner(store, tables, clock, self.opening, champions)
        self.events = events = Events(store, clock, pace, publisher, runner, ExpertsTable(thinker))
        self.playing = MatchActions(tables, self.opening, events)
        self.archive = Archive(store, tables, events)
        self.entrants = EntrantActions(events, clock)
        self.series = series = AllSeries(store, events, clock, series_publisher, runner)
        self.organisers = OrganiserActions(events, series, clock, runner, threads)
        self.series_actions = SeriesActions(series, events, self.organisers, clock)
        self.calls = Calls(store, tables, events, clock, roles)
        self.suggestions = Suggestions()
        self.own_data = OwnData(store, tables, clock, events, champions, challenges, series)
        self.places = Places(store, tables, clock, events, challenges)
