## The command

command-challenge = Joue les mêmes cartes que tes amis, quand tu veux, puis comparez
option-challenge-game = Quel jeu
option-challenge-opponent = La personne à défier (par défaut : tout le monde ici peut participer)
option-challenge-deals = Combien de donnes (par défaut : 4 à Spades, 8 à Hazari)
option-challenge-days = Combien de jours il reste ouvert (par défaut : 2)

## Its message

challenge-title = Défi : { $game }
challenge-duel = { "**" }{ $name }** défie { $opponent }.
challenge-open = Tout le monde ici peut participer.
challenge-how = { $count ->
    [one] Une donne
   *[other] { $count } donnes
}, avec les mêmes cartes et les mêmes experts pour chacun. Joue en privé, quand tu veux. Un seul essai.
challenge-rules = { $rules }, sans les règles qui demandent un score cumulé ou un chrono. Non classé.
challenge-finished = Ont fini : { $names }
challenge-playing = En cours : { $names }
challenge-reminder = { $mentions } Il te reste des donnes dans un défi qui se termine { $when }. Une donne inachevée est classée dernière.
button-challenge-decline = Refuser

## A deal

challenge-no-clock = Pas de chrono : joue à ton rythme
challenge-result = Ton résultat : **{ $result }**
challenge-result-about = Vos points moins les leurs, pénalité des plis en trop comprise
challenge-expert = L’expert : { $result }
challenge-unfinished = inachevée
challenge-gist = { $kind ->
    [made] annonce { $count }, réussie
    [set] annonce { $count }, chutée
    [nil-kept] nil réussi
    [nil-broken] nil chuté
    [blind-nil-kept] nil aveugle réussi
    [blind-nil-broken] nil aveugle chuté
   *[rounds] manches : { $count } sur 4
}

## Results

challenge-won = { $name } gagne
challenge-drawn = Égalité
challenge-on-totals = Égalité aux donnes, le total départage : { $first } contre { $second }
challenge-uncontested = Pas de vainqueur : moins de deux personnes ont fini une donne.
challenge-declined = { $name } a refusé.
challenge-swing = Plus gros écart : donne { $number }
challenge-so-far = Pour l’instant, parmi ceux qui ont joué autant de donnes que toi :
challenge-waiting = Personne d’autre n’en est encore là.
challenge-scoring = Chaque donne vaut 1 par personne battue et ½ par égalité. Le total départage.
menu-challenge-deal = Voir une donne

## Compare

button-compare = Comparer
menu-challenge-compare = Comparer avec…
challenge-parted = Première différence : { $step }
challenge-alike = Tous les choix ont été les mêmes.
challenge-bids = Annonces
challenge-own-first = D’abord la personne, puis le tour de table

## /stats

stats-challenges-won = Défis gagnés : **{ $won }** sur { $total }
stats-against = Contre { $name } : { $score }

## Refusals

refused-challenge-opponent = Choisis une autre personne, ou tape `/challenge` sans adversaire pour l’ouvrir à tout le monde ici.
refused-challenge-already = Un défi est déjà ouvert : { $link }
refused-challenge-too-many = Tu as { $most } défis ouverts ici, c’est le maximum. Crées-en un autre quand l’un sera terminé.
refused-challenge-full = Ce défi a { $most } participants, c’est le maximum. Tape `/challenge` pour en créer un autre.
refused-challenge-not-yours = Ce défi oppose deux autres personnes. Tape `/challenge` pour créer le tien.
refused-challenge-no-decline = Seule la personne défiée peut refuser, et seulement avant sa première donne.
refused-challenge-erased = Tu étais dans ce défi avant d’effacer tes données, et il n’y a qu’un essai. Tape `/challenge` pour de nouvelles cartes.
refused-challenge-spoiler = Les résultats d’une donne s’affichent quand tu l’as jouée, ou à la fin du défi.
