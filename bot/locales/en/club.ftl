preset-club = Club
refused-rules-solo-team = Team bidding needs partners and Solo has none, so choose one of them.
refused-rules-blind-needs-team = A blind bid needs team bidding, so start from a preset other than Club.
refused-rules-needs-nil = That rule needs nil, and these rules have none; start from another preset.
refused-opening-card = The first trick opens with the lowest club, so play one of the lit cards.
refused-partner-looks-first = Your partner may still bid blind, so your cards stay face down until they decide.
reason-blind-bid = You are far enough behind for a blind bid to be the best chance.
reason-misdeal = This hand is too weak to keep, so ask for new cards.
