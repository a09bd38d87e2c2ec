"""The per-channel and global limits, with the headers that discord.py reads."""

import math
import time

from tests.wire.errors import ApiError, Rule


def too_many_requests(retry_after, *, is_global=False, headers=None, rule=None):
    headers = {
        **(headers or {}),
        "Retry-After": str(math.ceil(retry_after)),
        "X-RateLimit-Scope": "global" if is_global else "user",
    }
    if is_global:
        headers["X-RateLimit-Global"] = "true"
    extra = {"retry_after": retry_after, "global": is_global}
    return ApiError(429, 0, "You are being rate limited.", rule=rule, headers=headers, extra=extra)


class Window:
    """Opens at its first request and refills all at once."""

    def __init__(self, limit, seconds):
        self.limit = limit
        self.seconds = seconds
        self.remaining = limit
        self.resets_at = 0.0

    def take(self):
        now = time.monotonic()
        if now >= self.resets_at:
            self.remaining, self.resets_at = self.limit, now + self.seconds
        if not self.remaining:
            return False
        self.remaining -= 1
        return True

    @property
    def reset_after(self):
        # Rounded up, so that a client which waits exactly this long is let in.
        return max(1, math.ceil((self.resets_at - time.monotonic()) * 1000)) / 1000


class RateLimits:
    def __init__(self, enabled):
        self.enabled = enabled
        self._global = Window(50, 1)

    def charge_global(self):
        if self.enabled and not self._global.take():
            raise too_many_requests(self._global.reset_after, is_global=True, rule=Rule.RATE_LIMIT)

    def charge_channel(self, channel):
        """Posts, edits and deletes share one bucket: the strictest reading of 5 in 5 seconds."""
        if not self.enabled:
            # Without headers discord.py would send a channel's requests one at a time.
            return _bucket_headers(1000, 999, 0.001)
        window = channel.write_window
        allowed = window.take()
        headers = _bucket_headers(window.limit, window.remaining, window.reset_after)
        if not allowed:
            raise too_many_requests(window.reset_after, headers=headers, rule=Rule.RATE_LIMIT)
        return headers


def _bucket_headers(limit, remaining, reset_after):
    return {
        "X-RateLimit-Bucket": "channel-writes",
        "X-RateLimit-Limit": str(limit),
        "X-RateLimit-Remaining": str(remaining),
        "X-RateLimit-Reset": f"{time.time() + reset_after:.3f}",
        "X-RateLimit-Reset-After": f"{reset_after:.3f}",
    }
