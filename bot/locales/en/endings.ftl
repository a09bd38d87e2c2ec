## Ending a match early

end-title = End this match?
leave-title = Leave this table?
button-stop = Stop
button-concede = Concede
button-end-wait = Stop waiting
cost-stop-free = **Stop** costs you nothing now.
cost-stop-loss = **Stop** counts as a loss for you.
cost-stop-open = **Stop** has no result if an opponent agrees. If they leave or miss two turns instead, it is a loss for you.
cost-concede = **Concede** is a loss for your team.
cost-leave = **Leave** counts as a loss for you. A computer takes your seat.
cost-end-wait = **Stop waiting** is a loss for { $names }. It opens { $when }.
cost-needs = { $names } must agree.
concede-requested = 🏳️ { $name } offers to concede. Their partner can agree with `/{ $game } stop`.
concede-partners = 🏳️ { $name } offers to concede. It ends if you agree.
concede-yours = 🏳️ You offered to concede. Your partner must agree.
stop-yours = ✋ You asked to stop. That can become a loss for you.
refused-other-game = The table here plays another game, so use `/{ $game }` for it.

## Claim and Break

button-claim = Claim the rest
button-break = Break (3 min)
on-break = ☕ { $name } is on a break. The clocks start again { $when }.
gathering = ⏳ The clocks start when all have pressed **My hand**, or { $when }.
refused-break-taken = You have had your one break in this match.
refused-clocks-stopped = No clock is running now, so keep your break for later.
refused-taken-back-too-often = You have taken this back { $most } times, which is the limit, so it stands.

## A match that waits

aside = ⏸️ **Put aside.** Press **{ $button }** to play on, whenever no other table is open here.
aside-ends-free = It closes { $when }, with no result.
aside-ends-loss = It closes { $when }, as a loss.
aside-title = Your match is waiting
aside-new-free = **New match** ends this one, with no result.
aside-new-loss = **New match** ends this one, and it counts as a loss.
button-resume = Resume
button-new-match = New match
refused-match-waiting = You have a match put aside; type `/{ $game } start` in a free channel to resume it or to begin another.
outage-out-of-reach = ⏸️ **Paused:** the player on turn cannot be reached. **{ $button }** resumes. Otherwise they lose { $when }.
refused-wait-a-day = That opens once a player has been out of reach for a day.

## Warnings and reasons

covered-warning = ⚠️ Another miss would be over a quarter of your moves so far. If it ends so, you lose.
covered-too-much = ⚠️ You have missed over a quarter of your moves. If it ends so, it is a loss for you.
seat-declined = The players said no to a seat for { $name }.
refused-seat-declined = The players declined your request for a seat; join the next match.
nobody-wins = Nobody wins
ended-by-boston = Boston! One side took all 13 tricks, which wins the match.
ended-by-sets = One side missed its contract too often, which loses the match.
ended-by-target = The target of { $score } was reached.
ended-by-floor = A score fell to { $score } or below, which ends the match.
ended-by-deals = The last deal was played, and the best score wins.
ended-by-time = Time was called, and the best score wins.
lapse-thread = { $name } owned the thread that was closed, which counts as a loss.
place-of-four = { $place ->
    [1] 1st of 4
    [2] 2nd of 4
    [3] 3rd of 4
   *[4] 4th of 4
}

## Speed, for somebody who plays alone

menu-speed = Speed when you play alone
speed-normal = Speed alone: normal
speed-fast = Speed alone: fast
speed-instant = Speed alone: instant
speed-about = Forced cards play themselves.
away-cost = ⚠️ You lose if you are away at the end, or it makes over a quarter of your moves.
cost-partner-unreached = ⚠️ Your partner's loss is yours too.
cost-end-wait-places = ⚠️ The rest of you are placed and rated by the score now.
refused-resume-taken = Another table has this channel now: { $link } — your match is safe. To play on, type `/{ $game } start` in a free channel or thread.
