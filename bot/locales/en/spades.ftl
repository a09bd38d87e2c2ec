spades-name = Spades
spades-pitch = `/spades start`: two teams bid for tricks, and spades are trumps.
spades-learn = Learn Spades
spades-command = Play Spades
spades-command-start = Open a Spades table here; computer players fill the empty seats
spades-option-target = The score that wins (default: 500)
spades-option-clock = Seconds for each bid and card (default: 30)
spades-rules-teams = Two teams of two, 13 cards each. Aces are high and spades are trumps.
spades-rules-play = { "**" }Play.** Follow the suit led if you can. The highest spade wins, or else the highest card of the suit led, and the winner leads next.
spades-rules-unbroken = Spades cannot be led until one has been played, unless you hold nothing else.
spades-rules-score =
    { "**" }Score.**
    - Contract made: 10 a trick bid.
    - Contract missed: −10 a trick bid.
spades-rules-over = Each trick over is 1 point and a **bag**.
spades-rules-nil = - Nil: { $won } if kept, { $lost } if broken; blind nil doubles that. A broken nil's tricks are bags, and never help the contract.
spades-rules-nil-no-blind = - Nil: { $won } if kept, { $lost } if broken. A broken nil's tricks are bags, and never help the contract.
spades-rules-bags = - Every { $bags } bags cost { $cost }.

## The deal

spades-nil = nil
spades-blind-nil = blind nil
spades-bags = { $count ->
    [one] 1 bag
   *[other] { $count } bags
}
spades-bids = { $name } bids **{ $bid }**
spades-tricks-spelt-out = bid { $bid }, taken { $tricks }
spades-received = You were passed { $cards }
spades-dealer = { $name } dealt.
spades-last-trick = Last trick, to { $name }: { $cards }

## Whose turn

spades-to-bid = { $name } to bid
spades-to-play = { $name } to play
spades-to-pass = { $name } to pass a card
spades-last-cards = The last cards play themselves…
spades-look-or-blind = 👉 **Your turn** to bid
spades-your-bid = 👉 **Your bid:** how many tricks?
spades-your-pass = 👉 { $count ->
    [one] **Pass 1 more card** to your partner
   *[other] **Pass { $count } cards** to your partner
}
spades-your-lead = 👉 **Your lead**
spades-your-lead-unbroken = 👉 **Your lead:** not a spade yet
spades-follow = 👉 **Your turn:** { $suit ->
    [H] play a heart
    [D] play a diamond
    [C] play a club
   *[S] play a spade
}
spades-trump-or-discard = 👉 **Your turn:** trump or discard
spades-discard = 👉 **Your turn:** play any card
spades-face-down = Blind nil: without looking, stake { $stake } points on taking no trick.
spades-nil-stake = Nil stakes { $stake } points on taking no trick at all.
button-look = Show cards
button-nil = Nil
button-blind-nil = Blind nil

## The score

spades-score-made = Bid { $contract }, took { $taken }
spades-score-set = Bid { $contract }, took only { $taken }
spades-score-overtricks = { $count ->
    [one] 1 extra trick
   *[other] { $count } extra tricks
}
spades-score-nil-kept = { $name } kept { $bid }
spades-score-nil-broken = { $name } broke { $bid }
spades-score-bag-penalty = penalty for { $count } bags

## Refusals

refused-already-looked = You have seen your cards, so blind nil is closed; bid nil or a number.
refused-bid-out-of-range = Your team's bids cannot add up to more than 13, so choose a lower one.
refused-still-bidding = The bidding is not over; cards are played once all four have bid.
refused-follow-suit = You must follow the suit that was led, so play one of the lit cards.
refused-spades-unbroken = Spades are not broken yet, so lead another suit.
refused-still-passing = The blind nil's exchange is not over; wait until both partners have passed two cards.
refused-blind-nil-closed = The house rules allow you no blind nil now; look at your cards and bid.
refused-bid-against-rule = The house rules do not allow that bid, so choose one of the buttons.

## For a first-time player: one short line each

spades-tip-look = New to this? Press Show cards.
spades-tip-bid = Count aces, kings and high spades.
spades-tip-wait = Buttons light up on your turn.
spades-tip-play = Tap a lit card. Spades are trumps.

## The panel

spades-need = need { $count } more
spades-need-none = bid made
spades-need-too-many = bid out of reach
spades-bags-of-both = Bags: we { $ours }, they { $theirs }
spades-you-bid = You bid **{ $bid }**
spades-partner = { $name } (partner)
spades-nil-failed = { $bid } failed
spades-bid-so-far = Bid so far: { $total } of { $tricks } tricks
spades-last-trick-yours = Last trick, to you: { $cards }
spades-result-made = { $who ->
    [we] We made it
    [you] You made it
   *[they] They made it
}: { $points }
spades-result-gain = { $who ->
    [we] We score
    [you] You score
   *[they] They score
} { $points }
spades-result-loss = { $who ->
    [we] We lose
    [you] You lose
   *[they] They lose
} { $points } points
spades-result-total = Total **{ $total }**
spades-rules-solo = Four players, no partners, 13 cards each. Aces are high and spades are trumps. Your bid is your contract.
spades-rules-bid = { "**" }Bid** the tricks that you expect to take, or **nil** for none.
spades-rules-count = { "**" }Bid** one trick for each spade that you hold. **Nil** is a bid of none.
spades-rules-contract = Partners' bids add up to the team's contract, 13 at most.
spades-rules-win = { "**" }Win** with the best score once anybody reaches { $target }.
spades-rules-result = { "**" }Result.** Your points less theirs, with any bags charged at once.
spades-rules-floor = The match also ends when a score falls to { $floor }.
