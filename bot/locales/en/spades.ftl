spades-name = Spades
spades-pitch = `/spades start`: two teams bid for tricks, and spades are trumps.
spades-command = Play Spades
spades-command-start = Open a Spades table here; computer players fill the empty seats
spades-option-target = The score that wins (default: 500)
spades-option-clock = Seconds for each bid and card (default: 30; over 300 needs a thread)
spades-rules =
    ### Spades
    Two teams of two, 13 cards each. Aces are high and spades are trumps.
    { "**" }Bid.** Your hand starts face down. Press **Show cards**, then bid the tricks you expect, or **nil** for none. Or bid **blind nil** without looking. Partners' bids add up to the team's contract, 13 at most.
    { "**" }Play.** Follow the suit led if you can. The highest spade wins, or else the highest card of the suit led, and the winner leads next. Spades cannot be led until one has been played, unless you hold nothing else.
    { "**" }Score.**
    - Contract made: 10 a trick bid. Each trick over is 1 point and a **bag**.
    - Contract missed: −10 a trick bid.
    - Nil: +100 if kept, −100 if broken; blind nil doubles that. A broken nil's tricks are bags, and never help the contract.
    - Every 10 bags cost 100.
    { "**" }Win** by reaching the target, 500 unless the table says otherwise, or when the other team falls to −200.

## The deal

spades-nil = nil
spades-blind-nil = blind nil
spades-bags = { $count ->
    [one] 1 bag
   *[other] { $count } bags
}
spades-contract = contract { $contract }
spades-contract-so-far = { $taken } of { $contract } tricks
spades-bids = bids **{ $bid }**
spades-tricks-of-bid = { $tricks }/{ $bid }
spades-dealer = { $name } dealt.
spades-last-trick = Last trick: { $leader } led, { $taker } won

## Whose turn

spades-to-bid = { $name } to bid
spades-to-play = { $name } to play
spades-last-cards = The last cards play themselves…
spades-look-or-blind = 👉 **Your turn:** look at your cards
spades-your-bid = 👉 **Your bid:** how many tricks?
spades-your-lead = 👉 **Your lead**
spades-your-lead-unbroken = 👉 **Your lead:** no spades yet
spades-follow = 👉 **Your turn:** { $suit ->
    [H] play a heart
    [D] play a diamond
    [C] play a club
   *[S] play a spade
}
spades-trump-or-discard = 👉 **Your turn:** trump or discard
spades-discard = 👉 **Your turn:** play any card
spades-face-down = Your cards are face down. Blind nil, on your turn and without looking, stakes 200 points on taking no trick.
button-look = Show cards
button-nil = Nil
button-blind-nil = Blind nil

## The score

spades-score-made = bid { $contract }, took { $taken }: made
spades-score-set = bid { $contract }, took { $taken }: missed
spades-score-overtricks = { $count ->
    [one] 1 overtrick, a bag
   *[other] { $count } overtricks, each a bag
}
spades-score-nil-kept = { $name } kept { $bid }
spades-score-nil-broken = { $name } broke { $bid }
spades-score-nil-tricks = { $name } took { $count ->
    [one] 1 trick, a bag
   *[other] { $count } tricks, each a bag
}
spades-score-bag-penalty = penalty for { $count } bags

## Refusals

refused-already-looked = You have seen your cards, so blind nil is closed; bid nil or a number.
refused-bid-out-of-range = Your team's bids cannot add up to more than 13, so choose a lower one.
refused-still-bidding = The bidding is not over; cards are played once all four have bid.
refused-follow-suit = You must follow the suit that was led, so play one of the lit cards.
refused-spades-unbroken = Spades are not broken yet, so lead another suit.
