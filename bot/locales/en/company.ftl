## Taking over a computer's seat

button-sit = Take a seat
button-admit = Yes
button-decline = No
takeover-question = Whose seat would you like? If the players agree, it is yours from the next deal, with its score. The match is unrated for you, and you can ask once.
takeover-sent = The players have been asked. If they all agree, you are pinged on your first turn of the next deal.
takeover-asked = 🙋 May **{ $name }** take over from { $computer } next deal?
takeover-agreed = { $name } takes over from { $computer } next deal.
refused-already-seated = You have a seat in this match; press **My hand** to play.
refused-asked-once = You have asked once in this match, which is the limit; join the next one.
refused-no-computer-seat = No computer's seat is free; wait for the next match, or start your own in another channel.
refused-not-invited = This table is by invitation; ask a player to invite you, or start your own in another channel.

## The daily deal

daily-deal = Daily deal
daily-title = Daily deal: { $game }
daily-how = One deal, the same cards and the same computer players for everyone here. You get one go, in private.
daily-closes = Closes { $when }
daily-closed = Closed { $when }
daily-empty = No scores yet.
daily-unfinished = The day ended before this deal was finished. Type `/daily` for today's.
button-daily-play = Play
button-daily-board = Scores
button-yesterday = Day before
button-today = Today
takeover-no-gain = Beating them earns no rating.
takeover-clock = The match will no longer wait for you.
refused-seat-to-come = You have no seat yet. Once the players have agreed, it is yours from the next deal, and I will ping you.
