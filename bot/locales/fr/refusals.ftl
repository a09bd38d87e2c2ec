refused-missing-permissions = Il me faut ici { $count ->
    [one] la permission
   *[other] les permissions
} { $names } ; demande à la modération ou essaie un autre salon.
permission-view-channel = **Voir le salon**
permission-send-messages = **Envoyer des messages**
permission-send-messages-in-threads = **Envoyer des messages dans les fils**
permission-create-public-threads = **Créer des fils publics**
refused-channel-taken = Il y a déjà une table ici : { $link } — rejoins-la, ou ouvre la tienne dans un autre salon ou un fil.
refused-clock-needs-thread = Un chrono de plus de { $seconds } secondes demande un fil ; ouvre la table dans un fil ou choisis un chrono plus court.
refused-option-out-of-range = `{ $option }` va de { $least } à { $most } ; choisis un nombre dans cet intervalle.
refused-too-many-tables = Tu es à { $most } tables sur ce serveur, c’est le maximum ; termines-en ou quittes-en une d’abord.
refused-no-table = Il n’y a pas de table ici ; tape `/{ $game } start` pour en ouvrir une.
refused-table-elsewhere = Ta table est dans { $channel } ; utilise cette commande là-bas.
refused-unknown-table = Cette table n’existe plus ici ; tape `/help` pour en ouvrir une autre.
refused-unknown-button = Ce bouton ne fait plus rien ; appuie sur **Ma main** sur le plateau ou tape `/help`.
refused-table-closed = Cette table est fermée ; appuie sur **Revanche** si elle le propose, ou tape `/help` pour en ouvrir une autre.
refused-table-full = Les quatre places sont prises ; regarde cette partie, ou lance la tienne dans un autre salon ou un fil.
refused-team-full = Cette équipe est complète ; rejoins l’autre s’il y reste une place.
refused-not-in-lobby = Tu n’as pas encore de place à cette table ; appuie d’abord sur **Rejoindre**.
refused-not-seated = Tu n’as pas de place dans cette partie ; suis-la sur le plateau, ou lance la tienne dans un autre salon ou un fil.
refused-seat-given-up = Un ordinateur a ta place jusqu’à la fin de cette partie ; tu peux la suivre sur le plateau et rejoindre la suivante.
refused-not-started = La partie n’a pas commencé ; appuie sur **Lancer** quand tout le monde est à table.
refused-already-started = Cette partie a déjà commencé ; appuie sur **Ma main** si tu y joues, ou attends la suivante.
refused-still-playing = Cette partie est encore en cours ; appuie sur **Ma main** pour continuer.
refused-not-your-rematch = Il faut avoir joué pour demander une revanche ; tape `/{ $game } start` pour ouvrir ta propre table.
refused-cannot-stop = Pour arrêter cette table, il faut y jouer ou avoir la permission **Gérer les messages** ; demande à quelqu’un qui le peut.
refused-cannot-stop-event = C’est la table d’un événement : pour l’arrêter, il faut avoir la permission **Gérer le serveur** et ne pas y participer ; demande à quelqu’un qui le peut.
refused-not-your-turn = Ce n’est pas ton tour ; ta main s’allumera le moment venu.
refused-no-such-move = Ce coup n’est pas possible maintenant ; appuie sur **Ma main** pour voir tes choix.
refused-card-not-held = Tu n’as pas cette carte ; appuie sur **Ma main** pour voir les tiennes.
refused-too-late-to-take-back = Ton temps est écoulé, ce coup est donc définitif ; attends les autres.
refused-not-saved = Le bot n’a pas pu utiliser sa base de données, donc rien n’a changé ; réessaie dans un instant, et préviens la personne qui l’héberge si cela continue.
refused-our-fault = Le bot a rencontré un problème ; appuie sur **Ma main** ou réessaie, et préviens la personne qui l’héberge si cela continue.
