## The way in

welcome = Spiel hier **Spades** oder **Hazari**, mit Freunden oder Computern.
button-learn = Lernen
button-play = Spielen
button-for-managers = Einstellungen
which-game = Welches Spiel?
command-learn = Lerne ein Spiel in wenigen Minuten, indem du es spielst
option-learn-game = Welches Spiel du lernen willst
lesson-of = Lektion { $number } von { $total }
lesson-try-again = Versuch es noch mal.
lessons-are-kept = Dein Stand bleibt erhalten. Mit `/learn` geht es dort weiter.
button-start-over = Von vorn
button-play-deal-again = Noch mal spielen
button-first-match = Erste Partie
button-more-lessons = Weitere Lektionen

## A table

will-wait = Wartet auf dich: Pause { $when }
no-clock = Keine Uhr: Die Partie wartet
match-in-thread = Die Partie läuft in { $thread }. Drück dort **Mein Blatt**.
lobby-waits-for = Die Revanche wartet auf { $members }.

## Spades: what opens each lesson, and what is said of a tap

spades-lesson-follow = Vier Karten, von allen eine, sind ein **Stich**. Bediene die Farbe der ersten Karte.
spades-lesson-follow-right = Wer Herz hat, muss Herz spielen.
spades-lesson-high = Die höchste Karte dieser Farbe gewinnt. Hol dir den Stich.
spades-lesson-high-right = { $cards } ist am höchsten: dein Stich.
spades-lesson-high-wrong = { $cards } ist niedriger als { $others } und verliert.
spades-lesson-trump = Kein Karo? Spiel, was du willst, aber nur **Pik** kann gewinnen.
spades-lesson-trump-right = Pik ist **Trumpf** und schlägt jede andere Farbe.
spades-lesson-trump-wrong = { $cards } ist weder Karo noch Pik und verliert.
spades-lesson-partner = Dein Partner macht Stiche für euch beide. Verschwende nichts.
spades-lesson-partner-right = Dein Partner gewinnt, und du behältst dein Ass.
spades-lesson-partner-wrong = Dein Partner lag mit { $others } schon vorn. Spar { $cards } für einen anderen Stich.
spades-lesson-bid = **Sag an**, wie viele Stiche du erwartest. Zähl die Asse und den Pik-König.
spades-lesson-bid-right = { $cards } sollten gewinnen. Dein Partner hat 3 angesagt, zusammen braucht ihr 7.
spades-lesson-bid-low = { $cards } sollten je einen Stich machen, und jeder angesagte bringt 10. Sag mehr an.
spades-lesson-bid-high = Nur { $cards } gewinnen wohl, und eine verfehlte Ansage kostet Punkte. Sag weniger an.
spades-lesson-bid-nil = Null heißt, keinen Stich zu machen, aber das Pik-Ass macht immer einen.
spades-lesson-deal = Jetzt eine ganze Runde. 💡 schlägt eine Karte vor.
spades-lesson-deal-right = Jeder angesagte Stich bringt 10. Du bist bereit!
spades-lesson-deal-missed = Diesmal hat es nicht gereicht, das passiert allen. Folge 💡, dann klappt es.
spades-lesson-bags = Jeder Stich über eurer Ansage ist ein **Bag**, und zehn Bags kosten 100 Punkte. Eure Ansage ist erfüllt, und ihr habt neun.
spades-lesson-bags-right = { $cards } verliert den Stich, also kein Bag.
spades-lesson-bags-wrong = { $cards } macht einen unnötigen Stich: Der zehnte Bag kostet 100.
spades-lesson-nil = Du hast **Null** angesagt: 100 Punkte ohne Stich, sonst 100 Abzug.
spades-lesson-nil-right = { $cards } bleibt unter { $others }, deine Null hält vorerst.
spades-lesson-nil-wrong = { $cards } schlägt { $others } und macht den Stich. Das bricht deine Null.
spades-thumb-top = Die höchste übrige der Farbe.
spades-thumb-lead = Spiel erst mal niedrig aus.
spades-thumb-partner = Dein Partner liegt vorn.
spades-thumb-beats = Sie schlägt die gegnerische.
spades-thumb-lost = Nicht zu holen: spiel niedrig.

## Hazari

hazari-tap-stronger = 👉 **Tipp die stärkere Gruppe an**
hazari-tap-strongest = 👉 **Tipp die stärkste übrige an**
hazari-group = Gruppe { $number }
hazari-lesson-beats = **{ $winner }** schlägt **{ $loser }**.
hazari-lesson-pair = Hazari spielt man mit Dreiergruppen. Ein **Paar** hat zwei gleiche Werte. Es schlägt **Einzeln**: drei Karten ohne Muster.
hazari-lesson-run = Eine **Folge** sind drei Werte in Reihe. Sie schlägt eine **Farbe**: drei Karten einer Farbe. Beide schlagen ein Paar.
hazari-lesson-troy = Eine **Farbfolge** ist eine Folge in einer Farbe. Stärker ist nur ein **Drilling**: drei gleiche Werte.
hazari-lesson-swap = Deine 13 Karten bilden vier Gruppen. Mach die oberste zum **Drilling**: Tipp zwei Karten an, um sie zu tauschen.
hazari-lesson-swap-right = **{ $group }**: drei gleiche Werte, die stärkste Art.
hazari-lesson-swap-wrong = Oben läge dann **{ $group }**. Zum Drilling fehlt die dritte Dame.
hazari-lesson-order = Die stärkste Gruppe kommt zuerst: Drilling, Farbfolge, Folge, Farbe, Paar, Einzeln. Von vier Karten zählen die besten drei.
hazari-lesson-deal = Jetzt ein ganzes Blatt. Viermal nimmt die stärkste Gruppe die Karten. Drück **Tipp nutzen**, dann **Fertig**.
hazari-lesson-deal-right = Du hast die meisten Punkte: 10 je Karte von 10 bis Ass, sonst 5. Du bist bereit!
hazari-lesson-deal-missed = Diesmal hatte jemand mehr, das passiert allen. Mit **Tipp nutzen** klappt es.
