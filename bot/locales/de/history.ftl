history-title-member = Partien von { $name }
history-title-server = Partien hier
history-empty-member = **{ $name }** hat hier noch keine Partie beendet.
history-empty-server = Hier hat noch niemand eine Partie beendet. Gib `/help` ein, um eine zu starten.
history-empty-page = Ältere Partien gibt es nicht.
history-won = gewonnen
history-lost = verloren
history-undecided = Ohne Sieg beendet; Niederlage für { $names }
history-open = Partie öffnen
button-newer = Neuere
button-older = Ältere
button-my-matches = Nur meine
button-server-matches = Alle Partien

history-in-progress = Diese Partie läuft noch. Hier stehen die beendeten Runden; Protokoll und Seed gibt es am Ende.
history-no-deals = Keine Runde wurde beendet.
history-scores = Der Stand nach jeder Runde:
history-choose-deal = Eine Runde durchgehen
history-earlier-deals = Frühere Runden …
history-later-deals = Spätere Runden …
button-download = Protokoll laden
history-record =
    { "**" }Das Protokoll der Partie** enthält jede Karte und jeden Zug. Um zu prüfen, ob fair gegeben wurde, führe `fourhand replay { $file }` aus und vergleiche diesen Hash mit dem, den der Tisch vor dem Start gezeigt hat:
    `{ $hash }`

history-step-menu = Springen zu
history-hands = Die Blätter
history-bids = Blätter und Ansagen
history-trick = Stich { $number }
history-round = Stich { $number }
history-score = Die Abrechnung
history-exchanged = { $first } und { $second } haben zwei Karten getauscht. Dies sind die Blätter danach.
history-redealt = { $name } hat neu geben lassen. Dies sind die neuen Blätter.
history-trick-taken = { $leader } spielte aus, **{ $taker }** bekam den Stich.
history-cards-left = Noch auf der Hand:
button-whole-match = Partie
button-next-deal = Folgerunde

refused-no-history = Zu diesem Tisch gibt es keine Partie; `/history` zeigt alle vorhandenen.
refused-deal-not-finished = Diese Runde wurde nicht zu Ende gespielt; wähle eine aus dem Menü der Partie.
refused-record-not-ready = Das Protokoll verrät, wie gemischt wurde, und kommt darum erst nach der Partie; versuch es dann wieder.

command-history = Frühere Partien, Stich für Stich, und ihre Protokolle
option-history-member = Wessen Partien (Standard: deine)
