"""The time of day in what somebody typed. dateparser takes "9h" for a wait, and drops "evening"."""

import re
from datetime import timedelta

_MIDDAY = range(10, 17)
# Each with the hours that it can mean. From 24 on they are those of the next morning.
_PARTS_OF_DAY = {
    r"morning|morgens|vormittags?|(du )?matin|아침|早上|上午|সকাল\S*|မနက်(?!ဖြန်)": range(1, 12),
    r"오전|새벽|凌晨|صباح\S*|(?<=[0-9] )ص\b": range(12),
    r"afternoon|nachmittags?|(de l')?après-midi|오후|下午|مساء\S*|(?<=[0-9] )م\b": range(12, 24),
    r"বিকাল\S*|বিকেল\S*|ညနေ": range(13, 20),
    r"(\b12 ?)?(noon|midday)|mittags?|midi|中午|দুপুর\S*": _MIDDAY,
    r"evening|abends?|(du )?soir|저녁|সন্ধ্যা\S*": range(15, 25),
    r"night|nachts?|밤|晚上|রাত\S*|(?<!\S)ည(?=[ 0-9])": range(17, 29),
}
_SPELT_OUT = {
    r"\b(12 ?)?(midnight|mitternacht|minuit)\b": "24:00",
    r"\btonight\b": "today night",
    r"\bthis(?= evening| morning| afternoon)|\bce(?= soir| matin)": "today",
    r"\bheute morgen\b": "heute morgens",
    r"(?<=[0-9]) ?o'?clock": ":00",
    "今晚": "今天 晚上",
    "明晚": "明天 晚上",
}
_HOUR = r"(?:\b(?:at|um|à|vers) |الساعة |@ ?)?(?<![0-9:./-])(?P<hour>[0-9]{1,2})"
_MINUTES = r"(?P<minutes>[0-5][0-9])"
_UNIT = "h|uhr|heures?"
_FORMS = [
    re.compile(_HOUR + form)
    for form in (
        rf"(?:[:.]{_MINUTES}(?::00)?)? ?(?P<half>[ap])(?:\.?m)?\b\.?",
        rf":{_MINUTES}(?::[0-9]{{2}})?(?: ?(?P<unit>{_UNIT})\b|টা\S*)?",
        rf"(?:\.{_MINUTES})? ?(?P<unit>{_UNIT})(?: ?(?P<later>[0-5][0-9]))?\b(?![./])",
        r" ?(?:시(?!간)|[点點時时]|টা\S*|နာရီ(?!အတွင်း))"
        r" ?(?:(?P<minutes>[0-5]?[0-9]) ?[분分]?|(?P<thirty>[반半]))?에?",
        rf"\.{_MINUTES}$",
    )
]
_BESIDE_ITS_PART = [re.compile(_HOUR + r"(?: §|$)"), re.compile("§ " + _HOUR + r"\b")]
"""A bare number is an hour next to a part of the day, whose place the sign marks."""
_BARE = re.compile(r"(?:^|(?<=[^\d\s]) )" + _HOUR + "$")


def split_off_hour(text: str, *, counts_to_24: bool) -> tuple[list[timedelta], str]:
    """Each time since the day's beginning that the text could mean, and the rest of the text."""
    for words, plainly in _SPELT_OUT.items():
        text = re.sub(words, plainly, text)
    part, text = _split_off_part(text)
    forms = [*_FORMS, *([] if part in (None, _MIDDAY) else _BESIDE_ITS_PART)]
    found = next(filter(None, (form.search(text) for form in forms)), None)
    if found is None and part == _MIDDAY:
        return [timedelta(hours=12)], _tidied(text)
    if (found := found or _BARE.search(text)) is None:
        return [], _tidied(text)
    given = found.groupdict()
    minutes = int(given.get("minutes") or given.get("later") or 30 * bool(given.get("thirty")))
    is_of_24 = counts_to_24 or bool(given.get("unit")) or found["hour"].startswith("0")
    hours = _meant(int(found["hour"]), given.get("half"), part, is_of_24=is_of_24)
    rest = f"{text[: found.start()]} {text[found.end() :]}"
    return [timedelta(hours=hour, minutes=minutes) for hour in hours], _tidied(rest)


def _split_off_part(text: str) -> tuple[range | None, str]:
    for words, hours in _PARTS_OF_DAY.items():
        marked, found = re.subn(rf"(\bin the |\bat |\bà )?({words})", " § ", text, count=1)
        if found:
            return hours, " ".join(marked.split())
    return None, text


def _meant(hour: int, half: str | None, part: range | None, *, is_of_24: bool) -> list[int]:
    """The hours that fit all that was said. Where its parts disagree, those that fit each."""
    if hour > 24:
        return []
    either = [hour % 12, hour % 12 + 12]
    by_number = [hour] if hour > 12 or (is_of_24 and not (half or part)) else either
    if half:
        by_half = [either[half == "p"]]
        by_number = by_half if hour <= 12 else sorted({*by_number, *by_half})
    if part is None:
        return by_number
    by_part = [each for each in part if each % 12 == hour % 12]
    agreeing = [each for each in by_part if each % 24 in (meant % 24 for meant in by_number)]
    return agreeing or sorted({*by_number, *by_part})


def _tidied(text: str) -> str:
    return " ".join(text.replace("§", " ").split()).strip(" ,")
