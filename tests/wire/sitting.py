"""One table on the loopback, with the steps that the fault tests share."""

import asyncio
import functools
import inspect

from bot.publish.table_facts import board_for
from bot.ui.kit.display import Display
from bot.ui.kit.words import words_for
from bot.ui.pictures.emoji import EMOJI_NAMES
from engine.games import GAMES
from tests.wire.components import TEXT, flatten
from tests.wire.player import ClickingPlayer, action_of
from tests.wire.records import Records

DECISIONS = ("bid", "play", "up")
SHORTEST = {"spades": 100, "hazari": 360}


def in_both_games(scenario):
    """Makes a test that runs `scenario(game, ...)` for both games at once, to share the waits."""

    @functools.wraps(scenario)
    async def test(**fixtures):
        async with asyncio.TaskGroup() as group:
            for game in GAMES:
                group.create_task(scenario(game, **fixtures))

    signature = inspect.signature(scenario)
    test.__signature__ = signature.replace(parameters=list(signature.parameters.values())[1:])
    return test


async def eventually(condition, within=20):
    """For what the loopback does not announce, such as the database and the log."""
    for _ in range(int(within / 0.1)):
        if value := condition():
            return value
        await asyncio.sleep(0.1)
    raise TimeoutError(f"{condition!r} was still false after {within} s")


class Sitting:
    """Ana, in a server of her own. Nobody else plays unless a test seats them."""

    def __init__(self, bot, game, *, thread=False, name="Ana", guild=None):
        self.bot, self.game, self.discord = bot, game, bot.discord
        self.records = Records(bot.database)
        self.guild = guild or self.discord.add_guild()
        channel = self.guild.add_channel()
        self.channel = channel.add_thread() if thread else channel
        self.ana = self.guild.add_member(name)
        self.players = [self.ana]  # those whom `decide` moves for
        self.id = None

    async def open(self, **options):
        options = {"level": "normal", "clock": 300, **options}
        lobby = (await self.ana.slash(self.channel, f"{self.game} start", **options)).message
        self.id = next(iter(lobby.controls)).split(":")[1]
        return self

    async def start(self, *others, **options):
        """Returns once it is a person's turn."""
        await self.open(**options)
        for member in others:
            await member.tap(self.channel, "join")
        await self.ana.tap(self.channel, "start")
        people = (self.ana, *others)
        await self.channel.until(lambda: all(map(self._has_panel, people)), 20)
        await eventually(lambda: _awaits_a_person(self.stored))
        return self

    async def start_with_ben(self, **options):
        """With two people, the board follows every move."""
        self.players.append(self.guild.add_member("Ben"))
        return await self.start(self.players[1], **options)

    def choice(self, member=None):
        """A (panel, custom_id) that leads to a decision, if the member has one."""
        member = member or self.ana
        return next(
            filter(None, (member.find(self.channel, each) for each in ("look", *DECISIONS))), None
        )

    async def decide(self):
        """One of the players bids, plays a card or calls Up."""
        while True:
            panel, custom_id = await self.channel.until(
                lambda: next(filter(None, map(self.choice, self.players)), None), 20
            )
            interaction = await panel.viewer.click(panel, custom_id)
            assert interaction.answered
            if action_of(custom_id) in DECISIONS:
                return interaction

    async def press(self, action, member=None):
        """Presses a button that ignores its step, on a panel from long ago."""
        return await (member or self.ana).press_raw(self.channel, f"fh:{self.id}:0:{action}")

    @property
    def stored(self):
        return self.records.table(self.id)

    def moves_by(self, mover):
        return [move for move in self.records.moves(self.id) if move.mover == mover]

    @property
    def results(self):
        return self.records.rows("SELECT member_id, won FROM results WHERE table_id = ?", self.id)

    @property
    def boards(self):
        """The public messages that offer Leave: a ping does not."""
        messages = self.channel.messages
        return [each for each in messages if "leave" in map(action_of, each.controls)]

    @property
    def requests(self):
        return [each for each in self.discord.rest.recent if f"/{self.channel.id}/" in each.path]

    def told(self, words, member=None):
        return any(words in each.text for each in (member or self.ana).ephemerals(self.channel))

    def break_board(self, method="*", **how):
        return self.discord.faults.inject(method, f"/channels/{self.channel.id}/messages*", **how)

    def refuse_board(self, when=lambda _call: True, **how):
        """By whichever way it comes."""

        def is_board(call):
            return f"{self.id}:0:leave" in str(call.body) and when(call)

        return self.discord.faults.inject("*", "*", when=is_board, **{"status": 400, **how})

    async def settled(self, within=30):
        """Waits until a person is on turn, and exactly one board shows what is stored."""
        try:
            await eventually(self._is_settled, within)
        except TimeoutError:
            raise TimeoutError(f"{self.channel.messages} after {self.requests}") from None

    def _has_panel(self, member):
        return ClickingPlayer(member, self.channel).panel

    def _is_settled(self):
        return len(self.boards) == 1 and self.newest_board_is_level()

    def newest_board_is_level(self):
        table = self.stored
        if not _awaits_a_person(table):
            return False
        uploaded = self.discord.emojis
        deck = {each["name"]: number for number, each in uploaded.items()}
        whole = deck if deck.keys() >= set(EMOJI_NAMES) else {}
        looks = [Display(words_for(None)), Display(words_for(None), emoji=whole)]
        return [each.text for each in self.boards[-1:]] in [
            [_text(board_for(table, x))] for x in looks
        ]


def _awaits_a_person(table):
    """And no computer, whose move would change the table under the test."""
    waiting = table.match.progress.waiting if table.match else ()
    return bool(waiting) and all(table.seats[seat].present for seat in waiting)


def _text(message):
    return "\n".join(x["content"] for x in flatten(message.components) if x["type"] == TEXT)
