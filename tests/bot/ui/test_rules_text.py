import pytest

from bot.ui.kit.page_breaks import in_pages
from bot.ui.kit.words import LANGUAGES, words_for
from bot.ui.pages.help import rules_lines
from engine.spades.rules import PRESETS


def first_page(rules):
    return "\n".join(in_pages(rules_lines("spades", rules, words_for("en")))[0])


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_page_ends_in_a_list_or_on_a_heading(language):
    for game, rules in [("hazari", {}), *(("spades", each) for each in PRESETS.values())]:
        lines = rules_lines(game, rules, words_for(language))
        pages = in_pages(lines)
        assert len(pages) > 1
        assert [line for page in pages for line in page] == lines
        assert not any(page[0].startswith("- ") for page in pages)
        assert words_for(language)("rules-here") not in [page[-1] for page in pages]


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        *(({"pack": pack}, "jokers") for pack in ("jokers", "jokers-red", "jjdd", "jjsd")),
        ({"deuces_high": True}, "above the ace"),
        ({"bidding": "team"}, "chooses the total"),
        ({"bidding": "whiz"}, "spades that you hold, or nil"),
        ({"bidding": "suicide"}, "One partner bids nil"),
    ],
)
def test_the_first_page_has_the_tables_own_cards_and_bidding(rules, said):
    assert said in first_page(rules)
    assert said not in first_page({})


def test_team_bids_are_not_said_to_add_up():
    assert "add up" in first_page({})
    assert "add up" not in first_page({"bidding": "team"})


@pytest.mark.parametrize("rules", [{}, {"blind_nil": "off"}, {"bidding": "mirror"}])
def test_blind_nil_is_scored_only_where_it_can_be_bid(rules):
    said = "\n".join(rules_lines("spades", rules, words_for("en")))
    assert "Nil: +100 if kept" in said
    assert ("blind nil doubles" in said) == (not rules)
