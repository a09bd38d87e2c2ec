"""A seated person who plays any game at random, knowing only the fixed button ids."""

import asyncio
import contextlib
import random

MOVES = {"look", "bid", "play", "pass", "pick", "fix", "up", "throw"}
# The bot may replace a panel by deleting it first, so a missing one gets a moment to come back.
PANEL_GRACE_SECONDS = 0.25


def action_of(custom_id):
    """The ACTION of `fh:TABLE:STEP:ACTION[:ARG]`, or None."""
    parts = custom_id.split(":", 4)
    return parts[3] if len(parts) >= 4 and parts[0] == "fh" else None


def is_modest(custom_id):
    """Rules out the bids that would sink a match in one deal."""
    return action_of(custom_id) != "bid" or custom_id.endswith((":2", ":3"))


class ClickingPlayer:
    def __init__(
        self, member, channel, *, seed=0, think=0.0, patience=2.0, accepts=None, on_click=None
    ):
        self.member = member
        self.channel = channel
        self.think = think  # seconds before each move
        self.patience = patience  # seconds with nothing to do before it presses My hand
        self.accepts = accepts or (lambda _custom_id: True)  # to rule moves out, such as high bids
        self.on_click = on_click or (lambda _interaction: None)
        self.moves = 0  # clicks on a move that were answered
        self.hand_presses = 0
        self._random = random.Random(seed)
        self._tried_revision = None
        self._seen_ping_id = 0
        self._asked_for_panel = False

    @property
    def panel(self):
        return _last_with_table_buttons(self.channel.last_written_first(self.member))

    @property
    def finished(self):
        """The match has ended, or this member can no longer reach it."""
        if self.channel.deleted or not self.member.present or not self.channel.guild.reaches_bot:
            return True
        # A private table has no board.
        latest = _last_with_table_buttons(self.channel.last_written_first()) or self.panel
        return latest is not None and "rematch" in map(action_of, latest.controls)

    async def play(self, *, moves=None, within=120):
        """Plays until the match ends, or for so many more moves."""
        goal = None if moves is None else self.moves + moves
        try:
            async with asyncio.timeout(within):
                while not self.finished and self.moves != goal:
                    await self._step()
        except TimeoutError:
            seen = self.member.sees(self.channel)[-4:]
            raise TimeoutError(f"{self.member!r} played for {within} s and sees {seen}") from None

    async def _step(self):
        if self._open_moves():
            await self._move()
            return
        lost_panel = self.panel is None and not self._asked_for_panel
        had_panel = self.panel is not None
        with contextlib.suppress(TimeoutError):
            await self.channel.until(
                lambda: (
                    self.finished
                    or self._open_moves()
                    or self._new_ping()
                    or had_panel != (self.panel is not None)
                ),
                min(PANEL_GRACE_SECONDS, self.patience) if lost_panel else self.patience,
            )
            if self.finished or self._open_moves() or not self._new_ping():
                return
        await self._press_hand()

    async def _move(self):
        if self.think:
            await asyncio.sleep(self.think)
        if self.finished or not (choices := self._open_moves()):
            return
        panel = self.panel
        self._tried_revision = panel.revision
        self._asked_for_panel = False
        # Left to chance among 13 cards, Up would take hundreds of presses.
        onward = [each for each in choices if action_of(each) != "pick"]
        choices = onward if onward and self._random.random() < 0.4 else choices
        interaction = await self.member.click(panel, self._random.choice(choices))
        self.moves += interaction.answered
        self.on_click(interaction)

    async def _press_hand(self):
        if ping := self._new_ping():
            self._seen_ping_id = ping.id
        self._tried_revision = None
        self._asked_for_panel = True
        if not self.finished and (button := self.member.find(self.channel, "hand")):
            self.hand_presses += 1
            await self.member.click(*button)

    def _open_moves(self):
        panel = self.panel
        if panel is None or panel.revision == self._tried_revision:
            return []
        return [
            custom_id
            for custom_id in panel.enabled_ids
            if action_of(custom_id) in MOVES
            and "style" in panel.controls[custom_id]  # a button, not a menu
            and self.accepts(custom_id)
        ]

    def _new_ping(self):
        pings = (
            message
            for message in self.channel.last_written_first()
            if message.id > self._seen_ping_id and self.member.id in message.pinged
        )
        return max(pings, key=lambda message: message.id, default=None)


def _last_with_table_buttons(messages):
    return next((each for each in messages if any(map(action_of, each.controls))), None)
