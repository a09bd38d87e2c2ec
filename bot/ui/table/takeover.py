"""A bystander asking for a computer's seat, and the players' answer."""

from bot.ui.kit.components import Accent, Component, Message, card, rows, small, text
from bot.ui.kit.controls import Style
from bot.ui.kit.names import told_apart
from bot.ui.table.scene import Scene
from engine.table.takeover import free_seats, is_agreed


def sit_buttons(scene: Scene) -> list[Component]:
    room = not scene.view.locked and free_seats(scene.view.seats)
    return [scene.button(scene.words("button-sit"), "sit")] if room else []


def seat_choice(scene: Scene) -> Message:
    buttons = [
        scene.button(scene.mark(scene.view.sides[seat]) + scene.names[seat], f"sit:{seat}")
        for seat in free_seats(scene.view.seats)
    ]
    return card(Accent.FELT, text(scene.words("takeover-question")), *rows(buttons))


def claim(scene: Scene) -> list[Component]:
    """One request at a time: the first that the reader has yet to answer, else one agreed."""
    view, words = scene.view, scene.words
    notes = []
    for place, seat in enumerate(view.seats):
        if (asked := seat.claim) is None:
            continue
        [name] = told_apart([(asked.member.id, asked.member.name)], scene.names)
        computer = scene.names[place]
        if is_agreed(asked, view.seats):
            notes.append(small(words("takeover-agreed", name=name, computer=computer)))
        elif view.reader not in asked.agreed:
            yes = scene.button(words("button-admit"), f"admit:{asked.member.id}", Style.GREEN)
            no = scene.button(words("button-decline"), f"decline:{asked.member.id}")
            question = words("takeover-asked", name=name, computer=computer)
            return [text(question, small(_costs(scene, place))), *rows([yes, no])]
    return [text(*notes)] if notes else []


def _costs(scene: Scene, place: int) -> str:
    """What a Yes would cost the reader; on the board, any player."""
    view = scene.view
    people = [number for number, seat in enumerate(view.seats) if seat.held]
    asked = people if view.reader is None else [view.reader]
    beaten = any(view.sides[each] != view.sides[place] and view.seats[each].rated for each in asked)
    costs = {"takeover-no-gain": beaten, "takeover-clock": view.options.waits and view.alone}
    return " ".join(scene.words(key) for key, applies in costs.items() if applies)
