"""Builds a slash command as the client would, from what the bot has synced."""

SUBCOMMAND, GROUP, STRING, INTEGER, BOOLEAN, USER, CHANNEL, NUMBER = 1, 2, 3, 4, 5, 6, 7, 10
PYTHON_TYPES = {STRING: str, INTEGER: int, BOOLEAN: bool, NUMBER: (int, float)}


class NotPossible(Exception):
    """Discord's client would not let a person do this."""


def command_data(command, subcommand_names, values):
    data = {"id": command["id"], "name": command["name"], "type": 1, "resolved": {}}
    definition, level = command, data
    for name in subcommand_names:
        definition = _option_named(definition, name)
        level["options"] = [{"name": name, "type": definition["type"]}]
        level = level["options"][0]
    for option in definition.get("options", ()):
        if option["type"] in (SUBCOMMAND, GROUP):
            raise NotPossible(f"{definition['name']} needs a subcommand")
        if option.get("required") and option["name"] not in values:
            raise NotPossible(f"{option['name']} is required")
    level["options"] = [
        _filled(_option_named(definition, name), value, data["resolved"])
        for name, value in values.items()
    ]
    return data


def _option_named(definition, name):
    for option in definition.get("options", ()):
        if option["name"] == name:
            return option
    raise NotPossible(f"{definition['name']} has no {name}")


def _filled(option, value, resolved):
    if option["type"] == USER:
        resolved.setdefault("users", {})[str(value.id)] = value.user_payload
        if value.present:
            resolved.setdefault("members", {})[str(value.id)] = value.payload()
        value = str(value.id)
    elif option["type"] == CHANNEL:
        resolved.setdefault("channels", {})[str(value.id)] = {**value.payload(), "permissions": "0"}
        value = str(value.id)
    elif not _accepts(option, value):
        raise NotPossible(f"{option['name']} does not accept {value!r}")
    return {"name": option["name"], "type": option["type"], "value": value}


def _accepts(option, value):
    if not isinstance(value, PYTHON_TYPES[option["type"]]):
        return False
    if option.get("choices"):
        return any(choice["value"] == value for choice in option["choices"])
    size, bound = (len(value), "length") if option["type"] == STRING else (value, "value")
    least, most = option.get(f"min_{bound}"), option.get(f"max_{bound}")
    return (least is None or size >= least) and (most is None or size <= most)
