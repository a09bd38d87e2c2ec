"""Time zones as people type them."""

import re
from functools import cache
from zoneinfo import available_timezones

from engine.errors import Refused

MOST_LETTERS = 60

# People write "EST" in summer too, so these stand for places and not for offsets.
SHORT_NAMES = {
    **dict.fromkeys(("et", "est", "edt", "eastern"), "new_york"),
    **dict.fromkeys(("ct", "cst", "cdt", "central"), "chicago"),
    **dict.fromkeys(("mt", "mst", "mdt", "mountain"), "denver"),
    **dict.fromkeys(("pt", "pst", "pdt", "pacific"), "los_angeles"),
    **dict.fromkeys(("cet", "cest", "mez", "mesz"), "berlin"),
    "uk": "london",
}
# Offsets with no zone of their own, and capitals that give theirs no name.
_ALSO_CALLED = {
    **dict.fromkeys(("+5:30", "delhi", "new_delhi", "mumbai"), "kolkata"),
    **{"+3:30": "tehran", "+4:30": "kabul", "+5:45": "kathmandu", "+6:30": "yangon"},
    **{"+9:30": "darwin", "beijing": "shanghai", "islamabad": "karachi"},
    **SHORT_NAMES,
}


def read_zone(text: str) -> str:
    """The time zone meant by a name, a city, or hours from UTC. Raises Refused."""
    typed = "_".join(text[:MOST_LETTERS].lower().split()).removesuffix("_time")
    typed = _ALSO_CALLED.get(re.sub(r"^(utc|gmt)?_?\+_?0?", "+", typed), typed)
    if offset := re.fullmatch(r"(?:utc|gmt)?_?([+-])_?0?([0-9]{1,2})(?::?00)?", typed):
        # These zones are named with the sign reversed.
        typed = f"etc/gmt{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
    if typed not in _zones():
        raise Refused("zone-unread")
    return _zones()[typed]


@cache
def _zones() -> dict[str, str]:
    zones = sorted(available_timezones() - {"localtime", "Factory"}, reverse=True)
    return {zone.rpartition("/")[2].lower(): zone for zone in zones} | {z.lower(): z for z in zones}
