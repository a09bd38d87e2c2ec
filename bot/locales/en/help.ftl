help-title = ### Fourhand
help-body =
    { "**" }How to play**
    1. Start a table. Friends press **Join**; computers fill the rest.
    2. Press **Start**. Your hand arrives in a message that only you can see.
    3. Play with its buttons. If you lose it, press **My hand** on the board.
help-commands =
    `/challenge` same cards, any time
    `/daily` one deal a day, for all
    `/leaderboard` `/stats` `/history`
    `/learn` `/tables` `/notify` `/event`
    `/preferences` language and looks
    `/settings` `/season` for managers
    `/privacy` your data
    Each game also has `rules`, `table`, `leave` and `stop`.
button-rules = Full rules
table-rules =
    { "**" }The clock.** Miss a move and a computer makes it; miss two in a row and it plays for you until you press a button. With `timeout: forfeit`, a missed move loses the match.
    A match that you begin alone waits for you instead, for seven days, unless a `clock` or `timeout` was chosen, by you or in `/settings`.
    { "**" }Standings.** You lose if you leave, are away at the end, or have over a quarter of your moves made for you. Once play has begun, stopping is a loss unless an opposing player agrees.

## Slash commands: at most 100 characters each, and no markup

command-help = How Fourhand works
command-leaderboard = The standings here
command-rules = The rules, on one page
command-leave = Leave this channel's table; in a match, a computer takes your seat
command-stop = Stop this channel's table; once play has begun it is a loss unless an opponent agrees
option-game = Which game's standings to show
option-timeout = What happens when time runs out (default: cover)
option-level = How well the computer players play (default: expert)
choice-cover = cover: a computer makes that move
choice-forfeit = forfeit: the player loses the match
command-daily = Today's deal: the same cards for everyone here
command-preferences = Your language, deck colours, text-only mode and pings
command-settings = This server's default rules, language, channels and threads
option-daily-game = Which game's deal (default: Spades)
option-preset = A ready-made set of house rules; adjust them under Options in the lobby
option-hints = Allow hints when several people play (default: off)
option-invite = Limit the table to invited members, starting with this one; add more under Options
choice-easy = Easy computers
choice-normal = Normal computers
choice-expert = Expert computers
