toggle-on = { $label }: an
toggle-off = { $label }: aus
menu-preset = Variante wählen
menu-house-rules = Hausregeln: keine
menu-target = Punkte zum Sieg
menu-level = Computerstärke
menu-invite = Nur mit Einladung …
menu-language = Sprache
menu-channels = Alle Kanäle
menu-clock = Bedenkzeit
menu-timeout = Wenn die Zeit abläuft
choice-target = Bis { $target } spielen

options-title = Tischoptionen
options-how = Wer am Tisch sitzt, kann sie bis zum Start ändern. Die Lobby zeigt jede Änderung.
toggle-hints = Tipps auch zu mehreren

preferences-title = Deine Einstellungen
preferences-how = Sie gelten auf allen Servern für das, was nur du siehst.
language-name = Deutsch
language-automatic = Sprache wie in Discord
toggle-four-colours = Vierfarbige Karten
toggle-text-only = Nur Text (Screenreader)
toggle-pings = Ping, wenn du dran bist
toggle-auto-play = Pflichtkarte automatisch

settings-title = Servereinstellungen
settings-how = Änderungen werden sofort gespeichert und gelten für neue Tische.
settings-language = **Sprache der Spielfelder**
settings-channels = **Kanäle für Tische**
toggle-threads = Ein Thread pro Tisch
spades-defaults = Spades-Standard
hazari-defaults = Hazari-Standard
defaults-how = Das gilt bei `/{ $game } start` ohne Optionen.
refused-settings-need-manager = Die Einstellungen kann nur ändern, wer **Server verwalten** darf; bitte so jemanden darum oder nutze `/preferences` für deine eigenen.
refused-channel-not-allowed = Auf diesem Server wird in { $channels } gespielt; eröffne deinen Tisch dort.
choice-usual = Üblich: allein wartet die Partie
refused-zone-unclear = Das kann { $zones } bedeuten; wähle eine Zone aus der Liste, die beim Tippen erscheint.
