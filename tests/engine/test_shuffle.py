from hashlib import sha256

from engine.cards import PACK
from engine.shuffle import Shuffle, commitment

SEED = "00" * 32


def test_the_shuffle_is_the_one_that_is_written_down():
    def digest(deal, item):
        return sha256(f"fourhand:1:{SEED}:42:{deal}:{item}".encode()).digest()

    shuffle = Shuffle(SEED, "42")
    for deal in (1, 2, -1):
        order = sorted(PACK, key=lambda card: digest(deal, card))
        assert [set(hand) for hand in shuffle.hands(deal, PACK)] == [
            set(order[seat::4]) for seat in range(4)
        ]
    assert shuffle.first_dealer() == digest(0, "dealer")[-1] % 4
    assert commitment(SEED) == sha256(SEED.encode()).hexdigest()


def test_the_salt_changes_the_deal_and_the_seed_is_never_printed():
    assert Shuffle(SEED, "1").hands(1, PACK) != Shuffle(SEED, "2").hands(1, PACK)
    assert SEED not in repr(Shuffle(SEED, "1"))
