"""Pages of a ladder. They read its indexes, never the results."""

from typing import NamedTuple

from bot.store.database import Database, Value
from engine.ratings import MATCHES_TO_SETTLE
from engine.standings import Form, Ladder, Order, Standing, StandingsPage

PAGE_SIZE = 10
ON_LADDER = "guild_id = ? AND game = ? AND period = ? AND people_only = ?"
"""The condition that picks one ladder. It takes a Ladder as its values."""
FORM_COLUMNS = ", ".join(Form._fields)


class _Ranking(NamedTuple):
    """One order in which a ladder can be read."""

    table: str
    first: str
    """The column that ranks, highest first."""
    second: str
    """The column that breaks a tie, with its direction. Rows equal in both share a place."""
    members: tuple[str, ...] = ("member_id",)
    rating: str = "rating, rated_matches"

    @property
    def order(self) -> str:
        return f"ORDER BY {self.first} DESC, {self.second}, {', '.join(self.members)}"

    def merit(self, row: Standing) -> tuple[int, int]:
        return getattr(row, self.first), getattr(row, self.second.split()[0])


_RANKINGS: dict[Order, _Ranking] = {
    "rating": _Ranking("standings", "rating", "wins DESC"),
    "wins": _Ranking("standings", "wins", "matches ASC"),
    "partners": _Ranking(
        "partnerships", "wins", "matches ASC", ("member_id", "partner_id"), "0 AS r, 0 AS n"
    ),
}


class StandingsStore:
    """Reads leaderboards."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, ladder: Ladder, order: Order, number: int, reader: int) -> StandingsPage:
        ranking = _RANKINGS[order]
        [(entries,)] = await self._database.fetch(
            f"SELECT COUNT(*) FROM {ranking.table} WHERE {ON_LADDER}", *ladder
        )
        pages = max(1, -(-entries // PAGE_SIZE))
        number = min(max(number, 1), pages)
        skipped = (number - 1) * PAGE_SIZE
        rows: list[Standing] = []
        for row in await self._rows(
            ranking, f"{ON_LADDER} {ranking.order} LIMIT ? OFFSET ?", *ladder, PAGE_SIZE, skipped
        ):
            if not rows:
                place = await self._place(ladder, ranking, row) if skipped else 1
            elif ranking.merit(row) != ranking.merit(rows[-1]):
                place = skipped + len(rows) + 1
            rows.append(row._replace(place=place))
        own = None if skipped else next((row for row in rows if reader in row.members), None)
        return StandingsPage(number, pages, rows, own or await self.own(ladder, order, reader))

    async def whole(self, ladder: Ladder, order: Order) -> list[Standing]:
        ranking, rows = _RANKINGS[order], list[Standing]()
        for row in await self._rows(ranking, f"{ON_LADDER} {ranking.order}", *ladder):
            level = rows and ranking.merit(row) == ranking.merit(rows[-1])
            rows.append(row._replace(place=rows[-1].place if level else len(rows) + 1))
        return rows

    async def own(self, ladder: Ladder, order: Order, member: int) -> Standing | None:
        ranking = _RANKINGS[order]
        rows = [
            row
            for column in ranking.members
            for row in await self._rows(ranking, f"{ON_LADDER} AND {column} = ?", *ladder, member)
        ]
        if not rows:
            return None
        best = max(rows, key=lambda row: (row.wins, -row.matches))
        return best._replace(place=await self._place(ladder, ranking, best))

    async def _place(self, ladder: Ladder, ranking: _Ranking, row: Standing) -> int:
        first, second = ranking.merit(row)
        column, direction = ranking.second.split()
        count = f"SELECT COUNT(*) FROM {ranking.table} WHERE {ON_LADDER} AND {ranking.first}"
        ahead_on_second = f"{column} {'>' if direction == 'DESC' else '<'} ?"
        [(ahead,)] = await self._database.fetch(
            f"SELECT ({count} > ?) + ({count} = ? AND {ahead_on_second})",
            *(*ladder, first),
            *(*ladder, first, second),
        )
        return int(ahead) + 1

    async def _rows(self, ranking: _Ranking, where: str, *values: Value) -> list[Standing]:
        """The matching rows of a ladder, with 0 for their places."""
        people = ", ".join(
            f"{column}, (SELECT name FROM players p"
            f" WHERE p.guild_id = s.guild_id AND p.member_id = s.{column})"
            for column in ranking.members
        )
        rows = await self._database.fetch(
            f"SELECT matches, wins, {ranking.rating}, {people} FROM {ranking.table} s"
            f" WHERE {where}",
            *values,
        )
        return [
            Standing(
                0,
                tuple(who[::2]),
                tuple(name or "" for name in who[1::2]),
                matches,
                wins,
                rating,
                rated_matches < MATCHES_TO_SETTLE,
                rated_matches > 0,
            )
            for matches, wins, rating, rated_matches, *who in rows
        ]
