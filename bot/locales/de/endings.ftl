## Ending a match early

end-title = Partie beenden?
leave-title = Tisch verlassen?
button-stop = Beenden
button-concede = Aufgeben
button-end-wait = Nicht mehr warten
cost-stop-free = **Beenden** kostet dich jetzt nichts.
cost-stop-loss = **Beenden** zählt für dich als Niederlage.
cost-stop-open = **Beenden** bleibt ohne Ergebnis, wenn die Gegenseite zustimmt. Geht sie oder verpasst sie zwei Züge, verlierst du.
cost-concede = **Aufgeben** ist eine Niederlage für dein Team.
cost-leave = **Gehen** zählt für dich als Niederlage. Ein Computer übernimmt.
cost-end-wait = **Nicht mehr warten** ist eine Niederlage für { $names }. Möglich: { $when }.
cost-needs = Braucht die Zustimmung von { $names }.
concede-requested = 🏳️ { $name } will aufgeben. Das Team stimmt mit `/{ $game } stop` zu.
concede-partners = 🏳️ { $name } will aufgeben. Stimmst du zu, ist Schluss.
concede-yours = 🏳️ Du willst aufgeben. Dein Partner muss zustimmen.
stop-yours = ✋ Du willst beenden. Das kann deine Niederlage werden.
refused-other-game = Hier läuft ein anderes Spiel; nimm dafür `/{ $game }`.

## Claim and Break

button-claim = Rest beanspruchen
button-break = Pause (3 Min.)
on-break = ☕ { $name } macht Pause. Die Uhren laufen { $when } weiter.
gathering = ⏳ Die Uhren starten, wenn alle **Mein Blatt** gedrückt haben, spätestens { $when }.
refused-break-taken = Deine eine Pause in dieser Partie hattest du schon.
refused-clocks-stopped = Gerade läuft keine Uhr; heb dir die Pause auf.
refused-taken-back-too-often = Du hast das { $most }-mal zurückgenommen; mehr geht nicht, also bleibt es dabei.

## A match that waits

aside = ⏸️ **Beiseitegelegt.** Weiter geht es mit **{ $button }**, sobald hier kein anderer Tisch offen ist.
aside-ends-free = Sie endet { $when } ohne Ergebnis.
aside-ends-loss = Sie endet { $when } als Niederlage.
aside-title = Deine Partie wartet
aside-new-free = **Neue Partie** beendet diese ohne Ergebnis.
aside-new-loss = **Neue Partie** beendet diese als Niederlage.
button-resume = Weiterspielen
button-new-match = Neue Partie
refused-match-waiting = Du hast eine Partie beiseitegelegt; tippe `/{ $game } start` in einem freien Kanal, um sie fortzusetzen oder neu anzufangen.
outage-out-of-reach = ⏸️ **Pausiert:** Wer dran ist, ist nicht erreichbar. Mit **{ $button }** geht es weiter. Sonst verliert diese Person { $when }.
refused-wait-a-day = Das geht erst, wenn jemand einen Tag lang nicht erreichbar war.

## Warnings and reasons

covered-warning = ⚠️ Noch einmal verpasst wäre über ein Viertel deiner bisherigen Züge. Endet es so, verlierst du.
covered-too-much = ⚠️ Du hast über ein Viertel deiner Züge verpasst. Bleibt es dabei, verlierst du.
seat-declined = Die Runde hat einen Platz für { $name } abgelehnt.
refused-seat-declined = Deine Bitte um einen Platz wurde abgelehnt; mach bei der nächsten Partie mit.
nobody-wins = Niemand gewinnt
ended-by-boston = Eine Seite hat alle 13 Stiche gemacht und gewinnt damit.
ended-by-sets = Eine Seite hat ihre Ansage zu oft verfehlt und verliert damit.
ended-by-target = Das Ziel von { $score } ist erreicht.
ended-by-floor = Ein Stand fiel auf { $score } oder tiefer; damit endet die Partie.
ended-by-deals = Die letzte Runde ist gespielt; der beste Stand gewinnt.
ended-by-time = Die Spielzeit ist um; der beste Stand gewinnt.
lapse-thread = { $name } gehörte der geschlossene Thread; das zählt als Niederlage.
place-of-four = { $place ->
    [1] Platz 1 von 4
    [2] Platz 2 von 4
    [3] Platz 3 von 4
   *[4] Platz 4 von 4
}

## Speed, for somebody who plays alone

menu-speed = Tempo, wenn du allein spielst
speed-normal = Tempo allein: normal
speed-fast = Tempo allein: schnell
speed-instant = Tempo allein: sofort
speed-about = Pflichtkarten spielen sich selbst.
away-cost = ⚠️ Du verlierst, wenn du am Ende fehlst oder er über ein Viertel deiner Züge macht.
cost-partner-unreached = ⚠️ Du verlierst dann mit deinem Team.
cost-end-wait-places = ⚠️ Für alle anderen gelten Platz und Wertung nach dem jetzigen Stand.
refused-resume-taken = Dieser Kanal hat jetzt einen anderen Tisch: { $link } — deine Partie bleibt erhalten. Tippe zum Weiterspielen `/{ $game } start` in einem freien Kanal oder Thread.
