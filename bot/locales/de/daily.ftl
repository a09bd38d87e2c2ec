daily-played = Dein Ergebnis: **{ $score }**.
daily-par = Par **{ $par }**: Ergebnis des Experten
daily-off-par = { $gap } zum Par
daily-on-par = genau Par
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
