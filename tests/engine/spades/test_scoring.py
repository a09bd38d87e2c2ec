"""Any sequence of legal moves ends in the score that the rules give, worked out afresh here."""

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.games import GAMES
from engine.shuffle import Shuffle

SPADES = GAMES["spades"]
NIL_STAKES = {"nil": 100, "blind nil": 200}


def tricks_by_seat(leader, cards):
    taken = [0] * 4
    for start in range(0, 52, 4):
        trick = cards[start : start + 4]
        merit = [(c[1] == "S", c[1] == trick[0][1], "23456789TJQKA".index(c[0])) for c in trick]
        leader = (leader + merit.index(max(merit))) % 4
        taken[leader] += 1
    return taken


def team_score(bids, taken, score, bags):
    numbered = [(bid, n) for bid, n in zip(bids, taken, strict=True) if bid not in NIL_STAKES]
    contract, made = sum(bid for bid, _ in numbered), sum(n for _, n in numbered)
    score += 10 * contract if made >= contract else -10 * contract
    extra = max(made - contract, 0) + sum(taken) - made
    for bid, tricks in zip(bids, taken, strict=True):
        score += NIL_STAKES.get(bid, 0) * (-1 if tricks else 1)
    return score + extra - 100 * ((bags + extra) // 10), (bags + extra) % 10


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.randoms(use_true_random=True))
def test_a_match_of_any_legal_moves_adds_up(rng):
    state = SPADES.start(SPADES.rules_from({}), Shuffle(str(rng.random()), "salt"))
    while (progress := SPADES.progress(state)).winner is None:
        if progress.automatic:
            seat, move, _ = progress.automatic
        else:
            [seat] = progress.waiting
            moves = SPADES.actions(SPADES.view(state, seat))
            # Low bids more often, or every match would be lost in two deals.
            move = rng.choice(moves[:5] if rng.random() < 0.9 else moves)
        state = SPADES.apply(state, seat, move)

    totals = [(0, 0), (0, 0)]
    for sheet in state.sheets:
        deal = sheet.deal
        taken = tricks_by_seat((deal.dealer + 1) % 4, [card for _, card in deal.plays])
        totals = [team_score(deal.bids[t::2], taken[t::2], *totals[t]) for t in range(2)]
        (first, _), (second, _) = totals
        over = first != second and (max(first, second) >= 500 or min(first, second) <= -200)
        assert list(zip(sheet.score, sheet.bags, strict=True)) == totals
        assert sheet.winner == (int(second > first) if over else None)
