daily-played = Ton score : **{ $score }**.
daily-par = Par **{ $par }** : le score de l’expert
daily-off-par = { $gap } sur le par
daily-on-par = égal au par
daily-streak = Série : { $count } { $count ->
    [one] jour
   *[other] jours
}
daily-next = prochaine donne { $when }
button-share = Partager
refused-review-tomorrow = Jusqu’à la fin de la journée, seul son joueur peut analyser une donne du jour.
refused-daily-not-played = Tu n’as pas terminé la donne de ce jour-là. Tape `/daily` pour jouer celle d’aujourd’hui.
refused-daily-erased = Tu as eu ton essai du jour avant d’effacer tes données. La prochaine donne s’ouvre { $when }.
daily-nobody = Personne ne l’a terminée.
