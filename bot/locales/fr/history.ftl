history-title-member = { $name } : ses parties
history-title-server = Les parties jouées ici
history-empty-member = **{ $name }** n’a encore terminé aucune partie ici.
history-empty-server = Personne n’a encore terminé de partie ici. Tape `/help` pour en lancer une.
history-empty-page = Il n’y a pas de parties plus anciennes.
history-won = victoire
history-lost = défaite
history-undecided = Terminée sans vainqueur ; défaite pour { $names }
history-open = Ouvrir une partie
button-newer = Récentes
button-older = Anciennes
button-my-matches = Mes parties
button-server-matches = Tout le monde

history-in-progress = Cette partie est en cours. Voici ses donnes terminées ; le relevé et la graine viendront à la fin.
history-no-deals = Aucune donne n’a été terminée.
history-scores = Le score après chaque donne :
history-choose-deal = Revoir une donne pas à pas
history-earlier-deals = Donnes précédentes…
history-later-deals = Donnes suivantes…
button-download = Télécharger
history-record =
    { "**" }Le relevé de la partie** contient chaque carte et chaque coup. Pour vérifier que les donnes étaient honnêtes, lance `fourhand replay { $file }` et compare cette empreinte à celle que la table affichait avant le début :
    `{ $hash }`

history-step-menu = Aller à
history-hands = Les mains
history-bids = Mains et annonces
history-trick = Pli { $number }
history-round = Manche { $number }
history-score = Le score
history-exchanged = { $first } et { $second } ont échangé deux cartes. Voici les mains après l’échange.
history-redealt = { $name } a fait redonner. Voici les nouvelles mains.
history-trick-taken = { $leader } a entamé, **{ $taker }** a pris.
history-cards-left = Encore en main :
button-whole-match = Partie
button-next-deal = Donne suiv.

refused-no-history = Cette table n’a aucune partie à revoir ; tape `/history` pour voir celles qui existent.
refused-deal-not-finished = Cette donne n’a pas été jouée jusqu’au bout ; choisis-en une dans le menu de la partie.
refused-record-not-ready = Le relevé dévoile le mélange, il n’arrive donc qu’à la fin de la partie ; réessaie à ce moment-là.

command-history = Les parties passées, pli par pli, et leurs relevés
option-history-member = Le membre dont lister les parties (par défaut : toi)
