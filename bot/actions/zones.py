"""Time zones as people type them: a name, a city, a country, letters, or hours from UTC."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from engine.errors import Refused

MOST_LETTERS = 80

# Letters stand for places and not for offsets, since people write "EST" in summer too.
# The time zone database has dropped most of those that are used outside Europe and America.
_LETTERS = {
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "America/Anchorage": "akst akdt",
    "America/Halifax": "ast adt atlantic",
    "America/St_Johns": "nst ndt",
    "America/Sao_Paulo": "brt",
    "America/Argentina/Buenos_Aires": "art",
    "Pacific/Honolulu": "hst",
    "Pacific/Auckland": "nzt nzst nzdt",
    "Australia/Sydney": "aet aest aedt",
    "Australia/Adelaide": "acst acdt",
    "Australia/Perth": "awst",
    "Europe/London": "bst uk",
    "Europe/Lisbon": "wet west",
    "Europe/Berlin": "cet cest mez mesz central_european",
    "Europe/Athens": "eet eest",
    "Europe/Moscow": "msk",
    "Europe/Istanbul": "trt",
    "Africa/Lagos": "wat",
    "Africa/Maputo": "cat",
    "Africa/Nairobi": "eat",
    "Africa/Johannesburg": "sast",
    "Asia/Kolkata": "ist +5:30 delhi new_delhi mumbai",
    "Asia/Jerusalem": "ist idt",
    "Europe/Dublin": "ist",
    "Asia/Dhaka": "bst bdt bd",
    "Asia/Riyadh": "ast ksa",
    "Asia/Dubai": "gst uae",
    "Asia/Tehran": "irst +3:30",
    "Asia/Kabul": "aft +4:30",
    "Asia/Karachi": "pkt islamabad",
    "Asia/Kathmandu": "npt +5:45",
    "Asia/Yangon": "mmt +6:30 myanmar",
    "Asia/Bangkok": "ict",
    "Asia/Jakarta": "wib",
    "Asia/Singapore": "sgt",
    "Asia/Kuala_Lumpur": "myt",
    "Asia/Manila": "pht",
    "Asia/Hong_Kong": "hkt",
    "Asia/Shanghai": "cst beijing china",
    "Asia/Seoul": "kst korea",
    "Asia/Tokyo": "jst",
    "Australia/Darwin": "+9:30",
    "UTC": "utc gmt z",
}
_OFFSET = re.compile(r"(?:utc|gmt)?_?([+-])_?0?([0-9]{1,2})(?::?([0-9]{2}))?")


def zones_called(text: str, own: str | None = None) -> list[str]:
    """Every zone that the text could mean. Letters that the zone `own` goes by mean only that."""
    # A client may send the label of what was picked, which has the time after a dot.
    typed = _key(text[:MOST_LETTERS].partition("·")[0]).removesuffix("_time")
    if offset := _OFFSET.fullmatch(typed):
        sign, hours, minutes = offset[1], int(offset[2]), int(offset[3] or 0)
        # These zones are named with the sign reversed.
        whole = f"etc/gmt{'-' if sign == '+' else '+'}{hours}"
        typed = f"{sign}{hours}:{minutes}" if minutes else whole
    zones = _names().get(typed, [])
    if own is not None and typed not in ("utc", "gmt") and _goes_by(own, typed, zones):
        return [own]
    return _one_of_each_kind(zones)


def read_zone(text: str) -> str:
    """The one zone that the text means. Raises Refused."""
    zones = zones_called(text)
    if len(zones) > 1:
        raise Refused("zone-unclear", zones=", ".join(f"`{zone}`" for zone in zones))
    if not zones:
        raise Refused("zone-unread")
    return zones[0]


def zones_beginning(text: str) -> list[str]:
    """The zones that the text means, and then those with a name that begins with it."""
    typed = _key(text[:MOST_LETTERS])
    begun = (z for name, zones in _names().items() if name.startswith(typed) for z in zones)
    return list(dict.fromkeys([*zones_called(text), *(z for z in begun if "Etc/" not in z)]))


def _key(name: str) -> str:
    return "_".join(name.lower().split())


def _goes_by(zone: str, letters: str, their_zones: list[str]) -> bool:
    # A server that was set as UTC+6 is on Dhaka's time, and Arizona keeps MST all year.
    alike = _offsets(zone) in map(_offsets, their_zones)
    return alike or letters.upper() in {moment.tzname() for moment in _seasons(zone)}


def _one_of_each_kind(zones: Iterable[str]) -> list[str]:
    """The first of each set of zones whose clocks agree all year."""
    kinds: dict[object, str] = {}
    for zone in zones:
        kinds.setdefault(_offsets(zone), zone)
    return list(kinds.values())


def _seasons(zone: str) -> list[datetime]:
    year = datetime.now(UTC).year
    return [datetime(year, month, 1, tzinfo=ZoneInfo(zone)) for month in (1, 7)]


def _offsets(zone: str) -> object:
    return tuple(moment.utcoffset() for moment in _seasons(zone))


@cache
def _names() -> dict[str, list[str]]:
    """The zones by every name. Letters come before a zone's name, and that before a country's."""
    of_countries, lettered = defaultdict(list), defaultdict(list)
    countries = dict(_rows("iso3166.tab"))
    for country, _, zone, *_ in _rows("zone.tab"):
        of_countries[_key(countries[country])].append(zone)
    for zone, letters in _LETTERS.items():
        for each in letters.split():
            lettered[each].append(zone)
    zones = sorted(available_timezones() - {"localtime", "Factory"}, reverse=True)
    cities = {zone.rpartition("/")[2].lower(): [zone] for zone in zones}
    return dict(
        sorted((of_countries | cities | {z.lower(): [z] for z in zones} | lettered).items())
    )


def _rows(table: str) -> list[list[str]]:
    lines = (files("tzdata.zoneinfo") / table).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]
