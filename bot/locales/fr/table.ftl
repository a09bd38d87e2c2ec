# The same in every language, so that players can speak of a seat.
computer-name = { $seat ->
    [0] Ada
    [1] Bo
    [2] Cy
   *[3] Dee
}
pair = { $first } & { $second }
seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}

lobby-title = Table de { $game }
empty-seat = *place libre*
lobby-how-easy = Appuie sur **Lancer** quand tu veux. Des ordinateurs faciles prennent les places libres.
lobby-how-normal = Appuie sur **Lancer** quand tu veux. Des ordinateurs normaux prennent les places libres.
lobby-how-expert = Appuie sur **Lancer** quand tu veux. Des ordinateurs experts prennent les places libres.
lobby-invited = Sur invitation : { $members }
table-in-thread = La table est dans { $thread }. Vas-y pour la rejoindre ou la lancer.
hints-on = conseils activés
lobby-closes = Cette table ferme { $when } si personne n’appuie sur rien.
to-target = en { $target }
clock-per-move = { $time } par coup
timeout-cover = un ordinateur joue les coups ratés
timeout-waits = en solitaire, la partie t’attend
timeout-forfeit = un coup raté fait perdre la partie
left-lobby = Tu as quitté la table.

button-join = Rejoindre
button-join-team = Rejoindre { $team }
button-start = Lancer
button-options = Options
button-leave = Quitter
button-leave-match = Quitter et perdre
button-stay = Rester
button-hand = Ma main
button-back = Me revoilà
button-rematch = Revanche
button-record = Historique
button-previous = Retour
button-next = Suivant

deal = Donne { $number }
last-deal = Dernière donne : { $points }
next-deal-coming = On mélange les cartes…
time-is-up = Fin du temps { $when }
computer-is-thinking = Réfléchit…
winning = (carte maîtresse)
ping = { $mention }, c’est à toi. Fin du temps { $when }.
you-missed = Temps écoulé : on a joué pour toi. Rate le suivant, et un ordinateur te remplace ; tu peux perdre.
you-are-away = 💤 **Tu n’es plus là**, donc un ordinateur joue tes cartes.
presence-away = 💤 { $name } n’est plus là. Un ordinateur joue jusqu’à son prochain appui.
presence-left = 🤖 { $name } a quitté la table. Un ordinateur a pris sa place.
presence-forfeited = 🤖 { $name } a dépassé son temps. Un ordinateur finit à sa place.
paused = ⏸️ **En pause :** il n’y a personne. Appuie sur **{ $button }** pour continuer, sinon la table ferme { $when } et tout le monde perd.
left-match = Tu as quitté la partie, ce qui compte comme une défaite.
stop-requested = ✋ { $names } { $count ->
    [one] veut
   *[other] veulent
} arrêter. Pour accepter, tape `/{ $game } stop`.
stop-noted = C’est noté. La table s’arrête si { $names } { $count ->
    [one] tape
   *[other] tapent
} aussi `/{ $game } stop` pendant cette donne ; d’ici là, continue à jouer.
stopped-free = La table est arrêtée, sans résultat pour les personnes encore en jeu.
posted-below = Cela a pris un instant ; c’est juste en dessous.

winners = 🏆 { $names } { $count ->
    [one] gagne
   *[other] gagnent
} !
ending-forfeit = La partie s’est terminée sur un dépassement de temps.
ending-conceded = La partie a été abandonnée avant la fin.
ending-void = La partie a été arrêtée, et personne ne gagne.
ending-abandoned = La table a fermé, car il ne restait personne pour jouer.
ending-expired = Cette table a fermé, car personne ne l’a lancée. Tape `/{ $game } start` pour en ouvrir une autre.
ending-cancelled = Cette table est fermée. Tape `/{ $game } start` pour en ouvrir une autre.
lapse-left = { $name } a quitté la table, ce qui compte comme une défaite.
lapse-away = { $name } n’était plus là à la fin, ce qui compte comme une défaite.
lapse-forfeited = { $name } a dépassé son temps, ce qui compte comme une défaite.
lapse-covered = { $name } a laissé un ordinateur jouer plus d’un quart de ses coups, ce qui compte comme une défaite.
lapse-stopped = { $name } a arrêté la partie, ce qui compte comme une défaite.
lapse-conceded = { $name } a abandonné, ce qui compte comme une défaite.
see-leaderboard = Tape `/leaderboard` pour le classement d’ici.
rating-change = { $name } : cote { $rating } ({ $change })
rating-unchanged = { $name } : partie non cotée

shuffle-hash = 🔒 Empreinte du mélange : { $hash }
shuffle-seed = 🔓 Graine du mélange : { $seed }
shuffle-next-hash = 🔒 Empreinte de la revanche : { $hash }

alt-empty-table = Une table de jeu, sans aucune carte jouée dans ce pli.
alt-trick = Le pli en cours : { $cards }. Carte maîtresse : { $best }.
alt-round = Quatre groupes de cartes. Le gagnant prend { $points } points : { $cards }.
alt-hands = Les quatre mains de la donne, une par ligne.
