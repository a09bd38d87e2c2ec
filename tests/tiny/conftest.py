from pathlib import Path
from unittest.mock import patch

import pytest

from bot.ui.catalogue import RETROSPECTS, SCREENS, add_game
from bot.ui.kit.words import WORD_FOLDERS, words_for
from engine.games import GAMES
from tests.tiny.game import Tiny
from tests.tiny.screens import TinyRetrospect, TinyScreens


@pytest.fixture(autouse=True)
def tiny():
    """The game is listed for one test, before that test's bot is made."""
    words = Path(__file__).parent / "words"
    with patch.dict(GAMES), patch.dict(SCREENS), patch.dict(RETROSPECTS):
        add_game(Tiny(), TinyScreens(), TinyRetrospect(), words)
        yield GAMES["tiny"]
    WORD_FOLDERS.remove(words)
    words_for.cache_clear()
