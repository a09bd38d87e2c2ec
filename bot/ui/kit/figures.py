"""Scores and times, as they are written on a screen."""


def relative_time(moment: float) -> str:
    return f"<t:{round(moment)}:R>"


def number(points: int) -> str:
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")
