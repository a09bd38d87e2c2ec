page-your-turn = **轮到你了。** { $when }
