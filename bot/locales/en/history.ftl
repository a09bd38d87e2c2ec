## The list of matches

history-title-member = Matches of { $name }
history-title-server = Matches here
history-empty-member = **{ $name }** has not finished a match here yet.
history-empty-server = Nobody has finished a match here yet. Type `/help` to start one.
history-empty-page = There are no older matches.
history-won = won
history-lost = lost
history-undecided = Ended with no winner; a loss for { $names }
history-open = Open a match
button-newer = Newer
button-older = Older
button-my-matches = My matches
button-server-matches = Everybody

## One match

history-in-progress = This match is still being played. Its finished deals are here; its record and seed come when it ends.
history-no-deals = No deal was finished.
history-scores = The score after each deal:
history-choose-deal = Step through a deal
history-earlier-deals = Earlier deals…
history-later-deals = Later deals…
button-download = Download record
history-record =
    { "**" }The match's record** lists every card and move. To check that the deals were fair, run `fourhand replay { $file }`, and compare this hash with the one that the table showed before the start:
    `{ $hash }`

## One deal, step by step

history-step-menu = Jump to
history-hands = The hands
history-bids = Hands and bids
history-trick = Trick { $number }
history-round = Round { $number }
history-score = The score
history-exchanged = { $first } and { $second } exchanged two cards. These are the hands after that.
history-redealt = { $name } asked for a redeal. These are the second hands.
history-trick-taken = { $leader } led, and **{ $taker }** won.
history-cards-left = Still in hand:
button-whole-match = Match
button-next-deal = Next deal

## Refusals

refused-no-history = That table has no match to look back on; type `/history` to see those that do.
refused-deal-not-finished = That deal has not been played out; choose one from the match's menu.
refused-record-not-ready = A record reveals the shuffle, so it comes only when the match has ended; try again then.

## Slash commands: at most 100 characters each

command-history = Past matches, trick by trick, and their records
option-history-member = Whose matches to list (default: yours)
