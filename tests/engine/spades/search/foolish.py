"""Count the cards of a finished Classic deal that its player's partner would call foolish.

It shares no code with the players or with `engine.spades.oddities`.
"""

KINDS = ("threw-top-card", "declined-trick", "won-dearly", "took-partners-trick")


def rank(card):
    return "23456789TJQKA".index(card[0])


def beats(card, best):
    return rank(card) > rank(best) if card[1] == best[1] else card[1] == "S"


def foolish_moves(bids, plays):
    """Yield (index, kind) for `plays`, the deal's 52 pairs of seat and card."""
    tricks = [0] * 4
    for first in range(0, 52, 4):
        taker, best = plays[first]
        led = best[1]
        for index in range(first + 1, first + 4):
            seat, card = plays[index]
            bidders = [s for s in (seat, seat ^ 2) if isinstance(bids[s], int)]
            needed = seat in bidders and sum(bids[s] - tricks[s] for s in bidders) > 0
            nil_alive = any(isinstance(bids[s], str) and not tricks[s] for s in range(4))
            if needed and not nil_alive:
                hand = [c for s, c in plays[index:] if s == seat]
                others = [c for s, c in plays[index:] if s != seat]
                legal = [c for c in hand if c[1] == led] or hand
                whose = "theirs" if taker != seat ^ 2 else "ours" if taker in bidders else "a bag"
                if kind := judge(card, legal, others, best, whose, last=index == first + 3):
                    yield index, kind
            if beats(card, best):
                taker, best = seat, card
        tricks[taker] += 1


def judge(card, legal, others, best, whose, last):
    def is_top(card):
        return not any(c[1] == card[1] and rank(c) > rank(card) for c in others)

    winners = [c for c in legal if beats(c, best)]
    lower = [c for c in legal if c[1] == card[1] and rank(c) < rank(card)]
    if card not in winners:
        if is_top(card) and lower:
            return "threw-top-card"
        return "declined-trick" if last and winners and whose == "theirs" else None
    if whose == "ours" and winners != legal and (last or is_top(best)):
        return "took-partners-trick"
    return "won-dearly" if last and set(lower) & set(winners) else None
