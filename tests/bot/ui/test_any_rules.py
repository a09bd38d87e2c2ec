"""Every screen of a match, at every step, under rules chosen at random from Options."""

import re
from random import Random
from types import SimpleNamespace

import pytest

from bot.ui.catalogue import RETROSPECTS, SCREENS
from bot.ui.kit.display import Display
from bot.ui.kit.rule_pages import RulePages
from bot.ui.kit.words import LANGUAGES, words_for
from bot.ui.pages import history
from bot.ui.pages.help import rules_page
from bot.ui.spades.bidding import blind_question
from bot.ui.table import frame, sheet
from bot.ui.table.scene import Scene
from engine.games import GAMES
from engine.table import lobby, play
from engine.table.duties import next_duty, perform
from engine.table.state import Member, Options, Table
from engine.table.terms import Terms, after_choice, open_choices, rules_in, terms_of
from engine.table.view import table_view
from tests.bot.ui.test_samples import EMOJI, LONGEST_NAMES, text_of
from tests.wire.components import COMPONENTS_V2, flatten
from tests.wire.message_limits import check_message


def checked(message):
    files = [SimpleNamespace(name=file.name, data=b"") for file in message.files]
    fields = {**message._asdict(), "files": files}
    form = SimpleNamespace(**fields, flags=COMPONENTS_V2, embeds=[])
    check_message(form, flatten(message.components), EMOJI.values())
    return message


def random_terms(game, rng):
    """Whatever is on offer can be chosen, and is then in force."""
    engine, terms = GAMES[game], terms_of(game, Terms({}))
    for rule in rules_in(engine) + rng.sample(rules_in(engine), 3):
        if choices := open_choices(engine, terms.rules, rule):
            choice = rng.choice(choices)
            terms = after_choice(game, terms, "rule", f"{rule.name}:{choice.value}")
            assert choice.holds(terms.rules)
    return terms


def course(game, terms, rng):
    options = Options(terms.rules | {"deals": 3}, 30, minutes=rng.choice((None, 5)))
    table = Table("t" * 12, game, 1, 1, options, f"{rng.getrandbits(256):064x}", pictures=True)
    for number, name in enumerate((*LONGEST_NAMES, "trick"), 1):
        table = lobby.join(table, Member(number, name, newcomer=True), None, 0)
    yield table
    table, now = lobby.start(table, 1, "1", 0), 0
    while table.ending is None:
        yield table
        now, match, duty = now + 3, table.match, next_duty(table, 0)
        if duty.kind in ("time", "automatic") and duty.at <= now:
            table = perform(table, duty, "", now)
            continue
        seat = match.progress.waiting[0]
        view = table.engine.view(match.state, seat)
        daring = {"redeal", "bid:blind"}.intersection(table.engine.actions(view))
        move = min(daring) if daring else table.engine.choose(view, "easy", rng)
        table = play.make_move(table, seat, move, "person", now)
    yield table


@pytest.mark.parametrize("seed", range(18))
def test_every_screen_is_within_discords_limits_and_offers_the_open_moves(seed):
    rng, game = Random(seed), "hazari" if seed % 9 == 8 else "spades"
    language = LANGUAGES[seed // 2] if seed % 2 else "en"
    display = Display(words_for(language), text_only=seed % 3 == 0, emoji=EMOJI)
    terms = random_terms(game, rng)
    if seed % 4 == 0 and game == "spades":
        for choice in ("solo:off", "bidding:team", "blind:7"):
            terms = after_choice(game, terms, "rule", choice)
    pages = RulePages(display.words, game, terms, SCREENS[game].targets, "fhx:{}".format)
    shown = [pages.group_page(group, "", "fhx:back") for group in GAMES[game].rule_book]
    shown.append(rules_page(game, terms.rules, display.words, 45))
    in_play = []
    for table in course(game, terms, rng):
        public = table_view(table, None)
        shown.append(frame.board(public, display))
        if table.match is None:
            continue
        for seat in {rng.randrange(4), *public.waiting[:1]}:
            view = table_view(table, seat)
            in_play += [panel := frame.panel(view, display), sheet.sheet_page(Scene(view, display))]
            ids = [part.get("custom_id", "") for part in flatten(panel.components)]
            for action in {"redeal", "look", "bid:blind"}.intersection(view.actions):
                assert any(each.endswith(action.removeprefix("bid")) for each in ids)
            if "bid:blind" in view.actions:
                in_play.append(blind_question(Scene(view, display)))
    for deal in range(1, public.deals_scored + 1):
        scene = Scene(public, display)
        in_play.append(sheet.deal_page(Scene(table_view(table, 0), display), deal))
        for step in range(len(RETROSPECTS[game].steps(scene)) + 1):
            in_play.append(history.deal_page(scene, deal, step, "0:1"))
    said = "\n".join(text_of(checked(message)) for message in in_play)
    for message in shown:
        checked(message)
    if language == "en" and game == "spades":
        assert bool(re.search(r"\bbooks?\b", said, re.I)) == bool(table.rules.dialect)
        assert "trick" in said, "a member's name stays as it is"
        assert table.rules.has_nils or not re.search(r"\bnil\b", said, re.I)
        assert not (table.rules.dialect and re.search("tricks|Last trick", said))


def test_options_has_every_rule():
    for engine in GAMES.values():
        if engine.rule_book:
            keys = {key for rule in rules_in(engine) for key in rule.keys}
            assert keys | {"target"} == engine.rules_type.model_fields.keys()


def test_a_bid_of_the_closer_shows_the_total_and_sends_the_share():
    terms = terms_of("spades", Terms(GAMES["spades"].presets["club"]))
    tables = (t for t in course("spades", terms, Random(1)) if t.match)
    table = next(t for t in tables if t.match.state.deal.bids.count(None) == 3)
    view = table_view(table, table.match.progress.waiting[0])
    panel, held = frame.panel(view, Display(words_for("en"))), view.match.partner_share
    assert f"Your partner has {held}." in text_of(panel)
    bids = [p for p in flatten(panel.components) if ":bid:" in p.get("custom_id", "")]
    assert int(bids[0]["label"]) == max(4, held)
    assert all(int(p["label"]) == held + int(p["custom_id"].split(":")[-1]) for p in bids)


def test_a_computer_waits_before_its_lead_ends_the_chance_of_a_misdeal():
    def wait_for_the_lead(rules):
        options = Options(
            terms_of("spades", Terms({"first_deal": "bids-itself"} | rules)).rules, 30
        )
        tables = (Table("t", "spades", 1, 1, options, f"{seed:064x}") for seed in range(9))
        begun = (lobby.start(lobby.join(t, Member(1, "Ana"), None, 0), 1, "1", 0) for t in tables)
        return next(duty.at for t in begun if (duty := next_duty(t, 1)).kind == "computer")

    assert wait_for_the_lead({}) < 1
    assert wait_for_the_lead({"misdeal": True}) == 8
