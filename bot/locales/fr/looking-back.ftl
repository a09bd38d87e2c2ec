review-match-title = Tes décisions les plus coûteuses
review-match-clean = ✅ L’expert ne te trouve aucune erreur coûteuse.
review-points = environ { $count } { $count ->
    [one] point perdu
   *[other] points perdus
}
hazari-review-more = Cette répartition aurait gagné **{ $would }**. Tu as pris { $took }.
hazari-review-no-more = Meilleure en moyenne. Ici, elle aurait pris **{ $would }**, et toi { $took }.
button-try-again = Rejouer ce coup
practice = Entraînement
practice-unrated = Entraînement : ni chrono ni cote
practice-differs = **{ $change }** par rapport à la première fois. Ce n’était qu’un entraînement.
practice-same = Même score que la première fois. Ce n’était qu’un entraînement.
deal-closed = Cette donne a été fermée avant la fin.

button-why = Pourquoi ?
why-title = Pourquoi mon partenaire a-t-il joué ça ?
odd-threw-top-card = Il a jeté { $card }, maîtresse dans sa couleur.
odd-declined-trick = Il a joué { $card } alors qu’il pouvait prendre.
odd-won-dearly = Il a pris avec { $card }, quand moins suffisait.
odd-took-partners-trick = Il est passé au-dessus de toi avec { $card }.
why-maybe-forced = Il n’avait peut-être pas mieux. La suite de la donne le dira.
why-avoid-bags = Ses atouts maîtres assuraient le contrat : un pli de plus était un sac.
why-would-be-trumped = Un adversaire n’avait plus de cette couleur et pouvait la couper.
why-keep-trumps = Seul un atout gagnait, et il l’a gardé pour un autre pli.
why-keep-high-card = Il gardait ainsi sa carte forte, et un adversaire devait entamer.
why-shut-out-last-seat = Le dernier joueur n’avait plus de la couleur et pouvait couper petit.
why-nothing = Jusqu’ici, aucune des dernières cartes de ton partenaire n’étonne.
odd-left-nil-uncovered = Il a joué { $card }, et ton nil a pris le pli.
why-had-no-cover = Aucune carte qu’il pouvait jouer ne t’aurait couvert.
why-led-unseen = Il devait entamer, sans connaître tes cartes.
why-save-cover = Il a gardé { $other } pour couvrir ton nil plus tard.
why-own-nil = Il a annoncé nil, et ne doit prendre aucun pli.
why-break-nil = Leur nil était maître, et rester dessous l’a fait chuter.
why-keep-low-for-nil = Il a gardé { $other } pour passer plus tard sous leur nil.
why-made-contract = Ce pli remplissait le contrat : la haute carte ne pouvait plus donner qu’un sac.
why-out-of-reach = Le contrat ne pouvait plus être rempli.
why-no-rule = Aucune règle simple ne l’explique. C’était le mieux dans ses essais, qui peuvent se tromper.
why-rule-of-thumb = Une habitude, pas un plan : à ce niveau, il n’anticipe pas. Peut-être une erreur.
why-wasted = Une bourde : { $other } suffisait. Les ordinateurs faciles jouent en débutants.
why-no-plan = Une erreur, sans plan derrière. Les ordinateurs faciles jouent en débutants.
why-had-cover = Une bourde : { $other } t’aurait couvert.
