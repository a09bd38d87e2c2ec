outage-refused = ⏸️ **En pause :** Discord refuse mes messages ici, je ne peux donc pas prévenir un joueur que c’est son tour. Appuie sur **Ma main** pour réessayer. Sinon la table ferme { $when }, et personne ne perd.
refused-answers-made-private = Ce serveur ne me laisse te répondre qu’en privé : personne d’autre ne verrait la table. Un modérateur peut te donner **Utiliser des applications externes** ou m’ajouter au serveur. Tu peux aussi jouer en message privé.
refused-not-in-a-server = Ceci est réservé aux gestionnaires d’un serveur : utilise-le dans un salon de serveur.
