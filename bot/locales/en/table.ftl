## Names and units

# The same in every language, so that players can speak of a seat.
computer-name = { $seat ->
    [0] Ada
    [1] Bo
    [2] Cy
   *[3] Dee
}
pair = { $first } & { $second }
seconds = { $count ->
    [one] 1 second
   *[other] { $count } seconds
}
minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
hours = { $count ->
    [one] 1 hour
   *[other] { $count } hours
}

## The lobby

lobby-title = { $game } table
empty-seat = *open seat*
lobby-how-easy = Press **Start** when you are ready. Easy computer players take the open seats.
lobby-how-normal = Press **Start** when you are ready. Normal computer players take the open seats.
lobby-how-expert = Press **Start** when you are ready. Expert computer players take the open seats.
lobby-invited = By invitation: { $members }
table-in-thread = The table is in { $thread }. Go there to join or start it.
hints-on = hints on
lobby-closes = This lobby closes { $when } if nobody presses anything.
to-target = to { $target }
clock-per-move = { $time } a move
timeout-cover = a computer covers a missed move
timeout-waits = alone, the match waits for you
timeout-forfeit = a missed move loses the match
left-lobby = You have left the table.

## Buttons

button-join = Join
button-join-team = Join team { $team }
button-start = Start
button-options = Options
button-leave = Leave
button-leave-match = Leave and lose
button-stay = Keep playing
button-hand = My hand
button-back = I'm back
button-rematch = Rematch
button-record = History
button-previous = Back
button-next = Next

## During a match

deal = Deal { $number }
last-deal = Last deal: { $points }
next-deal-coming = Shuffling for the next deal…
time-is-up = Time's up { $when }
computer-is-thinking = Thinking…
# Follows the card that is ahead, for screen readers.
winning = (winning)
ping = { $mention }, it's your turn. Time's up { $when }.
you-missed = Time ran out, so a move was made for you. Miss the next one too and you are away, and may lose.
you-are-away = 💤 **You are away**, so a computer is playing your cards.
presence-away = 💤 { $name } is away. A computer plays until they press a button.
presence-left = 🤖 { $name } left. A computer has the seat.
presence-forfeited = 🤖 { $name } ran out of time. A computer finishes the seat.
paused = ⏸️ **Paused:** nobody is here. Press **{ $button }** to play on, or the table closes { $when } with a loss for each player.
left-match = You have left the match, and it counts as a loss.
stop-requested = ✋ { $names } { $count ->
    [one] wants
   *[other] want
} to stop. To agree, type `/{ $game } stop`.
stop-noted = Noted. The table stops when { $names } also { $count ->
    [one] types
   *[other] type
} `/{ $game } stop` during this deal; until then, play on.
stopped-free = The table is stopped, with no result for those still playing.
posted-below = That took a moment; it is below.

## The end

winners = 🏆 { $names } { $count ->
    [one] wins
   *[other] win
}!
ending-forfeit = The match ended when a clock ran out.
ending-conceded = The match was given up before its end.
ending-void = The match was stopped, and nobody wins.
ending-abandoned = The table closed because nobody was left to play.
ending-expired = This lobby closed because nobody started it. Type `/{ $game } start` to open another.
ending-cancelled = This lobby is closed. Type `/{ $game } start` to open another.
lapse-left = { $name } left, which counts as a loss.
lapse-away = { $name } was away at the end, which counts as a loss.
lapse-forfeited = { $name } ran out of time, which counts as a loss.
lapse-covered = { $name } had over a quarter of their moves made for them, which counts as a loss.
lapse-stopped = { $name } stopped the match, which counts as a loss.
lapse-conceded = { $name } conceded, which counts as a loss.
see-leaderboard = Type `/leaderboard` for the standings.
rating-change = { $name }: rating { $rating } ({ $change })
rating-unchanged = { $name }: this match was unrated

## Fair deals. Each value is 64 characters long.

shuffle-hash = 🔒 Shuffle hash: { $hash }
shuffle-seed = 🔓 Shuffle seed: { $seed }
shuffle-next-hash = 🔒 Rematch hash: { $hash }

## Descriptions of pictures

alt-empty-table = A card table, with no card played in this trick yet.
alt-trick = The trick so far: { $cards }. Winning: { $best }.
alt-round = Four groups of cards. The winning one takes { $points } points: { $cards }.
alt-hands = All four hands of the deal, one to a row.
