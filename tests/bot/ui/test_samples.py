"""Every kind of screen, in every language and look."""

import json
import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.ui.hazari.rounds import all_rounds
from bot.ui.kit.display import Display
from bot.ui.kit.words import LANGUAGES, words_for
from bot.ui.pictures.emoji import EMOJI_NAMES
from bot.ui.samples import samples
from bot.ui.samples.matches import sample_match
from bot.ui.table.frame import panel
from bot.ui.table.scene import Scene
from engine.hazari.deal import Round
from engine.table.kinds import Duplicate
from engine.table.view import table_view
from tests.engine.table.tables import started, until
from tests.wire.components import COMPONENTS_V2, flatten
from tests.wire.message_limits import check_message

EMOJI = {name: 10**18 + number for number, name in enumerate(EMOJI_NAMES)}
# Every character of these doubles in length when it is escaped.
LONGEST_NAMES = [mark * 32 for mark in "*_~"]
RIGHT_TO_LEFT, LEFT_MARK = "\u2067", "\u200e"


def text_of(message):
    return "\n".join(part["content"] for part in flatten(message.components) if "content" in part)


@pytest.fixture(scope="module")
def english():
    return dict(samples("en"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("text_only", [False, True])
def test_every_sample_is_within_discords_limits(language, text_only):
    for name, message in samples(language, emoji=EMOJI, text_only=text_only, names=LONGEST_NAMES):
        files = [SimpleNamespace(name=file.name, data=b"") for file in message.files]
        flags = 0 if message.content else COMPONENTS_V2
        form = SimpleNamespace(**{**message._asdict(), "files": files}, flags=flags, embeds=[])
        check_message(form, flatten(message.components), EMOJI.values())
        assert not (name.endswith("panel") and files), name
        for row in (
            part["components"] for part in flatten(message.components) if part["type"] == 1
        ):
            labels = [each["label"] for each in row if "label" in each and not each.get("disabled")]
            assert len(set(labels)) == len(labels), (name, labels)


def test_text_only_has_no_picture_no_sign_of_a_suit_and_no_pip():
    for name, message in samples("en", emoji=EMOJI, text_only=True):
        sent = json.dumps(message.components, ensure_ascii=False)
        assert all(isinstance(file.content, bytes) for file in message.files), name
        assert not re.search(r'<:|"emoji"|[♠♥♣♦●○◆👑🟧🟪🤝]|\w·\w', sent), name


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_card_in_text_is_bold_inside_bold(language):
    for name, message in samples(language):
        for line in text_of(message).splitlines():
            for card in re.finditer(r"\*\*`[^`]+`\*\*", line):
                assert line[: card.start()].count("**") % 2 == 0, (name, line)


def test_two_colours_are_obeyed_in_text_buttons_and_pictures():
    for name, message in samples("en", emoji=EMOJI, four_colours=False):
        assert "_4c" not in json.dumps(message.components), name
        assert not any(getattr(file.content, "four_colours", False) for file in message.files), name


def test_an_arabic_line_runs_from_the_right_unless_it_starts_with_a_card():
    for name, message in samples("ar"):
        for line in text_of(message).splitlines():
            bare = re.sub(r"^(#+|-#|-|\d+\.) ", "", line)
            assert RIGHT_TO_LEFT not in bare or bare[0] in (RIGHT_TO_LEFT, LEFT_MARK), (name, line)


def test_an_arabic_score_sheet_names_its_columns_from_the_right():
    lines = text_of(dict(samples("ar"))["hazari-result"]).splitlines()
    [columns] = [line for line in lines if "Alex" in line and "Dee" in line]
    assert columns.startswith(RIGHT_TO_LEFT)


def test_arabic_totals_places_and_group_names_run_from_the_right():
    shown = {name: text_of(message) for name, message in samples("ar")}
    assert re.search("\u2068240\u2069 · \u2068120\u2069", shown["hazari-history-match"])
    assert f"{RIGHT_TO_LEFT}\u2068`1`\u2069 " in shown["night-standings"]
    group = words_for("ar")("hazari-with-ranks", kind="x", ranks="K·K·Q")
    assert group.startswith(RIGHT_TO_LEFT)


def test_the_last_hazari_deal_names_each_taker_once(english):
    assert "You\u00a090+65+85 · Sam\u00a0120" in text_of(english["hazari-next-deal-panel"])


def test_a_match_put_aside_names_the_button_beside_it(english):
    panel = english["spades-aside-panel"]
    assert "Press **Resume**" in text_of(panel)
    assert "Resume" in [part.get("label") for part in flatten(panel.components)]


def test_a_score_sheet_says_that_its_numbers_are_totals(english):
    for name in ("spades-sheet-panel", "hazari-sheet-panel", "hazari-result"):
        assert "The score after each deal" in text_of(english[name])


@pytest.mark.parametrize(("language", "note"), [("en", "thrown later"), ("ar", "رُميت لاحقًا")])
def test_a_finished_hazari_deal_says_why_one_of_two_equal_groups_won(language, note):
    table = sample_match(("Alex",), 0, "hazari", 360)[-1]
    scene = Scene(table_view(table, 0), Display(words_for(language)))
    thrown = [("AH", "KH", "QH"), ("6S", "7S", "8S"), ("AD", "KD", "QD"), ("5H", "5C", "JH")]
    deal = SimpleNamespace(rounds=[Round.thrown(3, tuple(thrown))])
    [shown] = all_rounds(scene, deal)
    [line] = [line for line in shown["content"].splitlines() if note in line]
    assert scene.names[1] in line
    assert not line.startswith(f"-# {RIGHT_TO_LEFT}")


def test_no_line_is_swallowed_by_the_list_before_it(english):
    assert "\n\n**Win**" in text_of(english["spades-rules"])
    assert "\n\n**Night:**" in text_of(english["help-events"])


def test_a_panel_speaks_from_the_readers_side_and_keeps_the_seats_in_place(english):
    for name in ("spades-first-card-panel", "spades-playing-panel", "spades-bidding-panel"):
        seats = flatten(english[name].components)[3]["content"].splitlines()[:4]
        assert all(map(str.__contains__, seats, ("Sam", "Cy", "Dee", "You")))
    text = text_of(english["spades-playing-panel"])
    assert re.match(r"\*\*Us \S+\*\* · need \d more\nThem ", text)
    assert not re.search(r"\d/\d", text)


def test_why_names_a_partners_odd_card_and_a_reason(english):
    assert re.search(r"Trick \d+ .*\nIt .*\n-# \w", text_of(english["spades-why-panel"]))


def test_a_row_is_one_suit(english):
    parts = flatten(english["spades-first-card-panel"].components)
    rows = [[each["custom_id"] for each in p["components"]] for p in parts if p["type"] == 1]
    assert rows[-1][0].endswith(":more")
    assert sum(map(len, rows[:-1])) == 13
    assert all(len(row) <= 4 and len({card[-1] for card in row}) == 1 for row in rows[:-1])


def test_tips_and_rules_fit_the_rules_in_force(english):
    mirror = text_of(english["spades-mirror-panel"])
    assert "number of spades" in mirror
    assert not re.search("stakes|aces", mirror)
    solo = text_of(english["spades-solo-rules"])
    assert "+50" in solo
    assert not re.search("teams|Partners", solo)


def test_hashes_and_seeds_are_only_under_options_more_and_history(english):
    pages = ("shuffle", "options", "more-panel", "history-match")
    long = {name for name, each in english.items() if re.search("[0-9a-f]{64}", text_of(each))}
    assert long == {f"{g}-{page}" for g in ("spades", "hazari") for page in pages}
    assert "1453700000000000000" in text_of(english["spades-shuffle"])


def test_a_duplicate_table_offers_no_review_that_would_be_refused():
    table = until(started(), lambda table: table.match.progress.deal == 2)
    duplicate = replace(table, event=Duplicate("night", round=1, deals=4, computers=""))
    panels = (panel(table_view(each, 0), Display(words_for("en"))) for each in (table, duplicate))
    assert [":review:1" in repr(each) for each in panels] == [True, False]
