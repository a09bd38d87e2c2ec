page-your-turn = **C’est à toi.** { $when }
