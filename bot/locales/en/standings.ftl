leaderboard-title = { $game } leaderboard
leaderboard-empty = Nobody has finished a match in this server yet. Type `/{ $game } start` and be the first: computer players fill the empty seats, and those matches count.
leaderboard-record = { $matches ->
    [one] 1 match
   *[other] { $matches } matches
} · { $wins ->
    [one] 1 win
   *[other] { $wins } wins
} · { $rate }%
leaderboard-own = **{ $name }**, you are #{ $place }: { $record }
leaderboard-unplaced = **{ $name }**, finish one match to get a place: `/{ $game } start`.
page-of = Page { $page } of { $pages }
