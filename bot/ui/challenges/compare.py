"""Compare: two entrants' play of one deal side by side, from where they parted."""

from bot.ui.challenges.lines import ChallengeScene
from bot.ui.challenges.private import KEY_IN_AN_ID, back_to_standings, onward
from bot.ui.kit.cards import between_cards, card_text, cards_text, winning_text
from bot.ui.kit.components import Accent, Message, card, divider, dotted, rows, small, text
from bot.ui.kit.display import Display
from bot.ui.kit.figures import signed
from bot.ui.kit.ids import challenge_id
from bot.ui.kit.list_pages import ListPage
from bot.ui.kit.words import Words
from bot.values.history import Comparison
from engine.challenge.parting import first_parting
from engine.challenge.state import Challenge
from engine.game import Step

_ON_A_PAGE = 7


def compare_page(
    display: Display, challenge: Challenge, reader: int, both: Comparison, asked: int = 1
) -> Message:
    scene = ChallengeScene(display.words, challenge)
    words, deal, pair = scene.words, both.deal, (both.own, both.other)
    display = display._replace(words=words)
    parted = first_parting(both.own_story, both.other_story)
    steps = list(zip(both.own_story, both.other_story, strict=False))
    shown = [] if parted is None else steps[parted:]
    page = ListPage(asked, len(shown), _ON_A_PAGE)
    names = [scene.names[each.key] for each in pair]
    lines = [words("challenge-alike")] if steps else []
    if shown:
        first = words("challenge-parted", step=_step_name(words, shown[0][0]))
        lines = [f"**{first}**" if page.number == 1 else "", " │ ".join(names)]
        for ours, theirs in shown[page.shown]:
            cells = _cell(display, ours), _cell(display, theirs)
            lines.append(small(_step_name(words, ours)))
            if display.text_only or not display.emoji:
                lines += [f"{name}: {cell}" for name, cell in zip(names, cells, strict=True)]
            else:
                lines.append(" │ ".join(cells))
        lines.append(small(words("challenge-own-first")) if shown[0][0].kind != "round" else "")
    action = f"compare:{deal}:{both.other.key[:KEY_IN_AN_ID]}"
    turns = page.open_turns(words, lambda to: challenge_id(challenge.id, f"{action}:{to}"))
    return card(
        Accent.FELT,
        text(
            f"### {words('deal-of', number=deal, total=len(challenge.deals))}",
            *(scene.go_line(each, deal) for each in pair),
            scene.expert_line(challenge.deals[deal - 1].par),
        ),
        divider(),
        text(*lines),
        *rows([*turns, back_to_standings(scene), *onward(scene, reader)]),
    )


def _step_name(words: Words, step: Step) -> str:
    if step.kind == "bids":
        return words("challenge-bids")
    return words("history-trick" if step.kind == "trick" else "history-round", number=step.number)


def _cell(display: Display, step: Step) -> str:
    if step.kind == "bids":
        own, *others = (
            bid if bid.isdigit() else display.words(f"spades-{bid.replace(' ', '-')}")
            for bid in step.shown
        )
        return dotted((f"**{own}**", *others))
    if step.kind == "round":
        if step.taker:
            return cards_text(display, step.shown)
        return f"{winning_text(display, step.shown)} **{signed(step.points)}**"
    return between_cards(display).join(
        winning_text(display, [each]) if place == step.taker else card_text(display, each)
        for place, each in enumerate(step.shown)
    )
