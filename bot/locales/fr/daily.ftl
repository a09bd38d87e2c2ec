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
daily-hidden = Les scores s’affichent quand tu as joué.
daily-week = Semaine du { $date }
daily-week-about = Chaque jour te donne la part des autres que tu as battus. Tes cinq meilleurs jours comptent.
daily-days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
button-week = Semaine
