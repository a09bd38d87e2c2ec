help-title = ### Fourhand, a card table for four
help-body =
    { "**" }How to play**
    1. Start a table. Friends press **Join**; computers fill the rest.
    2. Press **Start**. Your hand arrives in a message that only you can see.
    3. Play with its buttons. If you lose it, press **My hand** on the board.

    Each game also has `rules`, `leave` and `stop`. `/leaderboard` shows this server's standings.
button-rules = { $game } rules
table-rules =
    { "**" }The clock.** Miss a move and a computer makes it; miss two in a row and it plays for you until you press a button. With `timeout: forfeit`, a missed move loses the match.
    { "**" }Standings.** You lose if you leave, are away at the end, or have over a quarter of your moves made for you. Once play has begun, stopping is a loss unless an opposing player agrees.

## Slash commands: at most 100 characters each

command-help = How Fourhand works
command-leaderboard = This server's standings
command-rules = The rules, on one page
command-leave = Leave this channel's table; in a match, a computer takes your seat
command-stop = Stop this channel's table; once play has begun it is a loss unless an opponent agrees
option-game = Which game's standings to show
option-timeout = What happens when time runs out (default: cover)
option-level = How well the computer players play (default: expert)
choice-cover = cover: a computer makes that move
choice-forfeit = forfeit: the player loses the match
