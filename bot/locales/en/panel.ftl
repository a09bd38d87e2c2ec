page-your-turn = **It's your turn.** { $when }
