"""What Discord refuses in a message, as error 50035."""

from tests.wire import components as kind
from tests.wire.errors import require_form

BLOCKS = {kind.ROW, kind.SECTION, kind.TEXT, kind.GALLERY, kind.FILE, kind.SEPARATOR}
MAX_FILE_BYTES = 10 * 1024 * 1024


def check_message(form, flat_components, emoji_ids):
    if form.flags & kind.COMPONENTS_V2:
        _check_v2(form, flat_components)
    else:
        _check_classic(form)
    require_form(len(form.files) <= 10, "more than 10 files")
    for file in form.files:
        require_form(len(file.data) <= MAX_FILE_BYTES, "a file over 10 MiB")
    custom_ids = [each["custom_id"] for each in flat_components if "custom_id" in each]
    require_form(len(set(custom_ids)) == len(custom_ids), "a custom_id appears twice")
    for component in flat_components:
        _check_component(component, form, emoji_ids)


def _check_v2(form, flat_components):
    require_form(not form.content and not form.embeds, "content or embeds in a V2 message")
    require_form(form.components, "an empty message")
    require_form(len(flat_components) <= 40, "more than 40 components")
    texts = (each.get("content", "") for each in flat_components if each["type"] == kind.TEXT)
    require_form(sum(map(len, texts)) <= 4000, "more than 4000 characters")
    _check_types(form.components, BLOCKS | {kind.CONTAINER}, "a V2 message")


def _check_classic(form):
    require_form(form.content or form.embeds or form.components or form.files, "an empty message")
    _check_length(form.content, 0, 2000, "content")
    _check_length(form.components, 0, 5, "the list of rows")
    _check_types(form.components, {kind.ROW}, "a message without the V2 flag")
    _check_length(form.embeds, 0, 10, "the list of embeds")
    require_form(sum(map(_checked_embed_size, form.embeds)) <= 6000, "embeds over 6000 characters")


def _checked_embed_size(embed):
    fields = embed.get("fields", [])
    _check_length(fields, 0, 25, "the list of fields")
    parts = [
        (embed.get("title", ""), 256),
        (embed.get("description", ""), 4096),
        (embed.get("footer", {}).get("text", ""), 2048),
        (embed.get("author", {}).get("name", ""), 256),
        *((field["name"], 256) for field in fields),
        *((field["value"], 1024) for field in fields),
    ]
    for text, limit in parts:
        _check_length(text, 0, limit, "a part of an embed")
    return sum(len(text) for text, _ in parts)


def _check_component(component, form, emoji_ids):
    children = component.get("components", ())
    match component["type"]:
        case kind.BUTTON:
            _check_button(component, emoji_ids)
        case kind.TEXT:
            _check_length(component.get("content"), 1, 4000, "a text")
        case kind.ROW:
            _check_length(children, 1, 5, "a row")
            if len(children) > 1 or children[0]["type"] not in kind.SELECTS:
                _check_types(children, {kind.BUTTON}, "a row")
        case kind.CONTAINER:
            _check_length(children, 1, 40, "a container")
            _check_types(children, BLOCKS, "a container")
        case kind.SECTION:
            _check_length(children, 1, 3, "a section")
            _check_types(children, {kind.TEXT}, "a section")
            require_form("accessory" in component, "a section without an accessory")
            _check_types([component["accessory"]], {kind.BUTTON, kind.THUMBNAIL}, "an accessory")
        case kind.GALLERY:
            _check_length(component["items"], 1, 10, "a gallery")
            for item in component["items"]:
                _check_media(item["media"], form)
        case kind.THUMBNAIL:
            _check_media(component["media"], form)
        case kind.FILE:
            _check_media(component["file"], form)
        case select if select in kind.SELECTS:
            _check_select(component, emoji_ids)


def _check_button(button, emoji_ids):
    require_form(button.get("label") or button.get("emoji"), "a button with no label or emoji")
    _check_length(button.get("label"), 0, 80, "a label")
    _check_emoji(button.get("emoji"), emoji_ids)
    if button.get("style") == kind.LINK_STYLE:
        _check_length(button.get("url"), 1, 512, "a link")
    else:
        _check_length(button.get("custom_id"), 1, 100, "a custom_id")


def _check_select(select, emoji_ids):
    _check_length(select.get("custom_id"), 1, 100, "a custom_id")
    _check_length(select.get("placeholder"), 0, 150, "a placeholder")
    if select["type"] != kind.STRING_SELECT:
        return
    options = select.get("options")
    _check_length(options, 1, 25, "a menu")
    require_form(select.get("max_values", 1) <= len(options), "max_values exceeds the options")
    require_form(len({each["value"] for each in options}) == len(options), "a value appears twice")
    for option in options:
        _check_length(option["label"], 1, 100, "an option's label")
        _check_length(option["value"], 1, 100, "an option's value")
        _check_length(option.get("description"), 0, 100, "an option's description")
        _check_emoji(option.get("emoji"), emoji_ids)


def _check_emoji(emoji, emoji_ids):
    if emoji:
        valid = int(emoji["id"]) in emoji_ids if emoji.get("id") else not emoji["name"].isascii()
        require_form(valid, "an invalid emoji")


def _check_media(media, form):
    scheme, _, name = media["url"].partition("://")
    if scheme == "attachment":
        require_form(any(file.name == name for file in form.files), f"{name} is not attached")


def _check_types(components, allowed, place):
    for component in components:
        if component["type"] not in allowed:
            require_form(False, f"a component of type {component['type']} in {place}")


def _check_length(value, least, most, what):
    length = len(value or ())
    if not least <= length <= most:
        require_form(False, f"{what} has length {length}, outside {least} to {most}")
