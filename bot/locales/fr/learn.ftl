## The way in

welcome = Joue ici à **Spades** ou à **Hazari**, entre amis ou contre l’ordinateur.
button-learn = Apprendre
button-play = Jouer
button-for-managers = Paramètres
which-game = Quel jeu ?
command-learn = Apprends un jeu en y jouant, en quelques minutes
option-learn-game = Le jeu à apprendre
lesson-of = Leçon { $number } sur { $total }
lesson-try-again = Réessaie.
lessons-are-kept = Ta progression est gardée. Tape `/learn` pour la retrouver.
button-start-over = Recommencer
button-play-deal-again = Rejouer la donne
button-first-match = Première partie
button-more-lessons = Autres leçons

## A table

will-wait = T’attendra : pause { $when }
no-clock = Sans chrono : la partie t’attend
match-in-thread = La partie est dans { $thread }. Touche **Ma main** là-bas.
lobby-waits-for = La revanche attend { $members }.

## Spades: what opens each lesson, and what is said of a tap

spades-lesson-follow = Quatre cartes, une par personne, font un **pli**. Fournis la couleur de la première.
spades-lesson-follow-right = Si tu as du cœur, tu dois en jouer.
spades-lesson-high = La plus forte carte de cette couleur gagne. Prends ce pli.
spades-lesson-high-right = { $cards } est la plus forte : le pli est à toi.
spades-lesson-high-wrong = { $cards } est plus faible que { $others }, et perd.
spades-lesson-trump = Pas de carreau ? Joue ce que tu veux, mais seul un **pique** peut gagner.
spades-lesson-trump-right = Pique est **atout** : il bat toutes les autres couleurs.
spades-lesson-trump-wrong = { $cards } n’est ni un carreau ni un pique, et perd.
spades-lesson-partner = Ton partenaire fait des plis pour vous deux. Ne gaspille rien.
spades-lesson-partner-right = Ton partenaire gagne, et tu gardes ton as.
spades-lesson-partner-wrong = Ton partenaire gagnait déjà avec { $others }. Garde { $cards } pour un autre pli.
spades-lesson-bid = **Annonce** les plis que tu espères. Compte les as et le roi de pique.
spades-lesson-bid-right = { $cards } devraient gagner. Ton partenaire a annoncé 3 : il vous en faut 7.
spades-lesson-bid-low = { $cards } devraient faire un pli chacune, et chaque pli annoncé vaut 10. Annonce plus.
spades-lesson-bid-high = Seules { $cards } devraient gagner, et une annonce ratée coûte des points. Annonce moins.
spades-lesson-bid-nil = Nil promet de ne faire aucun pli, mais l’as de pique en fait toujours un.
spades-lesson-deal = Voici une donne entière. 💡 suggère une carte.
spades-lesson-deal-right = Chaque pli annoncé rapporte 10. À toi de jouer !
spades-lesson-deal-missed = Ton équipe a chuté, cela arrive à tout le monde. Suis 💡 et la donne est à toi.
spades-lesson-bags = Chaque pli au-delà de votre annonce est un **sac**, et dix sacs coûtent 100 points. Votre contrat est fait, et vous en avez neuf.
spades-lesson-bags-right = { $cards } perd le pli : pas de sac.
spades-lesson-bags-wrong = { $cards } prend un pli inutile : le dixième sac, qui coûte 100.
spades-lesson-nil = Tu as annoncé **nil** : 100 points gagnés sans aucun pli, 100 perdus sinon.
spades-lesson-nil-right = { $cards } reste sous { $others } : ton nil tient pour l’instant.
spades-lesson-nil-wrong = { $cards } bat { $others } et prend le pli, ce qui fait chuter ton nil.
spades-thumb-top = La plus forte qui reste dans sa couleur.
spades-thumb-lead = Entame petit pour l’instant.
spades-thumb-partner = Ton partenaire est maître.
spades-thumb-beats = Elle bat leur carte.
spades-thumb-lost = Pli perdu : joue petit.

## Hazari

hazari-tap-stronger = 👉 **Touche le groupe le plus fort**
hazari-tap-strongest = 👉 **Touche le plus fort qui reste**
hazari-group = Groupe { $number }
hazari-lesson-beats = **{ $winner }** bat **{ $loser }**.
hazari-lesson-pair = Hazari se joue par groupes de trois cartes. Une **Paire** a deux cartes de même valeur. Elle bat une **Carte haute** : trois cartes sans lien.
hazari-lesson-run = Une **Suite**, ce sont trois cartes qui se suivent. Elle bat une **Couleur** : trois cartes de même couleur. Les deux battent une Paire.
hazari-lesson-troy = Une **Suite couleur** est une Suite d’une seule couleur. Seul le **Brelan**, trois cartes de même valeur, la surclasse.
hazari-lesson-swap = Tes 13 cartes font quatre groupes. Fais un **Brelan** en haut : touche deux cartes pour les échanger.
hazari-lesson-swap-right = **{ $group }** : trois cartes de même valeur, le type le plus fort.
hazari-lesson-swap-wrong = Le groupe du haut serait **{ $group }**. Il faut la troisième dame pour un Brelan.
hazari-lesson-order = Du plus fort au plus faible : Brelan, Suite couleur, Suite, Couleur, Paire, Carte haute. Sur quatre cartes, les trois meilleures comptent.
hazari-lesson-deal = Une donne entière : quatre fois, le plus fort gagne. Touche **Appliquer**, puis **Valider**.
hazari-lesson-deal-right = Tu as le plus de points : 10 par carte du 10 à l’as, 5 pour les autres. À toi de jouer !
hazari-lesson-deal-missed = Quelqu’un a fait mieux, cela arrive à tout le monde. Avec **Appliquer**, la donne est à toi.
