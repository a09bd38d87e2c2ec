## /event

command-event = Game nights, knockouts and leagues
command-event-create = Create an event that runs itself
option-event-game = Which game
option-event-format = How it is played
option-event-rounds = Rounds (default: 4; in a league of pairs, until all have met)
option-event-deals = Deals at each table (default: 4 at a night, else to the target)
option-event-starts = When, such as "in 2h" or "fri 8pm" (default: when you press Begin)
option-event-name = A name for it
choice-night = night: new partners each round, and anybody may drop in
choice-knockout = knockout: the winners go on to a final
choice-league = league: a round a week, played when you are ready
event-time-read = I read that as { $date }. If that is wrong, move it. The server's time zone is { $zone }; `/settings` sets it.

## The event's message

event-title-night = { $game } night
event-title-knockout = { $game } knockout
event-title-league = { $game } league
event-rounds = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
event-deals = { $count ->
    [one] 1 deal
   *[other] { $count } deals
} a table
event-how-singles = Join, and I will seat you.
event-how-pairs = Join, then choose a partner or get one by lot.
event-starts-by-hand = It starts when { $name } presses **Begin**.
event-starts = Starts { $date }, { $when }.
event-entrants = **Joined: { $count }**
event-checked-in = **Checked in: { $count } of { $total }**
event-round = Round { $number }
event-round-of = Round { $number } of { $total }
event-table = Table { $number }
event-thread = Round { $round }, table { $table }
event-seating = Seating the first round…
event-tables-done = Tables finished: { $done } of { $total }
event-next-round = The next round starts { $when }.
event-window = This round closes { $when }.
event-versus = { $first } v { $second }
event-computer = computer
event-dropped = { $name } (dropped)
event-wins = { $count ->
    [one] 1 win
   *[other] { $count } wins
}
event-tie-margin = Point difference broke the tie for place { $places }.
event-tie-meetings = The games between them broke the tie for place { $places }.
event-tie-seed = Tied, and ahead as the higher seed: { $names }
event-byes = Bye: { $names }
event-wins-with-byes = { $wins } (byes: { $count })
event-bye-wins = A bye counts as a win, but byes alone win no title.
event-seeds = Seeds are in brackets.
event-more-tables = The other tables are under **Standings**.
event-winners = 🏆 { $names } { $count ->
    [one] wins
   *[other] win
}!
event-closed-finished = It has finished, with no winner.
event-closed-ended = It was ended early.
event-closed-too-few = Too few checked in, so it is off.
event-closed-expired = Nobody began it in two weeks, so it is off.
event-closed-deserted = It ended early, since too few were left.
event-closed-gone = It ended, since its channel is gone.
crowning-given = The champion's role has passed to the winners.
crowning-forbidden = I could not pass on the champion's role: I need **Manage Roles**, and a role of my own above it. See `/settings`.
crowning-failed = Discord is having trouble, so the champion's role has not passed. A manager can give it by hand.
crowning-unfit = The champion's role is gone or has a moderator's powers, so I did not give it. Choose another in `/settings`.
crowning-unapproved = No manager made or approved this event, so the champion's role stays where it is.
season-champions = 🏆 { $game }, season { $number }: { $names }
stats-events-won = 🏆 Events won: { $count }

## What everybody is told

event-note-added = { $by } added { $name }.
event-note-dropped = { $by } dropped { $name }.
event-note-replaced = { $by } replaced { $name } with { $other }.
event-note-replayed = { $by } had table { $table } played again.
event-note-decided = { $by } decided table { $table }.
event-note-ended = { $by } ended the event.
event-note-took-over = The organiser has left, so { $by } has taken over.
event-note-absent = Away, and left out until they join again: { $names }
event-note-not-checked-in = Did not check in: { $names }
event-note-stopped = Table { $table } was stopped, with no result.
event-note-stopped-replay = Table { $table } was stopped, and is played again.
event-note-lost = Table { $table } was cut off again, and has no result.
event-note-lost-replay = Table { $table } was cut off, and is played again.
event-note-walkover = Table { $table } went to those who came.
event-note-nobody-came = No side came to table { $table }.
event-note-never-met = Table { $table } was never ready together, and goes to no side.
event-note-approved = { $by } approved this event for the champion's role.
event-note-plays-on = This match plays on and is rated, but no longer counts here: { $names }

## Pings

event-ping-table = **{ $event }**: your table is ready. { $round }.
event-ping-check-in = **{ $event }** starts { $when }. Check in to play.
event-ping-round = **{ $event }**: { $round } is open, and closes { $when }.
event-ping-reminder = **{ $event }**: { $round } closes { $when }, and you are not ready yet.
event-ping-replay = **{ $event }**: your table is played again, once all of you press **Ready** anew. { $round } closes { $when }.
event-ping-changed = **{ $event }**: somebody has left your table. To play with a computer in their seat, press **Ready** anew. { $round } closes { $when }.
event-partner-asked = { $mention }, { $name } asks you to be their partner in **{ $event }**.

## My table

event-you-are-not-in = You are not in this event.
event-you-are-out = You are left out of the next rounds, until you join again.
event-you-are-in = ✅ You are in. I will ping you when it is time.
event-you-check-in-later = ✅ You are in. I will ping you to check in ten minutes before.
event-you-are-ready = ✅ You are ready. That lapses { $when }.
event-check-in-now = Check in now, or you are left out.
event-your-partner = Your partner is **{ $name }**.
event-partner-awaited = You have asked { $name }. Unless they accept, you get a partner by lot.
event-partner-by-lot = You get a partner by lot, unless you choose one.
event-pair-with = Play with { $name }
event-knocked-out = You are out of this knockout.
event-your-tie = You tied with { $names }, and the tie went to the higher seed.
event-your-bye = You have a bye in this round.
event-your-place = Your place: **{ $place }** of { $total }
event-your-match-plays-on = Finish your match: it is rated, though it no longer counts in the event.
event-wait = Nothing to press now: I will ping you for your next table.
event-no-more = You have no more tables in this event.
event-leave-question = Leave this event? Until you join again, your next matches go ahead without you, and **you can lose them**. A match that you are playing now goes on.
event-computer-has-seat = A computer has your seat in this round.
event-replaced-has-seat = { $name } is finishing this match, and its result counts for you.
event-table-opening = Your table is opening. I will ping you.
event-table-closed = The organiser or a moderator closed this table. The event's message says how it counts, or that it is played again.
event-awaited = Not ready yet: { $names }
event-side-awaited = Not in the event now, so the match waits: { $names }

## The organiser

event-organise-how = Whatever you do here is shown on the event's message.
event-person-in = **{ $name }**: this applies from their next table. A replacement keeps their results.
event-decide-points = If you decide it, a winner gets { $most } points and the others { $rest } each, in place of the table's score.
event-decide-win = A win that you give counts as one win, with no point difference.
event-decide-knockout = Those you choose come first. Of equals, the higher seed goes on.
event-end-question = End this event now? The standings stay as they are, and matches in progress play on without counting for it.
event-end-crowns = 🏆 As things stand, this crowns **{ $names }**, with a win in `/stats` and the champion's role, if there is one.
event-end-crowns-no-role = 🏆 As things stand, this crowns **{ $names }**, with a win in `/stats`.
event-end-no-crown = As things stand, nobody is crowned.
menu-partner = Choose a partner
menu-add = Add a person
menu-person = Drop or replace
menu-replace = Replace them with…
menu-table = Replay or decide a table
menu-decide = Give the win to…
choice-one-life = One loss is out
choice-two-lives = Two losses are out
choice-top-two = Top two go on
choice-top-two-twice = Top two go on, two lives
choice-window = { $count ->
    [one] 1 day
   *[other] { $count } days
} a round

## Buttons

button-my-table = My table
button-whats-next = What's next
button-standings = Standings
button-organise = Organise
button-begin = Begin
button-again = Again
button-check-in = Check in
button-accept = Accept
button-ready = Ready
button-not-ready = Not ready after all
button-go-to-thread = Thread
button-event-rules = Rules
button-end-event = End the event
button-drop = Drop
button-replay = Play it again
button-events = Events

## /help

help-events =
    ### Run an event
    1. Type `/event create`, with a game and a format. Add `starts`, such as "fri 8pm", or press **Begin** when people are there.
    2. People press **Join**. You need not play.
    3. That is all. I seat everybody, ping each table, count the results and start each round.
    { "**" }Night:** new partners each round; people may come and go.
    { "**" }Duplicate:** a night with the same cards at every table.
    { "**" }Knockout:** seeded by rating, up to a final.
    { "**" }League:** a round a week, played when a table is ready.
    { "**" }Organise** has the rules, and lets you add, drop or replace a person, replay or decide a table, or end the event.
    { "**" }A season:** give `starts` as "every friday 8pm". I open each sign-up and keep the table. Under **Organise**, **Series** sets how many events make a champion. Set the time zone first, in `/settings`.
    Short of a fourth? Press **Call players** in a lobby, or under its **Options**. `/notify` asks for those calls, and `/tables` lists what is on.

## /settings

settings-events-title = Calls and events
settings-call-role =
    { "**" }Role to ping when a lobby calls**
    -# It must be one that anybody may mention.
settings-champion-role =
    { "**" }Champion's role**
    -# It passes to the winners of each season, and of each event that a manager made or approved.
settings-need-manage-roles = ⚠️ To give it I need **Manage Roles**, and a role of my own above it.
button-allow-roles = Allow that
button-open-check-in = Open check-in
button-approve = Approve
settings-time-zone =
    { "**" }Time zone:** { $zone }
    -# To change it, type `/settings` with `timezone`.
option-settings-timezone = Set the time zone for events, such as Dhaka, America/Chicago or UTC+6
menu-no-role = No role
toggle-managers-organise = Only managers create events

## Refusals

refused-unknown-event = That event is not one of this server's any more; type `/event create` for a new one.
refused-event-over = This event is over; press **Again** on its message for another.
refused-event-still-on = That event is still on; press **My table** on its message.
refused-event-begun = The event has begun, so that is settled; press **My table** to see where you are.
refused-event-draw-made = The draw is made; ask the organiser whether there is a place for you.
refused-event-dropped = The organiser took you out of this event; ask them to add you again.
refused-event-replaced = The organiser took you out of this event, and the draw is made; ask them to replace somebody with you.
refused-event-full = This event has its { $most } entrants; wait for a place, or create another.
refused-too-many-events = This server has { $most } open events, which is the limit; end one first. `/tables` lists them.
refused-events-need-manager = In this server only a member with **Manage Server** can create an event; ask one of them.
refused-role-needs-manage-roles = Only a member with **Manage Roles** can choose a role for me to give; ask one of them.
refused-event-not-organiser = Only the organiser, or a member with **Manage Server**, can do that; ask one of them.
refused-event-too-few = Too few have joined: a night needs one person, and the others need two sides. Wait for more.
refused-event-name-too-long = An event's name has at most { $most } letters; choose a shorter one.
refused-event-own-partner = You cannot be your own partner; choose somebody else.
refused-event-not-a-person = Choose one member who is not a bot.
refused-event-not-asked = That request is not for you, or was taken back; join the event and choose a partner there.
refused-event-not-entered = That person is not in this event; choose one who is.
refused-event-already-in = That person is in this event already; choose one who is not.
refused-event-moved-on = That round is over; press **Organise** again for this one's tables.
refused-event-approval-needs-manager = Only a member with **Manage Server** can approve an event; ask one of them.
refused-event-own-side = Your own side is drawn at that table; ask a manager who is not.
refused-event-no-place = The draw is made, and no side with a match to come has a free place; replace somebody instead.
refused-event-side-is-out = That person's side is out of the knockout; choose somebody who is still in.
refused-time-unread = I could not read that time; try "in 2h", "fri 8pm" or "31 dec 20:00".
refused-time-unclear =
    That could mean more than one time. Pick one from the list that appears as you type:
    { $readings }
refused-time-past = I read that as { $when }, which has passed; give a later time, or check the time zone in `/settings`.
refused-time-too-far = I read that as { $when }, which is over { $most } days away; give an earlier time.
refused-zone-unread = I do not know that time zone; try a large city in English, such as Dhaka, or UTC+6.
refused-events-need-the-bot = An event needs me to be a member of the server; ask a manager to invite me.
settings-role-unfit = ⚠️ I cannot give that role. Choose an ordinary one, without a moderator's powers.
event-closed-cancelled = It was cancelled.
event-cancel-question = Cancel this event? I will tell everybody who has joined.
event-ping-off = **{ $event }** will not take place.
event-ping-missed = I was offline when **{ $event }** was to start. Press **Begin** when people are here.
event-ping-ready = **{ $event }**: somebody at your table is ready to play now.
event-ping-partner-left = **{ $event }**: your partner is no longer playing with you.
event-letting-in = { $mention } joins this private thread to run the event. Its tables are private too.
event-rounds-at-most = Until all have met, at most { $count } rounds
event-start-missed = I was offline at its start.
event-partners = { $pair } agreed to be partners in **{ $event }**.
event-ready-means-now = Propose a time, or press **Ready**, which means now and lasts 15 minutes. The round closes { $when }; then a side wins if it alone tried to play.
event-waits-for-match = It goes on when the last match has ended.
event-void-terms = Once a card is played, the match goes on and is rated, unless you are a manager who is not playing.
event-first-unplayed = First without playing, so with no title: { $names }
event-needs-approval = The winners get the champion's role only if a manager presses **Approve**, under **Organise**, before the end.
event-begin-early = People were told that it starts { $when }. Begin early?
event-begin-opens-check-in = I would ping everybody to check in now, and start in ten minutes with those who do.
event-begin-leaves-out = Not checked in, and would be left out: { $names }
lapse-excused = This match does not count in the rating or record of { $name }.
no-thread-may-not-open-private = To give a private event's tables threads I need **Create Private Threads**.
