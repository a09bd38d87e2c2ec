spades-name = Spades
spades-pitch = `/spades start` : deux équipes annoncent leurs plis, et l’atout est pique.
spades-learn = Tuto Spades
spades-command = Jouer au Spades (atout pique)
spades-command-start = Ouvrir une table de Spades ici ; des ordinateurs prennent les places libres
spades-option-target = Le score à atteindre (par défaut : 500)
spades-option-clock = Secondes par annonce et par carte (par défaut : 30 ; plus de 300 dans un fil seulement)
spades-rules-teams = Deux équipes de deux, 13 cartes par personne. L’as est la plus forte carte et l’atout est pique.
spades-rules-play = { "**" }Jeu.** Fournis la couleur demandée si tu peux. Le plus gros pique l’emporte, sinon la plus forte carte de la couleur demandée, et qui prend le pli entame le suivant.
spades-rules-unbroken = On n’entame pas pique tant qu’aucun n’a été joué, sauf si l’on n’a rien d’autre.
spades-rules-score =
    { "**" }Score.**
    - Contrat réussi : 10 par pli annoncé.
    - Contrat chuté : −10 par pli annoncé.
spades-rules-over = Chaque pli en trop vaut 1 point et un **sac**.
spades-rules-nil = - Nil : { $won } s’il est réussi, { $lost } sinon ; le double pour un nil aveugle. Les plis d’un nil chuté sont des sacs et ne comptent jamais pour le contrat.
spades-rules-nil-no-blind = - Nil : { $won } s’il est réussi, { $lost } sinon. Les plis d’un nil chuté sont des sacs et ne comptent jamais pour le contrat.
spades-rules-bags = - Chaque série de { $bags } sacs coûte { $cost }.

spades-nil = nil
spades-blind-nil = nil aveugle
spades-bags = { $count ->
    [one] { $count } sac
   *[other] { $count } sacs
}
spades-bids = { $name } annonce **{ $bid }**
spades-tricks-spelt-out = annoncé { $bid }, fait { $tricks }
spades-received = Tu as reçu { $cards }
spades-dealer = { $name } a donné.
spades-last-trick = Dernier pli à { $name } : { $cards }

spades-to-bid = { $name } annonce
spades-to-play = { $name } joue
spades-to-pass = { $name } passe une carte
spades-last-cards = La fin se joue toute seule…
spades-look-or-blind = 👉 **À toi** d’annoncer
spades-your-bid = 👉 **À toi :** combien de plis ?
spades-your-pass = 👉 { $count ->
    [one] **Passe encore { $count } carte**
   *[other] **Passe { $count } cartes** en face
}
spades-your-lead = 👉 **À toi d’entamer**
spades-your-lead-unbroken = 👉 **Entame,** mais pas à pique
spades-follow = 👉 **À toi :** { $suit ->
    [H] joue cœur
    [D] joue carreau
    [C] joue trèfle
   *[S] joue pique
}
spades-trump-or-discard = 👉 **À toi :** coupe ou défausse
spades-discard = 👉 **À toi :** carte au choix
spades-face-down = Nil aveugle : sans regarder, mise { $stake } points sur zéro pli.
spades-nil-stake = Le nil mise { $stake } points sur le fait de ne faire aucun pli.
button-look = Voir mon jeu
button-nil = Nil
button-blind-nil = Nil aveugle

spades-score-made = Annoncé { $contract }, fait { $taken }
spades-score-set = Annoncé { $contract }, fait { $taken } seulement
spades-score-overtricks = { $count ->
    [one] { $count } pli en trop
   *[other] { $count } plis en trop
}
spades-score-nil-kept = { $name } : { $bid } réussi
spades-score-nil-broken = { $name } : { $bid } chuté
spades-score-bag-penalty = pénalité pour { $count } sacs

refused-already-looked = Tu as vu tes cartes, le nil aveugle n’est donc plus possible ; annonce nil ou un nombre.
refused-bid-out-of-range = Les annonces de ton équipe ne peuvent pas dépasser 13 ; annonce moins.
refused-still-bidding = Les annonces ne sont pas finies ; on joue quand les quatre sont faites.
refused-follow-suit = Tu dois fournir la couleur demandée ; joue une des cartes actives.
refused-spades-unbroken = Aucun pique n’a encore été joué ; entame une autre couleur.
refused-still-passing = L’échange du nil aveugle n’est pas fini ; attends que les deux partenaires aient passé deux cartes.
refused-blind-nil-closed = Les règles maison ne te permettent pas de nil aveugle maintenant ; regarde tes cartes et annonce.
refused-bid-against-rule = Les règles maison interdisent cette annonce ; choisis un des boutons.

spades-tip-look = Pour débuter : Voir mon jeu.
spades-tip-bid = Compte as, rois et gros piques.
spades-tip-wait = Tes boutons s’activent à ton tour.
spades-tip-play = Joue une carte active. Atout pique.

spades-need = encore { $count } à faire
spades-need-none = contrat réussi
spades-need-too-many = contrat chuté
spades-bags-of-both = Sacs : nous { $ours }, eux { $theirs }
spades-you-bid = Tu annonces **{ $bid }**
spades-partner = { $name } (avec toi)
spades-nil-failed = { $bid } chuté
spades-bid-so-far = Annoncés : { $total } plis sur { $tricks }
spades-last-trick-yours = Dernier pli à toi : { $cards }
spades-result-made = { $who ->
    [we] On a réussi
    [you] Tu as réussi
   *[they] Ils ont réussi
} : { $points }
spades-result-gain = { $who ->
    [we] On marque
    [you] Tu marques
   *[they] Ils marquent
} { $points }
spades-result-loss = { $who ->
    [we] On perd
    [you] Tu perds
   *[they] Ils perdent
} { $points } points
spades-result-total = Total **{ $total }**
spades-rules-solo = Quatre joueurs, sans partenaire, 13 cartes par personne. L’as est la plus forte carte et l’atout est pique. Ton annonce est ton contrat.
spades-rules-bid = { "**" }Annonce** les plis que tu penses faire, ou **nil** pour aucun.
spades-rules-count = { "**" }Annonce** un pli par pique en main. **Nil** veut dire aucun pli.
spades-rules-contract = Les annonces des partenaires s’additionnent en un contrat, de 13 au plus.
spades-rules-win = { "**" }Victoire** au meilleur score dès que { $target } est atteint.
spades-rules-result = { "**" }Résultat.** Vos points moins les leurs, pénalité des plis en trop comprise.
spades-rules-floor = La partie s’arrête aussi quand un score tombe à { $floor }.
