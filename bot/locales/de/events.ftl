command-event = Spieleabende, K.-o.-Turniere und Ligen
command-event-create = Ein Event anlegen, das von selbst läuft
option-event-game = Welches Spiel
option-event-format = Wie gespielt wird
option-event-rounds = Durchgänge (Standard: 4; in einer Paarliga, bis alle gegeneinander gespielt haben)
option-event-deals = Runden je Tisch (Standard: 4 am Abend, sonst bis zum Ziel)
option-event-starts = Wann, etwa „in 2h“ oder „Freitag 20:00“ (Standard: auf Knopfdruck)
option-event-name = Ein Name dafür
choice-night = Abend: in jedem Durchgang neue Partner, Einstieg jederzeit
choice-knockout = K.-o.-Turnier: die Sieger ziehen ins Finale
choice-league = Liga: ein Durchgang pro Woche, gespielt, wenn ihr bereit seid
event-time-read = Ich lese das als { $date }. Stimmt das nicht, verschiebe es. Die Zeitzone des Servers ist { $zone }; `/settings` stellt sie ein.

event-title-night = { $game }-Abend
event-title-knockout = { $game }-Turnier
event-title-league = { $game }-Liga
event-rounds = { $count ->
    [one] 1 Durchgang
   *[other] { $count } Durchgänge
}
event-deals = { $count ->
    [one] 1 Runde
   *[other] { $count } Runden
} je Tisch
event-how-singles = Mach mit, ich verteile die Plätze.
event-how-pairs = Mach mit und wähle einen Partner, oder das Los entscheidet.
event-starts-by-hand = Es geht los, wenn { $name } **Beginnen** drückt.
event-starts = Beginn: { $date }, { $when }.
event-entrants = **Dabei: { $count }**
event-checked-in = **Anwesend: { $count } von { $total }**
event-round = Durchgang { $number }
event-round-of = Durchgang { $number } von { $total }
event-table = Tisch { $number }
event-thread = Durchgang { $round }, Tisch { $table }
event-seating = Die Plätze werden verteilt…
event-tables-done = Fertige Tische: { $done } von { $total }
event-next-round = Der nächste Durchgang beginnt { $when }.
event-window = Dieser Durchgang endet { $when }.
event-versus = { $first } gegen { $second }
event-computer = Computer
event-dropped = { $name } (gestrichen)
event-wins = { $count ->
    [one] 1 Sieg
   *[other] { $count } Siege
}
event-tie-margin = Die Punktdifferenz entschied über Platz { $places }.
event-tie-meetings = Der direkte Vergleich entschied über Platz { $places }.
event-tie-seed = Gleichauf, aber höher gesetzt und daher vorn: { $names }
event-byes = Freilos: { $names }
event-wins-with-byes = { $wins } (Freilose: { $count })
event-bye-wins = Ein Freilos zählt als Sieg, doch Freilose allein bringen keinen Titel.
event-seeds = In Klammern steht der Setzplatz.
event-more-tables = Die übrigen Tische stehen unter **Tabelle**.
event-winners = 🏆 { $names } { $count ->
    [one] gewinnt
   *[other] gewinnen
}!
event-closed-finished = Es ist zu Ende, ohne Sieger.
event-closed-ended = Es wurde vorzeitig beendet.
event-closed-too-few = Zu wenige waren anwesend, es fällt aus.
event-closed-expired = Zwei Wochen lang hat es niemand begonnen, es fällt aus.
event-closed-deserted = Es endete vorzeitig, weil zu wenige übrig waren.
event-closed-gone = Es endete, weil sein Kanal weg ist.
crowning-given = Die Champion-Rolle ging an die Sieger.
crowning-forbidden = Ich konnte die Champion-Rolle nicht vergeben: Ich brauche **Rollen verwalten** und eine eigene Rolle darüber. Siehe `/settings`.
crowning-failed = Discord hat gerade Störungen, darum wurde die Champion-Rolle nicht weitergegeben. Ein Manager kann sie von Hand vergeben.
crowning-unfit = Die Champion-Rolle fehlt oder hat Moderationsrechte, darum habe ich sie nicht vergeben. Wähle in `/settings` eine andere.
crowning-unapproved = Kein Manager hat dieses Event erstellt oder freigegeben, darum bleibt die Champion-Rolle, wo sie ist.
season-champions = 🏆 { $game }, Saison { $number }: { $names }
stats-events-won = 🏆 Gewonnene Events: { $count }

event-note-added = { $by } hat { $name } aufgenommen.
event-note-dropped = { $by } hat { $name } gestrichen.
event-note-replaced = { $by } hat { $name } durch { $other } ersetzt.
event-note-replayed = { $by } lässt Tisch { $table } neu spielen.
event-note-decided = { $by } hat Tisch { $table } entschieden.
event-note-ended = { $by } hat das Event beendet.
event-note-took-over = Die Leitung ist weg, { $by } übernimmt.
event-note-absent = Abwesend und draußen, bis sie wieder beitreten: { $names }
event-note-not-checked-in = Nicht anwesend gemeldet: { $names }
event-note-stopped = Tisch { $table } wurde ohne Ergebnis gestoppt.
event-note-stopped-replay = Tisch { $table } wurde gestoppt und wird neu gespielt.
event-note-lost = Tisch { $table } wurde erneut abgebrochen und bleibt ohne Ergebnis.
event-note-lost-replay = Tisch { $table } wurde abgebrochen und wird neu gespielt.
event-note-walkover = Tisch { $table } ging kampflos an die Anwesenden.
event-note-nobody-came = Zu Tisch { $table } kam keine Seite.
event-note-never-met = An Tisch { $table } waren nie alle zugleich bereit; niemand gewinnt ihn.
event-note-approved = { $by } hat dieses Event für die Champion-Rolle freigegeben.
event-note-plays-on = Diese Partie läuft gewertet weiter, zählt hier aber nicht mehr: { $names }

event-ping-table = **{ $event }**: Euer Tisch ist bereit. { $round }.
event-ping-check-in = **{ $event }** beginnt { $when }. Meldet euch anwesend, um mitzuspielen.
event-ping-round = **{ $event }**: { $round } ist offen und endet { $when }.
event-ping-reminder = **{ $event }**: { $round } endet { $when }, und ihr seid noch nicht bereit.
event-ping-replay = **{ $event }**: Euer Tisch wird neu gespielt, sobald alle erneut **Bereit** drücken. { $round } endet { $when }.
event-ping-changed = **{ $event }**: Jemand hat euren Tisch verlassen. Drückt erneut **Bereit**, um mit einem Computer auf dem Platz zu spielen. { $round } endet { $when }.
event-partner-asked = { $mention }, { $name } möchte bei **{ $event }** mit dir spielen.

event-you-are-not-in = Du bist nicht dabei.
event-you-are-out = Du setzt die nächsten Durchgänge aus, bis du wieder beitrittst.
event-you-are-in = ✅ Du bist dabei. Ich pinge dich, wenn es so weit ist.
event-you-check-in-later = ✅ Du bist dabei. Zehn Minuten vorher frage ich, ob du da bist.
event-you-are-ready = ✅ Du bist bereit. Das verfällt { $when }.
event-check-in-now = Melde dich jetzt anwesend, sonst bist du draußen.
event-your-partner = Du spielst mit **{ $name }**.
event-partner-awaited = Du hast { $name } gefragt. Ohne Zusage entscheidet das Los.
event-partner-by-lot = Dein Partner wird ausgelost, wenn du keinen wählst.
event-pair-with = Mit { $name } spielen
event-knocked-out = Du bist ausgeschieden.
event-your-tie = Du lagst gleichauf mit { $names }; es entschied der bessere Setzplatz.
event-your-bye = Du hast in diesem Durchgang ein Freilos.
event-your-place = Dein Platz: **{ $place }** von { $total }
event-your-match-plays-on = Spiel deine Partie zu Ende: Sie wird gewertet, zählt aber nicht mehr fürs Event.
event-wait = Jetzt ist nichts zu tun: Ich pinge dich zum nächsten Tisch.
event-no-more = Du hast in diesem Event keinen Tisch mehr.
event-leave-question = Dieses Event verlassen? Bis du wieder beitrittst, finden deine nächsten Partien ohne dich statt, und **du kannst sie verlieren**. Eine laufende Partie geht weiter.
event-computer-has-seat = In diesem Durchgang spielt ein Computer für dich.
event-replaced-has-seat = { $name } spielt diese Partie zu Ende, und das Ergebnis zählt für dich.
event-table-opening = Dein Tisch öffnet gerade. Ich pinge dich.
event-table-closed = Die Leitung oder die Moderation hat diesen Tisch geschlossen. Wie er zählt oder ob er neu gespielt wird, steht in der Nachricht des Events.
event-awaited = Noch nicht bereit: { $names }
event-side-awaited = Gerade nicht dabei, daher wartet die Partie: { $names }

event-organise-how = Was du hier tust, steht in der Nachricht des Events.
event-person-in = **{ $name }**: Das gilt ab dem nächsten Tisch. Ein Ersatz übernimmt die Ergebnisse.
event-decide-points = Entscheidest du, bekommt ein Sieger { $most } Punkte und die anderen je { $rest }, statt der Punkte vom Tisch.
event-decide-win = Ein zugesprochener Sieg zählt als ein Sieg, ohne Punktdifferenz.
event-decide-knockout = Wen du wählst, liegt vorn. Bei Gleichstand kommt weiter, wer höher gesetzt ist.
event-end-question = Dieses Event jetzt beenden? Die Tabelle bleibt, wie sie ist; laufende Partien gehen weiter, zählen aber nicht mehr dafür.
event-end-crowns = 🏆 Nach jetzigem Stand geht der Titel an **{ $names }**, mit einem Sieg in `/stats` und der Champion-Rolle, falls es eine gibt.
event-end-crowns-no-role = 🏆 Nach jetzigem Stand geht der Titel an **{ $names }**, mit einem Sieg in `/stats`.
event-end-no-crown = Nach jetzigem Stand bekommt niemand den Titel.
menu-partner = Partner wählen
menu-add = Person aufnehmen
menu-person = Streichen, ersetzen
menu-replace = Ersetzen durch…
menu-table = Tisch: neu oder werten
menu-decide = Sieg geht an…
choice-one-life = Einfaches K.-o.
choice-two-lives = Doppel-K.-o.
choice-top-two = Zwei kommen weiter
choice-top-two-twice = Zwei weiter, zwei Leben
choice-window = { $count ->
    [one] 1 Tag
   *[other] { $count } Tage
} je Durchgang

button-my-table = Mein Tisch
button-whats-next = Wie weiter
button-standings = Tabelle
button-organise = Leiten
button-begin = Beginnen
button-again = Noch mal
button-check-in = Bin da
button-accept = Annehmen
button-ready = Bereit
button-not-ready = Doch nicht bereit
button-go-to-thread = Thread
button-event-rules = Regeln
button-end-event = Event beenden
button-drop = Streichen
button-replay = Neu spielen
button-events = Events

help-events =
    ### Ein Event leiten
    1. Tippe `/event create` mit Spiel und Format. Gib `starts` an, etwa „Freitag 20:00“, oder drücke **Beginnen**, wenn alle da sind.
    2. Die Leute treten bei. Du musst nicht mitspielen.
    3. Das ist alles. Ich verteile die Plätze, pinge jeden Tisch, zähle die Ergebnisse und starte jeden Durchgang.
    { "**" }Abend:** in jedem Durchgang neue Partner; Kommen und Gehen erlaubt.
    { "**" }Duplicate:** ein Abend mit denselben Karten an jedem Tisch.
    { "**" }Turnier:** nach Wertung gesetzt, bis zum Finale.
    { "**" }Liga:** ein Durchgang pro Woche, sobald ein Tisch bereit ist.
    Unter **Leiten** stehen die Regeln; dort nimmst du Leute auf, streichst oder ersetzt sie, wiederholst oder entscheidest einen Tisch oder beendest das Event.
    { "**" }Eine Saison:** Gib bei `starts` "jeden Freitag 20:00" an. Ich öffne jede Anmeldung und führe die Tabelle. Unter **Leiten** legt **Serie** fest, nach wie vielen Terminen es einen Meister gibt. Stelle vorher in `/settings` die Zeitzone ein.
    Fehlt der Vierte? Drücke **Mitspieler rufen** in der Lobby oder unter ihren **Optionen**. `/notify` bestellt diese Rufe, `/tables` zeigt, was läuft.

settings-events-title = Rufe und Events
settings-call-role =
    { "**" }Rolle, die bei einem Ruf gepingt wird**
    -# Jeder muss sie erwähnen dürfen.
settings-champion-role =
    { "**" }Champion-Rolle**
    -# Sie geht an die Sieger jeder Saison und jedes Events, das ein Manager erstellt oder freigegeben hat.
settings-need-manage-roles = ⚠️ Dafür brauche ich **Rollen verwalten** und eine eigene Rolle darüber.
button-allow-roles = Erlauben
button-open-check-in = Check-in öffnen
button-approve = Freigeben
settings-time-zone =
    { "**" }Zeitzone:** { $zone }
    -# Zum Ändern tippe `/settings` mit `timezone`.
option-settings-timezone = Zeitzone für Events, etwa Berlin, Europe/Vienna oder UTC+1
menu-no-role = Keine Rolle
toggle-managers-organise = Nur Manager legen Events an

refused-unknown-event = Dieses Event gibt es hier nicht mehr; tippe `/event create` für ein neues.
refused-event-over = Dieses Event ist vorbei; drücke **Noch mal** für ein neues.
refused-event-still-on = Das Event läuft noch; drücke dort **Mein Tisch**.
refused-event-begun = Das Event hat begonnen, das steht nun fest; drücke **Mein Tisch**.
refused-event-draw-made = Die Auslosung steht; frag die Leitung, ob es einen Platz für dich gibt.
refused-event-dropped = Die Leitung hat dich gestrichen; bitte sie, dich wieder aufzunehmen.
refused-event-replaced = Die Leitung hat dich gestrichen, und die Auslosung steht; bitte sie, jemanden durch dich zu ersetzen.
refused-event-full = Dieses Event hat schon { $most } Teilnehmende; warte auf einen Platz oder lege ein neues an.
refused-too-many-events = Dieser Server hat { $most } offene Events, mehr geht nicht; beende erst eines. `/tables` zeigt sie.
refused-events-need-manager = Hier kann nur ein Mitglied mit **Server verwalten** ein Event anlegen; frag eines davon.
refused-role-needs-manage-roles = Nur ein Mitglied mit **Rollen verwalten** kann eine Rolle zum Vergeben wählen; frag eines davon.
refused-event-not-organiser = Das kann nur die Leitung oder ein Mitglied mit **Server verwalten**; frag sie.
refused-event-too-few = Zu wenige sind dabei: Ein Abend braucht eine Person, alles andere zwei Seiten. Warte auf mehr.
refused-event-name-too-long = Ein Name hat höchstens { $most } Zeichen; wähle einen kürzeren.
refused-event-own-partner = Du kannst nicht dein eigener Partner sein; wähle jemand anderen.
refused-event-not-a-person = Wähle ein Mitglied, das kein Bot ist.
refused-event-not-asked = Diese Anfrage gilt nicht dir oder wurde zurückgezogen; tritt dem Event bei und wähle dort einen Partner.
refused-event-not-entered = Diese Person ist nicht dabei; wähle eine, die dabei ist.
refused-event-already-in = Diese Person ist schon dabei; wähle eine andere.
refused-event-moved-on = Dieser Durchgang ist vorbei; drücke erneut **Leiten** für die aktuellen Tische.
refused-event-approval-needs-manager = Nur ein Mitglied mit **Server verwalten** kann ein Event freigeben; frag eines.
refused-event-own-side = Deine eigene Seite spielt an diesem Tisch; frag einen Manager, der dort nicht spielt.
refused-event-no-place = Die Auslosung steht, und keine Seite mit offener Partie hat einen Platz frei; ersetze stattdessen jemanden.
refused-event-side-is-out = Die Seite dieser Person ist ausgeschieden; wähle jemanden, der noch dabei ist.
refused-time-unread = Diese Zeit verstehe ich nicht; versuche „in 2h“, „Freitag 20:00“ oder „31 Dez 20:00“.
refused-time-unclear =
    Das kann mehrere Zeiten bedeuten. Wähle eine aus der Liste, die beim Tippen erscheint:
    { $readings }
refused-time-past = Ich lese das als { $when }, und das ist vorbei; nenne eine spätere Zeit oder prüfe die Zeitzone in `/settings`.
refused-time-too-far = Ich lese das als { $when }, über { $most } Tage entfernt; nenne eine frühere Zeit.
refused-zone-unread = Diese Zeitzone kenne ich nicht; versuche eine große Stadt auf Englisch, etwa Vienna, oder UTC+1.
refused-events-need-the-bot = Für ein Event muss ich Mitglied des Servers sein; bitte einen Manager, mich einzuladen.
settings-role-unfit = ⚠️ Diese Rolle kann ich nicht vergeben. Wähle eine gewöhnliche ohne Moderationsrechte.
event-closed-cancelled = Es wurde abgesagt.
event-cancel-question = Dieses Event absagen? Ich sage allen Angemeldeten Bescheid.
event-ping-off = **{ $event }** findet nicht statt.
event-ping-missed = Ich war offline, als **{ $event }** starten sollte. Drück **Beginnen**, wenn alle da sind.
event-ping-ready = **{ $event }**: Jemand an deinem Tisch ist jetzt bereit.
event-ping-partner-left = **{ $event }**: Dein Partner spielt nicht mehr mit dir.
event-letting-in = { $mention } tritt diesem privaten Thread bei, um das Event zu führen. Auch die Tische sind privat.
event-rounds-at-most = Bis alle gegeneinander gespielt haben, höchstens { $count } Durchgänge
event-start-missed = Zum Start war ich offline.
event-partners = { $pair } haben sich für **{ $event }** zusammengetan.
event-ready-means-now = Schlage eine Zeit vor oder drücke **Bereit**; das heißt jetzt und gilt 15 Minuten. Der Durchgang endet { $when }; dann gewinnt eine Seite, wenn nur sie spielen wollte.
event-waits-for-match = Es geht weiter, wenn die letzte Partie zu Ende ist.
event-void-terms = Ist eine Karte gespielt, läuft die Partie gewertet weiter, außer du bist Manager und spielst nicht mit.
event-first-unplayed = Ohne Spiel vorn, darum ohne Titel: { $names }
event-needs-approval = Die Champion-Rolle gibt es nur, wenn ein Manager vor dem Ende unter **Leiten** auf **Freigeben** drückt.
event-begin-early = Angekündigt ist der Start { $when }. Früher beginnen?
event-begin-opens-check-in = Ich rufe dann jetzt alle zum Einchecken und starte in zehn Minuten mit denen, die da sind.
event-begin-leaves-out = Nicht eingecheckt und dann nicht dabei: { $names }
lapse-excused = Diese Partie zählt nicht für Wertung und Bilanz von { $name }.
no-thread-may-not-open-private = Für die Tische eines privaten Events brauche ich **Private Threads erstellen**.
