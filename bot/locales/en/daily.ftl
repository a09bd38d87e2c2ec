## The end of a daily deal

daily-played = You scored **{ $score }**.
daily-par = Par **{ $par }**: the expert's score
daily-off-par = { $gap } against par
daily-on-par = level with par
daily-streak = Streak: { $count } { $count ->
    [one] day
   *[other] days
}
daily-next = next deal { $when }
button-share = Share
refused-review-tomorrow = Until the day ends, only its own player can review a daily deal.
refused-daily-not-played = You have not finished that day's deal. Type `/daily` to play today's.
refused-daily-erased = You had your go at today's deal before you erased your data. The next deal opens { $when }.
daily-nobody = Nobody finished it.
