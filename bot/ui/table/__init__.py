"""A table's screens: the same frame for every game."""

from bot.old_names import names_now_in

__getattr__ = names_now_in("bot.ui.table.frame", "board panel recap review ping leave_question")
