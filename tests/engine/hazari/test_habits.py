from engine.cards import PACK
from engine.hazari.menu import strongest_first
from engine.hazari.players import expert
from engine.hazari.protocol import answer_move
from engine.hazari.splits import groups_of
from engine.shuffle import Shuffle

DEALS = [Shuffle("habits", "").hands(number, PACK) for number in range(60)]


def listed(split):
    return [list(group) for group in groups_of(split)]


def test_the_expert_answers_as_many_as_have_always_kept_their_opening_split():
    hand = next(h for h, *_ in DEALS if expert.arrange(h) != expert.against(3).arrange(h))
    for arrange, pressing_up in ((strongest_first, 3), (expert.arrange, 0)):
        earlier = [[listed(arrange(each)) for each in hands] for hands in DEALS[:6]]
        request = {"seat": 0, "dealer": 3, "hand": list(hand), "seed": 1, "level": "expert"}
        move = answer_move(request | {"op": "move", "game": "hazari", "earlier": earlier})["move"]
        assert move == listed(expert.against(pressing_up).arrange(hand))
