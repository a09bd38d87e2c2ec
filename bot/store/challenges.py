"""Challenges and daily deals: their cards, entrants and results."""

from collections.abc import Iterable, Iterator, Sequence
from secrets import token_hex
from typing import Any

from pydantic import TypeAdapter

from bot.store import answers
from bot.store.database import Database, Statement
from bot.store.records import Posted
from bot.values.shards import Shards
from engine.challenge.dealing import SEAT, Cards
from engine.challenge.state import Challenge, Closing, Entrant, Go, Terms
from engine.standings import ChallengeRecord, Rivalry
from engine.table.state import Table

_TERMS = TypeAdapter(Terms)
_ENTERED = "challenge_entrants e JOIN challenges c ON c.id = e.challenge_id"
_ITS_GOES = "challenge_goes g ON g.challenge_id = e.challenge_id AND g.entrant = e.entrant"
_NAMELESS = "member_id = 0, name = ''"
_UNLINKED = "x"
"""Begins a key that was drawn at random. A digest is hexadecimal."""
_THEIRS = "e.member_id = ? AND e.guild_id = ? AND c.game = ?"


def opening_statements(table: Table) -> Iterator[Statement]:
    """The rows of a go that begins at this table, if one does. Their keys allow one go each."""
    go, member = table.kind.go_at(table.guild, table.game, table.id), table.seats[SEAT].member
    if go is not None and member is not None:
        yield _entering(go.challenge, table.guild, Entrant(go.entrant, member.id, member.name))
        yield (
            "INSERT INTO challenge_goes (challenge_id, entrant, deal, table_id, began_at)"
            " VALUES (?, ?, ?, ?, ?)",
            (go.challenge, go.entrant, go.deal, table.id, int(table.moved_at)),
        )


def ending_statements(table: Table) -> Iterator[Statement]:
    """The update that records how a go ended, if this table is one."""
    if table.kind.go_at(table.guild, table.game, table.id) is not None:
        result, match = table.deal_result, table.match
        gist = table.engine.gist(match.state, SEAT) if match and result is not None else ""
        update = "UPDATE challenge_goes SET ended = 1, result = ?, gist = ? WHERE table_id = ?"
        yield update, (result, gist, table.id)


def _entering(challenge_id: str, guild: int, entrant: Entrant, number: int = 0) -> Statement:
    return (
        "INSERT INTO challenge_entrants (challenge_id, entrant, guild_id, member_id, name, number)"
        " VALUES (?, ?, ?, ?, ?,"
        " ? + (SELECT COUNT(*) FROM challenge_entrants WHERE challenge_id = ?))"
        " ON CONFLICT (challenge_id, entrant) DO NOTHING",
        (challenge_id, entrant.key, guild, entrant.member, entrant.name, number, challenge_id),
    )


class ChallengeStore:
    """Reads and writes challenges."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, new: Challenge, posted: Posted) -> None:
        terms, live = _TERMS.dump_json(new.terms).decode(), int(new.day is None)
        where = new.id, new.guild, new.game, new.day, new.channel, new.maker, new.maker_key
        await self._database.commit(
            (
                "INSERT INTO challenges (id, guild_id, game, day, channel_id, maker_id, maker_key,"
                " terms, closes_at, seen_at, live, posted)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (*where, terms, new.closes_at, new.seen_at, live, posted.model_dump_json()),
            ),
            *(
                (
                    "INSERT INTO challenge_deals (challenge_id, deal, seed, salt, computers)"
                    " VALUES (?, ?, ?, ?, ?)",
                    (new.id, deal, cards.seed, cards.salt, cards.computers),
                )
                for deal, cards in enumerate(new.deals, 1)
            ),
            *(_entering(new.id, new.guild, each, n) for n, each in enumerate(new.entrants)),
            answers.clearing(new.guild, new.seen_at),
        )

    async def load(self, guild: int, challenge_id: str) -> Challenge | None:
        fetch = self._database.fetch
        rows = await fetch(
            "SELECT game, channel_id, terms, closes_at, maker_id, day, closing, seen_at, maker_key,"
            " seed, salt, computers, par"
            " FROM challenges JOIN challenge_deals ON challenge_id = id"
            " WHERE id = ? AND guild_id = ? ORDER BY deal",
            challenge_id,
            guild,
        )
        if not rows:
            return None
        game, channel, terms, closes_at, maker, *rest = tuple(rows[0])[:9]
        played = await fetch(
            "SELECT e.entrant, e.member_id, name, reminded, g.table_id, began_at, ended, result,"
            f" gist, due, cost, share FROM challenge_entrants e LEFT JOIN {_ITS_GOES}"
            " LEFT JOIN grades ON grades.table_id = g.table_id"
            " WHERE e.challenge_id = ? ORDER BY number, e.member_id, g.deal",
            challenge_id,
        )
        deals = tuple(Cards(*tuple(row)[9:]) for row in rows)
        what = challenge_id, game, guild, channel, _TERMS.validate_json(terms), deals
        return Challenge(*what, closes_at, maker, _entrants(played), *rest)

    async def load_live(self, shards: Shards) -> list[tuple[Challenge, Posted]]:
        rows = await self._database.fetch(
            "SELECT guild_id, id, posted FROM challenges WHERE live = 1"
        )
        return [
            (challenge, Posted.model_validate_json(posted))
            for guild, challenge_id, posted in rows
            if shards.owns(guild) and (challenge := await self.load(guild, challenge_id))
        ]

    async def set_par(self, challenge_id: str, deal: int, par: int) -> None:
        update = "UPDATE challenge_deals SET par = ? WHERE challenge_id = ? AND deal = ?"
        await self._database.commit((update, (par, challenge_id, deal)))

    async def save_times(self, challenge: Challenge) -> None:
        update = "UPDATE challenges SET closes_at = ?, seen_at = ? WHERE id = ?"
        await self._database.commit(
            (update, (challenge.closes_at, challenge.seen_at, challenge.id))
        )

    async def note_reminded(self, challenge_id: str, entrants: Iterable[Entrant]) -> None:
        update = "UPDATE challenge_entrants SET reminded = 1 WHERE challenge_id = ? AND entrant = ?"
        await self._database.commit(*((update, (challenge_id, each.key)) for each in entrants))

    async def close(self, challenge_id: str, closing: Closing) -> None:
        update = (
            "UPDATE challenges SET closing = ?, maker_key = '' WHERE id = ? AND closing IS NULL"
        )
        await self._database.commit((update, (closing, challenge_id)))

    async def count(self, challenge_id: str, winner: str | None) -> None:
        """Make a closed challenge count in its entrants' statistics."""
        await self._database.commit(
            (
                "UPDATE challenge_entrants SET won = CASE WHEN entrant = ? THEN 1 ELSE 0 END"
                " WHERE challenge_id = ?",
                (winner or "", challenge_id),
            )
        )

    async def save_posted(self, challenge_id: str, posted: Posted) -> None:
        update = "UPDATE challenges SET posted = ? WHERE id = ?"
        await self._database.commit((update, (posted.model_dump_json(), challenge_id)))

    async def posted(self, challenge_id: str) -> Posted:
        query = "SELECT posted FROM challenges WHERE id = ?"
        [(posted,)] = await self._database.fetch(query, challenge_id)
        return Posted.model_validate_json(posted)

    async def retire(self, challenge_id: str) -> None:
        """Leave a challenge out of every later start-up."""
        await self._database.commit(
            ("UPDATE challenges SET live = 0 WHERE id = ?", (challenge_id,))
        )

    async def days_finished(self, guild: int, game: str, member: int) -> list[int | None]:
        """The days whose deal a member has played out, with None for any other challenge."""
        rows = await self._database.fetch(
            f"SELECT DISTINCT day FROM {_ENTERED} JOIN {_ITS_GOES}"
            f" WHERE {_THEIRS} AND result IS NOT NULL",
            member,
            guild,
            game,
        )
        return [day for (day,) in rows]

    async def record(self, guild: int, game: str, member: int) -> ChallengeRecord:
        fetch, who = self._database.fetch, (member, guild, game)
        [(played, won)] = await fetch(
            f"SELECT COUNT(won), COALESCE(SUM(won), 0) FROM {_ENTERED} WHERE {_THEIRS}", *who
        )
        rivals = await fetch(
            "SELECT o.member_id, MAX(o.name), SUM(e.won), SUM(o.won), COUNT(*)"
            f" FROM {_ENTERED} JOIN challenge_entrants o"
            " ON o.challenge_id = c.id AND o.member_id NOT IN (0, e.member_id)"
            f" WHERE {_THEIRS} AND e.won IS NOT NULL"
            " AND (SELECT COUNT(*) FROM challenge_entrants WHERE challenge_id = c.id) = 2"
            " GROUP BY o.member_id ORDER BY COUNT(*) DESC, o.member_id",
            *who,
        )
        return ChallengeRecord(played, won, tuple(map(Rivalry._make, rivals)))

    async def export(self, member: int) -> list[dict[str, Any]]:
        """A member's own entries and results, and nothing of the cards or of anybody else."""
        columns = "c.guild_id, c.id, game, day, name, reminded, won, deal, result, gist"
        rows = await self._database.fetch(
            f"SELECT {columns} FROM {_ENTERED} LEFT JOIN {_ITS_GOES} WHERE member_id = ?"
            " UNION ALL SELECT guild_id, id, game, day, NULL, NULL, NULL, NULL, NULL, 'made by you'"
            " FROM challenges WHERE maker_id = ? AND maker_id <> 0",
            member,
            member,
        )
        keys = "server", "challenge", *columns.split(", ")[2:]
        return [dict(zip(keys, (str(guild), *rest), strict=True)) for guild, *rest in rows]

    async def erase(self, member: int, now: float) -> None:
        """Their results stay, with no name, since the others were compared with them."""
        await self._database.commit(
            ("UPDATE challenges SET maker_id = 0 WHERE maker_id = ? AND maker_id <> 0", (member,)),
            (f"UPDATE challenge_entrants SET {_NAMELESS} WHERE member_id = ?", (member,)),
        )
        await self.unlink_erased(now)

    async def unlink_erased(self, now: float) -> None:
        """Remove erased entrants' digests from every challenge and daily deal that is over."""
        over = await self._database.fetch(
            f"SELECT challenge_id, entrant FROM {_ENTERED} WHERE member_id = 0"
            " AND entrant NOT LIKE ?"
            " AND (closing IS NOT NULL OR (day IS NOT NULL AND closes_at <= ?))",
            f"{_UNLINKED}%",
            int(now),
        )
        for challenge_id, key in over:
            await self._database.commit(*_unlinking(challenge_id, key))


def _unlinking(challenge_id: str, key: str) -> Iterator[Statement]:
    """The end of an entrant's digests, which are needed only while a second go could be had."""
    theirs, who = "WHERE challenge_id = ? AND entrant = ?", (challenge_id, key)
    new = _UNLINKED + token_hex(8)
    yield f"DELETE FROM tables WHERE id IN (SELECT table_id FROM challenge_goes {theirs})", who
    renamed = "entrant = ?, table_id = CAST(? AS TEXT) || deal"
    yield f"UPDATE challenge_goes SET {renamed} {theirs}", (new, new, *who)
    yield f"UPDATE challenge_entrants SET entrant = ? {theirs}", (new, *who)


def _entrants(rows: Sequence[Any]) -> tuple[Entrant, ...]:
    people: dict[str, tuple[int, str, bool, list[Go]]] = {}
    for key, member, name, reminded, table, began_at, ended, result, gist, due, cost, share in rows:
        goes = people.setdefault(key, (member, name, bool(reminded), []))[3]
        if table is not None:
            grade = None if due else (cost or 0.0, share or 0.0)
            goes.append(Go(table, began_at, bool(ended), result, gist, grade))
    return tuple(
        Entrant(key, member, name, tuple(goes), reminded)
        for key, (member, name, reminded, goes) in people.items()
    )
