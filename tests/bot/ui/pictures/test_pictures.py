from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.ui.pictures import rounds, rows
from bot.ui.pictures.chart import RatingChart, match_axis, rating_axis
from bot.ui.pictures.deck import card_sprite
from bot.ui.pictures.lettering import lettering
from bot.ui.pictures.rounds import RoundsPicture, Throw
from bot.ui.pictures.rows import Row, RowsPicture
from bot.ui.pictures.trick import LastTrick, Seat, TrickPicture
from engine.cards import PACK

SEATS = tuple(Seat(i + 1, i % 2, card, i, 3) for i, card in enumerate(("AS", "TD", "QC", "LJ")))
EMPTY_SEATS = tuple(seat._replace(card=None) for seat in SEATS)
TRICK = TrickPicture(SEATS)
LAST = ("2H", "9H", "KH", "3C")
ROUND = RoundsPicture(tuple(Throw(i + 1, i, PACK[i::13]) for i in range(4)))
HANDS = RowsPicture(tuple(Row(PACK[i::4], i + 1, i) for i in range(4)))
PICTURES = (
    TRICK._replace(winner=0, last=LastTrick(LAST, 2)),
    ROUND._replace(winner=1, points=160),
    HANDS,
    RatingChart(tuple(i * 37 % 101 for i in range(5000))),
)


def grey(picture):
    return Image.open(BytesIO(picture.png())).convert("L")


def change(one, other):
    """Where two pictures plainly differ in greyscale."""
    return ImageChops.difference(grey(one), grey(other)).point(lambda level: 255 * (level > 40))


def quarter(mask):
    """The seat whose part of the table holds the middle of a change."""
    left, top, right, bottom = mask.getbbox()
    x, y = (left + right - mask.width) / 2, (top + bottom - mask.height) / 2
    if abs(y) > 40:
        return 0 if y > 0 else 2
    return 1 if x < 0 else 3


def with_seat(index, **changes):
    return TrickPicture((*SEATS[:index], SEATS[index]._replace(**changes), *SEATS[index + 1 :]))


@pytest.mark.parametrize("picture", PICTURES, ids=lambda picture: type(picture).__name__)
def test_a_picture_is_hashable_small_and_wider_than_high(picture):
    assert type(picture)(*picture) in {picture}
    assert len(picture.png()) < 40_000
    assert grey(picture).height < grey(picture).width == 640


def test_pictures_come_out_the_same_from_threads_and_cold_caches():
    expected = [picture.png() for picture in PICTURES]
    card_sprite.cache_clear()
    lettering.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda picture: picture.png(), PICTURES * 3)) == expected * 3


def test_the_table_keeps_its_size():
    assert grey(TrickPicture(EMPTY_SEATS)).size == grey(PICTURES[0]).size == (640, 320)


@pytest.mark.parametrize("seat", range(4))
def test_everything_about_a_seat_is_drawn_at_its_place_clockwise_from_the_bottom(seat):
    for changes in ({"card": "7H"}, {"card": None}, {"tricks": 13}, {"bid": 9}, {"number": 8}):
        assert quarter(change(TRICK, with_seat(seat, **changes))) == seat


@pytest.mark.parametrize("seat", range(4))
def test_the_winner_and_the_turn_show_in_greyscale(seat):
    waiting = TrickPicture(EMPTY_SEATS)
    for mark in (
        change(TRICK, TRICK._replace(winner=seat)),
        change(waiting, waiting._replace(turn=seat)),
    ):
        assert quarter(mark) == seat
        assert ImageStat.Stat(mark).sum[0] / 255 > 2000


def test_every_bid_and_side_looks_different():
    pictures = [with_seat(1, bid=bid) for bid in (None, "nil", "blind nil", *range(1, 14))]
    pictures += [with_seat(1, side=side) for side in (0, 2, 3)]
    assert len({picture.png() for picture in pictures}) == len(pictures)


def test_the_last_trick_stays_in_its_corner_and_shows_its_winner():
    pictures = [TRICK._replace(last=LastTrick(LAST, winner)) for winner in range(4)]
    for index, picture in enumerate(pictures):
        _, _, right, bottom = change(TRICK, picture).getbbox()
        assert right < 170
        assert bottom < 125
        assert change(picture, pictures[index - 1]).getbbox()


@pytest.mark.parametrize("picture", PICTURES[:3], ids=lambda picture: type(picture).__name__)
def test_the_two_colour_deck_can_be_chosen(picture):
    assert picture.png() != picture._replace(four_colours=False).png()


@pytest.mark.parametrize("winner", range(4))
def test_the_winning_row_is_marked_and_shows_its_points(winner):
    won = ROUND._replace(winner=winner, points=95)
    for other in (ROUND, won._replace(points=100)):
        _, top, _, bottom = change(won, other).getbbox()
        assert {(y - rounds.MARGIN) // rounds.ROW_HEIGHT for y in (top, bottom)} == {winner}


def test_a_round_keeps_its_size_as_groups_are_thrown():
    thrown = RoundsPicture((Throw(1, 0, PACK[:3]), Throw(2, 1), Throw(3, 2), Throw(4, 3)))
    assert grey(thrown).size == grey(ROUND).size


@pytest.mark.parametrize("gaps", [(), (3, 6, 9)])
@pytest.mark.parametrize("count", [1, 7, 8, 13])
def test_every_card_of_a_row_shows_in_order_inside_the_picture(count, gaps):
    cards = PACK[:count]
    picture = RowsPicture((Row(cards, 1, gaps=gaps),))
    edge = 0
    for index in range(count):
        swapped = Row((*cards[:index], "AH", *cards[index + 1 :]), 1, gaps=gaps)
        left, _, right, _ = change(picture, RowsPicture((swapped,))).getbbox()
        assert edge < left < right - 25 < 640 - 25 - rows.MARGIN
        edge = right


def test_a_mark_moves_with_its_card():
    plain = Row(PACK[:13])
    marked = [RowsPicture((plain._replace(marked=(card,)),)) for card in plain.cards]
    lefts = [change(RowsPicture((plain,)), picture).getbbox()[0] for picture in marked]
    assert lefts == sorted(set(lefts))


@pytest.mark.parametrize(
    ("picture", "message"),
    [
        (RowsPicture(()), "one or more rows"),
        (RowsPicture((Row(PACK[:14]),)), "at most 13"),
        (with_seat(0, card="10S"), "cannot draw '10S'"),
        (RatingChart(()), "at least one rating"),
    ],
)
def test_what_cannot_be_drawn_is_refused(picture, message):
    with pytest.raises(ValueError, match=message):
        picture.png()


@pytest.mark.parametrize("lowest", [-1234, -1, 0, 999, 5000])
@pytest.mark.parametrize("span", [0, 1, 4, 17, 400, 9999])
def test_the_axes_have_a_few_numbers_and_fit_the_data(lowest, span):
    levels = rating_axis(lowest, lowest + span)
    assert levels[0] <= lowest <= lowest + span <= levels[-1]
    assert 3 <= len(levels) <= 6
    matches = match_axis(1, 1 + span)
    assert 1 <= matches[0] <= matches[-1] <= 1 + span
    assert len(matches) <= 7


@pytest.mark.parametrize(
    ("ratings", "low", "high"),
    [
        ((1000,), 0.4, 0.6),
        ((7,) * 9, 0.4, 0.6),
        ((1000, 1020), 0.8, 1),
        ((-10, -50), 0, 0.25),
        (tuple(range(5000)), 0.7, 1),
    ],
)
def test_the_newest_rating_is_a_white_dot_at_its_height(ratings, low, high):
    image = grey(RatingChart(ratings))
    _, top, _, bottom = image.point(lambda level: level > 245).getbbox()
    assert bottom - top <= 12
    assert low < 1 - (top + bottom) / 2 / image.height < high
