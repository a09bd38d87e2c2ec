page-your-turn = **এবার আপনার পালা।** { $when }
