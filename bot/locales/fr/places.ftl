outage-refused = ⏸️ **En pause :** Discord refuse mes messages ici, je ne peux donc pas prévenir un joueur que c’est son tour. Appuie sur **Ma main** pour réessayer. Sinon la table ferme { $when }, et personne ne perd.
refused-answers-made-private = Ce serveur ne me laisse te répondre qu’en privé : personne d’autre ne verrait la table. Un modérateur peut te donner **Utiliser des applications externes** ou m’ajouter au serveur. Tu peux aussi jouer en message privé.
refused-not-in-a-server = Ceci est réservé aux gestionnaires d’un serveur : utilise-le dans un salon de serveur.
board-parting = 💤 Ce plateau n’est plus mis à jour. Il attendait **{ $names }**. Pour continuer : **Ma main**.
unreached-rule = Si je ne peux pas te joindre à ton tour, la partie attend. Après un jour, les autres peuvent la clore sur ta défaite ; après sept, elle se clôt ainsi.
