"""Faults that the person running Fourhand can put right."""


class HostError(Exception):
    """A fault that the host can put right, shown without a traceback.

    Its text is one sentence that names the cause and the way out. Any command in it comes from
    `bot.base.advice`.
    """


class DatabaseDamaged(HostError):
    """The database's file is damaged, or is not Fourhand's, so a backup may be the way out."""


class TokenRejected(HostError):
    """Discord does not take the token, or no longer does."""
