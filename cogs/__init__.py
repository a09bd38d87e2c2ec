"""Slash commands and buttons. A cog decodes, calls one action and answers; it holds no rules."""

from pkgutil import iter_modules

COGS = tuple(module.name for module in iter_modules(__path__))
"""What the client loads. The order does not matter."""
