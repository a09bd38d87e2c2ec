hazari-name = Hazari
hazari-pitch = `/hazari start`: arrange 13 cards into four groups, and race to 1000.
hazari-learn = Learn Hazari
hazari-command = Play Hazari
hazari-command-start = Open a Hazari table here; computer players fill the empty seats
hazari-option-target = The score that wins (default: 1000)
hazari-option-clock = Seconds to arrange a hand (default: 90)
hazari-rules =
    ### Hazari
    Four players, no partners, 13 cards each.
    { "**" }Arrange** your hand into groups of 3, 3, 3 and 4 cards, strongest first, then call **Up**. A group may equal the one before it but not beat it. The last group counts as its best three cards.
    { "**" }Groups,** strongest first:
    - **Troy:** three of a rank
    - **Colour Run:** three in sequence, in one suit
    - **Run:** three in sequence
    - **Colour:** three of one suit
    - **Pair**
    - **Indi:** anything else
    A-K-Q is the best sequence and A-2-3 the next; K-A-2 is none. Suits never rank.
    { "**" }Four rounds.** Everyone throws their first group, and the strongest takes all the cards. Of equal groups, the one thrown later wins. The winner throws first in the next round.
    { "**" }Score.** A, K, Q, J and 10 are worth 10 each and the rest 5, so a deal holds 360.
hazari-rules-win = The highest total to reach the target, 1000 unless the table says otherwise, wins.

## Groups

hazari-kind = { $kind ->
    [troy] Troy
    [colour-run] Colour Run
    [run] Run
    [colour] Colour
    [pair] Pair
   *[indi] Indi
}
# $ranks is a rank-plural.
hazari-troy = Troy of { $ranks }
hazari-pair = Pair of { $ranks }
hazari-high = { $kind }, { $rank } high
hazari-low-ace-run = { $kind }, A-2-3

## Arranging

hazari-arranging = Arranging. ✅ marks who is Up.
hazari-seat-up = { $name }, { $score } points, is Up
hazari-seat-arranging = { $name }, { $score } points, is arranging
hazari-arrange = 👉 **Swap two cards, or call Up**
hazari-picked = 👉 **Swap** { $card } **with which card?**
# A button, for screen readers.
hazari-card-picked = { $card } (picked)
hazari-out-of-order = ⚠️ **Group { $stronger } beats group { $weaker }**
hazari-you-are-up = ✅ **You are Up.** Waiting for the others.
hazari-menu = { $count ->
    [one] 1 good split
   *[other] { $count } good splits
}
hazari-redealt = { $name } asked for a redeal, so these are new cards.
button-redeal = Redeal
button-up = Up
button-down = Take back Up
button-fix = Fix order
button-undo = Undo

## The rounds

hazari-next-round = Round { $number } is coming…
hazari-your-throw = 👉 **Your throw**
hazari-to-throw = { $name } to throw
button-throw = Throw
hazari-round = **Round { $number }:** { $name } takes { $points }
hazari-won-on-tie = { $group }: equal to an earlier group, and the later one wins
hazari-thrown-later = thrown later

## Refusals

refused-out-of-order = A group may not beat the one before it; press **Fix order**, then **Up**.
refused-all-up = Everyone is Up, so the groups stand; watch the rounds.
refused-already-up = You are Up; press **Take back Up** to change your groups.
refused-redeal-closed = A redeal needs a hand with no Run or better, and comes once a deal; arrange these cards.

## For a first-time player: one short line each

hazari-tip-arrange = New to this? Just press Up.
hazari-tip-fix = Press { $fix }, or { $undo }.
hazari-tip-rounds = The strongest group takes each round's cards.

## The panel

hazari-with-ranks = { $kind } { $ranks }
hazari-beats = { $winner } beats { $loser }
hazari-you-took = { "**" }Last deal: you took { $points }** of 360
hazari-round-yours = { "**" }Round { $number }:** you take { $points }
hazari-your-next = Your next group:
