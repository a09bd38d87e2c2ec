import pytest

from bot.ui.kit.words import Words
from bot.ui.pages.status import status_page
from bot.values.findings import Status
from tests.wire.components import flatten


@pytest.mark.parametrize("short", [False, True])
def test_status_says_when_the_bot_is_short_of_processor(short):
    page = status_page(Status(3, 1e9, None, [], [], short), Words("en"))
    assert ("Short of processor" in repr(page)) == short


def test_an_error_is_one_line_of_inline_code_which_a_phone_wraps():
    page = status_page(Status(3, 1e9, None, [], ["```a\n# **b**"], False), Words("en"))
    said = [part["content"] for part in flatten(page.components) if "content" in part]
    assert said[-1].splitlines()[1:] == ["- `'''a # **b**`"]
