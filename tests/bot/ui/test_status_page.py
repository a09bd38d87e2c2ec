import pytest

from bot.ui.kit.words import Words
from bot.ui.pages.status import status_page
from bot.values.findings import Status


@pytest.mark.parametrize("short", [False, True])
def test_status_says_when_the_bot_is_short_of_processor(short):
    page = status_page(Status(3, 1e9, None, [], [], short), Words("en"))
    assert ("Short of processor" in repr(page)) == short
