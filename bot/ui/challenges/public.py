"""What everybody sees of a challenge: its one message, and the reminder."""

from collections.abc import Sequence

from bot.ui.challenges.lines import SHOWN, ChallengeScene
from bot.ui.kit.components import Accent, Message, card, divider, rows, sentence, small, text
from bot.ui.kit.controls import Style, button
from bot.ui.kit.figures import relative_time
from bot.ui.kit.house_rules import house_rule_names
from bot.ui.kit.ids import challenge_id
from bot.ui.kit.words import Words
from engine.challenge import scoring
from engine.challenge.state import Challenge, Entrant


def challenge_message(words: Words, challenge: Challenge, *, ping: bool = False) -> Message:
    scene = ChallengeScene(words, challenge)
    if challenge.closing is not None:
        return _result(scene)
    opponent = challenge.entrants[1].member if ping and challenge.terms.duel else 0
    return _invitation(scene)._replace(ping=opponent or None)


def reminder(words: Words, challenge: Challenge, members: Sequence[int]) -> Message:
    mentions = " ".join(f"<@{member}>" for member in members)
    line = words("challenge-reminder", mentions=mentions, when=relative_time(challenge.closes_at))
    play = button(words("button-daily-play"), challenge_id(challenge.id, "play"), Style.GREEN)
    return sentence(line, play)._replace(pings=tuple(members))


def _invitation(scene: ChallengeScene) -> Message:
    words, challenge = scene.words, scene.challenge
    who = words("challenge-open")
    if challenge.terms.duel:
        maker, other = challenge.entrants
        opponent = f"<@{other.member}>" if other.member else scene.names[other.key]
        who = words("challenge-duel", name=scene.names[maker.key], opponent=opponent)
    rules = house_rule_names(words, challenge.game, challenge.terms.rules)
    buttons = [scene.button(words("button-daily-play"), "play", Style.GREEN)]
    if any(each.deals_ended for each in challenge.entrants):
        buttons.append(scene.button(words("button-standings"), "standings"))
    if challenge.may_be_declined:
        buttons.append(scene.button(words("button-challenge-decline"), "decline"))
    return card(
        Accent.FELT,
        text(f"### {scene.title}", who, words("challenge-how", count=len(challenge.deals))),
        text(
            small(words("challenge-rules", rules=rules or words("preset-classic"))),
            small(words("grade-will-show")) if challenge.engine.usual_grades else "",
            small(words("daily-closes", when=relative_time(challenge.closes_at))),
        ),
        text(*scene.progress()),
        *rows(buttons),
    )


def _result(scene: ChallengeScene) -> Message:
    words, challenge = scene.words, scene.challenge
    standings, deals = challenge.standings(), len(challenge.deals)
    head = text(f"### {scene.title}", *scene.verdict(standings))
    rematch = scene.button(words("button-rematch"), "rematch", Style.GREEN)
    if challenge.closing != "played":
        return card(Accent.QUIET, head)
    if not any(row.finished for row in standings):
        return card(Accent.QUIET, head, *rows([rematch]))
    swing = _swing(scene, [scene.by_key[row.who] for row in standings[:2]])
    return card(
        Accent.QUIET,
        head,
        divider(),
        text(*scene.table(standings[:SHOWN], deals), scene.expert_total(deals)),
        text(*scene.grade_lines(standings[:SHOWN])),
        text(*swing if scoring.is_contested(standings) else ()),
        *rows([rematch, scene.button(words("button-standings"), "standings")]),
    )


def _swing(scene: ChallengeScene, pair: Sequence[Entrant]) -> list[str]:
    """The deal on which the first two were furthest apart."""

    def gap(deal: int) -> int:
        results = [result for each in pair if (result := each.result(deal)) is not None]
        return max(results) - min(results) if results else 0

    deal = max(range(1, len(scene.challenge.deals) + 1), key=gap)
    heading = f"**{scene.words('challenge-swing', number=deal)}**"
    return [heading, *(scene.go_line(each, deal) for each in pair)] if gap(deal) else []
