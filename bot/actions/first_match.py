"""The match that follows the lessons: short, against `easy`, and begun in one press."""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from bot.actions.caller import THREAD_PERMISSIONS, Caller
from bot.actions.opening import TableOpener, Wishes
from bot.base.clock import Clock
from bot.tables.registry import Tables, new_seed, new_table_id
from engine.games import GAMES
from engine.table import lobby
from engine.table.state import LONGEST_CHANNEL_CLOCK, Options, Table


def first_wishes(game: str) -> Wishes:
    """The nearest that `start` comes to a first match."""
    return Wishes(target=GAMES[game].rules_from(GAMES[game].first_match).target, level="easy")


@dataclass
class FirstMatches:
    tables: Tables
    clock: Clock
    opening: TableOpener
    _opening: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def begin(self, caller: Caller, game: str) -> tuple[Table, bool]:
        """The match, and whether it is new: a second press leads to the first one's."""
        place, engine = caller.place, GAMES[game]
        # The rules that were taught, and no clock to lose by, whatever the server's defaults are.
        rules = engine.rules_from(engine.first_match).model_dump()
        options = Options(rules, LONGEST_CHANNEL_CLOCK, level="easy", waits=True)
        async with self._opening.setdefault(caller.id, asyncio.Lock()):
            for table in self.tables.in_guild(caller.guild):
                same = table.game == game and table.options == options
                if same and table.match and not table.ending and table.is_held_by(caller.id):
                    return table, False
            member, now = await self.opening.player(caller, game), self.clock.now()
            seeds = new_seed(), new_seed()
            table = Table(new_table_id(), game, caller.guild, place.channel, options, *seeds)
            table = lobby.start(lobby.join(table, member, None, now), caller.id, caller.salt, now)
            # Newcomers arrive together, from the one welcome.
            crowded = self.tables.in_channel(place.channel) is not None
            threads = all(map(place.bot_may, THREAD_PERMISSIONS))
            own_thread = place.gives_thread(options) or (
                crowded and threads and place.takes_threads
            )
            return await self.opening.open(place, table, own_thread=own_thread), True
