preset-club = Club
refused-rules-solo-team = Die Teamansage braucht Partner, und bei Solo gibt es keine; wähle eins von beiden.
refused-rules-blind-needs-team = Eine Blindansage braucht die Teamansage; geh von einer anderen Vorlage als Club aus.
refused-rules-needs-nil = Diese Regel braucht die Null, und die gibt es hier nicht; geh von einer anderen Vorlage aus.
refused-opening-card = Der erste Stich beginnt mit dem niedrigsten Kreuz; spiel eine der hellen Karten.
refused-partner-looks-first = Dein Partner kann noch blind ansagen; bis dahin bleiben deine Karten verdeckt.
reason-blind-bid = Bei diesem Rückstand ist eine Blindansage die beste Chance.
reason-misdeal = Dieses Blatt ist zu schwach; verlange neue Karten.
