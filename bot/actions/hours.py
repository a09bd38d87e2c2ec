"""The time of day in what somebody typed. dateparser takes "9h" for a wait, and drops "evening"."""

import re
from datetime import timedelta

from engine.errors import Refused

_PARTS_OF_DAY = {
    "early": r"morning|morgens|vormittags?|(du )?matin|오전|아침|새벽|早上|上午|凌晨"
    r"|صباح\S*|\bص$|সকাল\S*|မနက်(?!ဖြန်)",
    "afternoon": r"afternoon|nachmittags?|(de l')?après-midi|오후|下午|中午"
    r"|\bم$|বিকাল\S*|বিকেল\S*|দুপুর\S*|ညနေ",
    "night": r"evening|night|abends?|nachts?|(du )?soir|저녁|밤|晚上"
    r"|مساء\S*|সন্ধ্যা\S*|রাত\S*|(?<!\S)ည(?=[ 0-9])",
}
_PART_OF_DAY = re.compile(
    "|".join(rf"(?P<{part}>(\bin the |\bat )?({words}))" for part, words in _PARTS_OF_DAY.items())
)
_SPELT_OUT = {
    r"\b(noon|midday|mittags?|(?<!-)midi)\b": "12pm",
    r"\b(midnight|mitternacht|minuit)\b": "24:00",
    r"\btonight\b|\bthis(?= evening)|\bce(?= soir)": "today night",
    r"\bthis(?= morning| afternoon)": "today",
    r"(?<=[0-9]) ?o'?clock": ":00",
    "今晚": "今天 晚上",
    "明晚": "明天 晚上",
}
_BEFORE = r"(?:\b(?:at|um|à|vers) |الساعة |@ ?)?(?<![0-9:./-])(?P<hour>[0-9]{1,2})"
_MINUTES = r"(?P<minutes>[0-5][0-9])"
_UNIT = "h|uhr|heures?"
_FORMS = [
    re.compile(_BEFORE + form)
    for form in (
        rf"(?:[:.]{_MINUTES}(?::00)?)? ?(?P<half>[ap])\.?m\b\.?",
        rf":{_MINUTES}(?::[0-9]{{2}})?(?: ?(?P<unit>{_UNIT})\b|টা\S*)?",
        rf"(?:\.{_MINUTES})? ?(?P<unit>{_UNIT})(?: ?(?P<later>[0-5][0-9]))?\b(?![./])",
        r" ?(?:시(?!간)|[点點時时]|টা\S*|နာရီ(?!အတွင်း))"
        r" ?(?:(?P<minutes>[0-5]?[0-9]) ?[분分]?|(?P<thirty>[반半]))?에?",
        rf"\.{_MINUTES}$",
    )
]
_BARE_HOUR = re.compile(_BEFORE + "$")


def split_off_hour(text: str, *, counts_to_24: bool) -> tuple[timedelta | None, str]:
    """The time since the day's beginning, and the rest of the text. Raises Refused."""
    for words, plainly in _SPELT_OUT.items():
        text = re.sub(words, plainly, text)
    part = _PART_OF_DAY.search(text)
    text = " ".join(_PART_OF_DAY.sub(" ", text).split())
    forms = [*_FORMS, _BARE_HOUR] if part else _FORMS
    if (found := next(filter(None, (form.search(text) for form in forms)), None)) is None:
        if part:
            raise Refused("time-unclear")
        return None, text
    given, hour = found.groupdict(), int(found["hour"])
    half, when = given.get("half"), part.lastgroup if part else None
    minutes = int(given.get("minutes") or given.get("later") or 30 * bool(given.get("thirty")))
    if hour > 24:
        raise Refused("time-unread")
    if when == "night" and half != "p" and hour % 12 < 5 and hour <= 12:
        hour = 24 + hour % 12
    elif hour <= 12 and (half or when):
        hour = hour % 12 + 12 * (half == "p" if half else when != "early")
    elif re.fullmatch("[1-9]", found["hour"]) and not (counts_to_24 or given.get("unit")):
        raise Refused("time-unclear")
    rest = f"{text[: found.start()]} {text[found.end() :]}"
    return timedelta(hours=hour, minutes=minutes), " ".join(rest.split()).strip(" ,")
