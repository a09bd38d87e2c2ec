button-call = Appeler des joueurs
button-sit-down = S’asseoir
button-stop-calls = Ne plus me prévenir
call-line = 🃏 **{ $game }** cherche des joueurs : { $count ->
    [one] { $count } place libre
   *[other] { $count } places libres
}.
call-filled = Votre table de **{ $game }** est complète.
call-invited = { $name } t’invite à jouer à **{ $game }**.
lobby-seat-held = Une place est réservée à { $mention } ; cela expire { $when }.
option-partner = Inviter ce membre comme partenaire ; sa place est gardée deux minutes
thread-result = 🏆 { $names } · { $game } · { $score } · { $thread }
thread-closed = La table de { $thread } a fermé, sans vainqueur.
refused-called-lately = Un appel a eu lieu ici il y a moins de dix minutes ; réessaie { $when }.
refused-nobody-to-call = Toutes les places sont prises, réservées ou sur invitation : il n’y en a aucune à proposer.
refused-seat-held = Cette place est réservée à un partenaire ; prends-en une autre ou réessaie { $when }.

command-notify = Être prévenu quand une table cherche des joueurs
notify-off = Tu n’es pas prévenu quand une table de ce serveur appelle des joueurs. Pour l’être :
notify-until = 🔔 Je te préviens quand une table appelle. Cela prend fin { $when }.
notify-always = 🔔 Je te préviens chaque fois qu’une table appelle.
button-notify-hour = Une heure
button-notify-evening = Une soirée
button-notify-always = Toujours

command-tables = Les tables ouvertes, parties et événements en cours sur ce serveur
tables-title = En ce moment
tables-none = Rien n’est en cours que tu puisses voir. Tape `/help` pour commencer.
tables-seats = { $count ->
    [one] { $count } place libre
   *[other] { $count } places libres
}
call-no-seat = 🃏 **{ $game }** n’a plus de place libre.
call-pinged-nobody = Personne n’a été prévenu. Pour l’être, tapez `/notify`.
notify-by-role = Les appels préviennent ton rôle { $role }, quel que soit ton choix ici. Pour y mettre fin, quitte ce rôle.
invited-lately = J’ai déjà prévenu { $names } pour toi il y a moins de dix minutes, donc pas cette fois. Signale cette table toi-même.
call-role-silent = Le rôle des appels n’a pas été prévenu : je ne peux pas le mentionner. Un admin verra pourquoi dans `/settings`.
call-role-gone = Le rôle des appels a été supprimé. Un admin peut en choisir un autre dans `/settings`.
settings-call-role-silent = ⚠️ Je ne peux pas mentionner ce rôle : les appels ne le préviendront pas. Autorise tout le monde à le mentionner dans ses paramètres, ou choisis-en un autre.
settings-call-role-gone = ⚠️ Le rôle choisi a été supprimé. Choisis-en un autre.
tables-invited = sur invitation
