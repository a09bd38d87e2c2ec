## Ending a match early

end-title = Finir cette partie ?
leave-title = Quitter cette table ?
button-stop = Arrêter
button-concede = Abandonner
button-end-wait = Ne plus attendre
cost-stop-free = **Arrêter** ne te coûte rien pour l’instant.
cost-stop-loss = **Arrêter** compte comme une défaite pour toi.
cost-stop-open = **Arrêter** est sans résultat si un adversaire accepte. S’il part ou manque deux tours, tu perds.
cost-concede = **Abandonner** est une défaite pour ton équipe.
cost-leave = **Quitter** compte comme une défaite pour toi. Un ordinateur te remplace.
cost-end-wait = **Ne plus attendre** est une défaite pour { $names }. Possible { $when }.
cost-needs = Il faut l’accord de { $names }.
concede-requested = 🏳️ { $name } propose d’abandonner. Son partenaire peut accepter avec `/{ $game } stop`.
concede-partners = 🏳️ { $name } propose d’abandonner. Si tu acceptes, c’est fini.
concede-yours = 🏳️ Tu proposes d’abandonner. Ton partenaire doit accepter.
stop-yours = ✋ Tu as demandé l’arrêt. Cela peut te valoir une défaite.
refused-other-game = La table d’ici joue à un autre jeu ; utilise `/{ $game }`.

## Claim and Break

button-claim = Prendre le reste
button-break = Pause (3 min)
on-break = ☕ { $name } fait une pause. Le temps reprend { $when }.
gathering = ⏳ Le temps démarre quand tous ont appuyé sur **Ma main**, ou { $when }.
refused-break-taken = Tu as déjà pris ta pause dans cette partie.
refused-clocks-stopped = Le temps est déjà arrêté ; garde ta pause pour plus tard.
refused-taken-back-too-often = Tu t’es ravisé { $most } fois, c’est la limite : ce choix reste.

## A match that waits

aside = ⏸️ **Mise de côté.** **{ $button }** la reprend, tant qu’aucune autre table n’est ouverte ici.
aside-ends-free = Elle se ferme { $when }, sans résultat.
aside-ends-loss = Elle se ferme { $when }, sur une défaite.
aside-title = Ta partie t’attend
aside-new-free = **Nouvelle partie** met fin à celle-ci, sans résultat.
aside-new-loss = **Nouvelle partie** met fin à celle-ci, sur une défaite.
button-resume = Reprendre
button-new-match = Nouvelle partie
refused-match-waiting = Tu as une partie de côté ; tape `/{ $game } start` dans un salon libre pour la reprendre ou en lancer une autre.
outage-out-of-reach = ⏸️ **En pause :** la personne qui doit jouer est injoignable. **{ $button }** relance. Sinon elle perd { $when }.
refused-wait-a-day = Ce sera possible quand une personne sera injoignable depuis un jour.

## Warnings and reasons

covered-warning = ⚠️ Un autre coup manqué ferait plus du quart de tes coups jusqu’ici. Si ça finit ainsi, tu perds.
covered-too-much = ⚠️ Tu as manqué plus d’un quart de tes coups. Si cela reste ainsi, tu perds.
seat-declined = La table a refusé une place à { $name }.
refused-seat-declined = Ta demande de place a été refusée ; rejoins la prochaine partie.
nobody-wins = Personne ne gagne
ended-by-boston = Un camp a fait les 13 plis, ce qui gagne la partie.
ended-by-sets = Un camp a chuté trop souvent, ce qui perd la partie.
ended-by-target = L’objectif de { $score } est atteint.
ended-by-floor = Un score est tombé à { $score } ou moins, ce qui termine la partie.
ended-by-deals = La dernière donne est jouée : le meilleur score l’emporte.
ended-by-time = Le temps de jeu est écoulé : le meilleur score l’emporte.
lapse-thread = Le fil fermé appartenait à { $name }, ce qui compte comme une défaite.
place-of-four = { $place ->
    [1] 1er sur 4
    [2] 2e sur 4
    [3] 3e sur 4
   *[4] 4e sur 4
}

## Speed, for somebody who plays alone

menu-speed = Vitesse quand tu joues en solo
speed-normal = Vitesse en solo : normale
speed-fast = Vitesse en solo : rapide
speed-instant = Vitesse en solo : instantanée
speed-about = Les cartes forcées se jouent seules.
away-cost = ⚠️ Tu perds si tu n’es pas là à la fin, ou s’il joue plus d’un quart de tes coups.
cost-partner-unreached = ⚠️ La défaite de ton partenaire est aussi la tienne.
cost-end-wait-places = ⚠️ Les autres sont classés et cotés d’après le score actuel.
refused-resume-taken = Une autre table occupe ce salon : { $link } — ta partie est conservée. Pour la reprendre, tape `/{ $game } start` dans un salon ou un fil libre.
