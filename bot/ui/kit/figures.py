"""Scores and times, as they are written on a screen."""


def relative_time(moment: float) -> str:
    return f"<t:{round(moment)}:R>"


def number(points: int) -> str:
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def zone_name(zone: str) -> str:
    """The zones of whole hours are named with the sign reversed."""
    return f"`{zone.replace('Etc/GMT-', 'UTC+').replace('Etc/GMT+', 'UTC-')}`"
