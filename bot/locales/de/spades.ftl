spades-name = Spades
spades-pitch = `/spades start`: Zwei Teams sagen Stiche an, und Pik ist Trumpf.
spades-learn = Spades lernen
spades-command = Spades spielen
spades-command-start = Hier einen Spades-Tisch eröffnen; Computer besetzen die freien Plätze
spades-option-target = Punkte zum Sieg (Standard: 500)
spades-option-clock = Sekunden pro Ansage und Karte (Standard: 30)
spades-rules-teams = Zwei Zweierteams, je 13 Karten. Das Ass ist hoch, und Pik ist Trumpf.
spades-rules-play = { "**" }Spielen.** Bediene die ausgespielte Farbe, wenn du kannst. Das höchste Pik gewinnt, sonst die höchste Karte der ausgespielten Farbe; wer den Stich macht, spielt aus.
spades-rules-unbroken = Pik darfst du erst ausspielen, wenn schon eins gefallen ist oder du nichts anderes hast.
spades-rules-score =
    { "**" }Punkte.**
    - Kontrakt erfüllt: 10 pro angesagtem Stich.
    - Kontrakt verfehlt: −10 pro angesagtem Stich.
spades-rules-over = Jeder Überstich ist 1 Punkt und ein **Bag**.
spades-rules-nil = - Null: gehalten { $won }, verfehlt { $lost }; Blind-Null zählt doppelt. Die Stiche einer verfehlten Null sind Bags und helfen dem Kontrakt nie.
spades-rules-nil-no-blind = - Null: gehalten { $won }, verfehlt { $lost }. Die Stiche einer verfehlten Null sind Bags und helfen dem Kontrakt nie.
spades-rules-bags = - Je { $bags } Bags kosten { $cost }.

spades-nil = Null
spades-blind-nil = Blind-Null
spades-bags = { $count ->
    [one] 1 Bag
   *[other] { $count } Bags
}
spades-bids = { $name } sagt **{ $bid }**
spades-tricks-spelt-out = Ansage { $bid }, geholt { $tricks }
spades-received = Du hast { $cards } bekommen
spades-dealer = { $name } hat gegeben.
spades-last-trick = Letzter Stich an { $name }: { $cards }

spades-to-bid = { $name } sagt an
spades-to-play = { $name } ist dran
spades-to-pass = { $name } gibt ab
spades-last-cards = Der Rest läuft von selbst …
spades-look-or-blind = 👉 **Du sagst an**
spades-your-bid = 👉 **Sag an:** Wie viele Stiche?
spades-your-pass = 👉 { $count ->
    [one] **Gib noch 1 Karte** ab
   *[other] **Gib { $count } Karten** ab
}
spades-your-lead = 👉 **Spiel aus**
spades-your-lead-unbroken = 👉 **Spiel aus:** noch kein Pik
spades-follow = 👉 **Dein Zug:** { $suit ->
    [H] Herz bedienen
    [D] Karo bedienen
    [C] Kreuz bedienen
   *[S] Pik bedienen
}
spades-trump-or-discard = 👉 **Stechen oder abwerfen**
spades-discard = 👉 **Dein Zug:** freie Wahl
spades-face-down = Blind-Null: Setz ungesehen { $stake } Punkte darauf, keinen Stich zu machen.
spades-nil-stake = Mit Null setzt du { $stake } Punkte darauf, keinen Stich zu machen.
button-look = Aufdecken
button-nil = Null
button-blind-nil = Blind-Null

spades-score-made = { $contract } angesagt, { $taken } geholt
spades-score-set = { $contract } angesagt, nur { $taken } geholt
spades-score-overtricks = { $count ->
    [one] 1 Überstich
   *[other] { $count } Überstiche
}
spades-score-nil-kept = { $name }: { $bid } gehalten
spades-score-nil-broken = { $name }: { $bid } verfehlt
spades-score-bag-penalty = Strafe für { $count } Bags

refused-already-looked = Du hast deine Karten gesehen, Blind-Null geht also nicht mehr; sag Null oder eine Zahl an.
refused-bid-out-of-range = Dein Team darf zusammen höchstens 13 ansagen; wähle weniger.
refused-still-bidding = Es wird noch angesagt; gespielt wird erst nach allen vier Ansagen.
refused-follow-suit = Du musst Farbe bedienen; spiel eine der hellen Karten.
refused-spades-unbroken = Es ist noch kein Pik gefallen; spiel eine andere Farbe aus.
refused-still-passing = Der Tausch für die Blind-Null läuft noch; warte, bis beide Partner zwei Karten abgegeben haben.
refused-blind-nil-closed = Die Hausregeln erlauben dir gerade keine Blind-Null; sieh dir deine Karten an und sag an.
refused-bid-against-rule = Die Hausregeln erlauben diese Ansage nicht; wähle einen der Buttons.

spades-tip-look = Neu hier? Drück Aufdecken.
spades-tip-bid = Zähl Asse, Könige und hohe Pik.
spades-tip-wait = Bist du dran, wird es hier hell.
spades-tip-play = Helle Karte wählen. Pik sticht.

spades-need = noch { $count } nötig
spades-need-none = erfüllt
spades-need-too-many = nicht mehr zu schaffen
spades-bags-of-both = Bags { $ours } zu { $theirs }
spades-you-bid = Du sagst **{ $bid }**
spades-partner = { $name } (Partner)
spades-nil-failed = { $bid } verfehlt
spades-bid-so-far = Angesagt: { $total } von { $tricks } Stichen
spades-last-trick-yours = Letzter Stich an dich: { $cards }
spades-result-made = { $who ->
    [we] Geschafft
    [you] Geschafft
   *[they] Gegner erfüllen
}: { $points }
spades-result-gain = { $who ->
    [we] Wir holen
    [you] Du holst
   *[they] Gegner holen
} { $points }
spades-result-loss = { $who ->
    [we] Wir verlieren
    [you] Du verlierst
   *[they] Gegner verlieren
} { $points }
spades-result-total = Gesamt **{ $total }**
spades-rules-solo = Vier Spieler ohne Partner, je 13 Karten. Das Ass ist hoch, und Pik ist Trumpf. Deine Ansage ist dein Kontrakt.
spades-rules-bid = { "**" }Ansagen.** Sag an, wie viele Stiche du erwartest, oder **Null** für keinen.
spades-rules-count = { "**" }Ansagen.** Sag für jedes Pik auf deiner Hand einen Stich an. **Null** heißt: keinen Stich.
spades-rules-contract = Die Ansagen der Partner ergeben zusammen den Kontrakt des Teams, höchstens 13.
spades-rules-win = { "**" }Sieg.** Sobald jemand { $target } erreicht, gewinnt der höchste Stand.
spades-rules-result = { "**" }Ergebnis.** Eure Punkte minus die der Gegner; Bags kosten sofort.
spades-rules-floor = Die Partie endet auch, wenn ein Stand auf { $floor } fällt.
