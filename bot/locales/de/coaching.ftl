button-hint = Tipp
button-use-hint = Tipp nutzen
hint-warning = 💡 Nach einem Tipp bringt dir die Partie **keine Wertungspunkte** mehr; verlieren kannst du weiter welche. Drück noch mal **Tipp**, wenn du ihn willst.
hint = 💡 **{ $move }** · { $reason }
refused-hints-are-off = An diesem Tisch sind Tipps aus; schalte sie vor der nächsten Partie unter **Optionen** ein.
hazari-hint = 💡 Diese Aufteilung dürfte im Schnitt die meisten Punkte holen:
hazari-hint-taken = 💡 Deine Aufteilung dürfte im Schnitt die meisten Punkte holen. Drück **Fertig**.
hazari-hint-redeal = 💡 Dieses Blatt ist so schwach, dass sich neu geben lohnt.

spades-move-look = Karten ansehen
spades-move-bid = { $bid } ansagen
spades-move-play = { $card } spielen
spades-move-pass = { $card } abgeben

button-review = Analyse
review-title = Analyse von Runde { $number }
review-bidding = **Die Ansage**
review-lead = **Stich { $number }**, dein Ausspiel
review-trick = **Stich { $number }**, nach { $cards }
review-made = Du: { $move }
review-better = Besser: **{ $move }**
review-cost = { $percent } % weniger Siegchance
review-no-mistakes = ✅ Der Experte findet in dieser Runde keinen teuren Fehler von dir.
review-basis = Beurteilt wird nur, was du zu dem Zeitpunkt wissen konntest.
spades-bid-and-took = Ansage { $bid }, geholt { $tricks }
hazari-review-same = ✅ Deine Aufteilung ist so stark wie die des Experten.
hazari-review-other = **So hätte der Experte aufgeteilt:**
hint-likeliest = Am ehesten Stiche: { $cards }
