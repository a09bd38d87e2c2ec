"""What a sample database means, as plain data that does not depend on how it is stored."""

from bot.values.shards import UNSHARDED
from engine.games import GAMES
from engine.standings import ALL_TIME, Ladder
from engine.table.kinds import daily_id
from engine.table.view import table_view

GUILD = 1 << 40
NOW = 1_800_000_000


def summary(table):
    """Its players and score, and every seat's buttons, which name the cards that it holds."""
    views = [table_view(table, seat) for seat in range(4)]
    return {
        "players": " ".join(f"{s.member.name}:{s.presence}" for s in table.seats if s.member),
        "ending": table.ending,
        "deal": views[0].deal,
        "score": " ".join(map(str, views[0].score)),
        "ratings": " ".join(str(r.rating.after) for r in table.results if r.rating),
        "steps": " ".join(str(view.step) for view in views),
        "actions": " | ".join(" ".join(a for a in v.actions if a[:5] != "split") for v in views),
    }


async def contents(store):
    past = (await store.history.page(GUILD, None, 1)).matches
    tables = [stored.table for stored in await store.tables.load_live()]
    tables += [await store.tables.load(GUILD, match.table) for match in past]
    held = {table.id: summary(table) for table in tables}
    for game in GAMES.keys() & {"spades", "hazari"}:
        page = await store.standings.page(Ladder(GUILD, game, ALL_TIME, 0), "rating", 1, 1)
        held[f"{game} standings"] = [
            f"{r.names[0]} {r.wins}/{r.matches} {r.rating}" for r in page.rows
        ]
        deal = await store.challenges.load(GUILD, daily_id(GUILD, game, 20_000))
        entrants = deal.entrants if deal else ()
        held[f"{game} daily"] = [f"{each.name} {each.result(1)}" for each in entrants]
    for event, _ in await store.events.load_live(UNSHARDED):
        names = " ".join(person.name for person in event.people)
        held[f"event {event.id}"] = [names, *(str(each.rivals) for each in event.fixtures)]
    preferences, settings = await store.preferences.of(1), await store.servers.of(GUILD)
    held["choices"] = [preferences.language, settings.language, settings.defaults("spades").clock]
    return dict(sorted(held.items()))
