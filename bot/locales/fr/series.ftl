## Creating and organising a series

option-event-repeat = En faire une série avec classement (ou tape "chaque vendredi 20:00" dans starts)
choice-weekly = chaque semaine
choice-fortnightly = toutes les deux semaines
choice-monthly = chaque mois
choice-no-end = Sans dernière date
choice-events = Dates en tout : { $count }
series-number = Date { $number }
series-number-of = Date { $number } sur { $total }
series-then = Ensuite, à la même heure pour { $zone } :
series-short-months = Un mois trop court l’a à son dernier jour.
series-count-hint = Pour avoir un champion, appuie sur **Série** et choisis le nombre de dates.
series-count-how = Qui mène après la dernière date est champion. Une date non jouée ne compte pas.
series-skip-question = Sauter { $date } ? Je préviens les inscrits et j’ouvre les inscriptions suivantes.
series-end-question = Terminer la série maintenant ? Cette date est annulée, et je préviens les inscrits.
series-last-question = Faire de cette date la dernière ? Elle se joue jusqu’au bout, et qui mène alors est champion.
series-end-crowns = 🏆 En l’état, cela couronne **{ $names }**.

## A series' table and its end

series-played = présences : { $count }
series-scoring = 1 point pour la présence, et 1 par camp devancé. Meilleurs résultats retenus : { $best } sur { $held }.
series-over-finished = La série a joué sa dernière date.
series-over-ended = La série a été arrêtée.
series-over-deserted = Personne n’est venu trois fois de suite : la série est terminée. `/event create` en lance une autre.
series-over-gone = Son salon a été supprimé : ta série est terminée. `/event create` en lance une autre.
event-how-final = La finale, pour les huit premiers de la série.
event-closed-skipped = Cette date a été sautée, et ne compte pas.
event-closed-missed = J’étais hors ligne à son début : cette date est sautée et ne compte pas.

## What everybody is told

event-note-moved = { $by } a déplacé cet événement.
event-note-moved-all = { $by } a déplacé toutes les dates à venir.
event-note-renamed = { $by } l’a renommé.
event-note-skipped = { $by } a sauté cette date.
event-note-counted = { $by } a fixé le nombre de dates.
event-note-last = { $by } a arrêté la série ici.
event-note-after-missed = Ce que j’ai manqué hors ligne est sauté, et ne compte pas.
event-note-passed-over = Les dates passées avant la fin de la précédente sont sautées.
event-note-last-chance = Personne n’est venu deux fois de suite. À la troisième, la série s’arrête.
event-note-organiser-left = L’organisateur est parti, et la série continue. Pour le remplacer, inscris-toi et appuie sur **Organiser**.
event-note-unlisted = Quelqu’un l’a retiré des événements du serveur. Il a quand même lieu.

## Pings

event-ping-moved = **{ $event }** commence désormais { $date }, { $when }.
event-ping-final = **{ $event }** : tu as ta place dans le tournoi final.
event-ping-proposed = **{ $event }** : peux-tu jouer { $date }, { $when } ?
event-ping-booked = **{ $event }** : votre table est réservée pour { $date }, { $when }.
event-ping-booked-soon = **{ $event }** : pour rappel, vous jouez { $when }.
event-ping-booked-now = **{ $event }** : votre table commence { $when }. Confirme, sinon tu peux la perdre.
event-ping-unbooked = **{ $event }** : { $date } est annulé, car tous ne pouvaient pas venir. Vous pouvez convenir d’un autre horaire.
event-pings-off = Pour **{ $event }**, je ne te préviens plus que de l’indispensable, comme la confirmation.
event-pings-on = Tu reçois de nouveau tous les rappels de **{ $event }**.
series-pings-off = Je ne te rappellerai plus **{ $event }**.
series-pings-on = Quand tu joues à **{ $event }**, je te préviens deux jours avant la date suivante.

## Choosing a time

time-hint = Par exemple "sam 20:00" ({ $zone }) ou "sam 20:00 London"
time-read-back = À ton heure, cela fait :
time-which = Lequel voulais-tu dire ? Ils sont à ton heure.
form-too-late = J’ai été trop lent à ouvrir le formulaire ; appuie de nouveau.
booking-tick = **Coche chaque horaire qui te va.** Le premier coché par tous est réservé.
booking-able = Disponibles : { $names }
booking-ticks = Oui : { $count }
booking-made = ✅ Réservé pour { $date }, { $when }. Je te demanderai de confirmer dix minutes avant.
booking-called = Réservé pour { $date }. La partie démarre dès que tous ont confirmé.

## The server's own list of events

listing-about = Pour jouer, appuie sur Rejoindre sur le message de l’événement, dans son salon.
settings-listing = Avec **Créer des événements**, je peux aussi les inscrire dans la liste du serveur.

## Buttons

button-allow-listing = Les inscrire
button-series = Série
button-series-table = Général
button-move = Déplacer
button-move-all = Tout déplacer
button-rename = Renommer
button-skip = Sauter
button-end-series = Arrêter la série
button-final = Finale à 8
button-csv = Télécharger
button-propose = Proposer un horaire
button-retype = Ressaisir
button-can-make-it = Je peux
button-cannot-make-it = Je ne peux plus
button-ping-me = Me prévenir

## Refusals

refused-series-needs-start = Une série demande une heure à venir ; ajoute `starts`, par exemple "ven 20:00".
refused-series-repeat-differs = `starts` et `repeat` se contredisent ; retire `repeat`, ou ne mets qu’un jour et une heure dans `starts`.
refused-series-count = Cette série peut avoir de { $least } à { $most } dates ; choisis un nombre entre les deux.
refused-event-finalists-only = Ce tournoi est pour les huit premiers de la série ; demande à l’organisateur de t’ajouter.
refused-booking-no-table = Aucune de tes tables n’attend d’horaire ; appuie sur **Ma table** pour faire le point.
refused-booking-outside = C’est hors de ce tour ; propose un horaire entre maintenant et { $when }.
refused-booking-too-many = Ta table a déjà { $most } horaires ; coches-en un sous **Ma table**, ou décoches-en un qui ne va qu’à toi.
refused-booking-gone = Cet horaire n’est pas proposé à ta table ; **Ma table** montre ceux qui le sont.
refused-booking-under-way = La confirmation est déjà ouverte pour cet horaire ; confirme sous **Ma table**.
