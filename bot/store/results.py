"""A match's results and all that they add to, written once, with its last move."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations
from weakref import WeakValueDictionary

from bot.store.database import Database, Statement
from bot.store.seasons import Seasons, month_period
from bot.store.standings import FORM_COLUMNS
from engine import standings
from engine.ratings import Skill
from engine.standings import Form, Ladder
from engine.table.state import DAY_SECONDS, DECIDED, Table

_SAVE_FORM = (
    f"INSERT INTO standings (guild_id, game, period, people_only, member_id, {FORM_COLUMNS})"
    f" VALUES (?, ?, ?, ?, ?{', ?' * len(Form._fields)})"
    " ON CONFLICT (guild_id, member_id, game, period, people_only) DO UPDATE SET "
    + ", ".join(f"{column} = excluded.{column}" for column in Form._fields)
)


class Results:
    """Writes results, with the standings, ratings and statistics that follow from them."""

    def __init__(self, database: Database, seasons: Seasons) -> None:
        self._database = database
        self._seasons = seasons
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, guild: int) -> asyncio.Lock:
        """A server's lock, held from reading its standings until the new ones are committed."""
        return self._locks.setdefault(guild, asyncio.Lock())

    async def commit(
        self, table: Table, now: float, beside: Callable[[Table], Sequence[Statement]]
    ) -> Table:
        """Commit an ended table's results, in one transaction with `beside` of what is returned."""
        async with self.lock(table.guild):
            season = await self._seasons.current(table.guild)
            ladders = standings.ladders_of(table, season, month_period(now))
            forms, wins_today = await asyncio.gather(
                self._forms(table, ladders), self._wins_today(table, now)
            )
            statements = list(_match_statements(table, season, now))
            skills = {
                ladder: standings.rated_skills(table, forms[ladder], wins_today)
                for ladder in ladders
            }
            for ladder in ladders:
                statements += _form_statements(table, ladder, forms[ladder], skills[ladder])
                statements += _partnership_statements(table, ladder)
            shown = ladders[0]
            statements += _chart_statements(table, season, forms[shown], skills[shown])
            table = standings.with_rating_changes(table, forms[shown], skills[shown])
            await self._database.commit(*beside(table), *statements, *_tally_statements(table))
        return table

    async def has_played(self, guild: int, game: str, member: int) -> bool:
        rows = await self._database.fetch(
            "SELECT 1 FROM standings WHERE guild_id = ? AND member_id = ? AND game = ? LIMIT 1",
            guild,
            member,
            game,
        )
        return bool(rows)

    async def _forms(self, table: Table, ladders: list[Ladder]) -> dict[Ladder, dict[int, Form]]:
        members = standings.members_of(table)
        periods = sorted({ladder.period for ladder in ladders})
        forms = {ladder: dict.fromkeys(members, Form()) for ladder in ladders}
        for period, people_only, member, *form in await self._database.fetch(
            f"SELECT period, people_only, member_id, {FORM_COLUMNS} FROM standings"
            f" WHERE guild_id = ? AND member_id IN ({_marks(members)}) AND game = ?"
            f" AND period IN ({_marks(periods)})",
            table.guild,
            *members,
            table.game,
            *periods,
        ):
            if (ladder := Ladder(table.guild, table.game, period, people_only)) in forms:
                forms[ladder][member] = Form(*form)
        return forms

    async def _wins_today(self, table: Table, now: float) -> Counter[tuple[int, int]]:
        """How often each seated member has beaten each other one in the past 24 hours."""
        members = standings.members_of(table)
        if len(members) < 2:
            return Counter()
        members.append(0)
        rows = await self._database.fetch(
            "SELECT table_id, member_id, side, place, won FROM results WHERE guild_id = ?"
            f" AND member_id IN ({_marks(members)}) AND finished_at > ? AND game = ?",
            table.guild,
            *members,
            now - DAY_SECONDS,
            table.game,
        )
        return standings.wins_between(rows)


def _marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values)) or "NULL"


def _match_statements(table: Table, season: int, now: float) -> Iterator[Statement]:
    """A match's rows. An excused person's seat is listed as its computer's, if any side won."""
    if all(result.excused or not table.seats[result.seat].member for result in table.results):
        return
    yield (
        "INSERT INTO matches (table_id, guild_id, game, season, ending, finished_at)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        (table.id, table.guild, table.game, season, table.ending, float(now)),
    )
    for result in table.results:
        if result.excused and table.ending not in DECIDED:
            continue
        member = None if result.excused else table.seats[result.seat].member
        who = (table.guild, table.game, member.id if member else None)
        outcome = (result.side, result.score, result.place, int(result.won))
        yield (
            "INSERT INTO results (table_id, seat, guild_id, game, member_id, side, score, place,"
            " won, finished_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (table.id, result.seat, *who, *outcome, float(now)),
        )
        if member and member.id:
            # Whoever lapsed may have been seen elsewhere since, by a newer name.
            renaming = "NOTHING" if result.lapse else "UPDATE SET name = excluded.name"
            yield (
                "INSERT INTO players (guild_id, member_id, name) VALUES (?, ?, ?)"
                f" ON CONFLICT (guild_id, member_id) DO {renaming}",
                (table.guild, member.id, member.name),
            )


def _form_statements(
    table: Table, ladder: Ladder, forms: Mapping[int, Form], skills: Mapping[int, Skill]
) -> Iterator[Statement]:
    for member, form in standings.forms_after(table, forms, skills).items():
        yield _SAVE_FORM, (*ladder, member, *form)


def _partnership_statements(table: Table, ladder: Ladder) -> Iterator[Statement]:
    for (member, one), (partner, other) in combinations(
        sorted(dict(standings.results_of_members(table)).items()), 2
    ):
        if one.side == other.side:
            yield (
                "INSERT INTO partnerships (guild_id, game, period, people_only, member_id,"
                " partner_id, matches, wins) VALUES (?, ?, ?, ?, ?, ?, 1, ?)"
                " ON CONFLICT (guild_id, member_id, game, period, people_only, partner_id)"
                " DO UPDATE SET matches = partnerships.matches + 1,"
                " wins = partnerships.wins + excluded.wins",
                (*ladder, member, partner, int(one.won and other.won)),
            )


def _chart_statements(
    table: Table, season: int, forms: Mapping[int, Form], skills: Mapping[int, Skill]
) -> Iterator[Statement]:
    for member, skill in skills.items():
        number = forms[member].rated_matches + 1
        yield (
            "INSERT INTO rating_history (guild_id, member_id, game, season, number, rating)"
            " VALUES (?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (guild_id, member_id, game, season, number)"
            " DO UPDATE SET rating = excluded.rating",
            (table.guild, member, table.game, season, number, skill.rating),
        )


def _tally_statements(table: Table) -> Iterator[Statement]:
    """The additions to the statistics of people who played the whole match themselves."""
    if table.match is None:
        return
    view = table.engine.view(table.match.state, None)
    for member, result in standings.results_of_members(table):
        if result.lapse or table.seats[result.seat].first_deal > 1:
            continue
        for name, tally in table.engine.statistics(view, result.seat).items():
            yield (
                "INSERT INTO tallies (guild_id, member_id, game, tally, amount, out_of)"
                " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, member_id, game, tally)"
                " DO UPDATE SET amount = tallies.amount + excluded.amount,"
                " out_of = tallies.out_of + excluded.out_of",
                (table.guild, member, table.game, name, tally.amount, tally.out_of),
            )
