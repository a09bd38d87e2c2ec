page-your-turn = **حان دورك.** { $when }
