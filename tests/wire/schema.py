"""Checks a request against Discord's own OpenAPI schema, if a copy lies beside the project."""

import re
import warnings
from functools import cache
from pathlib import Path

import jsonschema_rs
import orjson

SCHEMA_FILE = Path(__file__).resolve().parents[3] / "shared/discord-openapi/openapi.json"
NOT_CHECKED = (
    "Requests were not checked against Discord's schema: "
    "put openapi.json from discord/discord-api-spec in ../shared/discord-openapi/"
)
JSON, MULTIPART = "application/json", "multipart/form-data"
# The spellings that Discord documents for a query.
BOOLEANS = {"True": True, "true": True, "1": True, "False": False, "false": False, "0": False}


@cache
def discords_schema(file=SCHEMA_FILE):
    """The schema; or None, with a warning, if the file is not there."""
    if not file.is_file():
        warnings.warn(NOT_CHECKED, stacklevel=1)
        return None
    return Schema(orjson.loads(file.read_bytes()))


class Schema:
    def __init__(self, document):
        self._document = document
        self._validators = {}
        # Fewest blanks first, so that /users/@me is not taken for /users/{user_id}.
        templates = sorted(document["paths"], key=lambda template: template.count("{"))
        self._patterns = [
            (re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", template)), template)
            for template in templates
        ]

    def complaint(self, method, path, query=None, body=None, *, content_type=JSON, files=()):
        """What is wrong with a request, or None. `files` names a multipart body's other parts."""
        return next(self._complaints(method, path, query or {}, body, content_type, files), None)

    def _complaints(self, method, path, query, body, content_type, files):
        matches = ((pattern.fullmatch(path), template) for pattern, template in self._patterns)
        match, template = next((each for each in matches if each[0]), (None, None))
        methods = self._document["paths"].get(template, {})
        if (operation := methods.get(method.lower())) is None:
            yield "Discord has no such route"
            return
        parameters = [*methods.get("parameters", ()), *operation.get("parameters", ())]
        for place, given in ("path", match.groupdict()), ("query", query):
            known = {each["name"]: each for each in parameters if each["in"] == place}
            yield from self._check_parameters(place, known, given)
        yield from self._check_body(operation.get("requestBody", {}), body, content_type, files)

    def _check_parameters(self, place, known, given):
        for name, parameter in known.items():
            if parameter.get("required") and name not in given:
                yield f"the {place} lacks {name}"
        for name, text in given.items():
            if name not in known:
                yield f"the {place} takes no {name}"
                continue
            schema = known[name]["schema"]
            # A URL has only text, so any reading of it that fits will do.
            readings = text, BOOLEANS.get(text, text), int(text) if text.isdecimal() else text
            if not any(map(self._validator(schema).is_valid, readings)):
                yield f"{name}={text} in the {place}"

    def _check_body(self, wanted, body, content_type, files):
        if body is None:
            if wanted.get("required"):
                yield "the body is missing"
            return
        if content_type not in wanted.get("content", ()):
            yield f"it takes no {content_type} body"
            return
        for name in files:
            if not re.fullmatch(r"files\[\d\]", name):
                yield f"a part named {name}"
        validator = self._validator(wanted["content"][content_type]["schema"])
        if not validator.is_valid(body):
            error = max(_leaves(validator.iter_errors(body)), key=_depth)
            yield f"body/{'/'.join(map(str, error.instance_path))}: {error.message[:300]}"

    def _validator(self, schema):
        key = orjson.dumps(schema)
        if key not in self._validators:
            whole = {**schema, "components": {"schemas": self._document["components"]["schemas"]}}
            self._validators[key] = jsonschema_rs.Draft202012Validator(whole)
        return self._validators[key]


def _leaves(errors):
    """The errors inside every union, but for the branches that are for another `type`."""
    for error in errors:
        branches = [
            branch
            for branch in getattr(error.kind, "context", ())
            if not any(each.instance_path == [*error.instance_path, "type"] for each in branch)
        ]
        yield from _leaves(each for branch in branches for each in branch) if branches else [error]


def _depth(error):
    return len(error.instance_path)
