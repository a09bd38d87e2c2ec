toggle-on = { $label } : oui
toggle-off = { $label } : non
menu-preset = Choisir une variante
menu-house-rules = Règles maison : aucune
menu-target = Le score à atteindre
menu-level = Niveau des ordinateurs
menu-invite = Sur invitation…
menu-language = Langue
menu-channels = Tous les salons
menu-clock = Chrono
menu-timeout = Quand le temps est écoulé
choice-target = Partie en { $target }

options-title = Options de la table
options-how = Toute personne à table peut les modifier jusqu’au début de la partie. La table affiche chaque changement.
toggle-hints = Conseils à plusieurs

preferences-title = Tes préférences
preferences-how = Elles valent pour ce qui n’est visible que par toi, sur tous les serveurs.
language-name = Français
language-automatic = Suivre la langue de Discord
toggle-four-colours = Jeu à quatre couleurs
toggle-text-only = Texte (lecteur d’écran)
toggle-pings = Mention à ton tour
toggle-auto-play = Carte forcée automatique

settings-title = Paramètres du serveur
settings-how = Les changements sont enregistrés aussitôt et valent pour les nouvelles tables.
settings-language = **Langue des plateaux**
settings-channels = **Salons des tables**
toggle-threads = Un fil par table
spades-defaults = Réglages Spades
hazari-defaults = Réglages Hazari
defaults-how = Ce qu’ouvre `/{ $game } start` sans option.
refused-settings-need-manager = Il faut la permission **Gérer le serveur** pour changer les paramètres ; demande à quelqu’un qui l’a, ou utilise `/preferences` pour les tiens.
refused-channel-not-allowed = Sur ce serveur, on joue dans { $channels } ; ouvre ta table là-bas.
choice-usual = Habituel : en solo, la partie attend
refused-zone-unclear = Cela peut désigner { $zones } ; choisis un fuseau dans la liste qui apparaît quand tu écris.
