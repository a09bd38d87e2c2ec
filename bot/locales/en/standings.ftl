## The leaderboard. $game is a game's name in titles, and its command in sentences.

leaderboard-title = { $game } leaderboard
leaderboard-empty = Nobody has finished a match here yet. Type `/{ $game } start` and be the first: computer players fill the empty seats, and those matches count.
leaderboard-empty-period = No match was finished in this period. Choose another below, or type `/{ $game } start`.
leaderboard-empty-people = No match among four people was finished in this period. Type `/{ $game } start` and have three friends press **Join**.
leaderboard-empty-partners = No two people finished a match as partners in this period. Type `/{ $game } start` and have a friend join your team.
leaderboard-record = { $matches ->
    [one] 1 match
   *[other] { $matches } matches
} · { $wins ->
    [one] 1 win
   *[other] { $wins } wins
} · { $rate }%
leaderboard-own = **{ $name }**, you are #{ $place }
leaderboard-own-pair = **{ $name }**, your best partnership is #{ $place }
leaderboard-unplaced = **{ $name }**, finish one match to get a place: `/{ $game } start`.
leaderboard-not-listed = **{ $name }**, you have no place on this list.
leaderboard-provisional = A rating with ? is provisional: it rests on fewer than { $count } matches.
leaderboard-own-ratings = These ratings count only the matches on this list.
leaderboard-order = Rank by
leaderboard-period = Period
order-rating = By rating
order-wins = By wins
order-partners = Partnerships
period-all = All time
period-month = This month
period-season = Season { $number }
period-this-season = This season
company-people = Four people only
button-people-only = People only
button-all-matches = All matches
rating-none = unrated
page-of = Page { $page } of { $pages }
refused-no-partnerships = { $game } has no partners, so choose another view or another game.
refused-no-such-season = This is season { $current } here, so choose a season from 1 to { $current }.

## Seasons

season-question =
    ### Start season { $next }?
    In every game, all ratings go back to { $rating } and the leaderboard starts empty.
    Season { $current } stays on `/leaderboard`, as do all-time records, statistics and history. A match in progress counts for the season in which it ends.
    This cannot be undone.
button-start-season = Start season { $number }
button-keep-season = Keep season { $number }
season-kept = Nothing has changed: this is still season { $number }.
season-confirmed = Season { $number } has started.
season-announcement = 🎉 **Season { $number } has begun!** Everyone starts level. Last season's standings are still on `/leaderboard`.
refused-season-needs-manager = Starting a season needs **Manage Server**; ask somebody who has it.
button-give-role = Give the role again
refused-role-needs-manager = Giving the champion's role needs **Manage Server**; ask somebody who has it.
refused-no-role-to-give = That season has no role left to give: it has passed to later winners, or none is chosen in `/settings`.
refused-season-moved-on = This server is already in season { $current }; type `/season` again if you want another.

## A member's statistics

stats-title = { $name } at { $game }
stats-empty = **{ $name }** has not finished a match of { $title } here. Type `/{ $game } start` to play one.
stats-rating = Rating **{ $rating }** · #{ $place } here
stats-rating-in-season = Rating **{ $rating }** · #{ $place } in season { $season }
stats-unrated = No rating yet. A win is rated if you played from the start, had no hint, and a whole deal was played.
stats-trend = { $count ->
    [one] After 1 rated match: { $first } → { $last }
   *[other] Over { $count } rated matches: { $first } → { $last }, best { $best }
}
stats-winning-streak = 🔥 Won the last { $count ->
    [one] match
   *[other] { $count } matches
}
stats-losing-streak = Lost the last { $count ->
    [one] match
   *[other] { $count } matches
}
stats-best-streak = Longest winning streak: **{ $count }**
stats-best-partner = Best partner: **{ $name }**
# In these, $rate is $amount divided by $total, and $percent is the same in hundredths.
stat-contracts-made = Contracts made: **{ $percent }%** ({ $amount } of { $total })
stat-nils-kept = Nils kept: **{ $percent }%** ({ $amount } of { $total })
stat-bags-a-deal = Bags a deal: **{ NUMBER($rate, maximumFractionDigits: 1) }**
stat-points-a-deal = Points a deal: **{ NUMBER($rate, maximumFractionDigits: 0) }**
stat-troys = Troys: **{ $amount }** in { $total ->
    [one] 1 deal
   *[other] { $total } deals
}
stat-nils-kept-none = Nils kept: none bid yet
button-history = History
button-leaderboard = Leaderboard

## Slash commands: at most 100 characters each

command-stats = A member's rating, record and style of play
command-season = Start a new season, keeping the old one's standings (needs Manage Server)
option-leaderboard-view = What to rank (default: rating)
option-leaderboard-period = Which matches to count (default: this season)
option-leaderboard-season = The number of an earlier season to show
option-leaderboard-people = Count only matches among four people
option-stats-member = Whose statistics to show (default: yours)
option-stats-game = Which game (default: the one they play most)
stats-unrated-in-season = No rating in season { $season } yet.
stats-last-place = Last match: { $place }
