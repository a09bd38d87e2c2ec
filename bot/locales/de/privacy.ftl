command-privacy = Was Fourhand über dich speichert; exportieren oder löschen
privacy-page =
    ### Deine Daten
    Fourhand speichert deine Discord-ID, deinen Anzeigenamen, deine Einstellungen und deine Partien: Züge, Ergebnisse, Wertungen und Statistiken. Nachrichten liest es nie. Auch dein Stand in den Lektionen wird gespeichert. Es benotet deine Entscheidungen und hebt teure Stellungen als Aufgaben auf.
    Dazu kommen deine Teilnahmen und Ergebnisse bei Events, Serien, Challenges und Tagesrunden.
    Die Daten eines Servers werden 30 Tage, nachdem der Bot ihn verlassen hat, gelöscht. Wo er nie Mitglied war, bleiben sie, bis du sie löschst. Die Buttons unten gelten für alle Server und Chats, in denen du gespielt hast.
    Der Bot sichert seine Daten täglich und vor einem Upgrade. Gelöschte Daten bleiben höchstens sieben Tage in diesen Kopien.
button-export = Exportieren
button-erase = Löschen
privacy-export = Alles, was über dich gespeichert ist. Die Züge jeder Partie findest du in `/history`.
privacy-question = Deinen Namen, deine Ergebnisse, Wertungen, Noten, Übungen und Einstellungen auf allen Servern löschen? Das lässt sich nicht rückgängig machen. Die anderen behalten ihre Partien, ohne Namen auf deinem Platz. Nachrichten, die schon in Discord stehen, bleiben.
button-erase-for-good = Alles löschen
button-keep-data = Behalten
privacy-erased = Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du von vorn an.
privacy-erased-in-part = Deine Daten sind gelöscht, außer auf Servern, wo dich ein offener Tisch noch nennt. Gib dort `/privacy` ein, um den Rest zu löschen.
refused-erase-while-seated = Du sitzt noch am Tisch in { $channel }; spiel erst zu Ende oder verlass ihn.
erased-member = Unbekannt
