## Calling players to a lobby

button-call = Call players
button-sit-down = Sit down
button-stop-calls = Stop my pings
call-line = 🃏 **{ $game }** needs players: { $count ->
    [one] 1 seat
   *[other] { $count } seats
} left.
call-filled = Your **{ $game }** table is full.
call-invited = { $name } invites you to **{ $game }**.
lobby-seat-held = A seat is held for { $mention }; the hold ends { $when }.
option-partner = Ask this member to play with you; their seat is held for two minutes
thread-result = 🏆 { $names } · { $game } · { $score } · { $thread }
thread-closed = The table in { $thread } has closed, with no winner.
refused-called-lately = Players were called here in the last ten minutes; call again { $when }.
refused-nobody-to-call = Every seat here is taken, held or by invitation, so there is none to call anybody to.
refused-seat-held = That seat is held for somebody's partner; take another, or try again { $when }.

## /notify

command-notify = Get a ping when a table here needs players
notify-off = You get no ping when a table in this server calls for players. Ask for them:
notify-until = 🔔 I will ping you when a table calls for players. That ends { $when }.
notify-always = 🔔 I will ping you whenever a table calls for players.
button-notify-hour = An hour
button-notify-evening = An evening
button-notify-always = Always

## /tables

command-tables = The lobbies, matches and events that are on in this server
tables-title = On now
tables-none = Nothing is on that you can see. Type `/help` to start something.
tables-seats = { $count ->
    [one] 1 seat
   *[other] { $count } seats
} free
call-no-seat = 🃏 **{ $game }** has no open seat now.
call-pinged-nobody = This pinged nobody. To hear of calls, type `/notify`.
notify-by-role = Calls ping your role { $role }, whatever you choose here. To stop those, give up the role.
invited-lately = I pinged { $names } for you in the last ten minutes, so not again. Tell them of this table yourself.
call-role-silent = The server's role for calls was not pinged, since I may not mention it. A manager can see why in `/settings`.
call-role-gone = The server's role for calls has been deleted. A manager can choose another in `/settings`.
settings-call-role-silent = ⚠️ I may not mention that role, so calls will not ping it. Turn on **Allow anyone to @mention this role** in its settings, or choose another.
settings-call-role-gone = ⚠️ The role that was chosen has been deleted. Choose another.
tables-invited = by invitation
