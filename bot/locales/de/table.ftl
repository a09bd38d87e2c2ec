# The same in every language, so that players can speak of a seat.
computer-name = { $seat ->
    [0] Ada
    [1] Bo
    [2] Cy
   *[3] Dee
}
pair = { $first } & { $second }
seconds = { $count ->
    [one] 1 Sekunde
   *[other] { $count } Sekunden
}
minutes = { $count ->
    [one] 1 Minute
   *[other] { $count } Minuten
}
hours = { $count ->
    [one] 1 Stunde
   *[other] { $count } Stunden
}

lobby-title = { $game }-Tisch
empty-seat = *freier Platz*
lobby-how-easy = Drück **Start**, wenn alle da sind. Leichte Computer besetzen die freien Plätze.
lobby-how-normal = Drück **Start**, wenn alle da sind. Normale Computer besetzen die freien Plätze.
lobby-how-expert = Drück **Start**, wenn alle da sind. Experten-Computer besetzen die freien Plätze.
lobby-invited = Eingeladen: { $members }
table-in-thread = Der Tisch steht in { $thread }. Dort kannst du mitspielen oder starten.
hints-on = Tipps an
lobby-closes = Diese Lobby schließt { $when }, wenn niemand etwas drückt.
to-target = bis { $target }
clock-per-move = { $time } pro Zug
timeout-cover = verpasste Züge macht ein Computer
timeout-waits = spielst du allein, wartet die Partie
timeout-forfeit = ein verpasster Zug kostet die Partie
left-lobby = Du hast den Tisch verlassen.

button-join = Dabei
button-join-team = Dabei: Team { $team }
button-start = Start
button-options = Optionen
button-leave = Gehen
button-leave-match = Gehen und verlieren
button-stay = Bleiben
button-hand = Mein Blatt
button-back = Wieder da
button-rematch = Revanche
button-record = Verlauf
button-previous = Zurück
button-next = Weiter

deal = Runde { $number }
last-deal = Vorige Runde: { $points }
next-deal-coming = Es wird neu gemischt …
time-is-up = Zeit endet { $when }
computer-is-thinking = Überlegt …
winning = (liegt vorn)
ping = { $mention }, du bist dran. Deine Zeit endet { $when }.
you-missed = Die Zeit war um, es wurde für dich gespielt. Noch einmal, und du bist abwesend und kannst verlieren.
you-are-away = 💤 **Du bist abwesend**, daher spielt ein Computer deine Karten.
presence-away = 💤 { $name } ist abwesend. Bis zum nächsten Klick spielt ein Computer.
presence-left = 🤖 { $name } ist gegangen. Ein Computer hat den Platz.
presence-forfeited = 🤖 { $name } hat die Zeit überschritten. Ein Computer spielt zu Ende.
paused = ⏸️ **Pause:** Niemand ist da. Drück **{ $button }**, um weiterzuspielen, sonst schließt der Tisch { $when }, und alle verlieren.
left-match = Du hast die Partie verlassen; sie zählt als Niederlage.
stop-requested = ✋ { $names } { $count ->
    [one] möchte
   *[other] möchten
} abbrechen. Stimm mit `/{ $game } stop` zu.
stop-noted = Notiert. Die Partie endet, wenn auch { $names } in dieser Runde `/{ $game } stop` { $count ->
    [one] eingibt
   *[other] eingeben
}; spiel bis dahin weiter.
stopped-free = Das Spiel ist abgebrochen, ohne Ergebnis für alle, die noch dabei waren.
posted-below = Das hat kurz gedauert; es steht unten.

winners = 🏆 { $names } { $count ->
    [one] gewinnt
   *[other] gewinnen
}!
ending-forfeit = Die Partie endete durch Zeitüberschreitung.
ending-conceded = Die Partie wurde vor dem Ende aufgegeben.
ending-void = Die Partie wurde abgebrochen, und niemand gewinnt.
ending-abandoned = Der Tisch wurde geschlossen, weil niemand mehr da war.
ending-expired = Diese Lobby wurde geschlossen, weil niemand gestartet hat. Eröffne mit `/{ $game } start` eine neue.
ending-cancelled = Diese Lobby ist geschlossen. Eröffne mit `/{ $game } start` eine neue.
lapse-left = { $name } ist gegangen; das zählt als Niederlage.
lapse-away = { $name } war am Ende abwesend; das zählt als Niederlage.
lapse-forfeited = { $name } hat die Zeit überschritten; das zählt als Niederlage.
lapse-covered = Für { $name } hat ein Computer über ein Viertel der Züge gemacht; das zählt als Niederlage.
lapse-stopped = { $name } hat die Partie abgebrochen; das zählt als Niederlage.
lapse-conceded = { $name } hat aufgegeben; das zählt als Niederlage.
see-leaderboard = `/leaderboard` zeigt die Rangliste.
rating-change = { $name }: Wertung { $rating } ({ $change })
rating-unchanged = { $name }: Diese Partie war ungewertet

shuffle-hash = 🔒 Misch-Hash: { $hash }
shuffle-seed = 🔓 Misch-Seed: { $seed }
shuffle-next-hash = 🔒 Revanche-Hash: { $hash }

alt-empty-table = Ein Kartentisch; in diesem Stich liegt noch keine Karte.
alt-trick = Der Stich bisher: { $cards }. Vorn liegt: { $best }.
alt-round = Vier Kartengruppen. Die stärkste holt { $points } Punkte: { $cards }.
alt-hands = Alle vier Blätter der Runde, eins pro Reihe.
