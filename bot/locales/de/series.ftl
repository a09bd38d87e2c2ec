## Creating and organising a series

option-event-repeat = Als Serie mit Tabelle (oder tippe "jeden Freitag 20:00" bei starts)
choice-weekly = wöchentlich
choice-fortnightly = alle zwei Wochen
choice-monthly = monatlich
choice-no-end = Kein letzter Termin
choice-events = Termine insgesamt: { $count }
series-number = Termin { $number }
series-number-of = Termin { $number } von { $total }
series-then = Danach, zur selben Uhrzeit in { $zone }:
series-short-months = In einem zu kurzen Monat gilt der letzte Tag.
series-count-hint = Für einen Meister drücke **Serie** und wähle die Zahl der Termine.
series-count-how = Wer nach dem letzten Termin führt, ist Meister. Ein nicht gespielter zählt nicht.
series-skip-question = { $date } auslassen? Ich sage es den Angemeldeten und öffne die nächste Anmeldung.
series-end-question = Die Serie jetzt beenden? Dieser Termin fällt aus, und ich sage es den Angemeldeten.
series-last-question = Soll dieser Termin der letzte sein? Er wird zu Ende gespielt, und wer dann führt, ist Meister.
series-end-crowns = 🏆 Nach jetzigem Stand gewinnt **{ $names }**.

## A series' table and its end

series-played = { $count }× dabei
series-scoring = 1 Punkt fürs Kommen und 1 für jede Seite dahinter. Es zählen je die besten { $best } von { $held }.
series-over-finished = Die Serie hatte ihren letzten Termin.
series-over-ended = Die Serie wurde beendet.
series-over-deserted = Dreimal in Folge kam niemand, also ist die Serie beendet. `/event create` beginnt eine neue.
series-over-gone = Ihr Kanal wurde gelöscht, also ist deine Serie beendet. `/event create` beginnt eine neue.
event-how-final = Das Finale für die besten acht der Serie.
event-closed-skipped = Es wurde ausgelassen und zählt nicht.
event-closed-missed = Ich war beim Start offline, also fällt es aus und zählt nicht.

## What everybody is told

event-note-moved = { $by } hat dieses Event verschoben.
event-note-moved-all = { $by } hat alle kommenden Termine verschoben.
event-note-renamed = { $by } hat es umbenannt.
event-note-skipped = { $by } hat es ausgelassen.
event-note-counted = { $by } hat die Zahl der Termine festgelegt.
event-note-last = { $by } lässt die Serie hier enden.
event-note-after-missed = Was ich offline verpasst habe, fällt aus und zählt nicht.
event-note-passed-over = Termine, die vor dem Ende des letzten verstrichen, fallen aus.
event-note-last-chance = Zweimal in Folge kam niemand. Beim dritten Mal endet die Serie.
event-note-organiser-left = Die Leitung ist weg, die Serie läuft weiter. Zum Übernehmen tritt bei und drücke **Leiten**.
event-note-unlisted = Jemand hat es aus den Events des Servers entfernt. Es findet trotzdem statt.

## Pings

event-ping-moved = **{ $event }** beginnt jetzt { $date }, { $when }.
event-ping-final = **{ $event }**: Du hast einen Platz im Finalturnier.
event-ping-proposed = **{ $event }**: Kannst du { $date } spielen, { $when }?
event-ping-booked = **{ $event }**: Euer Tisch ist für { $date } gebucht, { $when }.
event-ping-booked-soon = **{ $event }**: Zur Erinnerung, ihr spielt { $when }.
event-ping-booked-now = **{ $event }**: Euer Tisch beginnt { $when }. Melde dich, sonst kannst du ihn verlieren.
event-ping-unbooked = **{ $event }**: { $date } fällt aus, weil nicht alle konnten. Ihr könnt eine andere Zeit ausmachen.
event-pings-off = Für **{ $event }** pinge ich dich nur noch bei dem, was du nicht verpassen darfst, etwa der Anwesenheit.
event-pings-on = Du bekommst wieder alle Pings von **{ $event }**.
series-pings-off = Ich erinnere dich nicht mehr an **{ $event }**.
series-pings-on = Wenn du bei **{ $event }** spielst, erinnere ich dich zwei Tage vor dem nächsten Termin.

## Choosing a time

time-hint = Etwa "Sa 20:00" ({ $zone }) oder "Sa 20:00 London"
time-read-back = In deiner Zeit ist das:
time-which = Was meinst du? Die Angaben sind in deiner Zeit.
form-too-late = Ich war zu langsam für das Formular; drücke den Knopf noch einmal.
booking-tick = **Hake jede Zeit ab, die dir passt.** Die erste, die allen passt, wird gebucht.
booking-able = Passt für: { $names }
booking-ticks = Haken: { $count }
booking-made = ✅ Gebucht für { $date }, { $when }. Zehn Minuten vorher frage ich, ob du da bist.
booking-called = Gebucht für { $date }. Die Partie beginnt, sobald alle da sind.

## The server's own list of events

listing-about = Zum Mitspielen drücke im Kanal auf der Nachricht des Events Dabei.
settings-listing = Mit **Events erstellen** trage ich Events auch in die Liste des Servers ein.

## Buttons

button-allow-listing = Events eintragen
button-series = Serie
button-series-table = Serientabelle
button-move = Verschieben
button-move-all = Alle verschieben
button-rename = Umbenennen
button-skip = Auslassen
button-end-series = Serie beenden
button-final = Finale der Top 8
button-csv = Herunterladen
button-propose = Zeit vorschlagen
button-retype = Neu eingeben
button-can-make-it = Passt mir
button-cannot-make-it = Passt doch nicht
button-ping-me = Wieder pingen

## Refusals

refused-series-needs-start = Eine Serie braucht eine künftige Zeit; gib `starts` an, etwa "Fr 20:00".
refused-series-repeat-differs = `starts` und `repeat` widersprechen sich; lass `repeat` weg oder gib bei `starts` nur Tag und Uhrzeit an.
refused-series-count = Diese Serie kann { $least } bis { $most } Termine haben; wähle eine Zahl dazwischen.
refused-event-finalists-only = Dieses Turnier ist für die besten acht der Serie; bitte die Leitung, dich hinzuzufügen.
refused-booking-no-table = Kein Tisch von dir wartet auf eine Zeit; **Mein Tisch** zeigt, wo du stehst.
refused-booking-outside = Das liegt außerhalb dieses Durchgangs; schlage eine Zeit bis { $when } vor.
refused-booking-too-many = Dein Tisch hat schon { $most } Vorschläge; hake unter **Mein Tisch** einen ab oder nimm einen zurück, der nur dir passt.
refused-booking-gone = Diese Zeit steht an deinem Tisch nicht zur Wahl; **Mein Tisch** zeigt die anderen.
refused-booking-under-way = Für diese Zeit läuft schon die Anwesenheit; melde dich unter **Mein Tisch**.
