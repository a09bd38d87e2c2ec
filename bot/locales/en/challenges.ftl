## The command

command-challenge = Play the same cards as your friends, whenever you like, and compare
option-challenge-game = Which game
option-challenge-opponent = The one person to challenge (default: anybody here may enter)
option-challenge-deals = How many deals (default: 4 in Spades, 8 in Hazari)
option-challenge-days = How many days it stays open (default: 2)

## Its message

challenge-title = Challenge: { $game }
challenge-duel = { "**" }{ $name }** challenges { $opponent }.
challenge-open = Anybody here may enter.
challenge-how = { $count ->
    [one] One deal
   *[other] { $count } deals
}, with the same cards and the same experts for each of you. Play in private, whenever you like. One go each.
challenge-rules = { $rules }, less any rule that needs a running score or a clock. Not rated.
challenge-finished = Finished: { $names }
challenge-playing = Playing: { $names }
challenge-reminder = { $mentions } You have deals left in a challenge that closes { $when }. An unfinished deal comes last.
button-challenge-decline = Decline

## A deal

challenge-no-clock = No clock: go on whenever you like
challenge-result = Your result: **{ $result }**
challenge-result-about = Your points less theirs, with any bags charged at once
challenge-expert = The expert: { $result }
challenge-unfinished = not finished
challenge-gist = { $kind ->
    [made] bid { $count }, made it
    [set] bid { $count }, was set
    [nil-kept] kept a nil
    [nil-broken] lost a nil
    [blind-nil-kept] kept a blind nil
    [blind-nil-broken] lost a blind nil
   *[rounds] { $count } of 4 rounds
}

## Results

challenge-won = { $name } wins
challenge-drawn = A draw
challenge-on-totals = Level on deals, so the totals decide: { $first } to { $second }
challenge-uncontested = No winner: fewer than two people finished a deal.
challenge-declined = { $name } declined.
challenge-swing = Biggest swing: deal { $number }
challenge-so-far = So far, among those who have played as many deals as you:
challenge-waiting = Nobody else has got this far yet.
challenge-scoring = Each deal gives 1 for everybody you beat, and ½ for a tie. The total breaks ties.
menu-challenge-deal = Look at a deal

## Compare

button-compare = Compare
menu-challenge-compare = Compare with…
challenge-parted = First difference: { $step }
challenge-alike = Every choice was the same.
challenge-bids = Bids
challenge-own-first = Own first, then round the table

## /stats

stats-challenges-won = Challenges won: **{ $won }** of { $total }
stats-against = Against { $name }: { $score }

## Refusals

refused-challenge-opponent = Choose another person as the opponent, or type `/challenge` without one to let anybody here enter.
refused-challenge-already = There is an open challenge already: { $link }
refused-challenge-too-many = You have { $most } open challenges here, which is the most. Make another once one has closed.
refused-challenge-full = This challenge has { $most } entrants, which is the most. Type `/challenge` to make another.
refused-challenge-not-yours = This challenge is between two other people. Type `/challenge` to make your own.
refused-challenge-no-decline = Only the person who was challenged can decline, and only before their first deal.
refused-challenge-erased = You were in this challenge before you erased your data, and there is one go each. Type `/challenge` for new cards.
refused-challenge-spoiler = A deal's results show once you have played it, or when the challenge closes.
