"""Interactions: their three-second deadline and their fifteen-minute token."""

import asyncio
import time
from collections import OrderedDict, deque

from tests.wire.errors import ApiError, Rule
from tests.wire.ids import BOT_ID, new_id
from tests.wire.message_limits import MAX_FILE_BYTES

COMMAND, COMPONENT = 2, 3
NEW_MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE, UPDATE, MODAL = 4, 5, 6, 7, 9


class Interaction:
    # A benchmark holds fifteen minutes of these.
    __slots__ = (
        "answer",
        "carriers",
        "channel",
        "followups",
        "id",
        "label",
        "latency",
        "member",
        "message",
        "revoked",
        "sabotaged",
        "sent_at",
        "settled",
        "source",
    )

    def __init__(self, member, channel, label, source):
        self.id = new_id()
        self.member = member
        self.channel = channel
        self.label = label  # the command or the custom_id
        self.source = source  # the message that was clicked
        self.answer = None  # the callback type
        self.latency = None  # seconds from the click to the answer
        self.message = None  # @original: the message that the answer sent or updated
        self.followups = ()
        self.revoked = self.sabotaged = False
        self.carriers = ()
        self.settled = None
        self.sent_at = time.monotonic()

    def __repr__(self):
        return f"<Interaction {self.label!r} by {self.member.name!r}, answer {self.answer}>"

    @property
    def answered(self):
        return self.answer is not None

    @property
    def token(self):
        return f"token-{self.id}"

    @property
    def excused(self):
        """The bot had no fair chance: it was cut off, or an injected fault hit its answer."""
        return self.sabotaged or all(each.healthy_since > self.sent_at for each in self.carriers)

    def payload(self, data):
        payload = {
            "id": str(self.id),
            "application_id": str(BOT_ID),
            "type": COMPONENT if self.source else COMMAND,
            "data": data,
            "token": self.token,
            "version": 1,
            "channel_id": str(self.channel.id),
            "channel": {**self.channel.payload(), "last_message_id": self.channel.last_message_id},
            "locale": self.member.locale,
            "app_permissions": str(self.channel.app_permissions),
            "attachment_size_limit": MAX_FILE_BYTES,
            **self.channel.guild.whereabouts(self.member),
        }
        if self.source:
            payload["message"] = self.source.payload()
        return payload


class Interactions:
    def __init__(self, discord, answer_seconds, token_seconds):
        self.answer_seconds = answer_seconds
        self.token_seconds = token_seconds
        self.latencies = deque(maxlen=200_000)
        self.sent = self.unanswered = 0
        self._discord = discord
        self._by_token = OrderedDict()

    async def send(self, member, channel, label, data, source=None):
        """Returns once the bot has answered, or the client would show a failure."""
        self._forget_expired()
        interaction = Interaction(member, channel, label, source)
        loop = asyncio.get_running_loop()
        interaction.settled = settled = loop.create_future()
        self._by_token[interaction.token] = interaction
        self.sent += 1
        payload = interaction.payload(data)
        interaction.carriers = channel.guild.send_interaction(payload)
        deadline = loop.call_later(self.answer_seconds, self._give_up, interaction)
        settled.add_done_callback(lambda _: deadline.cancel())
        # Shielded, so that the deadline still stands if the member is cancelled.
        await asyncio.shield(settled)
        return interaction

    def expire_tokens(self, member=None):
        """Kills tokens early. The bot cannot foresee it, so each one's first use is forgiven."""
        for interaction in self._by_token.values():
            if interaction.answered and member in (None, interaction.member):
                interaction.revoked = interaction.sabotaged = True

    def excuse(self, token):
        if interaction := self._by_token.get(token):
            interaction.sabotaged = True

    def awaiting_answer(self, token):
        interaction = self._by_token.get(token)
        if interaction is None:
            raise ApiError(404, 10062, rule=Rule.LATE_ANSWER)
        if interaction.answered:
            raise ApiError(400, 40060, rule=None if interaction.sabotaged else Rule.SECOND_ANSWER)
        if time.monotonic() - interaction.sent_at > self.answer_seconds:
            self._give_up(interaction)
        if interaction.settled is None:
            raise ApiError(404, 10062, rule=None if interaction.excused else Rule.LATE_ANSWER)
        return interaction

    def mark_answered(self, interaction, answer):
        interaction.answer = answer
        interaction.latency = time.monotonic() - interaction.sent_at
        interaction.carriers = ()
        self.latencies.append(interaction.latency)
        self._settle(interaction)

    def with_live_token(self, token):
        interaction = self._by_token.get(token)
        if interaction is None or self._has_expired(interaction):
            raise ApiError(401, 50027, rule=Rule.DEAD_TOKEN)
        if interaction.revoked:
            forgiven, interaction.sabotaged = interaction.sabotaged, False
            raise ApiError(401, 50027, rule=None if forgiven else Rule.DEAD_TOKEN)
        if not interaction.answered:
            raise ApiError(404, 10015, rule=None if interaction.excused else Rule.DEAD_TOKEN)
        return interaction

    def _give_up(self, interaction):
        if interaction.settled is None:
            return
        self.unanswered += 1
        if not interaction.excused:
            self._discord.record(Rule.MISSING_ANSWER, repr(interaction))
        self._settle(interaction)

    def _settle(self, interaction):
        interaction.settled.set_result(None)
        interaction.settled = None

    def _has_expired(self, interaction):
        return time.monotonic() - interaction.sent_at > self.token_seconds

    def _forget_expired(self):
        while self._by_token and self._has_expired(next(iter(self._by_token.values()))):
            self._by_token.popitem(last=False)
