help-title = ### Fourhand
help-body =
    { "**" }So geht’s**
    1. Eröffne einen Tisch. Deine Freunde drücken **Dabei**; den Rest besetzen Computer.
    2. Drück **Start**. Dein Blatt kommt in einer Nachricht, die nur du siehst.
    3. Spiel mit den Buttons darin. Ist sie weg, drück auf dem Spielfeld **Mein Blatt**.
help-commands =
    `/challenge` gleiche Karten
    `/daily` die Tagesrunde für alle
    `/leaderboard` `/stats` `/history`
    `/learn` `/tables` `/notify` `/event`
    `/preferences` Sprache, Aussehen
    `/settings` `/season` für Admins
    `/privacy` deine Daten
    Zu jedem Spiel gibt es auch `rules`, `table`, `leave` und `stop`.
button-rules = Alle Regeln
table-rules =
    { "**" }Die Uhr.** Verpasst du einen Zug, macht ihn ein Computer; nach zweien in Folge spielt er für dich, bis du einen Button drückst. Mit `timeout: forfeit` kostet ein verpasster Zug die Partie.
    Beginnst du allein, wartet die Partie stattdessen sieben Tage auf dich, außer `clock` oder `timeout` wurde gewählt, von dir oder in `/settings`.
    { "**" }Rangliste.** Du verlierst, wenn du gehst, am Ende abwesend bist oder mehr als ein Viertel deiner Züge für dich gemacht wurde. Läuft das Spiel schon, ist ein Abbruch eine Niederlage, außer jemand von der Gegenseite stimmt zu.

command-help = So funktioniert Fourhand
command-leaderboard = Die Rangliste hier
command-rules = Die Regeln auf einer Seite
command-leave = Den Tisch dieses Kanals verlassen; in einer Partie übernimmt ein Computer deinen Platz
command-stop = Das Spiel hier abbrechen; nach Beginn eine Niederlage, außer die Gegenseite stimmt zu
option-game = Für welches Spiel die Rangliste gezeigt wird
option-timeout = Was passiert, wenn die Zeit abläuft (Standard: cover)
option-level = Wie gut die Computer spielen (Standard: Experten)
choice-cover = cover: Ein Computer macht den Zug
choice-forfeit = forfeit: Die Partie ist verloren
command-daily = Die Tagesrunde: dieselben Karten für alle hier
command-preferences = Deine Sprache, Kartenfarben, Textmodus und Pings
command-settings = Standardregeln, Sprache, Kanäle und Threads dieses Servers
option-daily-game = Welches Spiel (Standard: Spades)
option-preset = Ein fertiger Satz Hausregeln; in der Lobby unter Optionen anpassbar
option-hints = Tipps erlauben, wenn mehrere Menschen spielen (Standard: aus)
option-invite = Nur Eingeladene an den Tisch lassen, zuerst dieses Mitglied; weitere unter Optionen
choice-easy = leichte Computer
choice-normal = normale Computer
choice-expert = Experten-Computer
