hazari-name = Hazari
hazari-pitch = `/hazari start` : répartis 13 cartes en quatre groupes et fonce vers 1000.
hazari-learn = Tuto Hazari
hazari-command = Jouer au Hazari
hazari-command-start = Ouvrir une table de Hazari ici ; des ordinateurs prennent les places libres
hazari-option-target = Le score à atteindre (par défaut : 1000)
hazari-option-clock = Secondes pour répartir sa main (par défaut : 90 ; plus de 300 dans un fil seulement)
hazari-rules =
    ### Hazari
    À quatre, sans équipes, avec 13 cartes par personne.
    { "**" }Répartis** ta main en groupes de 3, 3, 3 et 4 cartes, du plus fort au plus faible, puis appuie sur **Valider**. Un groupe peut égaler le précédent, mais pas le battre. Le dernier vaut ses trois meilleures cartes.
    { "**" }Les groupes,** du plus fort au plus faible :
    - **Brelan :** trois cartes de même valeur
    - **Suite couleur :** trois qui se suivent, de même couleur
    - **Suite :** trois qui se suivent
    - **Couleur :** trois de même couleur
    - **Paire**
    - **Carte haute :** tout le reste
    A-K-Q est la meilleure suite, puis vient A-2-3 ; K-A-2 n’en est pas une. Toutes les couleurs se valent.
    { "**" }Quatre manches.** Tout le monde abat son premier groupe, et le plus fort ramasse toutes les cartes. À égalité, le dernier abattu l’emporte. Qui gagne ouvre la manche suivante.
    { "**" }Score.** A, K, Q, J et 10 valent 10 points, les autres 5, soit 360 par donne.
hazari-rules-win = Une fois l’objectif atteint (1000, sauf autre choix de la table), le meilleur total gagne.

hazari-kind = { $kind ->
    [troy] Brelan
    [colour-run] Suite couleur
    [run] Suite
    [colour] Couleur
    [pair] Paire
   *[indi] Carte haute
}
hazari-troy = Brelan { $ranks }
hazari-pair = Paire { $ranks }
hazari-high = { $kind } ({ $rank })
hazari-low-ace-run = { $kind } (A-2-3)

hazari-arranging = On répartit. ✅ = main validée.
hazari-seat-up = { $name }, { $score } points, a validé
hazari-seat-arranging = { $name }, { $score } points, répartit sa main
hazari-arrange = 👉 **Échange 2 cartes ou valide**
hazari-picked = 👉 **Échanger** { $card } **avec ?**
hazari-card-picked = { $card } (sélection)
hazari-out-of-order = ⚠️ **Le groupe { $stronger } bat le { $weaker }**
hazari-you-are-up = ✅ **Validé.** On attend les autres.
hazari-menu = { $count ->
    [one] { $count } bonne répartition
   *[other] { $count } bonnes répartitions
}
hazari-redealt = { $name } a fait redonner : voici les nouvelles cartes.
button-redeal = Redonner
button-up = Valider
button-down = Modifier
button-fix = Ordonner
button-undo = Annuler

hazari-next-round = La manche { $number } arrive…
hazari-your-throw = 👉 **À toi d’abattre**
hazari-to-throw = { $name } doit abattre
button-throw = Abattre
hazari-round = **Manche { $number } :** { $name } prend { $points }
hazari-won-on-tie = { $group } : à égalité avec un groupe précédent, le dernier l’emporte
hazari-thrown-later = posé après

refused-out-of-order = Un groupe ne peut pas battre le précédent ; appuie sur **Ordonner**, puis sur **Valider**.
refused-all-up = Tout le monde a validé, les groupes sont donc définitifs ; regarde les manches.
refused-already-up = Tu as déjà validé ; appuie sur **Modifier** pour changer tes groupes.
refused-redeal-closed = On ne redonne qu’une fois par donne, pour une main sans suite ni mieux ; répartis ces cartes.

hazari-tip-arrange = Tu débutes ? Valide ainsi.
hazari-tip-fix = Appuie sur { $fix } ou { $undo }.
hazari-tip-rounds = Le plus fort groupe ramasse tout.

hazari-with-ranks = { $kind } { $ranks }
hazari-beats = { $winner } bat { $loser }
hazari-you-took = { "**" }Donne passée : { $points }** sur 360
hazari-round-yours = { "**" }Manche { $number } :** tu prends { $points }
hazari-your-next = Ton prochain groupe :
