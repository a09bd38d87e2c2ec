"""What people get up to. Pressing at random reaches little, so most scenes have an aim."""

from functools import partial

from tests.cogs.crowd.club import action_of, controls
from tests.cogs.crowd.watcher import HOUR, SECRET

DAY = 24 * HOUR
FORMATS = ("night", "league", "knockout", "duplicate")
_PLAIN_MOVES = ("look", "bid", "play", "pass", "up", "fix")


def _lately(club, offers):
    """One of them, more likely a recent one."""
    return offers[-1 - int(len(offers) * club.rng.random() ** 3)]


def _some(club, people, fewest=1):
    return club.rng.sample(people, club.rng.randint(min(fewest, len(people)), len(people)))


def _game(club):
    return club.rng.choice(["hazari", "hazari", "spades"])


def _place(club):
    return club.rng.choice([club.channels[0], club.hideout])


def _on(club, person, screen, *actions):
    """A press of one of these on a screen, in a list that is empty if there is none."""
    there = screen and screen.id in club.backend.messages[screen.stored.channel_id]
    found = controls(screen) if there else []
    found = [each for each in found if not actions or action_of(each["custom_id"]) in actions]
    return [club.press(person, screen, club.rng.choice(found))] if found else []


def _about(club, person, subjects, *actions):
    """The newest offer of one of these actions, for each of some tables or events."""
    offers = club.offers(person, *actions)
    newest = {control["custom_id"].split(":")[1]: (screen, control) for screen, control in offers}
    return [offer for subject, offer in newest.items() if subject in subjects]


async def _follow(club, person, screen, presses):
    for _ in range(presses):
        screen = await club.do(*_on(club, person, screen))


async def wander(club):
    """Somebody presses anything at all, and then whatever that shows."""
    person = club.rng.choice([*club.present, club.outsider])
    if offers := club.offers(person):
        screen = await club.do(club.press(person, *_lately(club, offers)))
        await _follow(club, person, screen, club.rng.randrange(3))


def _hubbub(club):
    gestures = []
    for person in _some(club, club.present)[:4]:
        if offers := club.offers(person):
            offer = _lately(club, offers)
            gestures += [club.press(person, *offer) for _ in range(club.rng.choice([1, 1, 2]))]
    return gestures


async def jostle(club):
    """Several presses at the same instant, some of them doubled."""
    await club.do(*_hubbub(club))


def _creation(club, person, format):
    place, game = _place(club), _game(club)
    options = {"name": SECRET} if place == club.hideout else {}
    options |= {"starts": "in 15m"} if club.rng.random() < 0.25 else {}
    options |= {"deals": club.rng.choice([1, 2, 2]) if game == "hazari" else 1}
    options |= {} if format == "knockout" else {"rounds": club.rng.choice([1, 2])}
    return club.command(person, place, "event create", game=game, format=format, **options)


async def _end(club, events):
    for offer in _about(club, club.manager, events, "organise"):
        page = await club.do(club.press(club.manager, *offer))
        for _ in range(2):
            page = await club.do(*_on(club, club.manager, page, "end"))


async def hold_an_event(club):
    await _end(club, club.watcher.open_events[:-1])
    host = club.rng.choice([club.organiser, club.organiser, club.moderator, club.manager])
    format = FORMATS[(club.seed + len(club.watcher.events)) % len(FORMATS)]
    message = await club.do(_creation(club, host, format))
    event = list(club.watcher.events)[-1]
    await club.do(*(g for p in _some(club, club.present, 3) for g in _on(club, p, message, "join")))
    if club.rng.random() < 0.5:
        page = await club.do(*_on(club, host, message, "organise"))
        await club.do(*_on(club, host, page, "add"))
    if club.rng.random() < 0.9:
        question = await club.do(*_on(club, host, message, "begin"))
        if question and question.private:
            await club.do(*_on(club, host, question, "begin"))
            await club.do(*(g for p in club.present for g in _on(club, p, message, "join")))
    await come(club, event)
    await play(club, event)


async def come(club, event=None):
    """Most people do what an event asks of them: check in, get ready, or open their hand."""
    if not (events := club.watcher.open_events):
        return
    event, by_my_table = event or club.rng.choice(events), club.rng.random() < 0.5
    straggler = club.rng.choice([*club.present[-2:], None, None, None])
    for person in club.present:
        if person is straggler and club.watcher.events[event]["plan"]["format"] == "league":
            await club.wait(1000)
        if club.rng.random() < 0.15 or not club.watcher.has_entered(person, event):
            continue
        tables = [t.id for t in club.watcher.tables_of(person) if t.kind.part_of == event]
        offers = [] if by_my_table else _about(club, person, tables, "hand")
        for offer in offers or _about(club, person, [event], "table"):
            page = await club.do(club.press(person, *offer))
            asked = [] if offers else _on(club, person, page, "hand", "ready", "join", "accept")
            await club.do(*(each for each in asked if not each.what.endswith(":off")))


async def play(club, event=None):
    """The people at one table make their moves, together where the game lets them."""
    tables = (table for person in club.present for table in club.watcher.tables_of(person))
    held = {table.id for table in tables if table.match and event in (None, table.kind.part_of)}
    if not held:
        return
    table = club.rng.choice(sorted(held))
    seated = [p for p in club.present if table in [t.id for t in club.watcher.tables_of(p)]]
    for person in seated:
        if not club.watcher.hand_of(person, table) and club.rng.random() < 0.8:
            await club.do(*(club.press(person, *o) for o in _about(club, person, [table], "hand")))
    meddles = club.rng.random() < 0.7
    for _ in range(club.rng.choice([3, 8, 20])):
        hands = ((person, club.watcher.hand_of(person, table)) for person in seated)
        moves = [g for person, hand in hands for g in _on(club, person, hand, *_PLAIN_MOVES)]
        if not moves:
            return
        await club.do(*moves)
        now = club.watcher.live.get(table)
        if meddles and now and now.event and now.underway:
            meddles = False
            await stop(club)
            await organise(club)


async def organise(club):
    """Somebody uses an organiser's powers, or tries to."""
    person = club.rng.choice([club.organiser, club.organiser, club.moderator, club.manager])
    if offers := _about(club, person, club.watcher.open_events, "organise"):
        page = await club.do(club.press(person, *club.rng.choice(offers)))
        aim = club.rng.choice([("fixture",), ("fixture",), ("person", "add", "approve"), ()])
        page = await club.do(*(_on(club, person, page, *aim) or _on(club, person, page)))
        acts = _on(club, person, page, "decide", "replay", "drop", "replace", "end")
        others = _hubbub(club) if club.rng.random() < 0.2 else []
        await club.do(*(acts or _on(club, person, page)), *others)


async def stop(club):
    """Stop, typed by somebody with powers and then perhaps by a player."""
    if not (tables := [table for table in club.watcher.live.values() if not table.private]):
        return
    table = club.rng.choice([table for table in tables if table.underway] or tables)
    powerful = [club.outsider, club.moderator, club.manager]
    for people in (powerful, club.room.four)[: club.rng.choice([1, 2])]:
        if there := [person for person in people if club.can_enter(person, table.channel)]:
            person = club.rng.choice(there)
            question = await club.do(club.command(person, table.channel, f"{table.game} stop"))
            await club.do(*_on(club, person, question, "stop", "concede", "leave"))


def _start(club, person, channel):
    game, options = _game(club), {}
    if club.rng.random() < 0.4:
        options[club.rng.choice(["invite", "partner"])] = club.rng.choice(club.room.four).actor
    return club.command(person, channel, f"{game} start", level="easy", **options)


async def open_a_table(club):
    host = club.rng.choice(club.present)
    lobby = await club.do(_start(club, host, club.rng.choice([*club.channels[:2], club.hideout])))
    await club.do(*(g for p in _some(club, club.present) for g in _on(club, p, lobby, "join")))
    if club.rng.random() < 0.7:
        await club.do(*_on(club, host, lobby, "start"))


def _challenge(club, person, duels):
    options = {"opponent": club.rng.choice(club.room.four).actor} if duels else {}
    return club.command(person, _place(club), "challenge", game="hazari", deals=1, **options)


async def challenge(club):
    person = club.rng.choice(club.present)
    message = await club.do(_challenge(club, person, club.rng.random() < 0.5))
    players = _some(club, club.present)[:3] * 2
    await club.do(*(gesture for each in players for gesture in _on(club, each, message, "play")))


async def look_around(club):
    person = club.rng.choice([club.outsider, club.outsider, *club.present])
    command = club.rng.choice(["tables", "tables", "history", "stats", "notify", "daily"])
    page = await club.do(club.command(person, club.channels[0], command))
    await _follow(club, person, page, 1)


async def erase(club, person=None):
    person = person or club.rng.choice(club.present)
    page = await club.do(club.command(person, club.channels[0], "privacy"))
    question = await club.do(*_on(club, person, page, "privacy-erase"))
    others = _hubbub(club) if club.rng.random() < 0.3 else []
    await club.do(*_on(club, person, question, "privacy-erase"), *others)


async def come_and_go(club):
    club.away = {person.id for person in club.rng.sample(club.people, club.rng.randrange(4))}


async def wait(club):
    await club.wait(club.rng.choice([5, 35, 65, 65, 130, 130, 400, 620, 1000]))


async def restart(club):
    await club.restart(club.rng.choice([0, 20, 600, 1800, 3 * HOUR, 8 * DAY]))


async def sleep(club):
    await club.wait(club.rng.choice([HOUR, HOUR, 3 * HOUR]))


async def grab_seats(club):
    greedy, *hosts = club.rng.sample(club.people, 4)
    await club.do(*(_start(club, hosts[n % 3], each) for n, each in enumerate(club.channels)))
    lobbies = _about(club, greedy, club.watcher.live, "join")
    await club.do(*(club.press(greedy, *offer) for offer in lobbies))
    await jostle(club)
    await club.wait(1000)


async def call_again_and_again(club):
    person = club.rng.choice(club.people)
    lobby = await club.do(_start(club, person, club.rng.choice(club.channels)))
    page = await club.do(*_on(club, person, lobby, "options")) or lobby
    for lapse in (club.restart, club.wait):
        calls = [_on(club, person, screen, "call") for screen in (lobby, page, page)]
        await club.do(*(gesture for each in calls for gesture in each))
        await lapse(20)


async def invite_again_and_again(club):
    host, guest = club.rng.sample(club.people, 2)
    start = "spades start"
    await club.do(*(club.command(host, c, start, invite=guest.actor) for c in club.channels[3:]))


async def ask_everybody(club):
    person, options = club.rng.choice(club.people), {"game": "spades", "format": "league"}
    message = await club.do(club.command(person, club.channels[0], "event create", **options))
    page = await club.do(*_on(club, person, message, "join"))
    menus = [each for each in controls(page) if "partner" in each["custom_id"]] if page else []
    asks = [club.press(person, page, menu, [each.actor]) for menu in menus for each in club.people]
    for ask in asks[:-2]:
        await club.do(ask)
    await club.restart(0)
    await club.do(*asks)


async def flood_with_events(club):
    await club.do(*(_creation(club, club.rng.choice(club.people), "night") for _ in range(12)))
    await _end(club, club.watcher.open_events[2:])


async def flood_with_challenges(club):
    person = club.rng.choice(club.people)
    for lapse in (partial(erase, club, person), partial(club.restart, 0), partial(jostle, club)):
        await club.do(*(_challenge(club, person, duels=n < 4) for n in range(7)))
        await lapse()


_ALWAYS = {wander: 6, jostle: 4, wait: 5, come_and_go: 1, erase: 1, restart: 2, look_around: 1}
_FLOODS = (grab_seats, call_again_and_again, invite_again_and_again, ask_everybody)
MOODS = {
    "events": _ALWAYS | {hold_an_event: 3, come: 3, play: 8, organise: 3, stop: 3, sleep: 1},
    "tables": _ALWAYS | {open_a_table: 3, challenge: 2, play: 7, stop: 2, hold_an_event: 1},
    "limits": {wander: 3, jostle: 2, wait: 2}
    | dict.fromkeys((*_FLOODS, flood_with_events, flood_with_challenges), 1),
}
"""How often each scene is in the pack from which they are dealt."""
