## The review of a match, and Try it again

review-match-title = Your costliest decisions
review-match-clean = ✅ The expert finds no costly decision of yours.
review-points = cost about { $count } { $count ->
    [one] point
   *[other] points
}
hazari-review-more = This split would have won **{ $would }**. You took { $took }.
hazari-review-no-more = Better on average. Here it would have won **{ $would }**; you took { $took }.
button-try-again = Try it again
practice = Practice
practice-unrated = Practice: no clock, no rating
practice-differs = **{ $change }** against the first time. It was only practice.
practice-same = The same score as the first time. It was only practice.
deal-closed = This deal was closed before it was finished.

## Why a computer partner played as it did

button-why = Why?
why-title = Why did my partner play that?
odd-threw-top-card = It threw { $card }, the top of its suit.
odd-declined-trick = It played { $card }, and could have won.
odd-won-dearly = It won with { $card }, when less would do.
odd-took-partners-trick = It overtook you with { $card }.
why-maybe-forced = It may have had no better card. That shows as the rest are played.
why-avoid-bags = Its top trumps covered the contract, so a further trick was a bag.
why-would-be-trumped = An opponent was out of that suit, and could have trumped it.
why-keep-trumps = Only a trump would have won, and it kept that for a later trick.
why-keep-high-card = That kept its higher card for later, and made an opponent lead.
why-shut-out-last-seat = The last player was out of the suit, and could have trumped cheaply.
why-nothing = So far, none of your partner's recent cards stands out.
odd-left-nil-uncovered = It played { $card }, and your nil took the trick.
why-had-no-cover = No card that it could play would have covered you.
why-led-unseen = It had to lead, and could not see your cards.
why-save-cover = It kept { $other } to cover your nil later.
why-own-nil = It bid nil, so it must take no trick.
why-break-nil = Their nil was winning the trick, and staying under broke it.
why-keep-low-for-nil = It kept { $other } to get under their nil later.
why-made-contract = That trick made the contract, so it shed a high card that could only bring a bag.
why-out-of-reach = The contract could no longer be made.
why-no-rule = No simple rule says why. It did best in the computer's trials, which can be wrong.
why-rule-of-thumb = That was habit, not a plan: at this level it does not look ahead. It may have been a mistake.
why-wasted = A blunder: { $other } would have won too. Easy computers play like beginners.
why-no-plan = A mistake, with no plan behind it. Easy computers play like beginners.
why-had-cover = A blunder: { $other } would have covered you.
