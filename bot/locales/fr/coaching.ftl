button-hint = Conseil
button-use-hint = Appliquer
hint-warning = 💡 Après un conseil, ta cote **ne peut plus monter** dans cette partie, mais peut baisser. Appuie encore sur **Conseil** pour continuer.
hint = 💡 **{ $move }** · { $reason }
refused-hints-are-off = Les conseils sont désactivés à cette table ; active-les dans **Options** avant la prochaine partie.
hazari-hint = 💡 Cette répartition devrait rapporter le plus de points en moyenne :
hazari-hint-taken = 💡 Ta répartition est celle qui devrait rapporter le plus en moyenne. Appuie sur **Valider**.
hazari-hint-redeal = 💡 Cette main est assez faible pour faire redonner.

spades-move-look = Regarder les cartes
spades-move-bid = Annoncer { $bid }
spades-move-play = Jouer { $card }
spades-move-pass = Passer { $card }

button-review = Analyse
review-title = Analyse de la donne { $number }
review-bidding = **Les annonces**
review-lead = **Pli { $number }**, ton entame
review-trick = **Pli { $number }**, après { $cards }
review-made = Toi : { $move }
review-better = Mieux : **{ $move }**
review-cost = { $percent } % de chances en moins
review-no-mistakes = ✅ L’expert ne te trouve aucune erreur coûteuse dans cette donne.
review-basis = Jugé uniquement sur ce que tu pouvais savoir à ce moment-là.
spades-bid-and-took = annoncé { $bid }, fait { $tricks }
hazari-review-same = ✅ Ta répartition vaut celle de l’expert.
hazari-review-other = **L’expert aurait réparti ainsi :**
hint-likeliest = Plis les plus probables : { $cards }
