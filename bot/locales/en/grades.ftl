## The grade

grade-of-deal = You gave away about **{ $count }** { $count ->
    [one] point
   *[other] points
}
grade-of-match = You gave away about **{ $count }** { $count ->
    [one] point
   *[other] points
} a deal
luck-kind = the cards were kind
luck-even = the cards were about average
luck-unkind = the cards were unkind
grade-shared = Gave away about **{ $count }** { $count ->
    [one] point
   *[other] points
} against the expert
grade-will-show = The result shows everybody each entrant's grade: the points that they gave away.
grade-challenge = Grades: points given away a deal
review-hinted = after a hint, so not in your grade
button-grade = My grade
grade-title = Your grade: { $game }
grade-none = No deal of yours has been graded yet. Play one, and look again.
grade-lately = You give away about **{ $count }** { $count ->
    [one] point
   *[other] points
} a deal.
grade-doubt = Going by your last { $deals } deals, the truth is likely between { $low } and { $high }.
grade-too-few = Deals so far: { $deals }. That is too few to trust it.
level-easy = Easy
level-normal = Normal
level-expert = Expert
grade-like = That is about the level of the **{ $level }** computer.
grade-between = That is somewhere between the **{ $worse }** and **{ $better }** computers.
grade-behind = The **{ $level }** computer gives away less, for now.
grade-trend-early = It is too early to see a trend.
grade-trend-steady = There is no clear change, up or down.
grade-trend-better = You are improving: from { $before } a deal to { $now }.
grade-trend-worse = You have slipped lately: from { $before } a deal to { $now }.
grade-habit = What costs you most is **{ $habit }**: about { $count } a deal.
habit-overbidding = overbidding
habit-underbidding = underbidding
habit-nils = bidding and playing nils
habit-bags = taking bags
habit-leads = your leads
habit-overlooking = overlooking a stronger group
habit-top-heavy = spending too much on the first groups
habit-spreading = breaking up a strong group
grade-about = Each decision is set against the expert's, on what you could know. Hinted moves do not count. Only you see this.

## Drills

button-drills = Drills
drills-offer = Played before? Try **drills**:
drills-done = No drill is left for now. Your next matches will bring more, and any that you missed come back.
drill-own = From your own play
drill-experts = From the experts' play
drill-again = You missed this one before
drill-right = ✅ **{ $move }** is best.
drill-as-good = ✅ **{ $move }** is about as good.
drill-expert = The expert: **{ $move }**
drill-comes-back = This one comes back in { $days } days.
drill-which-split = **Which split takes the most points?**
drill-split = Split { $number }
drill-overlooking = Split { $number } overlooks a stronger group that costs it nothing.
drill-top-heavy = Split { $number } gains less in an early round than it gives up later.
drill-spreading = Split { $number } gives up more in an early round than it gains later.
drill-gone = Already played:
drill-unseen = The others still hold:
drill-voids = Out of: { $voids }
drill-chances = Wins: { $chances }
