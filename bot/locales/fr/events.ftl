command-event = Soirées, tournois à élimination et ligues
command-event-create = Créer un événement qui se déroule tout seul
option-event-game = Quel jeu
option-event-format = La formule
option-event-rounds = Tours (par défaut : 4 ; en ligue de paires, jusqu’à ce que toutes se rencontrent)
option-event-deals = Donnes par table (par défaut : 4 en soirée, sinon jusqu’au score)
option-event-starts = Quand, par exemple « in 2h » ou « vendredi 20:00 » (par défaut : à ton signal)
option-event-name = Son nom
choice-night = soirée : nouveaux partenaires à chaque tour, entrée libre
choice-knockout = élimination : les gagnants vont en finale
choice-league = ligue : un tour par semaine, joué quand vous êtes prêts
event-time-read = J’ai compris { $date }. Sinon, déplace-le. Le fuseau du serveur est { $zone } ; il se règle avec `/settings`.

event-title-night = Soirée { $game }
event-title-knockout = Tournoi de { $game }
event-title-league = Ligue de { $game }
event-rounds = { $count ->
    [one] { $count } tour
   *[other] { $count } tours
}
event-deals = { $count ->
    [one] { $count } donne
   *[other] { $count } donnes
} par table
event-how-singles = Inscris-toi, je m’occupe des places.
event-how-pairs = Inscris-toi, puis choisis un partenaire ou laisse faire le sort.
event-starts-by-hand = Il commence quand { $name } appuie sur **Lancer**.
event-starts = Début : { $date }, { $when }.
event-entrants = **Inscrits : { $count }**
event-checked-in = **Présents : { $count } sur { $total }**
event-round = Tour { $number }
event-round-of = Tour { $number } sur { $total }
event-table = Table { $number }
event-thread = Tour { $round }, table { $table }
event-seating = Placement du premier tour…
event-tables-done = Tables terminées : { $done } sur { $total }
event-next-round = Le prochain tour commence { $when }.
event-window = Ce tour se termine { $when }.
event-versus = { $first } contre { $second }
event-computer = ordinateur
event-dropped = { $name } (retiré)
event-wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
event-tie-margin = La différence de points a départagé les places { $places }.
event-tie-meetings = Les confrontations directes ont départagé les places { $places }.
event-tie-seed = À égalité, mais devant comme meilleure tête de série : { $names }
event-byes = Exemptés : { $names }
event-wins-with-byes = { $wins } (exemptions : { $count })
event-bye-wins = Une exemption compte comme une victoire, mais ne suffit pas pour le titre.
event-seeds = Entre crochets : la tête de série.
event-more-tables = Les autres tables sont dans **Classement**.
event-winners = 🏆 { $names } { $count ->
    [one] l’emporte
   *[other] l’emportent
} !
event-closed-finished = C’est terminé, sans vainqueur.
event-closed-ended = Il a été terminé plus tôt.
event-closed-too-few = Trop peu de présents : il est annulé.
event-closed-expired = Personne ne l’a lancé en deux semaines : il est annulé.
event-closed-deserted = Il s’est arrêté, faute de joueurs.
event-closed-gone = Il s’est arrêté, car son salon a disparu.
crowning-given = Le rôle de champion passe aux vainqueurs.
crowning-forbidden = Je n’ai pas pu donner le rôle de champion : il me faut **Gérer les rôles** et un rôle placé au-dessus. Voir `/settings`.
crowning-failed = Discord est en panne, le rôle de champion n’a donc pas été transmis. Un gestionnaire peut le donner à la main.
crowning-unfit = Le rôle de champion n’existe plus ou permet de modérer : je ne l’ai pas donné. Choisis-en un autre dans `/settings`.
crowning-unapproved = Aucun gestionnaire n’a créé ni approuvé cet événement : le rôle de champion ne change pas de mains.
season-champions = 🏆 { $game }, saison { $number } : { $names }
stats-events-won = 🏆 Événements remportés : { $count }

event-note-added = { $by } a ajouté { $name }.
event-note-dropped = { $by } a retiré { $name }.
event-note-replaced = { $by } a remplacé { $name } par { $other }.
event-note-replayed = { $by } fait rejouer la table { $table }.
event-note-decided = { $by } a tranché la table { $table }.
event-note-ended = { $by } a terminé l’événement.
event-note-took-over = L’organisateur est parti : { $by } prend le relais.
event-note-absent = Absents, écartés jusqu’à leur retour : { $names }
event-note-not-checked-in = N’ont pas confirmé : { $names }
event-note-stopped = La table { $table } a été arrêtée, sans résultat.
event-note-stopped-replay = La table { $table } a été arrêtée et se rejoue.
event-note-lost = La table { $table } a encore été coupée, et reste sans résultat.
event-note-lost-replay = La table { $table } a été coupée et se rejoue.
event-note-walkover = La table { $table } revient aux présents, par forfait.
event-note-nobody-came = Aucun camp n’est venu à la table { $table }.
event-note-never-met = La table { $table } n’a jamais été prête au complet : personne ne la gagne.
event-note-approved = { $by } a approuvé cet événement pour le rôle de champion.
event-note-plays-on = Cette partie continue et reste cotée, mais ne compte plus ici : { $names }

event-ping-table = **{ $event }** : votre table est prête. { $round }.
event-ping-check-in = **{ $event }** commence { $when }. Confirmez pour jouer.
event-ping-round = **{ $event }** : { $round } est ouvert, et se termine { $when }.
event-ping-reminder = **{ $event }** : { $round } se termine { $when }, et vous n’êtes pas encore prêts.
event-ping-replay = **{ $event }** : votre table se rejoue dès que vous aurez tous réappuyé sur **Prêt**. { $round } se termine { $when }.
event-ping-changed = **{ $event }** : quelqu’un a quitté votre table. Pour jouer avec un ordinateur à sa place, réappuyez sur **Prêt**. { $round } se termine { $when }.
event-partner-asked = { $mention }, { $name } te propose de faire équipe pour **{ $event }**.

event-you-are-not-in = Tu n’es pas inscrit.
event-you-are-out = Tu es écarté des prochains tours, jusqu’à ton retour.
event-you-are-in = ✅ Tu es inscrit. Je te préviens le moment venu.
event-you-check-in-later = ✅ Tu es inscrit. Je te demande de confirmer dix minutes avant.
event-you-are-ready = ✅ Tu es prêt. Cela expire { $when }.
event-check-in-now = Confirme maintenant, sinon tu seras écarté.
event-your-partner = Ton partenaire est **{ $name }**.
event-partner-awaited = Tu as sollicité { $name }. Sans son accord, le sort décidera.
event-partner-by-lot = Ton partenaire sera tiré au sort, sauf si tu en choisis un.
event-pair-with = Jouer avec { $name }
event-knocked-out = Tu es éliminé.
event-your-tie = Tu étais à égalité avec { $names }, et la meilleure tête de série l’a emporté.
event-your-bye = Tu es exempté de ce tour.
event-your-place = Ta place : **{ $place }** sur { $total }
event-your-match-plays-on = Finis ta partie : elle est cotée, même si elle ne compte plus pour l’événement.
event-wait = Rien à faire pour l’instant : je te préviens pour la prochaine table.
event-no-more = Tu n’as plus de table dans cet événement.
event-leave-question = Quitter l’événement ? Jusqu’à ton retour, tes prochaines parties ont lieu sans toi, et **tu peux les perdre**. Une partie en cours continue.
event-computer-has-seat = Un ordinateur occupe ta place pour ce tour.
event-replaced-has-seat = { $name } termine cette partie, et son résultat compte pour toi.
event-table-opening = Ta table s’ouvre. Je te préviens.
event-table-closed = L’organisateur ou un modérateur a fermé cette table. Le message de l’événement dit comment elle compte, ou si elle est rejouée.
event-awaited = Pas encore prêts : { $names }
event-side-awaited = Hors de l’événement pour l’instant, donc la partie attend : { $names }

event-organise-how = Tout ce que tu fais ici s’affiche sur le message de l’événement.
event-person-in = **{ $name }** : cela vaut dès sa prochaine table. Un remplaçant garde ses résultats.
event-decide-points = Si tu tranches, un vainqueur reçoit { $most } points et les autres { $rest } chacun, à la place du score de la table.
event-decide-win = Une victoire donnée compte pour une victoire, sans différence de points.
event-decide-knockout = Ceux que tu choisis passent devant. À égalité, la meilleure tête de série se qualifie.
event-end-question = Terminer l’événement ? Le classement reste tel quel, et les parties en cours continuent sans y compter.
event-end-crowns = 🏆 En l’état, le titre revient à **{ $names }**, avec une victoire dans `/stats` et le rôle de champion, s’il y en a un.
event-end-crowns-no-role = 🏆 En l’état, le titre va à **{ $names }**, avec une victoire dans `/stats`.
event-end-no-crown = En l’état, personne ne reçoit le titre.
menu-partner = Choisir un partenaire
menu-add = Ajouter quelqu’un
menu-person = Retirer ou remplacer
menu-replace = Remplacer par…
menu-table = Rejouer ou trancher
menu-decide = Donner la victoire à…
choice-one-life = Élimination directe
choice-two-lives = Double élimination
choice-top-two = Deux qualifiés par table
choice-top-two-twice = Deux qualifiés, deux vies
choice-window = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
} par tour

button-my-table = Ma table
button-whats-next = La suite
button-standings = Classement
button-organise = Organiser
button-begin = Lancer
button-again = Recommencer
button-check-in = Confirmer
button-accept = Accepter
button-ready = Prêt
button-not-ready = Finalement pas prêt
button-go-to-thread = Fil
button-event-rules = Règles
button-end-event = Terminer l’événement
button-drop = Retirer
button-replay = Rejouer
button-events = Événements

help-events =
    ### Organiser un événement
    1. Tape `/event create`, avec un jeu et une formule. Ajoute `starts`, par exemple « vendredi 20:00 », ou appuie sur **Lancer** quand tout le monde est là.
    2. Chacun s’inscrit. Tu n’es pas obligé de jouer.
    3. C’est tout. Je place les joueurs, préviens chaque table, compte les résultats et lance chaque tour.
    { "**" }Soirée :** nouveaux partenaires à chaque tour ; on va et vient.
    { "**" }Duplicate :** une soirée avec les mêmes cartes à chaque table.
    { "**" }Tournoi :** têtes de série selon le classement, jusqu’à la finale.
    { "**" }Ligue :** un tour par semaine, joué quand la table est prête.
    { "**" }Organiser** contient les règles, et permet d’ajouter, retirer ou remplacer quelqu’un, de rejouer ou trancher une table, ou de terminer.
    { "**" }Une saison :** mets "chaque vendredi 20:00" dans `starts`. J’ouvre chaque inscription et je tiens le classement. Sous **Organiser**, **Série** fixe le nombre de dates avant le titre. Règle d’abord le fuseau dans `/settings`.
    Il manque un quatrième ? Appuie sur **Appeler des joueurs** dans un salon de jeu, ou sous ses **Options**. `/notify` t’abonne à ces appels, et `/tables` liste ce qui se joue.

settings-events-title = Appels et événements
settings-call-role =
    { "**" }Rôle prévenu lors d’un appel**
    -# Tout le monde doit pouvoir le mentionner.
settings-champion-role =
    { "**" }Rôle de champion**
    -# Il passe aux vainqueurs de chaque saison, et de chaque événement créé ou approuvé par un gestionnaire.
settings-need-manage-roles = ⚠️ Pour le donner, il me faut **Gérer les rôles** et un rôle placé au-dessus.
button-allow-roles = Autoriser
button-open-check-in = Faire l’appel
button-approve = Approuver
settings-time-zone =
    { "**" }Fuseau horaire :** { $zone }
    -# Pour le changer, tape `/settings` avec `timezone`.
option-settings-timezone = Fuseau des événements, par exemple Paris, America/Toronto ou UTC+1
menu-no-role = Aucun rôle
toggle-managers-organise = Création réservée aux gérants

refused-unknown-event = Cet événement n’existe plus ici ; tape `/event create` pour en créer un.
refused-event-over = Cet événement est terminé ; appuie sur **Recommencer** pour un autre.
refused-event-still-on = Cet événement est en cours ; appuie sur **Ma table**.
refused-event-begun = L’événement a commencé, c’est donc fixé ; appuie sur **Ma table**.
refused-event-draw-made = Le tirage est fait ; demande à l’organisateur s’il y a une place pour toi.
refused-event-dropped = L’organisateur t’a retiré ; demande-lui de te réinscrire.
refused-event-replaced = L’organisateur t’a retiré et le tirage est fait ; demande-lui de te mettre à la place de quelqu’un.
refused-event-full = Cet événement a déjà { $most } inscrits ; attends une place ou crées-en un autre.
refused-too-many-events = Ce serveur a { $most } événements ouverts, c’est la limite ; termines-en un. `/tables` les liste.
refused-events-need-manager = Ici, seul un membre ayant **Gérer le serveur** peut créer un événement ; demande-lui.
refused-role-needs-manage-roles = Seul un membre ayant **Gérer les rôles** peut choisir un rôle à donner ; demande-lui.
refused-event-not-organiser = Seul l’organisateur, ou un membre ayant **Gérer le serveur**, peut le faire ; demande-leur.
refused-event-too-few = Trop peu d’inscrits : une soirée demande une personne, le reste deux camps. Attends du monde.
refused-event-name-too-long = Un nom compte au plus { $most } caractères ; choisis-en un plus court.
refused-event-own-partner = Tu ne peux pas être ton propre partenaire ; choisis quelqu’un d’autre.
refused-event-not-a-person = Choisis un membre qui n’est pas un bot.
refused-event-not-asked = Cette demande ne t’est pas destinée ou a été retirée ; inscris-toi et choisis un partenaire.
refused-event-not-entered = Cette personne n’est pas inscrite ; choisis un inscrit.
refused-event-already-in = Cette personne est déjà inscrite ; choisis-en une autre.
refused-event-moved-on = Ce tour est terminé ; appuie à nouveau sur **Organiser**.
refused-event-approval-needs-manager = Seul un membre avec **Gérer le serveur** peut approuver un événement ; demande-lui.
refused-event-own-side = Ton propre camp est à cette table ; demande à un gestionnaire qui n’y est pas.
refused-event-no-place = Le tirage est fait, et aucun camp encore en lice n’a de place libre ; remplace plutôt quelqu’un.
refused-event-side-is-out = Le camp de cette personne est éliminé ; choisis quelqu’un encore en lice.
refused-time-unread = Je n’ai pas compris cette heure ; essaie « in 2h », « vendredi 20:00 » ou « 31 déc 20:00 ».
refused-time-unclear =
    Cela peut désigner plusieurs moments. Choisis-en un dans la liste qui apparaît quand tu écris :
    { $readings }
refused-time-past = J’ai compris { $when }, qui est passé ; donne une heure à venir, ou vérifie le fuseau dans `/settings`.
refused-time-too-far = J’ai compris { $when }, à plus de { $most } jours ; donne une date plus proche.
refused-zone-unread = Je ne connais pas ce fuseau ; essaie une grande ville en anglais, comme Paris, ou UTC+1.
refused-events-need-the-bot = Pour un événement, je dois être membre du serveur ; demande à un gérant de m’inviter.
settings-role-unfit = ⚠️ Je ne peux pas donner ce rôle. Choisis un rôle ordinaire, qui ne permet pas de modérer.
event-closed-cancelled = Il a été annulé.
event-cancel-question = Annuler l’événement ? Je préviendrai tous les inscrits.
event-ping-off = **{ $event }** n’aura pas lieu.
event-ping-missed = J’étais hors ligne au début prévu de **{ $event }**. Appuie sur **Lancer** quand les joueurs sont là.
event-ping-ready = **{ $event }** : quelqu’un à ta table est prêt à jouer maintenant.
event-ping-partner-left = **{ $event }** : ton partenaire ne joue plus avec toi.
event-letting-in = { $mention } rejoint ce fil privé pour mener l’événement. Ses tables sont privées aussi.
event-rounds-at-most = Jusqu’à ce que tous se soient affrontés, { $count } tours au plus
event-start-missed = J’étais hors ligne à l’heure du début.
event-partners = { $pair } ont décidé de faire équipe dans **{ $event }**.
event-ready-means-now = Propose un horaire, ou appuie sur **Prêt**, qui veut dire maintenant et dure 15 minutes. Le tour se termine { $when } ; un camp gagne alors s’il a été le seul à vouloir jouer.
event-waits-for-match = La suite attend la fin de la dernière partie.
event-void-terms = Dès qu’une carte est jouée, la partie continue et reste cotée, sauf si tu es gestionnaire et ne joues pas.
event-first-unplayed = En tête sans avoir joué, donc sans titre : { $names }
event-needs-approval = Le rôle de champion n’est donné que si un gestionnaire appuie sur **Approuver**, sous **Organiser**, avant la fin.
event-begin-early = Le début est annoncé { $when }. Lancer plus tôt ?
event-begin-opens-check-in = Je demanderais à tous de confirmer maintenant, et lancerais dans dix minutes avec ceux qui l’ont fait.
event-begin-leaves-out = N’ont pas confirmé, et seraient exclus : { $names }
lapse-excused = Cette partie ne compte ni pour la cote ni pour le bilan de { $name }.
no-thread-may-not-open-private = Pour les tables d’un événement privé, il me faut **Créer des fils privés**.
