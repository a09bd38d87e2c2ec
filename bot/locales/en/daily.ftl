## The end of a daily deal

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
daily-hidden = Scores show once you have played.
daily-week = Week of { $date }
daily-week-about = Each day gives you the share of the others that you beat. Your best five days count.
daily-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
button-week = Week
