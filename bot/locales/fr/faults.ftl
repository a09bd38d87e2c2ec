outage-permission = ⏸️ **En pause :** je n’ai plus le droit d’écrire ici. La modération peut me rendre **Voir le salon** et **Envoyer des messages** ; appuie ensuite sur **{ $button }**. Sinon, la table ferme { $when } et personne ne perd.
outage-archived = ⏸️ **En pause :** ce fil est fermé. Rouvre-le, puis appuie sur **{ $button }**. Sinon, la table ferme { $when } et personne ne perd.
outage-automod = ⏸️ **En pause :** l’AutoMod de ce serveur bloque le plateau. La modération peut ajouter une exception pour moi ou pour ce salon ; appuie ensuite sur **{ $button }**. Sinon, la table ferme { $when } et personne ne perd.
ending-unreachable = La table a fermé, car je ne pouvais plus écrire dans son salon. La partie ne compte pour personne.
nameless-player = Membre { $number }

command-table = Ramener la table de ce salon en bas de la discussion
refused-board-just-moved = Le plateau vient d’être déplacé : { $link }

refused-too-fast = Trop vite : la limite est de { $burst } appuis d’affilée, puis { $rate } par seconde. Attends un instant et réessaie.
refused-warming-up = L’expert se prépare encore après un redémarrage ; réessaie dans une minute.
refused-thread-closed = Ce fil est fermé, donc la partie est en pause ; rouvre-le, puis appuie sur **Ma main**.
refused-still-cut-off = Je ne peux toujours pas écrire ici, donc la partie reste en pause ; rappuie sur **Ma main** dans quelques secondes ou préviens la modération.
refused-unknown-command = Cette commande a changé ; redémarre Discord pour charger la nouvelle, puis réessaie.
refused-answer = Discord a refusé ma réponse ; appuie sur **Ma main** ou réessaie, et préviens la modération si cela continue.
upload-refused = ⚠️ Discord a refusé le fichier ici. Un modérateur peut autoriser les envois de fichiers ; réessayez ensuite.
