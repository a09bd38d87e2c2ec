"""What is said of channels and threads is true of the place where it is read."""

import re

from bot.ui.events.public import note_line
from bot.ui.events.scene import EventScene
from bot.ui.kit.display import Display
from bot.ui.kit.refusals import refusal_text
from bot.ui.kit.words import _sources, words_for
from engine.errors import Refused
from engine.event.state import Note
from tests.engine.event.running import signed_up

ENGLISH = words_for("en")


def test_no_refusal_sends_somebody_in_a_dm_to_another_channel_or_a_thread():
    elsewhere = re.compile(r"(another|free) channel|or a thread")
    codes = [
        key.removeprefix("refused-")
        for key, sources in _sources("en").items()
        if key.startswith("refused-") and elsewhere.search(sources[0])
    ]
    codes.remove("missing-permissions")  # A DM has none to miss.
    assert "channel-taken" in codes
    for code in codes:
        refusal = Refused(code, link="there", game="spades")
        assert elsewhere.search(refusal_text(ENGLISH, refusal))
        assert not re.search("channel|thread", refusal_text(ENGLISH, refusal, in_dm=True))


def test_a_note_stored_without_its_reason_blames_no_permission():
    scene = EventScene(signed_up("spades", "night", 1), Display(ENGLISH))
    assert note_line(scene, Note("no-threads")) == (
        "Discord would not open a thread here. So the tables share this channel."
    )
