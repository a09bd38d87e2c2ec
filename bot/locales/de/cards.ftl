# This translation is model-written.
# Glossary: match Partie, deal Runde, trick (and a Hazari round) Stich, hand Blatt, trump Trumpf,
# bid Ansage, contract Kontrakt, nil Null, blind nil Blind-Null, bag Bag, lead ausspielen,
# follow bedienen, split Aufteilung, Up Fertig, board Spielfeld, rating Wertung. Players are "du".

rank-name = { $rank ->
    [A] Ass
    [K] König
    [Q] Dame
    [J] Bube
    [T] 10
   *[other] { $rank }
}
rank-plural = { $rank ->
    [A] Asse
    [K] Könige
    [Q] Damen
    [J] Buben
    [T] 10er
   *[other] { $rank }er
}
card-name = { $suit ->
    [H] Herz-{ $rank }
    [D] Karo-{ $rank }
    [C] Kreuz-{ $rank }
   *[S] Pik-{ $rank }
}
card-big-joker = großer Joker
card-little-joker = kleiner Joker
suit-name = { $suit ->
    [H] Herz
    [D] Karo
    [C] Kreuz
   *[S] Pik
}
