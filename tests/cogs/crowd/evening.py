"""One seeded run of the crowd."""

from collections import Counter

from engine.games import GAMES
from tests.cogs.crowd.club import Club
from tests.cogs.crowd.scenes import MOODS
from tests.cogs.crowd.watcher import Watcher


def _cheapen_computers(monkeypatch):
    for game in map(type, GAMES.values()):

        def choose(self, view, level, rng, *_, real=game.choose, **__):
            return real(self, view, "easy", rng)

        monkeypatch.setattr(game, "choose", choose)
        monkeypatch.setattr(game, "choose_for_result", lambda s, v, rng: s.choose(v, "easy", rng))


def _dealt(pack, rng):
    """Without end, and each in its turn, so that even a short run has every kind."""
    while True:
        yield from rng.sample(pack, len(pack))


async def spend_an_evening(room, caplog, monkeypatch, mood, seed, steps, until=()):
    """Take `steps`, and up to ten times as many until each of `until` has been reached."""
    _cheapen_computers(monkeypatch)
    club = Club(room, seed)
    watcher = club.watcher = Watcher(club, caplog)
    await room.store.servers.change(
        room.guild.id, lambda old: old.model_copy(update={"champion_role": club.role.id})
    )
    await room.env.settle()
    scenes = _dealt(list(Counter(MOODS[mood]).elements()), club.rng)
    try:
        while len(club.trail) < (steps if set(until) <= set(+watcher.reached) else 10 * steps):
            await next(scenes)(club)
    except BaseException:
        print(*(f"{number}. {step}" for number, step in enumerate(club.trail, 1)), sep="\n")
        print(f"Again: CROWD_SEEDS={seed} CROWD_STEPS={len(club.trail)} pytest -k {mood}-{seed}")
        raise
    print(f"{mood}-{seed}, {len(club.trail)} steps:", dict(sorted((+watcher.reached).items())))
    return +watcher.reached
