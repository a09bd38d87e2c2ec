"""Names and right-to-left lines."""

import pytest

from bot.ui.kit.bidi import keep_in_order
from bot.ui.kit.names import names_at_table, safe_name
from bot.ui.kit.words import LANGUAGES, words_for
from engine.table.erasure import ERASED
from engine.table.state import Member

LRI, RLI, FSI, PDI = "\u2066\u2067\u2068\u2069"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", "@\u200beveryone"),
        ("<@12>", "\\<@\u200b12\\>"),
        ("**a**", "\\*\\*a\\*\\*"),
        ("a\u202eb\nc", "ab c"),
        ("\u200b", "?"),
        ("界" * 32, "界" * 6 + "…"),
        ("نور", f"{FSI}نور{PDI}"),
    ],
)
def test_a_name_is_plain_short_text(name, shown):
    assert safe_name(name) == shown


@pytest.mark.parametrize(
    ("formatted", "sent"),
    [
        (f"### دور {FSI}Ana{PDI}\n- نعم", f"### {RLI}دور {FSI}Ana{PDI}{PDI}\n- {RLI}نعم{PDI}"),
        (f"اكتب `/{FSI}spades{PDI} start`", f"{RLI}اكتب {LRI}`/spades start`{PDI}{PDI}"),
        (f"{FSI}**{PDI}نعم**", f"{RLI}**نعم**{PDI}"),
        (f"{FSI}1{PDI}/{FSI}صفر{PDI}", f"{FSI}1{PDI}/{FSI}صفر{PDI}"),
        (f"هنا {FSI}https://x.invalid/1{PDI} .", f"{RLI}هنا https://x.invalid/1 .{PDI}"),
    ],
)
def test_a_right_to_left_line_is_isolated_without_breaking_its_markup(formatted, sent):
    assert keep_in_order(formatted) == sent


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Sam", "Sam"], ["Sam 1", "Sam 2"]),
        (["Sam", "S\u0430m", "sam 2"], ["Sam 1", "S\u0430m 3", "sam 2"]),
        (["Christopher Alexander", "Christopher Adams"], ["Christ…xander", "Christ…Adams"]),
        (["Dee"], ["Dee 2"]),
        (["\u3164", "\u2800\u200d"], ["? 1", "? 2"]),
        (["মিতা", "মাতা"], ["মিতা", "মাতা"]),
    ],
)
def test_no_two_seats_go_by_the_same_name(names, shown):
    seats = dict.fromkeys(range(4)) | {n: Member(n + 1, name) for n, name in enumerate(names)}
    for language in LANGUAGES:
        told = names_at_table(words_for(language), seats)
        assert told == shown + ["Ada", "Bo", "Cy", "Dee"][len(names) :]


def test_erased_members_are_told_apart_too():
    names = names_at_table(words_for("en"), {0: ERASED, 1: ERASED})
    assert names == ["Former player 1", "Former player 2"]
