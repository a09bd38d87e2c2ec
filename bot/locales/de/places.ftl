outage-refused = ⏸️ **Pausiert:** Discord lehnt meine Nachrichten hier ab, daher kann ich niemandem sagen, wer am Zug ist. Drücke **Mein Blatt**, um es erneut zu versuchen. Sonst schließt der Tisch { $when }, und niemand verliert.
refused-answers-made-private = Dieser Server lässt mich dir nur privat antworten, daher könnte niemand sonst den Tisch sehen. Ein Moderator kann dir **Externe Apps verwenden** erlauben oder mich zum Server hinzufügen. Du kannst auch in einer Direktnachricht spielen.
refused-not-in-a-server = Das ist für die Verwaltung eines Servers; nutze es also in einem Kanal eines Servers.
board-parting = 💤 Dieses Spielfeld wird nicht mehr aktualisiert. Zuletzt wartete es auf **{ $names }**. Weiter geht es mit **Mein Blatt**.
unreached-rule = Erreiche ich dich nicht, wenn du dran bist, wartet die Partie. Nach einem Tag dürfen die anderen sie als deine Niederlage beenden, nach sieben endet sie so.
