leaderboard-title = Classement { $game }
leaderboard-empty = Personne n’a encore terminé de partie ici. Tape `/{ $game } start` pour ouvrir le bal : des ordinateurs prennent les places libres, et ces parties comptent.
leaderboard-empty-period = Aucune partie terminée sur cette période. Choisis-en une autre ci-dessous ou tape `/{ $game } start`.
leaderboard-empty-people = Aucune partie entre quatre humains terminée sur cette période. Tape `/{ $game } start` et demande à trois amis d’appuyer sur **Rejoindre**.
leaderboard-empty-partners = Aucun duo d’humains n’a terminé de partie sur cette période. Tape `/{ $game } start` et invite quelqu’un dans ton équipe.
leaderboard-record = { $matches ->
    [one] { $matches } partie
   *[other] { $matches } parties
} · { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
} · { $rate } %
leaderboard-own = **{ $name }**, tu es n° { $place }
leaderboard-own-pair = **{ $name }**, ton meilleur duo est n° { $place }
leaderboard-unplaced = **{ $name }**, termine une partie pour entrer au classement : `/{ $game } start`.
leaderboard-not-listed = **{ $name }**, tu ne figures pas dans cette liste.
leaderboard-provisional = Une cote suivie de ? est provisoire : elle repose sur moins de { $count } parties.
leaderboard-own-ratings = Ces cotes ne comptent que les parties de cette liste.
leaderboard-order = Classer par
leaderboard-period = Période
order-rating = Par cote
order-wins = Par victoires
order-partners = Duos
period-all = Depuis le début
period-month = Ce mois-ci
period-season = Saison { $number }
period-this-season = Cette saison
company-people = Entre quatre humains
button-people-only = Sans ordis
button-all-matches = Tout compter
rating-none = sans cote
page-of = Page { $page } sur { $pages }
refused-no-partnerships = { $game } se joue sans équipes ; choisis une autre vue ou un autre jeu.
refused-no-such-season = Ici, c’est la saison { $current } ; choisis une saison de 1 à { $current }.

season-question =
    ### Lancer la saison { $next } ?
    Dans chaque jeu, toutes les cotes reviennent à { $rating } et le classement repart à vide.
    La saison { $current } reste dans `/leaderboard` ; les bilans généraux, les statistiques et l’historique sont aussi conservés. Une partie en cours compte pour la saison où elle se termine.
    C’est irréversible.
button-start-season = Lancer saison { $number }
button-keep-season = Garder saison { $number }
season-kept = Rien n’a changé : c’est toujours la saison { $number }.
season-confirmed = La saison { $number } a commencé.
season-announcement = 🎉 **La saison { $number } commence !** Tout le monde repart à égalité. Le classement de la précédente reste dans `/leaderboard`.
refused-season-needs-manager = Il faut la permission **Gérer le serveur** pour lancer une saison ; demande à quelqu’un qui l’a.
button-give-role = Redonner le rôle
refused-role-needs-manager = Donner le rôle de champion demande **Gérer le serveur** ; adresse-toi à quelqu’un qui l’a.
refused-no-role-to-give = Cette saison n’a plus de rôle à donner : il est passé à d’autres vainqueurs, ou aucun n’est choisi dans `/settings`.
refused-season-moved-on = Ce serveur en est déjà à la saison { $current } ; retape `/season` si tu en veux une autre.

stats-title = { $name } au { $game }
stats-empty = **{ $name }** n’a terminé aucune partie de { $title } ici. Tape `/{ $game } start` pour en jouer une.
stats-rating = Cote **{ $rating }** · n° { $place } ici
stats-rating-in-season = Cote **{ $rating }** · n° { $place } de la saison { $season }
stats-unrated = Pas encore de cote. Une victoire compte si tu as joué depuis le début, sans conseil, et qu’une donne entière a été jouée.
stats-trend = { $count ->
    [one] Après { $count } partie cotée : { $first } → { $last }
   *[other] Sur { $count } parties cotées : { $first } → { $last }, record { $best }
}
stats-winning-streak = 🔥 { $count ->
    [one] Dernière partie gagnée
   *[other] { $count } victoires d’affilée
}
stats-losing-streak = { $count ->
    [one] Dernière partie perdue
   *[other] { $count } défaites d’affilée
}
stats-best-streak = Plus longue série de victoires : **{ $count }**
stats-best-partner = Meilleur duo : avec **{ $name }**
stat-contracts-made = Contrats réussis : **{ $percent } %** ({ $amount } sur { $total })
stat-nils-kept = Nils réussis : **{ $percent } %** ({ $amount } sur { $total })
stat-bags-a-deal = Sacs par donne : **{ NUMBER($rate, maximumFractionDigits: 1) }**
stat-points-a-deal = Points par donne : **{ NUMBER($rate, maximumFractionDigits: 0) }**
stat-troys = Brelans : **{ $amount }** en { $total ->
    [one] { $total } donne
   *[other] { $total } donnes
}
stat-nils-kept-none = Nils réussis : aucun annoncé
button-history = Historique
button-leaderboard = Classement

command-stats = La cote, le bilan et le style de jeu d’un membre
command-season = Lancer une nouvelle saison en gardant l’ancien classement (permission Gérer le serveur)
option-leaderboard-view = Le critère du classement (par défaut : la cote)
option-leaderboard-period = Les parties à compter (par défaut : cette saison)
option-leaderboard-season = Le numéro d’une saison passée à afficher
option-leaderboard-people = Ne compter que les parties entre quatre humains
option-stats-member = Le membre dont afficher les statistiques (par défaut : toi)
option-stats-game = Quel jeu (par défaut : le plus joué par ce membre)
stats-unrated-in-season = Pas encore de cote pour la saison { $season }.
stats-last-place = Dernière partie : { $place }
