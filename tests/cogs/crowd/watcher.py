"""What must hold after every step.

It goes by what it saw each person do, by the screens and by the stored rows. It never asks the bot
who sat down, who is excused or who may hold a title.
"""

import json
import logging
import re
from collections import Counter, defaultdict

from tests.cogs.crowd.club import action_of, controls

HOUR = 3600
SECRET = "Hush"
"""The name of every event in the private thread."""
_TOKEN_SECONDS = 14 * 60
_ACTS = {"add", "drop", "replace", "replay", "decide", "end", "approve", "begin"}
_STOPS = {"/spades stop", "/hazari stop"}
_DECISIONS = {"look", "bid", "play", "pass", "up", "fix"}


class Broken(AssertionError):
    def __init__(self, rule, evidence):
        super().__init__(f"{rule}: {evidence}")
        self.rule = rule


def hold(rule, holds, *evidence):
    if not holds:
        raise Broken(rule, evidence)


class Watcher:
    def __init__(self, club, caplog):
        self.club, self._caplog = club, caplog
        self._fetch = club.room.store.database.fetch
        self.reached = Counter()
        """The deep states, each with how often it was seen."""
        self.live, self.open_events = {}, []
        self.tables, self.events, self.challenges = {}, {}, {}
        """Each as it was first stored."""
        self._sat = defaultdict(set)
        """By table: who has pressed or typed something there."""
        self._gave_up = defaultdict(set)
        self._entered, self._approved, self._ready_at = set(), set(), {}
        self._results, self._records, self._titles, self._holders = set(), {}, set(), set()
        self._goes, self._erasures = set(), Counter()
        self._posted, self._pinged_at, self._asked = set(), {}, defaultdict(list)
        self._tokens, self._touched = {}, {}
        """When each interaction was made, and each message last answered one, since the start."""
        self._hands = {}

    def has_entered(self, person, event):
        return (event, person.id) in self._entered

    def tables_of(self, person):
        return [table for table in self.live.values() if table.is_held_by(person.id)]

    def hand_of(self, person, table):
        return self._hands.get((person.id, table))

    async def check(self, began, gestures):
        before, room = self.live, self.club.room
        self.live = {table.id: table for table in room.bot.tables.in_guild(room.guild.id)}
        self.open_events = [event.id for event in room.bot.events.in_guild(room.guild.id)]
        self._note(gestures, before)
        self._answers(gestures)
        await self._new_events(gestures)
        await self._new_tables(began, gestures)
        charged = await self._nobody_is_charged_unseated(gestures)
        await self._organisers_leave_the_standings(gestures, before, charged)
        await self._titles_need_play()
        screens = [self.club.screen(message) for message in self.club.messages()]
        self._private_stays_private(screens)
        self._seats_and_events()
        await self._challenge_limits()
        self._ping_limits(screens, began, gestures)
        self._hands_are_current(screens)
        await self._erased_are_gone(gestures)

    def _note(self, gestures, before):
        self.reached["presses at once"] += len(gestures) > 1
        for gesture in gestures:
            member, subject, now = gesture.person.id, gesture.subject, self.club.now
            interaction = gesture.result._interaction
            self._tokens[interaction.id] = now
            if interaction.response_kind == "update":
                self._touched[gesture.on] = now
            if gesture.kind == "fh":
                self._sat[subject].add(member)
                if gesture.what.endswith(":confirm"):
                    self._gave_up[subject].add(member)
            elif gesture.what in _STOPS:
                for table in before.values():
                    if table.channel == gesture.channel:
                        self._sat[table.id].add(member)
            elif gesture.kind == "fhe":
                if gesture.what.endswith(":ready"):
                    self._ready_at[subject, member] = now
                if gesture.action == "approve" and gesture.person is self.club.manager:
                    self._approved.add(subject)
                named = gesture.detail if gesture.action in ("add", "replace") else []
                joined = [p.id for p in self.club.people if p.actor.name in named]
                joined += [member] * (gesture.action in ("join", "accept"))
                self._entered |= {(subject, each) for each in joined}

    def _answers(self, gestures):
        for gesture in gestures:
            result = gesture.result
            hold("answered", result.acknowledged and not result._interaction.loading, str(gesture))
        logged = [r.getMessage() for r in self._caplog.records if r.levelno >= logging.WARNING]
        logged = [line for line in logged if "voice" not in line and "intent" not in line]
        hold("no errors", not logged and not self.club.room.env.errors, logged)

    async def _new_events(self, gestures):
        for event, opening in await self._fetch("SELECT id, opening FROM events"):
            if event not in self.events:
                self.events[event] = json.loads(opening)
                if any(gesture.person is self.club.manager for gesture in gestures):
                    self._approved.add(event)

    async def _new_tables(self, began, gestures):
        for (table,) in await self._fetch("SELECT id FROM tables"):
            if table in self.tables:
                continue
            [(state,)] = await self._fetch("SELECT state FROM tables WHERE id = ?", table)
            state = self.tables[table] = json.loads(state)
            seated = {seat["member"]["id"] for seat in state["seats"] if seat["member"]} - {0}
            if (event := self._event_of(table)) is None:
                self._sat[table] |= {gesture.person.id for gesture in gestures}
                if go := state.get("challenge"):
                    goes = {(go["challenge"], go["deal"], member) for member in seated}
                    hold("one go each", goes.isdisjoint(self._goes), goes)
                    self._goes |= goes
                    self.reached["a challenge's go"] += 1
                continue
            format, home = self.events[event]["plan"]["format"], self.events[event]["home"]
            self.reached[f"a {format} table"] += 1
            if self.club.is_private(home["channel"]):
                hold("principle 4", self.club.is_private(state["channel"]), table)
                self.reached["a private table"] += 1
            for member in seated if format == "league" else ():
                waited = began - self._ready_at.get((event, member), 0)
                hold("Ready means now", waited <= 15 * 60, table, member, waited)

    def _event_of(self, table):
        return (self.tables[table]["event"] or {}).get("owner")

    async def _nobody_is_charged_unseated(self, gestures):
        """Returns the new results, as tables and members."""
        query = "SELECT table_id, member_id FROM results WHERE member_id > 0"
        results = set(map(tuple, await self._fetch(query)))
        new, self._results = results - self._results, results
        for table, member in new:
            hold("principle 1", member in self._sat[table], table, member)
            self.reached["an event's result" if self._event_of(table) else "a table's result"] += 1
        rows = await self._fetch(
            "SELECT member_id, game, matches, wins, rating FROM standings"
            " WHERE period = 'all' AND people_only = 0 AND member_id > 0"
        )
        records = {(member, game): tuple(record) for member, game, *record in rows}
        changed = {key[0] for key, record in records.items() if record != self._records.get(key)}
        hold("principle 1", changed <= {member for _, member in new}, changed, new)
        matches = Counter()
        for (member, _), (count, *_) in records.items():
            matches[member] += count
        hold("counted once", matches == Counter(member for _, member in results), matches)
        self._records = records
        return new

    async def _organisers_leave_the_standings(self, gestures, before, charged):
        acts = [g for g in gestures if (g.kind == "fhe" and g.action in _ACTS) or g.what in _STOPS]
        for table in before.values():
            if (event := self._event_of(table.id)) is None:
                continue
            mine = [g for g in acts if g.subject == event or g.channel == table.channel]
            self.reached["an act after the first card"] += bool(mine and table.underway)
            if table.id in self.live:
                continue
            [(state,)] = await self._fetch("SELECT state FROM tables WHERE id = ?", table.id)
            ending = json.loads(state)["ending"]
            seated = {seat.member.id for seat in table.seats if seat.member} - {0}
            self.reached["a no-show"] += bool(seated - self._sat[table.id]) and ending != "void"
            self.reached["an event's match played out"] += ending == "won"
            manager = self.club.manager
            impartial = any(g.person is manager for g in mine) and not self._plays(manager, event)
            if ending == "void":
                self.reached["a table voided"] += 1
                hold("principle 2", impartial or not table.underway, "voided", table.id)
                hold("principle 2", {g.person.id for g in mine} - seated, "own table", table.id)
            if mine == list(gestures) and mine and not impartial:
                # Somebody who had left loses whenever it ends.
                rated = {m for t, m in charged if t == table.id} - self._gave_up[table.id]
                own = {g.person.id for g in mine} & seated
                hold("principle 2", own or not rated, "rated by an act", table.id, rated)

    def _plays(self, person, event):
        """Whether they are at one of its tables now."""
        return any(self._event_of(table.id) == event for table in self.tables_of(person))

    async def _titles_need_play(self):
        query = "SELECT event_id, member_id FROM event_people WHERE won = 1 AND member_id > 0"
        titles = set(map(tuple, await self._fetch(query)))
        for event, member in titles - self._titles:
            tables = [table for table in self.tables if self._event_of(table) == event]
            hold("no title without play", any(member in self._sat[t] for t in tables), event)
            self.reached["a title"] += 1
        members = self.club.backend.guilds[self.club.room.guild.id].members
        holders = {member for member, each in members.items() if self.club.role.id in each.role_ids}
        for member in holders - self._holders:
            earned = any((event, member) in titles for event in self._approved)
            hold("no role without approval", earned, member)
            self.reached["the champion's role"] += 1
        self._titles, self._holders = titles, holders

    async def time_left(self):
        """The seconds to each deadline that an outage must not bring nearer."""
        ends = dict(await self._fetch("SELECT id, closes_at FROM challenges WHERE live = 1"))
        room = self.club.room
        for table in room.bot.tables.in_guild(room.guild.id):
            turns = [seat.turn.deadline for seat in table.seats if seat.turn and seat.present]
            if table.kind.timed and table.rest is None and not table.aside:
                ends[table.id] = table.closes_at or min(turns, default=0)
        for screen in map(self.club.screen, self.club.messages()):
            if not screen.private and "organise" in screen.actions:
                event, text = screen.controls["organise"]["custom_id"].split(":")[1], screen.text
                line = "Starts" if "Checked in" in text else "This round closes"
                if found := re.search(rf"{line} <t:(\d+)", text):
                    ends[f"{line} {event}"] = int(found[1])
                elif "offline at its start" in text:
                    ends[f"Starts {event}"] = float("inf")
        return {key: end - self.club.now for key, end in ends.items()}

    async def restarted(self, before, down_for):
        self._tokens, self._touched = {}, {}
        after = await self.time_left()
        for key, left in before.items():
            # An event lets an outage of under a minute pass.
            slack = 65 if " " in key or key in self.challenges else 5
            if left > slack:
                hold("principle 3", after.get(key, 0) >= left - slack, key, left, after.get(key))
                self.reached["time given back"] += down_for > left
                self.reached["an event's time given back"] += down_for > slack and " " in key
        self.reached["a restart in play"] += any(table.match for table in self.live.values())

    def _private_stays_private(self, screens):
        club = self.club
        hidden = {e for e, was in self.events.items() if club.is_private(was["home"]["channel"])}
        hidden |= {table for table in self.tables if self._event_of(table) in hidden}
        threads = {str(each) for each in club.backend.channels if club.is_private(each)}
        for screen in screens:
            message = screen.stored
            if message.visible_to(club.outsider.id) and not club.is_private(message.channel_id):
                ids = (control["custom_id"].split(":") for control in controls(screen))
                named = {parts[1] for parts in ids if parts[0] in ("fh", "fhe")} & hidden
                linked = any(thread in screen.text for thread in threads)
                hold("principle 4", not (named or linked or SECRET in screen.text), screen)

    def _seats_and_events(self):
        chosen = [table for table in self.live.values() if not table.kind.locked]
        for person in self.club.people:
            seats = sum(table.is_held_by(person.id) for table in chosen)
            hold("five seats", seats <= 5, person.actor.name, seats)
            self.reached["five seats"] += seats == 5
        hold("ten events", len(self.open_events) <= 10, self.open_events)
        self.reached["ten events"] += len(self.open_events) == 10

    async def _challenge_limits(self):
        query = "SELECT id, maker_id, terms FROM challenges WHERE closing IS NULL AND day IS NULL"
        rows = await self._fetch(query)
        for challenge, maker, terms in rows:
            if challenge not in self.challenges:
                entrants = "SELECT member_id FROM challenge_entrants WHERE challenge_id = ?"
                pair = await self._fetch(entrants, challenge) if json.loads(terms)["duel"] else ()
                self.challenges[challenge] = maker, frozenset(member for (member,) in pair)
        makers = Counter(self.challenges[row[0]][0] for row in rows)
        pairs = Counter(pair for row in rows if (pair := self.challenges[row[0]][1]))
        hold("five challenges", max(makers.values(), default=0) <= 5, makers)
        hold("one challenge a pair", max(pairs.values(), default=0) <= 1, pairs)
        self.reached["five challenges"] += 5 in makers.values()

    def _ping_limits(self, screens, began, gestures):
        for screen in screens:
            if screen.private or screen.id in self._posted:
                continue
            self._posted.add(screen.id)
            message, pinged = screen.stored, screen.stored.ping_user_ids
            ids = [control["custom_id"] for control in controls(screen)]
            event = next((each.split(":")[1] for each in ids if each.startswith("fhe:")), None)
            if "fhx:notify:stop" in ids:
                channel = self.club.backend.channels[message.channel_id]
                self._spaced("a call", channel.parent_id or channel.id, 600, began)
            elif "asks you to be their partner" in screen.text:
                name = re.search(r"(\w+)\W* asks you", screen.text)[1]
                asked = self._asked[event, name, self._erasures[name]]
                asked += [(member, self._erasures[member]) for member in pinged]
                hold("five requests", len(set(asked)) == len(asked) <= 5, name, asked)
                self.reached["five requests"] += len(asked) == 5
            elif "ready to play now" in screen.text:
                for member in pinged:
                    self._spaced("a Ready ping", (event, member), HOUR, began)
            elif re.search("is open, and closes|is played again", screen.text):
                for member in pinged:
                    self._pinged_at.pop(("a Ready ping", (event, member)), None)
            elif any(each.startswith("fhc:") for each in ids) and gestures:
                for member in pinged:
                    self._spaced("a challenge's ping", (ids[0], member), float("inf"), began)
            elif pinged and len(hosts := {(g.person.id, g.what) for g in gestures}) == 1:
                for member in pinged if gestures[0].what.endswith(" start") else ():
                    self._spaced("an invitation", (*hosts, member), 600, began)

    def _spaced(self, rule, key, seconds, began):
        last = self._pinged_at.get((rule, key))
        hold(f"{rule} too soon", last is None or self.club.now - last >= seconds, key)
        self._pinged_at[rule, key] = began
        self.reached[rule] += 1

    def _hands_are_current(self, screens):
        """Those that the bot can still edit: a token lasts 15 minutes, and no restart."""
        self._hands = {}
        for screen in screens:
            more = screen.private and screen.controls.get("more")
            if not more or (table := more["custom_id"].split(":")[1]) not in self.tables:
                continue
            origin = screen.stored.interaction_metadata
            touched = self._touched.get(screen.id) or self._tokens.get(int(origin["id"]), 0)
            if self.club.now - touched > _TOKEN_SECONDS:
                continue
            member = int(origin["user"]["id"])
            hold("current hand", (member, table) not in self._hands, "a second hand", screen)
            hold("current hand", table in self.live, "the match has ended", screen)
            self._hands[member, table] = screen
            self._is_current(screen, self.live[table], member)

    def _is_current(self, screen, table, member):
        seat, progress = table.seat_of(member), table.match.progress
        hold("current hand", table.is_held_by(member), "the seat is gone", screen)
        ids = [control["custom_id"] for control in controls(screen)]
        steps = {int(each.split(":")[2]) for each in ids if action_of(each) in _DECISIONS}
        hold("current hand", steps <= {progress.steps[seat]}, "an old decision", screen)
        on_turn = seat in progress.waiting and table.seats[seat].present and not table.paused
        hold("current hand", steps or not on_turn, "no move is offered", screen)
        if cards := {a.split(":")[1] for a in screen.controls if a.startswith("play:")}:
            held = set(table.engine.view(table.match.state, seat).hand)
            hold("current hand", cards <= held, "cards that are gone", screen)
        elsewhere = screen.stored.channel_id != table.channel and not table.private
        self.reached["a hand away from its table"] += elsewhere and progress.underway

    async def _erased_are_gone(self, gestures):
        for gesture in gestures:
            page = self.club.backend.messages[gesture.channel].get(gesture.on)
            if gesture.what != "fhx:privacy-erase:confirm" or "is erased" not in str(page):
                continue
            person = gesture.person
            self._erasures.update([person.id, person.actor.name])
            self.reached["an entrant erased"] += any(
                self.has_entered(person, event) for event in self.open_events
            )
            if len(gestures) > 1:
                continue
            for (name,) in await self._fetch("SELECT name FROM sqlite_master WHERE type = 'table'"):
                rows = str([tuple(row) for row in await self._fetch(f"SELECT * FROM {name}")])
                traces = re.findall(rf"{person.id}|['\"]{person.actor.name}['\"]", rows)
                hold("erased", not traces, name, traces)
