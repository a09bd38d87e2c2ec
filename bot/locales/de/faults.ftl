outage-permission = ⏸️ **Pause:** Ich darf hier nicht mehr schreiben. Die Moderation kann mir **Kanal ansehen** und **Nachrichten senden** zurückgeben; drück dann **{ $button }**. Sonst schließt der Tisch { $when }, und niemand verliert.
outage-archived = ⏸️ **Pause:** Dieser Thread ist geschlossen. Öffne ihn wieder und drück **{ $button }**. Sonst schließt der Tisch { $when }, und niemand verliert.
outage-automod = ⏸️ **Pause:** AutoMod blockiert auf diesem Server das Spielfeld. Die Moderation kann mich oder diesen Kanal ausnehmen; drück dann **{ $button }**. Sonst schließt der Tisch { $when }, und niemand verliert.
ending-unreachable = Der Tisch wurde geschlossen, weil ich in seinem Kanal nicht mehr schreiben konnte. Die Partie zählt für niemanden.
nameless-player = Person { $number }

command-table = Den Tisch dieses Kanals ans Ende des Chats holen
refused-board-just-moved = Das Spielfeld wurde gerade erst verschoben: { $link }

refused-too-fast = Das war zu schnell: Erlaubt sind { $burst } Klicks am Stück, danach { $rate } pro Sekunde. Warte kurz und drück noch mal.
refused-warming-up = Der Experte ist nach einem Neustart noch nicht bereit; versuch es in einer Minute wieder.
refused-thread-closed = Dieser Thread ist geschlossen, daher pausiert die Partie; öffne ihn wieder und drück **Mein Blatt**.
refused-still-cut-off = Ich kann hier noch immer nicht schreiben, daher pausiert die Partie weiter; drück gleich noch mal **Mein Blatt** oder sag der Moderation Bescheid.
refused-unknown-command = Dieser Befehl hat sich geändert; starte Discord neu, um ihn zu laden, und versuch es noch mal.
refused-answer = Discord hat meine Antwort abgelehnt; drück **Mein Blatt** oder versuch es noch mal, und sag der Moderation Bescheid, wenn es so bleibt.
upload-refused = ⚠️ Discord hat die Datei hier nicht angenommen. Die Moderation kann Uploads erlauben; versuch es dann noch einmal.
