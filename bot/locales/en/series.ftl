## Creating and organising a series

option-event-repeat = Make it a series with a table (or type "every friday 8pm" in starts)
choice-weekly = weekly
choice-fortnightly = fortnightly
choice-monthly = monthly
choice-no-end = No last event
choice-events = Events in all: { $count }
series-number = Event { $number }
series-number-of = Event { $number } of { $total }
series-then = After this one, at the same hour in { $zone }:
series-short-months = A month that is too short has it on its last day.
series-count-hint = For a champion, press **Series** and choose how many events there are.
series-count-how = The leader after the last event is champion. One that is not played does not count.
series-skip-question = Skip { $date }? I will tell those who have joined, and open the next sign-up.
series-end-question = End the series now? This event is off, and I will tell those who have joined.
series-last-question = Make this event the last? It is played out, and whoever then leads is champion.
series-end-crowns = 🏆 As things stand, this crowns **{ $names }**.

## A series' table and its end

series-played = played { $count }
series-scoring = 1 point for coming, and 1 for each side finished above. Everybody's best { $best } of { $held } count.
series-over-finished = The series has had its last event.
series-over-ended = The series has been ended.
series-over-deserted = Nobody came three times running, so the series has ended. `/event create` starts another.
series-over-gone = Its channel was deleted, so your series has ended. `/event create` starts another.
event-how-final = The final, for the top eight of the series.
event-closed-skipped = It was skipped, and does not count.
event-closed-missed = I was offline at its start, so it is skipped and does not count.

## What everybody is told

event-note-moved = { $by } moved this event.
event-note-moved-all = { $by } moved all the events to come.
event-note-renamed = { $by } renamed it.
event-note-skipped = { $by } skipped it.
event-note-counted = { $by } set the number of events.
event-note-last = { $by } ended the series here.
event-note-after-missed = What I missed while I was offline is skipped, and does not count.
event-note-passed-over = Dates that went by before the last event ended are skipped.
event-note-last-chance = Nobody came twice running. A third time ends the series.
event-note-organiser-left = The organiser has left, and the series goes on. To take over, join and press **Organise**.
event-note-unlisted = Somebody took it off the server's list of events. It still takes place.

## Pings

event-ping-moved = **{ $event }** now starts { $date }, { $when }.
event-ping-final = **{ $event }**: you have a place in the final knockout.
event-ping-proposed = **{ $event }**: can you play { $date }, { $when }?
event-ping-booked = **{ $event }**: your table is booked for { $date }, { $when }.
event-ping-booked-soon = **{ $event }**: a reminder that you play { $when }.
event-ping-booked-now = **{ $event }**: your table starts { $when }. Check in, or you can lose it.
event-ping-unbooked = **{ $event }**: { $date } is off, since not all of you could come. You can agree on another time.
event-pings-off = For **{ $event }** I will ping you only about what you must not miss, such as a check-in.
event-pings-on = You get all the pings of **{ $event }** again.
series-pings-off = I will not remind you of **{ $event }** again.
series-pings-on = After you play in **{ $event }**, I will remind you two days before the next.

## Choosing a time

time-hint = Such as "sat 8pm" ({ $zone }), or "sat 8pm London"
time-read-back = In your own time, that is:
time-which = Which did you mean? These are in your own time.
form-too-late = I was too slow to open the form; press the button again.
booking-tick = **Tick each time that you can make.** The first that all tick is booked.
booking-able = Can make it: { $names }
booking-ticks = Ticks: { $count }
booking-made = ✅ Booked for { $date }, { $when }. I will ping you to check in ten minutes before.
booking-called = Booked for { $date }. The match starts once all of you have checked in.

## The server's own list of events

listing-about = To play, press Join on the event's message in its channel.
settings-listing = With **Create Events** I can also put events in the server's own list.

## Buttons

button-allow-listing = List events
button-series = Series
button-series-table = Series table
button-move = Move
button-move-all = Move all
button-rename = Rename
button-skip = Skip
button-end-series = End the series
button-final = Top 8 knockout
button-csv = Download
button-propose = Propose a time
button-retype = Type another
button-can-make-it = I can
button-cannot-make-it = I can't after all
button-ping-me = Ping me again

## Refusals

refused-series-needs-start = A series needs a time to come; add `starts`, such as "fri 8pm".
refused-series-repeat-differs = `starts` and `repeat` disagree on how often; leave `repeat` out, or give `starts` just a day and an hour.
refused-series-count = This series can have from { $least } to { $most } events; choose a number in between.
refused-event-finalists-only = This knockout is for the top eight of its series; ask the organiser to add you.
refused-booking-no-table = You have no table that is waiting for a time; press **My table** to see where you are.
refused-booking-outside = That is outside this round; propose a time between now and { $when }.
refused-booking-too-many = Your table has { $most } times on offer; tick one under **My table**, or untick one that only you can make.
refused-booking-gone = That time is not on offer at your table; press **My table** for those that are.
refused-booking-under-way = The check-in for that time has opened; press **My table** to check in.
