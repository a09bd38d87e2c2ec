## The way in

welcome = Play **Spades** or **Hazari** here, with friends or computers.
button-learn = Learn
button-play = Play
button-for-managers = Settings
which-game = Which game?
command-learn = Learn a game by playing it, in a few minutes
option-learn-game = Which game to learn
lesson-of = Lesson { $number } of { $total }
lesson-try-again = Try again.
lessons-are-kept = Your place is kept. Type `/learn` to come back to it.
button-start-over = Start over
button-play-deal-again = Play it again
button-first-match = First match
button-more-lessons = More lessons

## A table

will-wait = Pauses { $when } to wait for you
no-clock = No clock: the match waits for you
match-in-thread = The match is in { $thread }. Press **My hand** there.
lobby-waits-for = The rematch is waiting for { $members }.

## Spades: what opens each lesson, and what is said of a tap

spades-lesson-follow = Four cards, one each, make a **trick**. Follow the first card's suit.
spades-lesson-follow-right = Holding a heart, you must play one.
spades-lesson-high = The highest card of that suit wins. Take this trick.
spades-lesson-high-right = { $cards } is highest: your trick.
spades-lesson-high-wrong = { $cards } is lower than { $others }, so it loses.
spades-lesson-trump = No diamonds? Play anything, but only a **spade** can win.
spades-lesson-trump-right = Spades are **trumps**: they beat every other suit.
spades-lesson-trump-wrong = { $cards } is neither a diamond nor a spade, so it loses.
spades-lesson-partner = Your partner wins tricks for you both. Waste nothing.
spades-lesson-partner-right = Your partner wins, and you keep your ace.
spades-lesson-partner-wrong = Your partner's { $others } was already winning. Save { $cards } for another trick.
spades-lesson-bid = **Bid** the tricks you expect. Count aces and the king of spades.
spades-lesson-bid-right = { $cards } should win. Your partner bid 3, so together you need 7.
spades-lesson-bid-low = { $cards } should each win a trick, and you score 10 for each that you bid. Bid more.
spades-lesson-bid-high = Only { $cards } are likely to win, and a missed bid loses points. Bid less.
spades-lesson-bid-nil = Nil is a promise to take no trick, but the ace of spades always takes one.
spades-lesson-deal = Now a whole deal. 💡 suggests a card.
spades-lesson-deal-right = Each trick bid scores 10. You are ready!
spades-lesson-deal-missed = Your team fell short this time, as everybody's does now and then. Follow 💡 and this deal is yours.
spades-lesson-bags = Each trick over your team's bid is a **bag**, and ten bags cost 100 points. Your bid is made, and you have nine.
spades-lesson-bags-right = { $cards } loses the trick, so you take no bag.
spades-lesson-bags-wrong = { $cards } wins a trick that you do not need: the tenth bag, which costs 100.
spades-lesson-nil = You bid **nil**: win 100 points by taking no trick, or lose 100 if you take any.
spades-lesson-nil-right = { $cards } stays under { $others }, so your nil is safe for now.
spades-lesson-nil-wrong = { $cards } beats { $others } and takes the trick, which breaks your nil.
spades-thumb-top = Highest left in its suit.
spades-thumb-lead = Lead low for now.
spades-thumb-partner = Your partner is winning.
spades-thumb-beats = It beats their card.
spades-thumb-lost = You cannot win: play low.

## Hazari

hazari-tap-stronger = 👉 **Tap the stronger group**
hazari-tap-strongest = 👉 **Tap the strongest group left**
hazari-group = Group { $number }
hazari-lesson-beats = **{ $winner }** beats **{ $loser }**.
hazari-lesson-pair = Hazari is played in groups of three cards. A **Pair** has two of a rank. It beats an **Indi**: three cards with no pattern.
hazari-lesson-run = A **Run** is three in sequence. It beats a **Colour**: three of one suit. Both beat a Pair.
hazari-lesson-troy = A **Colour Run** is a Run in one suit. Only a **Troy**, three of a rank, is a stronger kind.
hazari-lesson-swap = Your 13 cards make four groups. Make the top one a **Troy**: tap two cards to swap them.
hazari-lesson-swap-right = **{ $group }**: three of a rank, the strongest kind.
hazari-lesson-swap-wrong = The top group would be **{ $group }**. A Troy needs the third queen.
hazari-lesson-order = Groups go strongest first: Troy, Colour Run, Run, Colour, Pair, Indi. In the group of four, the best three count.
hazari-lesson-deal = Now a whole deal, of four rounds. In each, the strongest group takes the cards. Press **Use hint**, then **Up**.
hazari-lesson-deal-right = You took the most points: 10 for each card from 10 to ace, and 5 for the rest. You are ready!
hazari-lesson-deal-missed = Somebody took more this time, which happens to everybody. With **Use hint**, this deal is yours.
