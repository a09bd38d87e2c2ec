"""Most tests play deals of Spades whose grades they never look at, and each takes real thought."""

from bot.grading.grader import Grader

_grade = Grader._grade


async def only_when_asked(grader, table, moves, seat, deal, *, awaited):
    """In the place of `Grader._grade`. The queue still runs, and Review still gets its prices."""
    if awaited or table.game != "spades":
        await _grade(grader, table, moves, seat, deal, awaited=awaited)
    else:
        await grader._store.grades.give_up(table.id, seat, deal)
