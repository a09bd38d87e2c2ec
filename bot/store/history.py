"""The list of a server's past matches, newest first."""

from bot.store.database import Database
from bot.store.records import parsed_table
from bot.values.history import HistoryPage, PastMatch, PastSeat
from engine.game import SEATS
from engine.table.results import lapse_name

PAGE_SIZE = 5


class History:
    """Reads pages of past matches."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, guild: int, member: int | None, number: int) -> HistoryPage:
        """A page of one member's matches, or with None of everybody's."""
        source, whose = "matches WHERE guild_id = ?", [guild]
        if member is not None:
            source, whose = "results WHERE guild_id = ? AND member_id = ?", [guild, member]
        rows = await self._database.fetch(
            "SELECT m.table_id, m.game, m.ending, m.finished_at,"
            " r.seat, r.side, r.score, r.place, r.won, r.member_id, p.name"
            f" FROM (SELECT table_id FROM {source}"
            "   ORDER BY finished_at DESC, table_id DESC LIMIT ? OFFSET ?) listed"
            " JOIN matches m ON m.table_id = listed.table_id"
            " JOIN results r ON r.table_id = listed.table_id"
            " LEFT JOIN players p ON p.guild_id = r.guild_id AND p.member_id = r.member_id"
            " ORDER BY m.finished_at DESC, m.table_id DESC, r.place, r.side, r.seat",
            *whose,
            PAGE_SIZE + 1,
            (number - 1) * PAGE_SIZE,
        )
        matches: dict[str, PastMatch] = {}
        for table, game, ending, finished_at, seat, side, score, place, won, who, name in rows:
            match = matches.setdefault(table, PastMatch(table, game, ending, finished_at, []))
            match.seats.append(PastSeat(seat, side, score, place, bool(won), who, name or ""))
        listed = [await self._with_lapses(match) for match in list(matches.values())[:PAGE_SIZE]]
        return HistoryPage(number, listed, len(matches) > PAGE_SIZE)

    async def places(self, guild: int, member: int, game: str, most: int) -> list[int | None]:
        """The places in a member's latest matches, newest first; None where one gave no place."""
        rows = await self._database.fetch(
            "SELECT place, (SELECT COUNT(DISTINCT side) FROM results r"
            " WHERE r.table_id = own.table_id) FROM results own"
            " WHERE guild_id = ? AND member_id = ? AND game = ? ORDER BY finished_at DESC LIMIT ?",
            guild,
            member,
            game,
            most,
        )
        return [place if sides == len(SEATS) and place > 1 else None for place, sides in rows]

    async def _with_lapses(self, match: PastMatch) -> PastMatch:
        rows = await self._database.fetch("SELECT state FROM tables WHERE id = ?", match.table)
        if (table := parsed_table(rows[0][0]) if rows else None) is None:
            return match
        lapses = {r.seat: lapse_name(r, table.seats) for r in table.results if not r.excused}
        return match._replace(seats=[s._replace(lapse=lapses.get(s.seat)) for s in match.seats])
