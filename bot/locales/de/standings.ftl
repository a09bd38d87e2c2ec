leaderboard-title = { $game }-Rangliste
leaderboard-empty = Hier hat noch niemand eine Partie beendet. Mach mit `/{ $game } start` den Anfang: Computer besetzen die freien Plätze, und auch diese Partien zählen.
leaderboard-empty-period = In diesem Zeitraum wurde keine Partie beendet. Wähle unten einen anderen oder gib `/{ $game } start` ein.
leaderboard-empty-people = In diesem Zeitraum wurde keine Partie unter vier Menschen beendet. Gib `/{ $game } start` ein und lass drei Freunde **Dabei** drücken.
leaderboard-empty-partners = In diesem Zeitraum haben keine zwei Menschen als Team eine Partie beendet. Gib `/{ $game } start` ein und hol jemanden in dein Team.
leaderboard-record = { $matches ->
    [one] 1 Partie
   *[other] { $matches } Partien
} · { $wins ->
    [one] 1 Sieg
   *[other] { $wins } Siege
} · { $rate } %
leaderboard-own = **{ $name }**, du bist auf Platz { $place }
leaderboard-own-pair = **{ $name }**, dein bestes Team ist auf Platz { $place }
leaderboard-unplaced = **{ $name }**, nach einer Partie stehst du auch hier: `/{ $game } start`.
leaderboard-not-listed = **{ $name }**, du stehst nicht auf dieser Liste.
leaderboard-provisional = Eine Wertung mit ? ist vorläufig: Sie beruht auf weniger als { $count } Partien.
leaderboard-own-ratings = Für diese Wertungen zählen nur die Partien dieser Liste.
leaderboard-order = Sortierung
leaderboard-period = Zeitraum
order-rating = Nach Wertung
order-wins = Nach Siegen
order-partners = Teams
period-all = Gesamt
period-month = Dieser Monat
period-season = Saison { $number }
period-this-season = Diese Saison
company-people = Nur vier Menschen
button-people-only = Nur Menschen
button-all-matches = Alle Partien
rating-none = ohne Wertung
page-of = Seite { $page } von { $pages }
refused-no-partnerships = Bei { $game } gibt es keine Teams; wähle eine andere Ansicht oder ein anderes Spiel.
refused-no-such-season = Hier läuft Saison { $current }; wähle eine von 1 bis { $current }.

season-question =
    ### Saison { $next } starten?
    In jedem Spiel gehen alle Wertungen auf { $rating } zurück, und die Rangliste beginnt leer.
    Saison { $current } bleibt in `/leaderboard`; auch Gesamtbilanzen, Statistiken und Verlauf bleiben erhalten. Eine laufende Partie zählt für die Saison, in der sie endet.
    Das lässt sich nicht rückgängig machen.
button-start-season = Saison { $number } starten
button-keep-season = Bei { $number } bleiben
season-kept = Nichts hat sich geändert: Saison { $number } läuft weiter.
season-confirmed = Saison { $number } hat begonnen.
season-announcement = 🎉 **Saison { $number } hat begonnen!** Alle starten gleichauf. Die Rangliste der letzten Saison steht weiter in `/leaderboard`.
refused-season-needs-manager = Eine Saison kann nur starten, wer **Server verwalten** darf; bitte so jemanden darum.
button-give-role = Rolle erneut vergeben
refused-role-needs-manager = Die Champion-Rolle kann nur vergeben, wer **Server verwalten** darf; bitte so jemanden darum.
refused-no-role-to-give = Für diese Saison ist keine Rolle mehr zu vergeben: Sie ging an spätere Sieger, oder in `/settings` ist keine gewählt.
refused-season-moved-on = Auf diesem Server läuft schon Saison { $current }; gib noch mal `/season` ein, wenn du eine weitere willst.

stats-title = { $name } bei { $game }
stats-empty = **{ $name }** hat hier noch keine Partie { $title } beendet. Los geht es mit `/{ $game } start`.
stats-rating = Wertung **{ $rating }** · Platz { $place } hier
stats-rating-in-season = Wertung **{ $rating }** · Platz { $place } in Saison { $season }
stats-unrated = Noch keine Wertung. Ein Sieg wird gewertet, wenn du von Anfang an und ohne Tipp gespielt hast und eine Runde zu Ende gespielt wurde.
stats-trend = { $count ->
    [one] Nach 1 gewerteten Partie: { $first } → { $last }
   *[other] In { $count } gewerteten Partien: { $first } → { $last }, Bestwert { $best }
}
stats-winning-streak = 🔥 { $count ->
    [one] Die letzte Partie
   *[other] Die letzten { $count } Partien
} gewonnen
stats-losing-streak = { $count ->
    [one] Die letzte Partie
   *[other] Die letzten { $count } Partien
} verloren
stats-best-streak = Längste Siegesserie: **{ $count }**
stats-best-partner = Am stärksten mit: **{ $name }**
stat-contracts-made = Kontrakte erfüllt: **{ $percent } %** ({ $amount } von { $total })
stat-nils-kept = Null gehalten: **{ $percent } %** ({ $amount } von { $total })
stat-bags-a-deal = Bags pro Runde: **{ NUMBER($rate, maximumFractionDigits: 1) }**
stat-points-a-deal = Punkte pro Runde: **{ NUMBER($rate, maximumFractionDigits: 0) }**
stat-troys = Drillinge: **{ $amount }** in { $total ->
    [one] 1 Runde
   *[other] { $total } Runden
}
stat-nils-kept-none = Null gehalten: noch nie angesagt
button-history = Verlauf
button-leaderboard = Rangliste

command-stats = Wertung, Bilanz und Spielweise eines Mitglieds
command-season = Eine neue Saison starten; die alte Rangliste bleibt (braucht „Server verwalten“)
option-leaderboard-view = Wonach sortiert wird (Standard: Wertung)
option-leaderboard-period = Welche Partien zählen (Standard: diese Saison)
option-leaderboard-season = Die Nummer einer früheren Saison
option-leaderboard-people = Nur Partien unter vier Menschen zählen
option-stats-member = Wessen Statistik (Standard: deine)
option-stats-game = Welches Spiel (Standard: das meistgespielte)
stats-unrated-in-season = In Saison { $season } noch keine Wertung.
stats-last-place = Letzte Partie: { $place }
