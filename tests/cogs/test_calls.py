import discord


def pinged(room):
    """What the latest message that mentions anybody was allowed to ping."""
    bodies = [each.json for each in room.env.http_requests if isinstance(each.json, dict)]
    allowed = [body.get("data", body).get("allowed_mentions", {}) for body in bodies]
    last = [each for each in allowed if each.get("users") or each.get("roles")][-1]
    return set(map(int, [*last["users"], *last.get("roles", ())]))


async def test_a_call_pings_the_role_and_those_who_asked_and_nobody_else(room):
    manager, role = (
        room.person("Mo", manage_guild=True),
        room.guild.create_role("Cards", mentionable=True),
    )
    await manager.command("settings")
    await manager.press("settings-club")
    await manager.choose("set-call-role", role)
    for person, span in zip(room.four, ("always", "always", "hour", "evening"), strict=True):
        await person.command("notify")
        await person.press(f"notify:{span}")
    await room.wait(3601)
    await room.ana.command("hazari start")
    line = await room.ana.press("call")
    assert pinged(room) == {role.id, room.ben.id, room.dev.id}
    assert "3 seats left" in line.text
    assert "last ten minutes" in (await room.ana.press("call")).text

    await room.dev.press("notify:stop", line)
    await room.wait(50 * 60)
    await room.ana.press("call")
    assert pinged(room) == {role.id, room.ben.id}
    await room.ben.press("join", line)
    assert "2 seats left" in line.text
    for person in (room.cleo, room.dev):
        await person.press("join", line)
    assert pinged(room) == {room.ana.id, room.ben.id, room.cleo.id}
    await room.ana.press("start")
    assert len([screen for screen in manager.screens if not screen.private]) == 1


async def test_a_partners_seat_is_held_for_two_minutes(room):
    await room.ana.command("spades start", partner=room.ben.actor)
    assert pinged(room) == {room.ben.id}
    assert "held" in (await room.cleo.press("join:0")).text
    await room.ben.press("join")
    assert room.table.seat_of(room.ben.id) == 2

    chat = room.guild.create_text_channel("chat")
    await room.cleo.at(chat).command("spades start", partner=room.ben.actor)
    await room.wait(121)
    await room.dev.at(chat).press("join:0")
    assert room.bot.tables.in_channel(chat.id).seat_of(room.dev.id) == 2


async def test_an_invitation_pings_the_invited_once(room):
    await room.ana.command("hazari start", invite=room.ben.actor)
    assert pinged(room) == {room.ben.id}
    await room.ana.press("options")
    await room.ana.choose("invite", room.ben.actor, room.cleo.actor)
    assert pinged(room) == {room.cleo.id}


async def test_tables_lists_only_what_the_asker_can_see(room):
    hidden, shown = (discord.PermissionOverwrite(view_channel=on) for on in (False, True))
    overwrites = {room.guild.default_role: hidden, room.bot.user: shown}
    staff = room.guild.create_text_channel("staff", overwrites=overwrites)
    admin = room.person("Mo", administrator=True)
    await room.ana.command("spades start")
    await admin.at(staff).command("hazari start")
    assert room.bot.tables.in_channel(staff.id) is not None
    listed = (await room.ben.command("tables")).text
    assert "3 seats free" in listed
    assert f"/{room.channel.id}/" in listed
    assert str(staff.id) not in listed
    assert str(staff.id) in (await admin.command("tables")).text


async def test_a_thread_is_named_for_its_players_and_its_line_becomes_the_result(room):
    await room.store.servers.change(room.guild.id, lambda s: s.model_copy(update={"threads": True}))
    line = await room.ana.command("hazari start", target=360, level="easy")
    [thread] = room.channel.threads
    ana, ben = room.ana.at(thread), room.ben.at(thread)
    assert thread.name == "Hazari: Ana"
    await ben.press("join")
    await ana.press("start")
    assert thread.name == "Hazari: Ana, Ben"
    await room.restart()
    for person in (ana, ben):
        await person.press("hand")
    await room.play(ana, ben)
    assert line.text.startswith("🏆 ")
    assert f"<#{thread.id}>" in line.text
    assert await room.store.club.signposts() == []


async def test_a_call_says_when_it_pinged_nobody_and_when_no_seat_is_left(room):
    await room.store.servers.change(room.guild.id, lambda s: s.model_copy(update={"call_role": 5}))
    await room.ana.command("hazari start")
    line = await room.ana.press("call")
    assert "pinged nobody" in line.text
    assert "<@&" not in line.text, "the role has been deleted"
    await room.ana.press("options")
    await room.ana.choose("invite", room.ben.actor)
    assert "no open seat" in line.text
    assert "join" not in line.actions


async def test_stopping_pings_is_not_promised_to_somebody_with_the_role(room):
    role = room.guild.create_role("Cards", mentionable=True)
    await room.store.servers.change(
        room.guild.id, lambda s: s.model_copy(update={"call_role": role.id})
    )
    room.env.backend.guilds[room.guild.id].members[room.ana.id].role_ids.append(role.id)
    assert f"ping your role <@&{role.id}>" in (await room.ana.command("notify")).text
    assert "You get no ping" in (await room.ben.command("notify")).text


async def test_an_invitation_that_is_not_repeated_says_so(room):
    for game, spared in (("spades", False), ("hazari", False), ("hazari", True)):
        await room.ana.command(f"{game} start", invite=room.ben.actor)
        assert ("so not again" in room.ana.screens[-1].text) == spared
        assert any("invites you" in screen.text for screen in room.ben.screens) != spared
        await room.ana.command(f"{game} leave")


async def test_a_partners_seat_follows_whoever_asked_for_them(room):
    await room.ana.command("spades start", partner=room.ben.actor)
    await room.ana.press("join:1")
    await room.ben.press("join")
    assert {room.table.seat_of(person.id) for person in (room.ana, room.ben)} == {1, 3}


async def test_no_seat_is_held_for_a_bot(room):
    robot = room.env.create_user("Robot", bot=True)
    assert "not a bot" in (await room.ana.command("spades start", partner=robot)).text
    assert len(room.bot.tables) == 0


async def test_a_role_that_cannot_be_pinged_is_warned_of_and_the_caller_told(room):
    everything = room.env.backend.guilds[room.guild.id].roles
    for each in everything.values():
        each.permissions &= ~discord.Permissions(mention_everyone=True, administrator=True).value
    manager, role = room.person("Mo", manage_guild=True), room.guild.create_role("Cards")
    await manager.command("settings")
    await manager.press("settings-club")
    assert "calls will not ping it" in (await manager.choose("set-call-role", role)).text
    await room.ana.command("hazari start")
    said = (await room.ana.press("call")).text
    assert ("was not pinged" in said, "pinged nobody" in said, "<@&" in said) == (True, True, False)

    cached = room.bot.get_guild(room.guild.id).get_role(role.id)
    cached.mentionable = True
    await room.wait(601)
    said = (await room.ana.press("call")).text
    assert (pinged(room), "pinged" in said) == ({role.id}, False)

    cached.mentionable = False
    await room.ben.command("notify")
    await room.ben.press("notify:always")
    await room.wait(601)
    said = (await room.ana.press("call")).text
    assert (pinged(room), "was not pinged" in said, "nobody" in said) == (
        {room.ben.id},
        True,
        False,
    )


async def test_a_deleted_role_is_named_as_the_reason(room):
    await room.store.servers.change(room.guild.id, lambda s: s.model_copy(update={"call_role": 5}))
    await room.ana.command("hazari start")
    assert "has been deleted" in (await room.ana.press("call")).text
    manager = room.person("Mo", manage_guild=True)
    await manager.command("settings")
    assert "has been deleted" in (await manager.press("settings-club")).text
