button-call = Mitspieler rufen
button-sit-down = Platz nehmen
button-stop-calls = Nicht mehr pingen
call-line = 🃏 **{ $game }** sucht Mitspieler: { $count ->
    [one] 1 Platz
   *[other] { $count } Plätze
} frei.
call-filled = Euer **{ $game }**-Tisch ist voll.
call-invited = { $name } lädt dich zu **{ $game }** ein.
lobby-seat-held = Ein Platz ist für { $mention } reserviert; das endet { $when }.
option-partner = Dieses Mitglied als Partner einladen; der Platz bleibt zwei Minuten reserviert
thread-result = 🏆 { $names } · { $game } · { $score } · { $thread }
thread-closed = Der Tisch in { $thread } ist ohne Sieger geschlossen.
refused-called-lately = Hier wurde in den letzten zehn Minuten schon gerufen; ruf { $when } wieder.
refused-nobody-to-call = Jeder Platz ist besetzt, reserviert oder nur auf Einladung; es gibt also keinen, zu dem du rufen kannst.
refused-seat-held = Dieser Platz ist für einen Partner reserviert; nimm einen anderen oder versuch es { $when } wieder.

command-notify = Gepingt werden, wenn hier ein Tisch Mitspieler sucht
notify-off = Du wirst nicht gepingt, wenn hier ein Tisch Mitspieler ruft. Pings bestellen:
notify-until = 🔔 Ich pinge dich, wenn ein Tisch ruft. Das endet { $when }.
notify-always = 🔔 Ich pinge dich immer, wenn ein Tisch ruft.
button-notify-hour = Eine Stunde
button-notify-evening = Einen Abend
button-notify-always = Immer

command-tables = Die Lobbys, Partien und Events, die hier gerade laufen
tables-title = Jetzt im Gang
tables-none = Gerade läuft nichts, was du sehen kannst. Tippe `/help`, um etwas zu starten.
tables-seats = { $count ->
    [one] 1 Platz
   *[other] { $count } Plätze
} frei
call-no-seat = 🃏 Bei **{ $game }** ist gerade kein Platz frei.
call-pinged-nobody = Niemand wurde gepingt. Wer von Rufen erfahren will, tippt `/notify`.
notify-by-role = Rufe pingen deine Rolle { $role }, egal, was du hier wählst. Das endet nur ohne die Rolle.
invited-lately = { $names } habe ich in den letzten zehn Minuten schon für dich gepingt, darum nicht noch einmal. Sag selbst Bescheid.
call-role-silent = Die Rolle für Rufe wurde nicht gepingt, weil ich sie nicht erwähnen darf. Ein Admin sieht den Grund in `/settings`.
call-role-gone = Die Rolle für Rufe wurde gelöscht. Ein Admin kann in `/settings` eine andere wählen.
settings-call-role-silent = ⚠️ Ich darf diese Rolle nicht erwähnen, Rufe pingen sie also nicht. Erlaube in ihren Einstellungen allen, sie zu erwähnen, oder wähle eine andere.
settings-call-role-gone = ⚠️ Die gewählte Rolle wurde gelöscht. Wähle eine andere.
tables-invited = nur auf Einladung
