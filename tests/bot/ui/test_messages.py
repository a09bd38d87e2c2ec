"""The Fluent files against each other, and against the code that asks for their messages."""

import ast
import re
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from bot.ui.kit.words import LANGUAGES, Words, words_for
from engine.game import EndedBy
from engine.games import GAMES
from engine.spades.hints import Reason
from engine.table.state import Ending, Lapse, Outage

ROOT = Path(__file__).parents[3]
TRANSLATED = [language for language in LANGUAGES if language != "en"]
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
NODES = [
    node
    for package in ("bot", "cogs", "engine")
    for path in (ROOT / package).rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
]


class Message(Visitor):
    def __init__(self, entry, entries):
        self.variables, self.cases, self.forms, self.text = set(), {}, [], ""
        self._entries = entries
        self.visit(entry.value)

    def visit_MessageReference(self, node):
        self.visit(self._entries[node.id.name].value)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_TextElement(self, node):
        self.text += node.value

    def visit_SelectExpression(self, node):
        keys = {getattr(v.key, "name", None) or v.key.value for v in node.variants}
        if keys & PLURAL_FORMS - {"other"}:
            self.forms.append(keys)
        else:
            self.cases[node.selector.id.name] = keys
        self.generic_visit(node)


def messages(language):
    files = (ROOT / "bot" / "locales" / language).glob("*.ftl")
    entries = [entry for file in files for entry in parse(file.read_text(encoding="utf-8")).body]
    assert [entry.content for entry in entries if isinstance(entry, ftl.Junk)] == []
    found = [entry for entry in entries if isinstance(entry, ftl.Message)]
    assert [key for key, n in Counter(each.id.name for each in found).items() if n > 1] == []
    by_key = {entry.id.name: entry for entry in found}
    return {key: Message(entry, by_key) for key, entry in by_key.items()}


ENGLISH = messages("en")


def constants(node):
    """The strings that an argument can be, if it is one or a choice between some."""
    if isinstance(node, ast.IfExp):
        return constants(node.body) + constants(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def calls_of(*names):
    for node in NODES:
        called = node.func if isinstance(node, ast.Call) and node.args else None
        if getattr(called, "id", None) in names or getattr(called, "attr", None) in names:
            yield node


def test_every_message_that_the_code_names_exists_and_is_given_its_variables():
    for names, prefix in ((("words", "say", "described"), ""), (("Refused",), "refused-")):
        for call in calls_of(*names):
            given = {keyword.arg for keyword in call.keywords}
            for key in constants(call.args[0]):
                assert None in given or ENGLISH[prefix + key].variables <= given, key
    wanted = {
        f"refused-{key}" for call in calls_of("IllegalMove") for key in constants(call.args[0])
    }
    wanted |= {f"reason-{reason}" for reason in get_args(Reason)}
    wanted |= {f"ending-{ending}" for ending in get_args(Ending) if ending not in ("won", "played")}
    wanted |= {f"lapse-{lapse}" for lapse in get_args(Lapse)}
    wanted |= {f"ended-by-{reason}" for reason in get_args(EndedBy)}
    wanted |= {f"outage-{outage}" for outage in get_args(Outage)}
    for game in GAMES.values():
        wanted |= {f"preset-{name}" for name in game.presets}
        wanted |= {f"rule-{name}{part}" for name in game.house_rules for part in ("", "-about")}
    assert wanted - ENGLISH.keys() == set()


def test_no_message_is_unused():
    """A key is named in full, or is made by an f-string from strings that the code has."""
    strings = {value.replace("_", "-") for node in NODES for value in constants(node)}
    patterns = {
        "".join(re.escape(p.value) if isinstance(p, ast.Constant) else "(.+)" for p in node.values)
        for node in NODES
        if isinstance(node, ast.JoinedStr)
        and any("-" in c for p in node.values for c in constants(p))
    }
    patterns |= {each.replace("(.+)", "(.+?)") for each in patterns}
    patterns |= {
        each.replace("{}", "(.+)") for each in strings if re.fullmatch(r"[a-z-]+-\{}", each)
    }

    def used(key):
        key = key.removesuffix("-in-dm")
        made = filter(None, (re.fullmatch(pattern, key) for pattern in patterns))
        return key in strings or any(strings.issuperset(match.groups()) for match in made)

    assert not used("refused-for-no-reason")
    assert [key for key in ENGLISH if not used(key)] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translation_has_the_same_messages_variables_and_commands(language):
    translated = messages(language)
    assert translated.keys() == ENGLISH.keys()
    for key, message in translated.items():
        english = ENGLISH[key]
        # A count that only chooses a plural form has no use in a language without them.
        assert english.variables - {"count"} <= message.variables <= english.variables, key
        assert set(re.findall(r"/[a-z]+\b", english.text)) <= set(
            re.findall(r"/[a-z]+", message.text)
        ), key
        assert message.text.count("`") % 2 == 0, key
        for selector, cases in english.cases.items():
            assert selector == "rank" or message.cases.get(selector) == cases, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_formats_and_fits_where_it_goes(language):
    words = words_for(language)
    for key, message in ENGLISH.items():
        for value in (0, 1, 2, 3, 11, 100):
            text = words(key, **dict.fromkeys(message.variables, value))
            if (
                "count" in message.variables
                and value == 100
                and "100" in words_for("en")(key, **dict.fromkeys(message.variables, 100))
            ):
                assert "100" in text, key
            if re.search(
                r"^(command|option|choice|preset|menu)-|-(command|option)\b|^rule-.*about", key
            ):
                assert len(text) <= 100, key
            if key.startswith("button-"):
                assert len(text) <= 34, key


@pytest.mark.parametrize("language", [each for each in TRANSLATED if each == "ar"])
def test_arabic_has_its_own_plural_forms(language):
    assert {"one", "two", "few", "many"} <= messages(language)["spades-bags"].forms[0]


def test_a_hosts_messages_may_refer_to_others_and_a_broken_one_is_english(tmp_path, monkeypatch):
    for language, source in (
        ("en", "own-broken = Whole\n"),
        ("de", "own-outer =\n  { -own }: { button-hand }\n-own = Tisch\nown-broken = {\n"),
    ):
        (tmp_path / language).mkdir()
        (tmp_path / language / "own.ftl").write_text(source, "utf-8-sig", newline="\r\n")
    monkeypatch.setattr("bot.ui.kit.words.WORD_FOLDERS", [ROOT / "bot" / "locales", tmp_path])
    words = Words("de")
    assert words("own-outer") == f"Tisch: {words_for('de')('button-hand')}"
    assert words("own-broken") == "Whole"


@pytest.mark.parametrize("language", TRANSLATED)
def test_digits_are_those_of_the_scores_beside_them(language):
    for file in (ROOT / "bot" / "locales" / language).glob("*.ftl"):
        assert re.findall(r"[^\D0-9]", file.read_text(encoding="utf-8")) == [], file.name
