## Hint

button-hint = Hint
button-use-hint = Use hint
hint-warning = 💡 After a hint you can **gain no rating** from this match, and can still lose some. Press **Hint** again to go ahead.
hint = 💡 **{ $move }** · { $reason }
refused-hints-are-off = Hints are off at this table; turn them on under **Options** before the next match.
hazari-hint = 💡 This split should take the most points on average:
hazari-hint-taken = 💡 This is the split that should take the most points on average. Press **Up**.
hazari-hint-redeal = 💡 This hand is weak enough to ask for a redeal.

spades-move-look = Look at the cards
spades-move-bid = Bid { $bid }
spades-move-play = Play { $card }
spades-move-pass = Pass { $card }

## Why the expert chose a Spades move

reason-look-first = Nothing in the score calls for a blind nil.
reason-blind-nil = You are far enough behind for a blind nil to be the best chance.
reason-only-move = It is the only move.
reason-bid-nil = This hand is likely to avoid every trick.
reason-nil-gamble = The nil is doubtful, but it is the best chance.
reason-bid-tricks = That is about what this hand should take.
reason-bid-safe = The hand might take more, but safety pays here.
reason-bid-bold = The hand is not sure of that, but the risk pays here.
reason-bid-to-win = If that is made, it should win the match.
reason-pass-danger = That card is the likeliest to take a trick.
reason-pass-low = That card is easy for the blind nil to lose.
reason-keep-nil = Stay low, to keep the nil.
reason-shed-danger = Throw away a card that could break your nil.
reason-cover-nil = Cover your partner's nil.
reason-save-cover = Keep the higher cards to cover your partner's nil.
reason-break-nil = Play low, to force a trick on their nil.
reason-partner-has-it = Your partner is winning this trick.
reason-make-contract = Your contract needs this trick.
reason-set-opponents = Their contract needs this trick, so go for it.
reason-duck-bags = Your contract is made, so avoid a bag.
reason-lead-for-ruff = Your partner is out of this suit, and may trump it.
reason-draw-trumps = Draw their trumps.
reason-build-suit = Lose a trick now to win later ones in this suit.
reason-save-winners = Let this trick go, and keep the better cards.
reason-best-odds = It did best over many deals that fit the play so far.

## Review

button-review = Review
review-title = Deal { $number } in review
review-bidding = **The bidding**
review-lead = **Trick { $number }**, your lead
review-trick = **Trick { $number }**, after { $cards }
review-made = You: { $move }
review-better = Better: **{ $move }**
review-cost = { $percent }% less likely to win
review-no-mistakes = ✅ The expert finds no costly decision of yours in this deal.
review-basis = Judged only on what you could know at the time.
spades-bid-and-took = bid { $bid }, took { $tricks }
hazari-review-same = ✅ Your split is as strong as the expert's.
hazari-review-other = **The expert would have arranged:**
