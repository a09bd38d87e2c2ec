## Cards spelt out, for screen readers and for the descriptions of pictures

rank-name = { $rank ->
    [A] ace
    [K] king
    [Q] queen
    [J] jack
    [T] 10
   *[other] { $rank }
}
rank-plural = { $rank ->
    [A] aces
    [K] kings
    [Q] queens
    [J] jacks
    [T] 10s
   *[other] { $rank }s
}
# $rank is a rank-name.
card-name = { $suit ->
    [H] { $rank } of hearts
    [D] { $rank } of diamonds
    [C] { $rank } of clubs
   *[S] { $rank } of spades
}
card-big-joker = big joker
card-little-joker = little joker
suit-name = { $suit ->
    [H] hearts
    [D] diamonds
    [C] clubs
   *[S] spades
}
