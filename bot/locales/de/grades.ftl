grade-of-deal = Etwa **{ $count }** { $count ->
    [one] Punkt
   *[other] Punkte
} verschenkt
grade-of-match = Etwa **{ $count }** { $count ->
    [one] Punkt
   *[other] Punkte
} je Runde verschenkt
luck-kind = die Karten waren gut
luck-even = die Karten waren mittel
luck-unkind = die Karten waren schlecht
grade-shared = Etwa **{ $count }** { $count ->
    [one] Punkt
   *[other] Punkte
} gegenüber dem Experten verschenkt
grade-will-show = Das Ergebnis zeigt allen jede Note: die verschenkten Punkte.
grade-challenge = Noten: verschenkte Punkte je Runde
review-hinted = nach einem Tipp, zählt nicht zur Note
button-grade = Meine Note
grade-title = Deine Note: { $game }
grade-none = Noch keine deiner Runden ist benotet. Spiel eine und schau wieder vorbei.
grade-lately = Du verschenkst etwa **{ $count }** { $count ->
    [one] Punkt
   *[other] Punkte
} je Runde.
grade-doubt = Nach deinen letzten { $deals } Runden sind es wohl { $low } bis { $high }.
grade-too-few = Runden bisher: { $deals }. Das sind zu wenige für ein Urteil.
level-easy = Leicht
level-normal = Normal
level-expert = Experte
grade-like = Das ist etwa die Computerstufe **{ $level }**.
grade-between = Das liegt zwischen den Computerstufen **{ $worse }** und **{ $better }**.
grade-behind = Noch verschenkt die Computerstufe **{ $level }** weniger.
grade-trend-early = Für einen Trend ist es zu früh.
grade-trend-steady = Es gibt keine klare Veränderung.
grade-trend-better = Du wirst besser: von { $before } auf { $now } je Runde.
grade-trend-worse = Zuletzt lief es schlechter: von { $before } auf { $now } je Runde.
grade-habit = Am meisten kostet dich: **{ $habit }**, etwa { $count } je Runde.
habit-overbidding = zu hohes Ansagen
habit-underbidding = zu niedriges Ansagen
habit-nils = das Spiel um Null
habit-bags = Bags
habit-leads = dein Ausspiel
habit-overlooking = übersehene stärkere Gruppen
habit-top-heavy = zu viel Stärke in den ersten Gruppen
habit-spreading = das Zerlegen starker Gruppen
grade-about = Jede Entscheidung wird an der des Experten gemessen, nach dem, was du wissen konntest. Züge mit Tipp zählen nicht. Nur du siehst das.
button-drills = Aufgaben
drills-offer = Schon gespielt? Löse **Aufgaben**:
drills-done = Gerade gibt es keine Aufgabe mehr. Neue Partien bringen neue, und verfehlte kommen wieder.
drill-own = Aus deinem Spiel
drill-experts = Aus dem Spiel der Experten
drill-again = Die hast du schon mal verfehlt
drill-right = ✅ Am besten: **{ $move }**
drill-as-good = ✅ Etwa gleich gut: **{ $move }**
drill-expert = Der Experte: **{ $move }**
drill-comes-back = Sie kommt in { $days } Tagen wieder.
drill-which-split = **Welche Aufteilung holt die meisten Punkte?**
drill-split = Aufteilung { $number }
drill-overlooking = Aufteilung { $number } übersieht eine stärkere Gruppe, die nichts kostet.
drill-top-heavy = Aufteilung { $number } gewinnt vorn weniger, als sie hinten verliert.
drill-spreading = Aufteilung { $number } verliert vorn mehr, als sie hinten gewinnt.
drill-gone = Schon gespielt:
drill-unseen = Die anderen haben noch:
drill-voids = Farbe fehlt: { $voids }
drill-chances = Siegt: { $chances }
