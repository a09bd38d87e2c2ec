grade-of-deal = Tu as cédé environ **{ $count }** { $count ->
    [one] point
   *[other] points
}
grade-of-match = Tu as cédé environ **{ $count }** { $count ->
    [one] point
   *[other] points
} par donne
luck-kind = les cartes t’ont souri
luck-even = les cartes étaient moyennes
luck-unkind = les cartes ne t’ont pas souri
grade-shared = Environ **{ $count }** { $count ->
    [one] point
   *[other] points
} de moins que l’expert
grade-will-show = Le résultat montre à tous la note de chacun : les points cédés.
grade-challenge = Notes : points cédés par donne
review-hinted = après un conseil, donc hors note
button-grade = Ma note
grade-title = Ta note : { $game }
grade-none = Aucune de tes donnes n’est encore notée. Joues-en une, puis reviens.
grade-lately = Tu cèdes environ **{ $count }** { $count ->
    [one] point
   *[other] points
} par donne.
grade-doubt = D’après tes { $deals } dernières donnes, c’est sans doute entre { $low } et { $high }.
grade-too-few = Donnes jusqu’ici : { $deals }. C’est trop peu pour s’y fier.
level-easy = Facile
level-normal = Normal
level-expert = Expert
grade-like = C’est à peu près le niveau **{ $level }** de l’ordinateur.
grade-between = C’est entre les niveaux **{ $worse }** et **{ $better }** de l’ordinateur.
grade-behind = Pour l’instant, le niveau **{ $level }** en cède moins.
grade-trend-early = Il est trop tôt pour voir une tendance.
grade-trend-steady = Pas de changement net.
grade-trend-better = Tu progresses : de { $before } à { $now } par donne.
grade-trend-worse = Tu as reculé : de { $before } à { $now } par donne.
grade-habit = Ce qui te coûte le plus : **{ $habit }**, environ { $count } par donne.
habit-overbidding = annoncer trop
habit-underbidding = annoncer trop peu
habit-nils = le jeu autour du nil
habit-bags = prendre des sacs
habit-leads = tes entames
habit-overlooking = rater un groupe plus fort
habit-top-heavy = trop miser sur les premiers groupes
habit-spreading = casser un groupe fort
grade-about = Chaque décision est comparée à celle de l’expert, selon ce que tu pouvais savoir. Les coups conseillés ne comptent pas. Personne d’autre ne voit ceci.
button-drills = Exercices
drills-offer = Déjà joué ? Essaie les **exercices** :
drills-done = Plus d’exercice pour l’instant. Tes prochaines parties en donneront, et les ratés reviendront.
drill-own = Tiré de ton jeu
drill-experts = Tiré du jeu des experts
drill-again = Tu l’avais raté
drill-right = ✅ Le mieux : **{ $move }**
drill-as-good = ✅ À peu près aussi bien : **{ $move }**
drill-expert = L’expert : **{ $move }**
drill-comes-back = Il reviendra dans { $days } jours.
drill-which-split = **Quelle répartition rapporte le plus ?**
drill-split = Répartition { $number }
drill-overlooking = La répartition { $number } rate un groupe plus fort qui ne coûte rien.
drill-top-heavy = La répartition { $number } gagne moins au début qu’elle ne perd ensuite.
drill-spreading = La répartition { $number } perd plus au début qu’elle ne gagne ensuite.
drill-gone = Déjà jouées :
drill-unseen = Les autres ont encore :
drill-voids = N’a plus de : { $voids }
drill-chances = Gagne : { $chances }
