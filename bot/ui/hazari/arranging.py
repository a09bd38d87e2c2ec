"""A player's four groups, and the buttons that rearrange them."""

from cachetools.func import ttl_cache

from bot.ui.hazari.groups import group_names, group_summary
from bot.ui.kit.bidi import joined, without_isolates
from bot.ui.kit.cards import card_button, card_name, card_text, cards_text
from bot.ui.kit.components import Component, dotted, rows, small, text
from bot.ui.kit.controls import LONGEST_OPTION, MOST_OPTIONS, Option, Style, menu
from bot.ui.kit.display import Display
from bot.ui.kit.words import Words
from bot.ui.table.scene import Scene
from engine.cards import Card
from engine.hazari import moves
from engine.hazari.groups import strength
from engine.hazari.splits import Split, groups_of, out_of_order
from engine.hazari.view import View


def groups_as_buttons(scene: Scene[View]) -> list[Component]:
    view = scene.match
    fault, groups, parts = out_of_order(view.split), view.groups, []
    for place, name in enumerate(group_names(scene.display, groups)):
        warning = " ⚠️" if fault and place == fault[0] and not scene.display.text_only else ""
        parts.append(text(small(dotted((f"**{place + 1}**", name + warning)))))
        parts += rows([_card(scene, card) for card in groups[place]])
    return parts


def groups_as_text(scene: Scene, split: Split) -> list[str]:
    groups = groups_of(split)
    return [
        f"{cards_text(scene.display, group)}\n{small(name)}"
        for group, name in zip(groups, group_names(scene.display, groups), strict=True)
    ]


def split_summary(display: Display, split: Split) -> list[str]:
    """Two groups to a line."""
    names = [group_summary(display, group) for group in groups_of(split)]
    between = "; " if display.text_only else " | "
    return [joined(names[:2], between), joined(names[2:], between)]


def splits_menus(scene: Scene[View]) -> list[Component]:
    """The menus of splits to pick from; none where there is nothing to choose between."""
    options = _options(scene.words, scene.display.text_only, scene.match.menu[:MOST_OPTIONS])
    if len(options) < 2:
        return []
    return [menu(scene.id(moves.SPLIT), scene.words("hazari-menu", count=len(options)), options)]


# No hand comes twice, so it is kept only for about as long as it is being arranged.
@ttl_cache(maxsize=2048, ttl=60)
def _options(words: Words, text_only: bool, splits: tuple[Split, ...]) -> list[Option]:
    display, options = Display(words, text_only=text_only), []
    for split in splits:
        label, description = map(_fitted, split_summary(display, split))
        options.append(Option(label, "".join(split), description))
    return options


def tool_row(scene: Scene[View]) -> list[Component]:
    """Always two buttons, so that the cards above them stay put."""
    view, words, advice = scene.match, scene.words, scene.view.advice
    hinted = advice.hint.action if advice and advice.hint else ""
    first = scene.move_button(words("button-undo"), moves.UNDO)
    if view.sheets and not view.can_undo:
        first = scene.button(words("button-last-deal"), f"sheet:{len(view.sheets)}")
    if (split := hinted_split(view, hinted)) and not is_as_strong(split, view.split):
        second = scene.button(words("button-use-hint"), hinted, Style.BLUE)
    elif out_of_order(view.split):
        second = scene.move_button(words("button-fix"), moves.FIX, Style.RED)
    elif moves.REDEAL in scene.view.actions:
        second = scene.move_button(words("button-redeal"), moves.REDEAL)
    else:
        second = scene.move_button(words("button-fix"), moves.FIX)
    return rows([first, second])


def hinted_split(view: View, action: str) -> Split | None:
    verb, _, cards = action.partition(":")
    return moves.read_split(cards, view.cards) if verb == moves.SPLIT else None


def is_as_strong(split: Split, other: Split) -> bool:
    return list(map(strength, groups_of(split))) == list(map(strength, groups_of(other)))


def arranging_prompt(scene: Scene[View]) -> str:
    view = scene.match
    if view.picked is not None:
        return scene.words("hazari-picked", card=card_text(scene.display, view.picked))
    if fault := out_of_order(view.split):
        return scene.words("hazari-out-of-order", stronger=fault[0] + 1, weaker=fault[1] + 1)
    return scene.words("hazari-arrange")


def _fitted(line: str) -> str:
    return line if len(line) <= LONGEST_OPTION else without_isolates(line)[:LONGEST_OPTION]


def _card(scene: Scene[View], card: Card) -> Component:
    action, display, picked = moves.pick_move(card), scene.display, card == scene.match.picked
    if picked and display.text_only:
        label = scene.words("hazari-card-picked", card=card_name(display, card))
        return scene.move_button(label, action)
    lit, enabled = Style.BLUE if picked else Style.GREY, action in scene.view.actions
    shown = card_button(display, card, scene.id(action), enabled=enabled, lit=lit)
    if picked and not display.emoji:
        # A hand in the card's place keeps the button's width, and the prompt names the card.
        del shown["label"]
        shown["emoji"] = {"name": "✋"}
    return shown
