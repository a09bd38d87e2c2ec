"""The self-test behind `/status`: each kind of request that play makes, tried once."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from bot.discord_io.channel import Channel, nonce_of
from bot.discord_io.failures import FAILURES, NOT_LET_IN, code_of, discords_words, is_passing
from bot.discord_io.pacer import Pacer
from bot.discord_io.painter import Painter
from bot.discord_io.reply import Reply, Sent
from bot.ui.kit.components import Message
from bot.ui.pages import self_test as pages
from bot.values.findings import Step, StepResult, StepVerdict

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")


class SelfTest:
    """One run. It takes the place of the pressed page, and leaves only its result there."""

    def __init__(self, reply: Reply, channel: Channel, pacer: Pacer, painter: Painter) -> None:
        self._reply, self._channel, self._pacer, self._painter = reply, channel, pacer, painter
        self._words = reply.words
        self._results = {step: StepResult(step, "skipped") for step in Step}

    async def run(self) -> None:
        """Try every step. Raises one of FAILURES only if the result cannot be shown at all."""
        first = partial(self._reply.private_in_place, pages.progress(self._words, 1))
        page = await self._try(Step.ANSWER, first) or await self._reply.keep_pressed()
        await self._test_token(page)
        if self._reply.caller.place.access == "tokens":
            self._note(Step.POST, "no-channel")
        else:
            await self._test_channel()
        result = pages.result_page(list(self._results.values()), self._words)
        try:
            await page.edit(result)
        except FAILURES:
            await self._reply.private(result)
            with suppress(*FAILURES):
                await page.delete()

    async def _test_token(self, page: Sent) -> None:
        token, follow_ups = page.token, list[int]()

        async def follow_up(message: Message) -> None:
            follow_ups.append(await token.follow_up(message, private=True))

        await self._try(Step.EDIT, partial(page.edit, pages.progress(self._words, 2)))
        await self._try(Step.FOLLOW_UP, partial(follow_up, pages.throwaway(self._words)))
        # By a way that works, so that one fault is not reported three times.
        if self._passed(Step.EDIT) or self._passed(Step.FOLLOW_UP):
            await self._test_contents(page.edit if self._passed(Step.EDIT) else follow_up)
        for message in follow_ups:
            await self._delete(Step.DELETE, partial(token.delete, message))

    async def _test_contents(self, show: Callable[[Message], Awaitable[None]]) -> None:
        # A busy bot leaves its pictures out, and then there is nothing to upload.
        pictured = await self._painter.finished(pages.with_picture(self._words))
        if pictured.files:
            await self._try(Step.UPLOAD, partial(show, pictured))
        # As other players see cards, whatever the owner prefers.
        display = self._reply.display._replace(text_only=False)
        if display.emoji:
            await self._try(Step.EMOJI, partial(show, pages.with_emoji(display)))
        else:
            self._note(Step.EMOJI, "no-emoji")

    async def _test_channel(self) -> None:
        channel = self._channel
        message, nonce = pages.throwaway(self._words), nonce_of(self._reply.caller.salt)

        async def paced(request: Callable[..., Awaitable[Answer]], *arguments: object) -> Answer:
            async with self._pacer.slot(channel.id, urgent=False):
                return await request(*arguments)

        posted = None
        try:
            posted = await paced(channel.post, message, nonce)
            self._note(Step.POST, "passed")
        except FAILURES as error:
            if self._reply.caller.place.access == "doubtful" and code_of(error) in NOT_LET_IN:
                self._note(Step.POST, "no-channel")
            else:
                self._refused(Step.POST, error)
            if is_passing(error):
                # It may have been taken all the same, and then the nonce finds it.
                with suppress(*FAILURES):
                    posted = await paced(channel.post, message, nonce)
        if posted is not None:
            edited = pages.throwaway(self._words, 2)
            await self._try(Step.CHANNEL_EDIT, partial(paced, channel.edit, posted, edited))
            await self._delete(Step.CHANNEL_DELETE, partial(paced, channel.delete, posted))

    async def _delete(self, step: Step, request: Callable[[], Awaitable[None]]) -> None:
        await self._try(step, request)
        if not self._passed(step):
            # The verdict stands. This is only so that nothing is left behind.
            with suppress(*FAILURES):
                await request()

    async def _try(self, step: Step, request: Callable[[], Awaitable[Answer]]) -> Answer | None:
        """Make a request and note its verdict. Returns None if it was refused."""
        try:
            answer = await request()
        except FAILURES as error:
            self._refused(step, error)
            return None
        self._note(step, "passed")
        return answer

    def _refused(self, step: Step, error: BaseException) -> None:
        # The log has it even if the result cannot be shown.
        log.warning("The self-test's step `%s` was refused: %s", step, discords_words(error))
        self._results[step] = StepResult(step, "refused", discords_words(error))

    def _note(self, step: Step, verdict: StepVerdict) -> None:
        if self._results[step].verdict != "refused":
            self._results[step] = StepResult(step, verdict)

    def _passed(self, step: Step) -> bool:
        return self._results[step].verdict == "passed"
