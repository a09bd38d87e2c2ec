"""Stored results to look at, and pressing by label."""

from itertools import count

from engine.table.state import Member
from tests.engine.played import decided, store_result

WIN, LOSS = (500, 0), (0, 500)
_ids = count(1)


async def finish(room, people, score=WIN, *, game="spades", ago=0, **seat_0):
    """Store a result. Each of `people` is a Person, a Member, or None for a computer."""
    members = [Member(p.id, p.actor.name) if hasattr(p, "actor") else p for p in people]
    seats = {seat: {"member": member} for seat, member in enumerate(members)}
    seats[0] |= seat_0
    number = next(_ids)
    table = decided(
        game, (None,) * 4, score, seats=seats, id=f"m{number}", guild=room.guild.id, channel=number
    )
    return await store_result(room.store, table, room.bot.clock.now() - ago)


async def choose(person, screen, action, label):
    [value] = [o["value"] for o in screen.controls[action]["options"] if o["label"] == label]
    return await person.choose(action, value)


async def press(person, screen, label):
    [action] = [action for action, part in screen.controls.items() if part.get("label") == label]
    return await person.press(action, screen)
