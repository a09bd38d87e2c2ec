"""A player's four groups, and the buttons that rearrange them."""

from bot.ui.hazari.groups import group_name, group_summary
from bot.ui.kit.cards import card_name, card_text, cards_text
from bot.ui.kit.components import Component, rows, small, text
from bot.ui.kit.controls import MOST_OPTIONS, Option, Style, menu
from bot.ui.table.scene import Scene
from engine.cards import Card
from engine.hazari import moves
from engine.hazari.splits import Split, groups_of, out_of_order
from engine.hazari.view import View


def groups_as_buttons(scene: Scene[View]) -> list[Component]:
    view = scene.match
    fault = out_of_order(view.split)
    parts = []
    for place, group in enumerate(view.groups):
        warning = " ⚠️" if fault and place == fault[0] else ""
        parts.append(text(small(f"**{place + 1}** · {group_name(scene.display, group)}{warning}")))
        parts += rows([_card(scene, card) for card in group])
    return parts


def groups_as_text(scene: Scene, split: Split) -> list[str]:
    return [
        f"{cards_text(scene.display, group)}\n{small(group_name(scene.display, group))}"
        for group in groups_of(split)
    ]


def split_summary(scene: Scene, split: Split) -> list[str]:
    """Two groups to a line."""
    names = [group_summary(scene.display, group) for group in groups_of(split)]
    return [" | ".join(names[:2]), " | ".join(names[2:])]


def splits_menu(scene: Scene[View]) -> Component:
    options = []
    for split in scene.match.menu[:MOST_OPTIONS]:
        label, description = split_summary(scene, split)
        options.append(Option(label, "".join(split), description))
    placeholder = scene.words("hazari-menu", count=len(options))
    return menu(scene.id(moves.SPLIT), placeholder, options)


def arranging_buttons(scene: Scene[View]) -> list[Component]:
    view = scene.match
    words, advice = scene.words, scene.view.advice
    fix_style = Style.RED if out_of_order(view.split) else Style.GREY
    tools = [
        scene.move_button(words("button-fix"), moves.FIX, fix_style),
        scene.move_button(words("button-undo"), moves.UNDO),
        *scene.hint_buttons(),
    ]
    calls = [scene.move_button(words("button-up"), moves.UP, Style.GREEN)]
    if moves.REDEAL in scene.view.actions:
        calls.append(scene.move_button(words("button-redeal"), moves.REDEAL))
    if advice and advice.hint and advice.hint.action.startswith(f"{moves.SPLIT}:"):
        calls.append(scene.button(words("button-use-hint"), advice.hint.action, Style.BLUE))
    elif view.sheets:
        calls.append(scene.review_button(len(view.sheets)))
    return rows(tools) + rows(calls)


def arranging_prompt(scene: Scene[View]) -> str:
    view = scene.match
    if view.picked is not None:
        return scene.words("hazari-picked", card=card_text(scene.display, view.picked))
    if fault := out_of_order(view.split):
        return scene.words("hazari-out-of-order", stronger=fault[0] + 1, weaker=fault[1] + 1)
    return scene.words("hazari-arrange")


def _card(scene: Scene[View], card: Card) -> Component:
    action = moves.pick_move(card)
    if card != scene.match.picked:
        return scene.card_button(card, action)
    if scene.display.text_only:
        name = card_name(scene.display, card)
        return scene.move_button(scene.words("hazari-card-picked", card=name), action)
    # A hand in the card's place keeps the button's width, and the prompt names the card.
    held = {**scene.card_button(card, action), "emoji": {"name": "✋"}}
    held.pop("label", None)
    return held
