## The command

command-challenge = Spiel dieselben Karten wie deine Freunde, wann du willst, und vergleicht
option-challenge-game = Welches Spiel
option-challenge-opponent = Die eine Person, die du forderst (Standard: alle hier dürfen mitspielen)
option-challenge-deals = Wie viele Runden (Standard: 4 bei Spades, 8 bei Hazari)
option-challenge-days = Wie viele Tage sie offen bleibt (Standard: 2)

## Its message

challenge-title = Challenge: { $game }
challenge-duel = { "**" }{ $name }** fordert { $opponent } heraus.
challenge-open = Alle hier dürfen mitspielen.
challenge-how = { $count ->
    [one] Eine Runde
   *[other] { $count } Runden
}, mit denselben Karten und denselben Experten für alle. Spiel privat, wann du willst. Du hast einen Versuch.
challenge-rules = { $rules }, ohne Regeln, die einen Spielstand oder eine Uhr brauchen. Ohne Wertung.
challenge-finished = Fertig: { $names }
challenge-playing = Spielt noch: { $names }
challenge-reminder = { $mentions } Du hast noch Runden in einer Challenge offen. Sie endet { $when }. Eine unfertige Runde landet auf dem letzten Platz.
button-challenge-decline = Ablehnen

## A deal

challenge-no-clock = Keine Uhr: spiel, wann du willst
challenge-result = Dein Ergebnis: **{ $result }**
challenge-result-about = Eure Punkte minus die der Gegner; Bags kosten sofort
challenge-expert = Der Experte: { $result }
challenge-unfinished = nicht beendet
challenge-gist = { $kind ->
    [made] { $count } angesagt, erfüllt
    [set] { $count } angesagt, verfehlt
    [nil-kept] Null gehalten
    [nil-broken] Null verloren
    [blind-nil-kept] Blind-Null gehalten
    [blind-nil-broken] Blind-Null verloren
   *[rounds] { $count } von 4 Stichen
}

## Results

challenge-won = { $name } gewinnt
challenge-drawn = Unentschieden
challenge-on-totals = Gleichstand nach Runden, also zählt die Summe: { $first } zu { $second }
challenge-uncontested = Kein Sieg: Weniger als zwei haben eine Runde beendet.
challenge-declined = { $name } hat abgelehnt.
challenge-swing = Größter Abstand: Runde { $number }
challenge-so-far = Zwischenstand unter denen, die so weit sind wie du:
challenge-waiting = So weit ist sonst noch niemand.
challenge-scoring = Jede Runde gibt 1 für alle, die du schlägst, und ½ bei Gleichstand. Danach zählt die Summe.
menu-challenge-deal = Eine Runde ansehen

## Compare

button-compare = Vergleichen
menu-challenge-compare = Vergleichen mit…
challenge-parted = Erster Unterschied: { $step }
challenge-alike = Alle Entscheidungen waren gleich.
challenge-bids = Ansagen
challenge-own-first = Erst die Person selbst, dann reihum

## /stats

stats-challenges-won = Gewonnene Challenges: **{ $won }** von { $total }
stats-against = Gegen { $name }: { $score }

## Refusals

refused-challenge-opponent = Wähle eine andere Person, oder gib `/challenge` ohne Gegner ein, damit alle hier mitspielen können.
refused-challenge-already = Es gibt schon eine offene Challenge: { $link }
refused-challenge-too-many = Du hast hier { $most } offene Challenges, mehr geht nicht. Erstelle die nächste, wenn eine beendet ist.
refused-challenge-full = Diese Challenge ist mit { $most } Leuten voll. Mit `/challenge` erstellst du eine neue.
refused-challenge-not-yours = Diese Challenge läuft zwischen zwei anderen. Mit `/challenge` erstellst du deine eigene.
refused-challenge-no-decline = Ablehnen kann nur, wer gefordert wurde, und nur vor der ersten Runde.
refused-challenge-erased = Du warst in dieser Challenge, bevor du deine Daten gelöscht hast, und es gibt nur einen Versuch. Neue Karten gibt es mit `/challenge`.
refused-challenge-spoiler = Die Ergebnisse einer Runde siehst du, wenn du sie gespielt hast oder die Challenge endet.
