page-your-turn = **輪到你了。** { $when }
