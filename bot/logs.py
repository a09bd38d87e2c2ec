"""Logging, to standard error."""

import logging

import discord


def start_logging(level: int = logging.INFO) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Below WARNING the library is chatty, and at DEBUG it prints tokens and hands.
    logging.getLogger("discord").setLevel(logging.WARNING)
    # Fourhand uses neither voice nor prefix commands, which these warnings are about.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    logging.getLogger("discord.ext.commands.bot").setLevel(logging.ERROR)
