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
hint-likeliest = Likeliest tricks: { $cards }
hazari-hint-to-win = 💡 This split gives up some points, for the best chance to win the match:
hazari-hint-to-win-taken = 💡 This is the split with the best chance to win the match. Press **Up**.
