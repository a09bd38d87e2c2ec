page-your-turn = **Du bist dran.** { $when }
