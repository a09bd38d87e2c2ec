"""Names and right-to-left lines."""

import pytest

from bot.ui.kit.bidi import keep_in_order
from bot.ui.kit.names import safe_name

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
