hazari-name = Hazari
hazari-pitch = `/hazari start`: Teile 13 Karten in vier Gruppen und erreiche zuerst 1000.
hazari-learn = Hazari lernen
hazari-command = Hazari spielen
hazari-command-start = Hier einen Hazari-Tisch eröffnen; Computer besetzen die freien Plätze
hazari-option-target = Punkte zum Sieg (Standard: 1000)
hazari-option-clock = Sekunden zum Aufteilen des Blatts (Standard: 90)
hazari-rules =
    ### Hazari
    Zu viert, ohne Teams, mit je 13 Karten.
    { "**" }Teile** dein Blatt in Gruppen zu 3, 3, 3 und 4 Karten, die stärkste zuerst, und drück **Fertig**. Eine Gruppe darf so stark sein wie die davor, aber nicht stärker. Von der letzten zählen die besten drei Karten.
    { "**" }Die Gruppen,** die stärkste zuerst:
    - **Drilling:** drei vom selben Wert
    - **Farbfolge:** drei in Folge, in einer Farbe
    - **Folge:** drei in Folge
    - **Farbe:** drei einer Farbe
    - **Paar**
    - **Einzeln:** alles andere
    A-K-Q ist die beste Folge, A-2-3 die zweitbeste; K-A-2 ist keine. Alle Farben sind gleich viel wert.
    { "**" }Vier Stiche.** Alle legen ihre erste Gruppe, und die stärkste bekommt alle Karten. Bei Gleichstand gewinnt die später gelegte. Wer gewinnt, legt im nächsten Stich zuerst.
    { "**" }Punkte.** A, K, Q, J und 10 zählen je 10, alle anderen 5, zusammen 360 pro Runde.
hazari-rules-win = Ist das Ziel erreicht (1000, wenn am Tisch nichts anderes gilt), gewinnt der höchste Stand.

hazari-kind = { $kind ->
    [troy] Drilling
    [colour-run] Farbfolge
    [run] Folge
    [colour] Farbe
    [pair] Paar
   *[indi] Einzeln
}
hazari-troy = Drilling { $ranks }
hazari-pair = Paar { $ranks }
hazari-high = { $kind }, { $rank } hoch
hazari-low-ace-run = { $kind }, A-2-3

hazari-arranging = Alle teilen auf. ✅ heißt fertig.
hazari-seat-up = { $name }, { $score } Punkte, ist fertig
hazari-seat-arranging = { $name }, { $score } Punkte, teilt auf
hazari-arrange = 👉 **Tausche oder drück Fertig**
hazari-picked = 👉 { $card } **wogegen tauschen?**
hazari-card-picked = { $card } (gewählt)
hazari-out-of-order = ⚠️ **Gruppe { $stronger } schlägt Gruppe { $weaker }**
hazari-you-are-up = ✅ **Fertig.** Warte auf die anderen.
hazari-menu = { $count ->
    [one] 1 gute Aufteilung
   *[other] { $count } gute Aufteilungen
}
hazari-redealt = { $name } hat neu geben lassen; dies sind die neuen Karten.
button-redeal = Neu geben
button-up = Fertig
button-down = Doch ändern
button-fix = Ordnen
button-undo = Zurück

hazari-next-round = Gleich kommt Stich { $number } …
hazari-your-throw = 👉 **Du legst**
hazari-to-throw = { $name } legt
button-throw = Legen
hazari-round = **Stich { $number }:** { $name } holt { $points }
hazari-won-on-tie = { $group }: gleich stark wie eine frühere Gruppe, und die spätere gewinnt
hazari-thrown-later = später gelegt

refused-out-of-order = Keine Gruppe darf stärker sein als die davor; drück **Ordnen** und dann **Fertig**.
refused-all-up = Alle sind fertig, die Gruppen stehen also fest; sieh dir die Stiche an.
refused-already-up = Du bist schon fertig; drück **Doch ändern**, um neu aufzuteilen.
refused-redeal-closed = Neu geben geht nur einmal pro Runde und nur, wenn dein Blatt weder eine Folge noch Besseres hat; teile diese Karten auf.

hazari-tip-arrange = Neu? Drück einfach Fertig.
hazari-tip-fix = Drück { $fix } oder { $undo }.
hazari-tip-rounds = Die stärkste Gruppe holt den Stich.

hazari-with-ranks = { $kind } { $ranks }
hazari-beats = { $winner } schlägt { $loser }
hazari-you-took = { "**" }Vorrunde: { $points } für dich**
hazari-round-yours = { "**" }Stich { $number }:** Du holst { $points }
hazari-your-next = Deine nächste Gruppe:
