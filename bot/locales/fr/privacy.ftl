command-privacy = Ce que Fourhand conserve sur toi, à exporter ou à effacer
privacy-page =
    ### Tes données
    Fourhand conserve ton identifiant Discord, ton nom d’affichage, tes préférences et tes parties : coups, résultats, cotes et statistiques. Il ne lit jamais les messages. Ta progression dans les leçons est aussi conservée. Il note tes décisions et garde tes positions coûteuses comme exercices.
    Il conserve aussi tes participations et tes résultats aux événements, séries, défis et donnes du jour.
    Les données d’un serveur sont supprimées 30 jours après le départ du bot. Là où il n’a jamais été membre, elles restent jusqu’à ce que tu les effaces. Les boutons ci-dessous valent pour tous les serveurs et toutes les discussions où tu as joué.
    Le bot sauvegarde ses données chaque jour et avant une mise à jour. Les données effacées restent sept jours au plus dans ces copies.
button-export = Exporter
button-erase = Effacer
privacy-export = Tout ce qui est conservé sur toi. Les coups de chaque partie sont dans `/history`.
privacy-question = Effacer ton nom, tes résultats, tes cotes, tes notes, tes exercices et tes préférences sur tous les serveurs ? C’est irréversible. Les autres gardent leurs parties, sans nom à ta place. Les messages déjà dans Discord restent.
button-erase-for-good = Tout effacer
button-keep-data = Garder
privacy-erased = Tes données sont effacées. Si tu rejoues, tu repars de zéro.
privacy-erased-in-part = Tes données sont effacées, sauf sur les serveurs où une table ouverte porte encore ton nom. Tape `/privacy` sur ceux-là pour terminer.
refused-erase-while-seated = Tu as une place à la table de { $channel } ; termine la partie ou quitte-la d’abord.
erased-member = Anonyme
