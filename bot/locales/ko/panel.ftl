page-your-turn = **내 차례예요.** { $when }
