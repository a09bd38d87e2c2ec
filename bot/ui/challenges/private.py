"""What one reader sees of a challenge: only the deals that can no longer be spoilt for them."""

from bot.ui.challenges.lines import ChallengeScene
from bot.ui.kit.components import Accent, Component, Message, card, divider, rows, small, text
from bot.ui.kit.controls import MOST_OPTIONS, Option, Style, button, menu
from bot.ui.kit.figures import relative_time, result_text
from bot.ui.kit.ids import challenge_id, page_id
from bot.ui.kit.list_pages import ListPage
from bot.ui.kit.names import menu_text
from bot.ui.kit.words import Words
from engine.challenge.state import Challenge

_ON_A_PAGE = 12
KEY_IN_AN_ID = 8
"""So much of an entrant's key tells them apart. All of it would be their table's id."""


def standings_page(words: Words, challenge: Challenge, reader: int, asked: int = 1) -> Message:
    scene, deals = ChallengeScene(words, challenge), challenge.deals_known_to(reader)
    words, standings = scene.words, challenge.standings(deals)
    page = ListPage(asked, len(standings), _ON_A_PAGE)
    if challenge.closing is not None:
        head = scene.verdict(standings)
    else:
        closes = small(words("daily-closes", when=relative_time(challenge.closes_at)))
        state = words("challenge-so-far" if len(standings) > 1 else "challenge-waiting")
        head = [*scene.progress(), closes, state if deals else words("refused-challenge-spoiler")]
    if not any(row.finished for row in standings):
        return card(Accent.QUIET, text(f"### {scene.title}", *head), *rows(onward(scene, reader)))
    shown = [
        row
        for index, row in enumerate(standings)
        if index // _ON_A_PAGE == page.number - 1 or scene.by_key[row.who].member == reader
    ]
    if len(standings) > 2:
        lines = [scene.standing_line(row) for row in shown]
    elif len(standings) == 2:
        lines = scene.table(standings, deals)
    else:
        own = scene.by_key[standings[0].who]
        lines = [f"**{scene.names[own.key]}**"] * (own.member != reader)
        lines += [scene.go_line(own, n, words("deal", number=n)) for n in range(1, deals + 1)]
    turns = page.open_turns(words, lambda to: challenge_id(challenge.id, f"standings:{to}"))
    options = [Option(words("deal", number=deal), str(deal)) for deal in range(1, deals + 1)]
    return card(
        Accent.FELT,
        text(f"### {scene.title}", *head),
        divider(),
        text(
            *lines,
            scene.expert_total(deals),
            small(words("challenge-scoring")) if len(standings) > 2 else "",
            page.footer(words),
        ),
        text(*scene.grade_lines(shown) if challenge.closing and challenge.day is None else ()),
        menu(challenge_id(challenge.id, "deal"), words("menu-challenge-deal"), options),
        *rows([*onward(scene, reader), *turns]),
    )


def deal_page(words: Words, challenge: Challenge, reader: int, deal: int) -> Message:
    """How everybody did on a deal that the reader may know."""
    scene = ChallengeScene(words, challenge)
    words, lines = scene.words, scene.deal_lines(deal, reader)
    alone = challenge.closing is None and len(challenge.compared(deal)) < 2
    return card(
        Accent.FELT,
        text(f"### {words('deal-of', number=deal, total=len(challenge.deals))}"),
        text(*(lines or [words("daily-nobody")]), words("challenge-waiting") if alone else ""),
        *compare_controls(scene, reader, deal),
        *rows([*onward(scene, reader), back_to_standings(scene)]),
    )


def already_open(words: Words, challenge: Challenge, reader: int, link: str) -> Message:
    """The refusal of a second challenge. It leads into the first, whose message may be gone."""
    scene, line = ChallengeScene(words, challenge), words("refused-challenge-already", link=link)
    way_in = onward(scene, reader) or [back_to_standings(scene)]
    return card(Accent.QUIET, text(line), *rows(way_in))


def compare_controls(scene: ChallengeScene, reader: int, deal: int) -> list[Component]:
    """Compare: a button where there is one other go to look at, and else a menu of the best."""
    words, challenge = scene.words, scene.challenge
    played = [each for each in challenge.entrants if each.result(deal) is not None]
    others = [each for each in played if each.member != reader]
    others.sort(key=lambda each: -challenge.engine.merit(each.result(deal) or 0))
    if len(played) < 2:
        return []
    if len(played) == 2:
        action = f"compare:{deal}:{others[-1].key[:KEY_IN_AN_ID]}"
        return rows([scene.button(words("button-compare"), action, Style.BLUE)])
    options = [
        Option(
            menu_text(each.name if each.member else words("erased-member"))[:50],
            f"{deal}:{each.key[:KEY_IN_AN_ID]}",
            result_text(each.result(deal) or 0),
        )
        for each in others[:MOST_OPTIONS]
    ]
    return [menu(challenge_id(challenge.id, "compare"), words("menu-challenge-compare"), options)]


def onward(scene: ChallengeScene, reader: int) -> list[Component]:
    """Play while the reader has a deal left, and Rematch once there is a result."""
    words, challenge = scene.words, scene.challenge
    entrant = challenge.entrant(reader)
    if challenge.day is not None or (entrant is None and challenge.terms.duel):
        return []
    if challenge.closing == "played":
        return [scene.button(words("button-rematch"), "rematch", Style.GREEN)]
    if challenge.closing is not None or (entrant and challenge.has_finished(entrant)):
        return []
    between = entrant is not None and 0 < entrant.deals_ended == len(entrant.goes)
    label = words("button-next-deal" if between else "button-daily-play")
    return [scene.button(label, "play", Style.GREEN)]


def back_to_standings(scene: ChallengeScene) -> Component:
    challenge = scene.challenge
    if challenge.day is None:
        return scene.button(scene.words("button-standings"), "standings")
    scores = page_id("daily", challenge.game, challenge.day)
    return button(scene.words("button-daily-board"), scores)
