from engine.spades.review import Mistake
from engine.table.movers import made_in_person
from tests.engine.table.tables import advance, started


def test_a_missed_move_is_excused_and_the_rest_of_its_deal_is_not():
    table, log = started(), []
    while not table.match.progress.deals_scored:
        view = table.engine.view(table.match.state, 0)
        table = advance(table, idle=[0] if table.engine.decision(view) == 4 else ())
        log += [table.match.last] if table.match.last not in log else []
    # The last card is played by the table.
    assert made_in_person(table, log, 0) == {1: {each: each not in (4, 13) for each in range(14)}}
    assert not any(made_in_person(table, log, 1)[1].values())

    bid, card = (Mistake(trick, (), "", "", 0.1, "best-odds") for trick in (None, 4))
    assert table.engine.excusing((bid, card), {4, 13}) == (bid,)
