help-title = ### Fourhand
help-body =
    { "**" }Comment jouer**
    1. Ouvre une table. Tes amis appuient sur **Rejoindre** ; des ordinateurs complètent.
    2. Appuie sur **Lancer**. Ta main arrive dans un message que personne d’autre ne voit.
    3. Joue avec ses boutons. Si tu le perds, appuie sur **Ma main** sur le plateau.
help-commands =
    `/challenge` mêmes cartes
    `/daily` la donne du jour
    `/leaderboard` `/stats` `/history`
    `/learn` `/tables` `/notify` `/event`
    `/preferences` langue et affichage
    `/settings` `/season` pour les admins
    `/privacy` tes données
    Chaque jeu a aussi `rules`, `table`, `leave` et `stop`.
button-rules = Les règles
table-rules =
    { "**" }Le chrono.** Si tu rates un coup, un ordinateur le joue ; après deux d’affilée, il te remplace jusqu’à ce que tu appuies sur un bouton. Avec `timeout: forfeit`, un coup raté fait perdre la partie.
    Si tu commences sans autre joueur, la partie t’attend sept jours, sauf si `clock` ou `timeout` a été choisi, par toi ou dans `/settings`.
    { "**" }Classement.** Tu perds si tu pars, si tu n’es pas là à la fin ou si plus d’un quart de tes coups sont joués à ta place. Une fois le jeu commencé, arrêter est une défaite, sauf accord d’un adversaire.

command-help = Comment fonctionne Fourhand
command-leaderboard = Le classement d’ici
command-rules = Les règles, en une page
command-leave = Quitter la table de ce salon ; en cours de partie, un ordinateur prend ta place
command-stop = Arrêter la table de ce salon ; en cours de jeu, c’est une défaite sauf accord d’un adversaire
option-game = Le jeu dont afficher le classement
option-timeout = Ce qui arrive quand le temps est écoulé (par défaut : cover)
option-level = Le niveau des ordinateurs (par défaut : experts)
choice-cover = cover : un ordinateur joue ce coup
choice-forfeit = forfeit : la partie est perdue
command-daily = La donne du jour : les mêmes cartes pour tout le monde ici
command-preferences = Ta langue, tes couleurs de cartes, le mode texte et les mentions
command-settings = Les règles par défaut, la langue, les salons et les fils de ce serveur
option-daily-game = Quel jeu (par défaut : Spades)
option-preset = Un ensemble de règles maison tout prêt, à ajuster dans les Options de la table
option-hints = Autoriser les conseils quand plusieurs personnes jouent (par défaut : non)
option-invite = Réserver la table aux membres invités, à commencer par celui-ci ; la suite dans Options
choice-easy = ordinateurs faciles
choice-normal = ordinateurs normaux
choice-expert = ordinateurs experts
