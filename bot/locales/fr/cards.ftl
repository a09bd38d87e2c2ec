# This translation is model-written.
# Glossary: match partie, deal donne, trick pli, Hazari round manche, trump atout, bid annonce,
# contract contrat, nil nil, blind nil nil aveugle, bag sac, lead entame, follow fournir,
# split répartition, Up valider, board plateau, rating cote, hint conseil. Players are "tu".

rank-name = { $rank ->
    [A] as
    [K] roi
    [Q] dame
    [J] valet
    [T] 10
   *[other] { $rank }
}
# Follows "Brelan" or "Paire", and carries the "de" because it elides before "as".
rank-plural = { $rank ->
    [A] d’as
    [K] de rois
    [Q] de dames
    [J] de valets
    [T] de 10
   *[other] de { $rank }
}
card-name = { $suit ->
    [H] { $rank } de cœur
    [D] { $rank } de carreau
    [C] { $rank } de trèfle
   *[S] { $rank } de pique
}
card-big-joker = grand joker
card-little-joker = petit joker
suit-name = { $suit ->
    [H] cœur
    [D] carreau
    [C] trèfle
   *[S] pique
}
