command-privacy = What Fourhand stores about you; export it or erase it
privacy-page =
    ### Your data
    Fourhand stores your Discord id and display name, your preferences, and the matches you play: moves, results, ratings and statistics. It never reads messages. It also keeps your place in the lessons. It grades your decisions, and keeps your costly positions as drills.
    It also stores your entries and results in events, series, challenges and daily deals.
    A server's data is removed 30 days after the bot leaves it. Where it was never a member, data stays until you erase it. The buttons below cover every server and chat where you have played.
    The bot backs up its data every day and before an upgrade. Erased data stays in those copies for seven days at most.
button-export = Export
button-erase = Erase
privacy-export = Everything stored about you. Each match's moves are in `/history`.
privacy-question = Erase your name, results, ratings, grades, drills and preferences in every server? This cannot be undone. Other players keep their matches, with no name on your seat. Messages already in Discord stay.
button-erase-for-good = Erase for good
button-keep-data = Keep it
privacy-erased = Your data is erased. If you play again, you start afresh.
privacy-erased-in-part = Your data is erased, except in servers where an open table still names you. Type `/privacy` in those to finish.
refused-erase-while-seated = You have a seat at the table in { $channel }; finish or leave it first.
erased-member = Former player
