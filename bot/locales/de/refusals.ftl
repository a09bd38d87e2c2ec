refused-missing-permissions = Ich brauche hier die { $count ->
    [one] Berechtigung
   *[other] Berechtigungen
} { $names }; bitte die Moderation darum oder nimm einen anderen Kanal.
permission-view-channel = **Kanal ansehen**
permission-send-messages = **Nachrichten senden**
permission-send-messages-in-threads = **Nachrichten in Threads senden**
permission-create-public-threads = **Öffentliche Threads erstellen**
refused-channel-taken = Hier gibt es schon einen Tisch: { $link } – spiel dort mit oder eröffne deinen in einem anderen Kanal oder Thread.
refused-clock-needs-thread = Mehr als { $seconds } Sekunden Bedenkzeit gibt es nur in Threads; eröffne den Tisch in einem oder wähle weniger Zeit.
refused-option-out-of-range = `{ $option }` geht von { $least } bis { $most }; wähle eine Zahl in diesem Bereich.
refused-too-many-tables = Du sitzt auf diesem Server an { $most } Tischen, mehr geht nicht; spiel erst an einem zu Ende oder verlass ihn.
refused-no-table = Hier gibt es keinen Tisch; eröffne einen mit `/{ $game } start`.
refused-table-elsewhere = Dein Tisch ist in { $channel }; nutze den Befehl dort.
refused-unknown-table = Diesen Tisch gibt es hier nicht mehr; gib `/help` ein, um einen neuen zu eröffnen.
refused-unknown-button = Dieser Button tut nichts mehr; drück auf dem Spielfeld **Mein Blatt** oder gib `/help` ein.
refused-table-closed = Dieser Tisch ist geschlossen; drück **Revanche**, falls angeboten, oder gib `/help` ein, um einen neuen zu eröffnen.
refused-table-full = Alle vier Plätze sind besetzt; schau zu oder starte eine eigene Partie in einem anderen Kanal oder Thread.
refused-team-full = Dieses Team ist voll; geh ins andere, falls dort Platz ist.
refused-not-in-lobby = Du sitzt noch nicht an diesem Tisch; drück zuerst **Dabei**.
refused-not-seated = Du spielst in dieser Partie nicht mit; verfolge sie auf dem Spielfeld oder starte eine eigene in einem anderen Kanal oder Thread.
refused-seat-given-up = Für den Rest der Partie hat ein Computer deinen Platz; du kannst auf dem Spielfeld zuschauen und bei der nächsten mitspielen.
refused-not-started = Die Partie hat noch nicht begonnen; drück am Tisch **Start**, wenn alle sitzen.
refused-already-started = Diese Partie läuft schon; drück **Mein Blatt**, wenn du mitspielst, oder warte auf die nächste.
refused-still-playing = Diese Partie läuft noch; drück **Mein Blatt**, um weiterzuspielen.
refused-not-your-rematch = Revanche fordern kann nur, wer mitgespielt hat; eröffne mit `/{ $game } start` einen eigenen Tisch.
refused-cannot-stop = Beenden kann nur, wer am Tisch sitzt oder **Nachrichten verwalten** darf; bitte so jemanden darum.
refused-cannot-stop-event = Das ist der Tisch eines Events. Beenden kann ihn nur, wer **Server verwalten** darf und nicht am Event teilnimmt; bitte so jemanden darum.
refused-not-your-turn = Du bist nicht dran; dein Blatt leuchtet auf, sobald es so weit ist.
refused-no-such-move = Dieser Zug geht gerade nicht; **Mein Blatt** zeigt dir, was geht.
refused-card-not-held = Diese Karte hast du nicht; **Mein Blatt** zeigt dir deine Karten.
refused-too-late-to-take-back = Deine Zeit ist um, der Zug gilt also; warte auf die anderen.
refused-not-saved = Der Bot konnte seine Datenbank nicht nutzen, daher hat sich nichts geändert; versuch es gleich noch mal und melde es dem Betreiber, wenn es so bleibt.
refused-our-fault = Beim Bot ist etwas schiefgegangen; drück **Mein Blatt** oder versuch es noch mal, und melde es dem Betreiber, wenn es so bleibt.
