"""/challenge, and a challenge's buttons."""

from collections.abc import Awaitable

import discord
from discord import app_commands

from bot.actions.challenges import ChallengeActions
from bot.discord_io.failures import MadePrivate
from bot.discord_io.reply import Reply
from bot.discord_io.translator import choices_of, described
from bot.publish.challenges import ChallengePublisher
from bot.publish.publisher import Publisher
from bot.routing.cog import FourhandCog, challenge_button
from bot.ui.challenges.compare import compare_page
from bot.ui.challenges.private import already_open, deal_page, standings_page
from bot.ui.kit.ids import NUMBER, known_game, parts_of, whole_number
from engine.challenge.state import DAYS, DEALS, AlreadyOpen, Challenge
from engine.errors import Refused
from engine.games import GAMES
from engine.table.state import Member


class ChallengeCog(FourhandCog):
    challenging: ChallengeActions
    challenge_publisher: ChallengePublisher
    publisher: Publisher

    @app_commands.command(name="challenge", description=described("command-challenge"))
    @app_commands.describe(
        game=described("option-challenge-game"),
        opponent=described("option-challenge-opponent"),
        deals=described("option-challenge-deals"),
        days=described("option-challenge-days"),
    )
    @app_commands.choices(game=choices_of("{}-name", GAMES))
    async def create(
        self,
        interaction: discord.Interaction,
        game: str,
        opponent: discord.User | None = None,
        deals: app_commands.Range[int, DEALS[0], DEALS[1]] | None = None,
        days: app_commands.Range[int, DAYS[0], DAYS[1]] | None = None,
    ) -> None:
        async with self.router.replying(interaction) as reply:
            if opponent is not None and opponent.bot:
                raise Refused("challenge-opponent")
            other = Member(opponent.id, opponent.display_name) if opponent else None
            await self._post(
                reply, self.challenging.create(reply.caller, known_game(game), other, deals, days)
            )

    @challenge_button("play")
    async def play(self, reply: Reply, challenge_id: str, _: str) -> None:
        if not reply.pressed_in_private:
            await self._arrive(reply, challenge_id)
        if table := await self.challenging.play(reply.caller, challenge_id):
            await self.publisher.answer_with_panel(reply, table)
        else:
            challenge = await self.challenging.look(reply.caller, challenge_id)
            await reply.private_in_place(standings_page(reply.words, challenge, reply.caller.id))

    @challenge_button("standings")
    async def standings(self, reply: Reply, challenge_id: str, argument: str) -> None:
        challenge, page = await self._arrive(reply, challenge_id), whole_number(argument) or 1
        await reply.private_in_place(standings_page(reply.words, challenge, reply.caller.id, page))

    @challenge_button("deal")
    async def deal(self, reply: Reply, challenge_id: str, argument: str) -> None:
        deal = int(*parts_of(f"({NUMBER})", argument))
        challenge = await self.challenging.deal(reply.caller, challenge_id, deal)
        await reply.private_in_place(deal_page(reply.words, challenge, reply.caller.id, deal))

    @challenge_button("compare")
    async def compare(self, reply: Reply, challenge_id: str, argument: str) -> None:
        deal, key, page = parts_of(rf"({NUMBER}):([\w-]+)(?::({NUMBER}))?", argument)
        caller, challenge = reply.caller, await self.challenging.look(reply.caller, challenge_id)
        both = await self.challenging.compare(caller, challenge, int(deal), key)
        shown = compare_page(reply.display, challenge, caller.id, both, int(page or 1))
        await reply.private_in_place(shown)

    @challenge_button("decline")
    async def decline(self, reply: Reply, challenge_id: str, _: str) -> None:
        await self._arrive(reply, challenge_id)
        await reply.acknowledge()
        await self.challenging.decline(reply.caller, challenge_id)

    @challenge_button("rematch")
    async def rematch(self, reply: Reply, challenge_id: str, _: str) -> None:
        old = await self.challenging.look(reply.caller, challenge_id)
        await self._post(reply, self.challenging.rematch(reply.caller, old))

    async def _arrive(self, reply: Reply, challenge_id: str) -> Challenge:
        challenge = await self.challenging.look(reply.caller, challenge_id)
        await self.challenge_publisher.pressed(reply, challenge)
        return challenge

    async def _post(self, reply: Reply, making: Awaitable[Challenge]) -> None:
        try:
            new = await making
        except AlreadyOpen as taken:
            link = self.challenge_publisher.link_to(taken.challenge)
            await reply.private(already_open(reply.words, taken.challenge, reply.caller.id, link))
            return
        try:
            await self.challenge_publisher.answer(reply, new)
        except MadePrivate as made:
            await self.challenging.call_off(new)
            await reply.withdraw(made.message_id)
            raise Refused("answers-made-private") from None
        await self.challenging.prepare(new)


setup = ChallengeCog.setup
