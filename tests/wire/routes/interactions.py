"""Answers to interactions, and whatever is sent later through their tokens."""

from tests.wire.components import EPHEMERAL
from tests.wire.errors import ApiError, Rule, require_form
from tests.wire.ids import BOT_ID
from tests.wire.interactions import (
    COMMAND,
    COMPONENT,
    DEFERRED_MESSAGE,
    DEFERRED_UPDATE,
    MODAL,
    NEW_MESSAGE,
    UPDATE,
)
from tests.wire.mentions import INTERACTION_DEFAULT
from tests.wire.routes.routing import Routes

routes = Routes()
MOST_FOLLOW_UPS = 5
MESSAGE = "/webhooks/{application}/{token}/messages/{message}"


@routes.add("POST", "/interactions/{interaction}/{token}/callback")
def answer(discord, call, _interaction_id, token):
    interaction = discord.interactions.awaiting_answer(token)
    answer_type, body = call.body.get("type"), call.body.get("data") or {}
    channel = interaction.channel
    if answer_type in (NEW_MESSAGE, DEFERRED_MESSAGE):
        interaction.message = channel.post(
            body if answer_type == NEW_MESSAGE else None,
            call.uploads,
            INTERACTION_DEFAULT,
            _viewer(interaction, body),
        )
    elif answer_type in (UPDATE, DEFERRED_UPDATE):
        require_form(interaction.source, "a command has no message to update")
        if answer_type == UPDATE:
            channel.edit(interaction.source, body, call.uploads)
        interaction.message = interaction.source
    else:
        require_form(answer_type == MODAL, f"an answer of type {answer_type}")
    discord.interactions.mark_answered(interaction, answer_type)
    wants_response = call.query.get("with_response", "").lower() in ("1", "true")
    return _callback_response(interaction) if wants_response else None


@routes.add("PATCH", MESSAGE)
def edit_message(discord, call, _application_id, token, message_id):
    message = _find(discord, token, message_id)
    message.channel.edit(message, call.body, call.uploads)
    return message.payload()


@routes.add("POST", "/webhooks/{application}/{token}")
def follow_up(discord, call, _application_id, token):
    interaction = discord.interactions.with_live_token(token)
    channel, message = interaction.channel, interaction.message
    if channel.guild.limits_follow_ups and len(interaction.followups) >= MOST_FOLLOW_UPS:
        raise ApiError(400, 40094, rule=Rule.FOLLOW_UPS)
    if message and message.loading and not message.deleted:
        # It fills in the deferred answer, and is as public or private as that was.
        channel.edit(message, call.body, call.uploads)
    else:
        viewer = _viewer(interaction, call.body)
        message = channel.post(call.body, call.uploads, INTERACTION_DEFAULT, viewer)
    interaction.followups += (message,)
    return {**message.payload(), "webhook_id": str(BOT_ID)}


@routes.add("DELETE", MESSAGE)
def delete_message(discord, _call, _application_id, token, message_id):
    message = _find(discord, token, message_id)
    message.channel.delete_message(message)


@routes.add("GET", MESSAGE)
def get_message(discord, _call, _application_id, token, message_id):
    return _find(discord, token, message_id).payload()


def _viewer(interaction, body):
    private = (body.get("flags") or 0) & EPHEMERAL or not interaction.channel.guild.external_apps
    return interaction.member if private else None


def _find(discord, token, message_id):
    """A token reaches only its own answer and its own follow-ups."""
    interaction = discord.interactions.with_live_token(token)
    for message in (interaction.message, *interaction.followups):
        if message is None or message.deleted or message.channel.deleted:
            continue
        is_original = message_id == "@original" and message is interaction.message
        if is_original or message_id == str(message.id):
            return message
    raise ApiError(404, 10008)


def _callback_response(interaction):
    summary = {"id": str(interaction.id), "type": COMPONENT if interaction.source else COMMAND}
    resource = {"type": interaction.answer}
    if message := interaction.message:
        summary |= {
            "response_message_id": str(message.id),
            "response_message_loading": message.loading,
            "response_message_ephemeral": message.ephemeral,
        }
        if interaction.answer in (NEW_MESSAGE, UPDATE):
            resource["message"] = message.payload()
    return {"interaction": summary, "resource": resource}
