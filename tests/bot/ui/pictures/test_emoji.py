import re
import subprocess
import sys
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

from bot.ui.pictures.emoji import EMOJI_NAMES, card_emoji, emoji_png, suit_emoji
from bot.ui.pictures.names import DRAWN_CARDS
from engine.cards import PACK, SUITS

FACES = [name for name in EMOJI_NAMES if name.startswith(("card", "suit"))]


def opened(name):
    return Image.open(BytesIO(emoji_png(name))).convert("RGBA")


def deck(four_colours):
    cards = [card_emoji(card, four_colours) for card in DRAWN_CARDS]
    return cards + [suit_emoji(suit, four_colours) for suit in SUITS]


def ink(name):
    """The emoji in black and white, so that only its shapes are left."""
    return opened(name).convert("L").point(lambda level: 255 * (level > 128))


def test_the_names_are_valid_and_cover_both_decks():
    assert {*deck(True), *deck(False)} == set(FACES)
    assert all(re.fullmatch(r"\w{2,29}_v\d", name, re.ASCII) for name in EMOJI_NAMES)
    assert len({name.lower() for name in EMOJI_NAMES}) == len(EMOJI_NAMES)


def test_the_decks_differ_only_in_clubs_and_diamonds():
    differing = {card for card in DRAWN_CARDS if card_emoji(card, True) != card_emoji(card, False)}
    assert differing == {card for card in PACK if card[1] in "CD"}


def test_every_emoji_is_a_small_square_with_clear_corners():
    for name in EMOJI_NAMES:
        image = opened(name)
        assert image.size == (128, 128)
        assert image.getpixel((0, 0))[3] == 0
        assert name.startswith("pips") or image.getpixel((64, 64))[3] > 250
        assert len(emoji_png(name)) < 6000


@pytest.mark.parametrize(
    ("suit", "four_colours", "channel"),
    [("H", True, 0), ("C", True, 1), ("D", True, 2), ("D", False, 0), ("C", False, None)],
)
def test_suits_have_their_decks_colour(suit, four_colours, channel):
    for name, point in (
        (suit_emoji(suit, four_colours), (64, 64)),
        (card_emoji("7" + suit, four_colours), (91, 91)),
    ):
        colour = opened(name).getpixel(point)[:3]
        assert (colour.index(max(colour)) if max(colour) > 60 else None) == channel


@pytest.mark.parametrize("four_colours", [True, False])
def test_emoji_differ_by_shape_at_the_size_of_text(four_colours):
    small = {name: ink(name).resize((22, 22), Image.Resampling.BOX) for name in deck(four_colours)}
    for one, other in combinations(small, 2):
        pixels = ImageStat.Stat(ImageChops.difference(small[one], small[other])).sum[0] / 255
        assert pixels > 10, (one, other)


def test_no_rank_touches_its_suit():
    for card in PACK:
        image = ink(card_emoji(card, True))
        ImageDraw.floodfill(image, (91, 91), 128)
        left, top, _, _ = image.point(lambda level: level == 128).getbbox()
        assert min(left, top) > 55, card


@pytest.mark.parametrize(
    "call",
    [lambda: card_emoji("1S", True), lambda: suit_emoji("", True), lambda: emoji_png("AS")],
)
def test_an_unknown_name_is_refused(call):
    with pytest.raises(ValueError, match=r"'(1S|AS|)'"):
        call()


def test_naming_emoji_does_not_load_pillow():
    code = "import sys, bot.ui.pictures.emoji as e; e.card_emoji('AS', True); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "bot.ui.pictures.emoji" in modules
    assert "PIL" not in modules
