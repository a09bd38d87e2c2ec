"""Requests, screens and commands against Discord's own schema."""

import json

import aiohttp
import pytest

from bot.discord_io.bodies import body_of
from bot.ui.kit.components import File
from bot.ui.kit.words import LANGUAGES
from bot.ui.pictures.emoji import EMOJI_NAMES
from bot.ui.samples import samples
from tests.wire.errors import Rule
from tests.wire.schema import JSON, MULTIPART, NOT_CHECKED, SCHEMA_FILE, discords_schema

needs_schema = pytest.mark.skipif(not SCHEMA_FILE.is_file(), reason=NOT_CHECKED)
POST = "/channels/1/messages"
ROW = {"type": 1, "components": [{"type": 2, "style": 1, "custom_id": "a", "label": "a" * 81}]}


def test_a_run_without_the_schema_says_so(tmp_path):
    with pytest.warns(UserWarning, match="not checked against Discord's schema"):
        assert discords_schema(tmp_path / "openapi.json") is None


@needs_schema
@pytest.mark.parametrize(
    ("request_", "complaint"),
    [
        (("GET", "/channels/1/nothing"), "no such route"),
        (("PUT", POST), "no such route"),
        (("GET", "/channels/None"), "channel_id=None in the path"),
        (("GET", POST, {"limit": "101"}), "limit=101 in the query"),
        (("GET", POST, {"wait": "1"}), "the query takes no wait"),
        (("POST", "/webhooks/1/t", {"wait": "yes"}, {}), "wait=yes in the query"),
        (("POST", POST), "the body is missing"),
        (("DELETE", f"{POST}/1", {}, {}), "takes no application/json body"),
        (("POST", POST, {}, {"attachments": [{"id": 0}]}), "body/attachments/0/id"),
        (
            ("POST", "/interactions/1/t/callback", {}, {"type": 4, "data": {"components": [ROW]}}),
            "body/data/components/0/components/0/label",
        ),
    ],
)
def test_it_names_what_is_wrong(request_, complaint):
    assert complaint in discords_schema().complaint(*request_)


@needs_schema
@pytest.mark.parametrize(
    ("attachment", "part", "broken"),
    [("0", "files[0]", []), (0, "files[0]", [Rule.SCHEMA]), ("0", "upload", [Rule.SCHEMA])],
)
async def test_the_loopback_records_a_bad_upload(discord, channel, attachment, part, broken):
    form = aiohttp.FormData()
    form.add_field("payload_json", json.dumps({"attachments": [{"id": attachment}]}))
    form.add_field(part, b"score", filename="score.txt")
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {discord.token}"}) as session:
        await session.post(f"{discord.api_url}/channels/{channel.id}/messages", data=form)
    assert discord.take_violations() == broken


@needs_schema
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sample_fits_every_way_of_sending_it(language):
    ways = [
        ("POST", POST, {"nonce": "n", "enforce_nonce": True}),
        ("PATCH", f"{POST}/1", {}),
        ("POST", "/interactions/1/t/callback", {"callback": 4, "private": True}),
        ("POST", "/interactions/1/t/callback", {"callback": 7}),
        ("POST", "/webhooks/1/t", {"private": True}),
        ("PATCH", "/webhooks/1/t/messages/@original", {}),
    ]
    # Cards are text until their emoji have been uploaded.
    deck = {name: 10**18 + number for number, name in enumerate(EMOJI_NAMES)}
    for name, sample in samples(language, emoji={} if language == "de" else deck):
        message = sample._replace(files=tuple(File(each.name, b"png") for each in sample.files))
        for method, path, how in ways:
            body = body_of(message, **how)
            payload = body.get("payload") or json.loads(body["multipart"][0]["value"])
            complaint = discords_schema().complaint(
                method,
                path,
                body=json.loads(json.dumps(payload)),
                content_type=MULTIPART if message.files else JSON,
                files=[part["name"] for part in body.get("multipart", ())[1:]],
            )
            assert complaint is None, (name, method, path)


@needs_schema
async def test_the_commands_fit(discord, bot):
    await discord.until(lambda: discord.commands)
    assert discord.violations == []
