"""A member's challenges, as lines of /stats."""

from bot.ui.challenges.lines import names_of
from bot.ui.kit.components import small
from bot.ui.kit.words import Words
from engine.standings import ChallengeRecord

_RIVALS = 3


def record_lines(words: Words, record: ChallengeRecord) -> list[str]:
    if not record.played:
        return []
    rivals = record.rivals[:_RIVALS]
    names = names_of(words, {str(each.member): (each.member, each.name) for each in rivals})
    return [
        words("stats-challenges-won", won=record.won, total=record.played),
        *(
            small(words("stats-against", name=name, score=f"{each.won}–{each.lost}"))
            for name, each in zip(names.values(), rivals, strict=True)
        ),
    ]
