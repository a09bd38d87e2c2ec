daily-streak = Serie: { $count } { $count ->
    [one] Tag
   *[other] Tage
}
daily-next = nächste Runde { $when }
button-share = Teilen
refused-review-tomorrow = Bis zum Ende des Tages kann eine Tagesrunde nur analysieren, wer sie gespielt hat.
refused-daily-not-played = Du hast die Runde dieses Tages nicht beendet. Mit `/daily` spielst du die heutige.
refused-daily-erased = Du hattest deinen Versuch für heute, bevor du deine Daten gelöscht hast. Die nächste Runde beginnt { $when }.
daily-nobody = Niemand hat sie zu Ende gespielt.
daily-hidden = Die Ergebnisse siehst du nach deinem Spiel.
daily-week = Woche ab { $date }
daily-week-about = Jeder Tag bringt dir den Anteil der anderen, die du schlägst. Deine besten fünf Tage zählen.
daily-days = { $count ->
    [one] 1 Tag
   *[other] { $count } Tage
}
button-week = Woche
