"""Faults that the person running Fourhand can put right."""


class HostError(Exception):
    """Its text is one sentence that names the cause and the way out. No traceback is shown."""
