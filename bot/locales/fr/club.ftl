preset-club = Club
refused-rules-solo-team = L’annonce par équipe demande des partenaires et Solo n’en a pas ; choisis l’un des deux.
refused-rules-blind-needs-team = L’annonce à l’aveugle demande l’annonce par équipe ; pars d’une autre variante que Club.
refused-rules-needs-nil = Cette règle demande le nil, absent de ces règles ; pars d’une autre variante.
refused-opening-card = Le premier pli s’ouvre avec le plus petit trèfle ; joue une des cartes actives.
refused-partner-looks-first = Ton partenaire peut encore annoncer à l’aveugle ; tes cartes restent cachées jusqu’à son choix.
reason-blind-bid = Avec un tel retard, l’annonce à l’aveugle est ta meilleure chance.
reason-misdeal = Cette main est trop faible ; demande de nouvelles cartes.
