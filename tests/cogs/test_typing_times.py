"""Picking a time and a zone from their readings."""


async def offered(person, command, option, typed):
    return await person.actor.autocomplete(person.channel, command, option, typed)


async def test_a_zone_and_then_a_start_are_picked_as_they_are_typed(room):
    manager = room.person("Mo", manage_guild=True)
    zones = await offered(manager, "settings", "timezone", "dha")
    assert zones[0]["name"].startswith("Asia/Dhaka · Thu 06:00")
    await manager.command("settings", timezone=zones[0]["value"])

    night = {"game": "hazari", "format": "night"}
    refusal = await room.ana.command("event create", **night, starts="8pm IST")
    assert all(zone in refusal.text for zone in ("Kolkata", "Jerusalem", "Dublin"))
    india, *others = await offered(room.ana, "event create", "starts", "8pm IST")
    assert (india["name"], len(others)) == ("Thu 2026-01-01 20:00 Asia/Kolkata (UTC+5:30)", 2)
    event = await room.ana.command("event create", **night, starts=india["value"])
    assert "<t:1767277800:F>" in event.text


async def test_nothing_typed_offers_examples_and_nonsense_offers_nothing(room):
    assert len(await offered(room.ana, "event create", "starts", "")) == 5
    for typed in ("soonish", "in 91 days", "9999-99-99 99:99 X (UTC+99)", "x" * 6000):
        assert await offered(room.ana, "event create", "starts", typed) == []
