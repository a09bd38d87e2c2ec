review-match-title = Deine teuersten Fehler
review-match-clean = ✅ Der Experte findet keinen teuren Fehler von dir.
review-points = etwa −{ $count } { $count ->
    [one] Punkt
   *[other] Punkte
}
hazari-review-more = Diese Aufteilung hätte **{ $would }** geholt, deine holte { $took }.
hazari-review-no-more = Im Schnitt besser. Hier hätte sie **{ $would }** geholt, deine { $took }.
button-try-again = Noch mal versuchen
practice = Übung
practice-unrated = Übung: ohne Uhr, ohne Wertung
practice-differs = **{ $change }** gegenüber dem ersten Mal. Es war nur Übung.
practice-same = Dasselbe Ergebnis wie beim ersten Mal. Es war nur Übung.
deal-closed = Diese Runde wurde vor ihrem Ende geschlossen.

button-why = Warum?
why-title = Warum hat mein Partner das gespielt?
odd-threw-top-card = Er warf { $card } ab, die Höchste der Farbe.
odd-declined-trick = Er spielte { $card } und hätte gewinnen können.
odd-won-dearly = Er gewann mit { $card }, obwohl weniger reichte.
odd-took-partners-trick = Er übernahm deinen Stich mit { $card }.
why-maybe-forced = Vielleicht hatte er nichts Besseres. Das zeigen die restlichen Karten.
why-avoid-bags = Seine höchsten Trümpfe sicherten den Kontrakt; ein weiterer Stich wäre ein Bag.
why-would-be-trumped = Ein Gegner hatte die Farbe nicht mehr und hätte stechen können.
why-keep-trumps = Nur ein Trumpf hätte gewonnen, und den hob er für später auf.
why-keep-high-card = So behielt er die höhere Karte, und ein Gegner musste ausspielen.
why-shut-out-last-seat = Der Letzte hatte die Farbe nicht mehr und hätte billig stechen können.
why-nothing = Bisher fällt keine der letzten Karten deines Partners auf.
odd-left-nil-uncovered = Er spielte { $card }, und deine Null bekam den Stich.
why-had-no-cover = Keine Karte, die er spielen durfte, hätte dich gedeckt.
why-led-unseen = Er musste ausspielen und kannte deine Karten nicht.
why-save-cover = Er behielt { $other }, um deine Null später zu decken.
why-own-nil = Er hat Null angesagt und darf keinen Stich machen.
why-break-nil = Die gegnerische Null lag vorn, und Drunterbleiben brach sie.
why-keep-low-for-nil = Er behielt { $other }, um später unter der gegnerischen Null zu bleiben.
why-made-contract = Der Stich erfüllte den Kontrakt; die hohe Karte hätte später nur einen Bag gebracht.
why-out-of-reach = Der Kontrakt war nicht mehr zu erfüllen.
why-no-rule = Keine einfache Regel erklärt das. In den Proben des Computers lag es vorn, doch die können irren.
why-rule-of-thumb = Das war Gewohnheit, kein Plan: Auf dieser Stufe denkt er nicht voraus. Vielleicht ein Fehler.
why-wasted = Ein Patzer: { $other } hätte auch gereicht. Leichte Computer spielen wie Anfänger.
why-no-plan = Ein Fehler ohne Plan dahinter. Leichte Computer spielen wie Anfänger.
why-had-cover = Ein Patzer: { $other } hätte dich gedeckt.
