import re
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from engine.cards import PACK
from engine.errors import Refused
from engine.games import GAMES
from engine.record.format import DamagedRecord
from engine.record.read import read_record
from engine.record.tell import tell
from engine.record.write import write_record
from engine.table import endings, presence
from engine.table.kinds import Daily
from engine.table.state import Member
from tests.engine.played import SHORTEST, begun, played

HERE = Path(__file__).parent
SAMPLES = {game: (HERE / f"{game}-1.txt").read_text(encoding="utf-8") for game in GAMES}
DATE, FOUR = "2026-01-31", (1, 2, 3, 4)


def told(content):
    return "\n".join(tell(read_record(content if isinstance(content, bytes) else content.encode())))


def damage_in(text):
    with pytest.raises(DamagedRecord) as caught:
        read_record(text.encode())
    return caught.value


def round_trip(table, log):
    record = read_record(write_record(table, log, DATE).encode())
    assert [move for draw in record.draws for move in draw.moves] == [(m.seat, m.text) for m in log]
    assert record.rules == table.rules
    assert record.game.progress(record.state) == table.match.progress
    assert record.ending == table.ending
    assert record.lapses == {r.seat: r.lapse for r in table.results if r.lapse}
    assert "Final score" in "\n".join(tell(record))
    return record


def variants():
    for name, game in GAMES.items():
        rng, usual = Random(1), game.rules_from({"target": SHORTEST[name]})
        switches = [[], *([switch] for switch in game.house_rules)]
        switches += [
            rng.sample(list(game.house_rules), min(4, len(game.house_rules))) for _ in "123456"
        ]
        for names in dict.fromkeys(tuple(sorted(names)) for names in switches):
            try:
                rules = game.with_switches(usual, names).model_dump()
            except Refused:
                continue
            yield pytest.param(name, rules, id="+".join((name, *names)))


@pytest.mark.parametrize(("game", "rules"), list(variants()))
def test_a_match_under_any_rules_reads_back_as_it_was_played(game, rules):
    table, log = played(begun(game, **rules), whims=0.1, until=lambda t: t.match.progress.deal > 8)
    record = round_trip(table if table.ending else endings.void(table), log)
    assert record.places == tuple(result.place for result in table.results)


@pytest.mark.parametrize(
    ("game", "rules", "move", "telling"),
    [
        ("spades", {"blind_nil": "exchange", "floor": None}, "pass:", " passes "),
        ("hazari", {"redeal": True, "target": 2000}, "redeal", ", dealt again"),
    ],
)
def test_an_exchange_and_a_redeal_are_recorded(game, rules, move, telling):
    def happened(table):
        seen.append(table.match.last and table.match.last.text.startswith(move))
        return any(seen) and table.match.progress.deals_scored == table.match.progress.deal

    for seed in range(40):
        seen = []
        table, log = played(begun(game, seed=seed, **rules), whims=0.6, until=happened)
        if any(seen):
            break
    assert telling in "\n".join(
        tell(round_trip(table if table.ending else endings.void(table), log))
    )


@pytest.mark.parametrize("moves", [0, 3, 70])
@pytest.mark.parametrize("game", GAMES)
def test_every_early_ending_has_a_record(game, moves):
    table, log = played(
        begun(game, FOUR),
        whims=0.5 * (game == "hazari"),
        until=lambda t: (t.match.last or [0])[0] >= moves,
    )
    left = presence.leave(table, 2, 0)
    forfeited = presence.forfeit(table, 0, 0)
    for ended in (
        endings.void(left),
        endings.abandon(left),
        endings.stop(table, 1, moderator=True),
        endings.stop(left, 2, moderator=True),
        forfeited if forfeited.ending else endings.stop(forfeited, 3, moderator=True),
    ):
        round_trip(ended, log)


def test_a_forfeited_seat_is_placed_last_even_if_its_computer_wins():
    table, log = played(begun("hazari", FOUR, target=360))
    winner = table.match.progress.winner
    table = endings.finish(replace(table, ending=None).with_seat(winner, presence="forfeited"))
    assert round_trip(table, log).places[winner] == 4


def test_a_secret_seed_is_never_written():
    table = begun("spades")
    for secret in (table, replace(endings.close(table, "played"), daily=Daily(1, "x"))):
        with pytest.raises(ValueError, match="ended"):
            write_record(secret, [], DATE)


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("a\nseed: 1\r\u2028b", "a seed: 1 b"),
        ("#1 \x1b[2J\u202efan: x", "#1 [2Jfan: x"),
        ("", "?"),
        ("computer easy", "computer easy"),
        ("রিমা 玩家", "রিমা 玩家"),
    ],
)
def test_a_name_stays_a_name(name, read):
    table = endings.void(begun("spades").with_seat(0, member=Member(0, name)))
    assert round_trip(table, []).players[0].name == read


@pytest.mark.parametrize(
    ("game", "ending"),
    [
        (
            "spades",
            "Final score: Ana & Zoë 2, Computer 2 & Computer 4 113\n"
            "First place: Computer 2 & Computer 4",
        ),
        ("hazari", "Final score: Ana 170, Computer 2 0, Zoë 550, Computer 4 0\nFirst place: Zoë"),
    ],
)
def test_a_version_1_record_reads_for_ever(game, ending):
    assert told(SAMPLES[game]).endswith(ending)


def test_the_hands_are_those_of_the_documented_recipe():
    record = read_record(SAMPLES["hazari"].encode())
    for deal, hands, _ in record.draws:
        prefix = f"fourhand:1:{record.seed}:{record.salt}:{deal}:"
        order = sorted(PACK, key=lambda card: sha256((prefix + card).encode()).hexdigest())
        assert [set(hand) for hand in hands] == [set(order[seat::4]) for seat in range(4)]


SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "blank lines": lambda text: ("\n\n" + text.replace("\n", "\n \t\n")).encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "spaces": lambda text: text.replace(" ", "\t\xa0").replace("\n", "  \n  ").encode(),
    "end of file mark": lambda text: text.encode() + b"\x1a",
    "comments": lambda text: re.sub(r"(?m)^(score.*)", r"# a note\n\1 # ouch", text).encode(),
    "tens": lambda text: re.sub(r"\bT([CDHS])\b", r"10\1", text).encode(),
}


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize("game", GAMES)
def test_a_record_reads_the_same_however_it_was_saved(game, how):
    assert told(SAVED[how](SAMPLES[game])) == told(SAMPLES[game])


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-16-be", "utf-32"])
def test_an_encoding_that_would_be_a_guess_is_refused(encoding):
    with pytest.raises(DamagedRecord, match="save the file as UTF-8") as damage:
        read_record(SAMPLES["spades"].encode(encoding))
    if encoding == "cp1252":
        assert "Zoë" in SAMPLES["spades"].splitlines()[damage.value.line - 1]


def test_a_name_may_hold_the_replacement_character():
    assert "Zo\ufffd" in told(SAMPLES["spades"].replace("ë", "\ufffd"))


@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
@pytest.mark.parametrize("game", GAMES)
def test_letter_case_changes_only_the_names(game, case):
    assert told(case(SAMPLES[game])).lower() == told(SAMPLES[game]).lower()


@pytest.mark.parametrize(
    ("pattern", "replacement", "says"),
    [
        (r"record 1", "record 2", "upgrade"),
        (r"Fourhand record", "Shopping list", "not a Fourhand record"),
        (r"game: spades", "game: bridge", "only spades, hazari"),
        (r"shuffle: 1", "shuffle: 2", "only 1"),
        (r"seed: .", "seed: x", "hash on line 6"),
        (r"rule target: \d+", "rule target: 5", "cannot be `5`"),
        (r"rule solo", "rule polo", "no rule `polo`"),
        (r"seat 2: computer", "seat 2: robot", "person NAME"),
        (r"hand 3: ..", "hand 3: ZZ", "not a card"),
        (r"hand 2: (..) ..", r"hand 2: \1 \1", "the seed deals this seat"),
        (r"(20\. seat .): play ..", r"\1: play BJ", "does not hold it"),
        (r"(20\. seat .):", r"\1", "key: value"),
        (r"20\. seat .", "20. seat 5", "expected move 20"),
        (r"score: -?\d+", "score: 999", "makes it"),
        (r"ending: won", "ending: void", "win the match"),
        (r"places: .*", "places: 1 1 1 1", "places cannot be"),
        (r"\Z", "score: 1 2\n", "nothing may follow"),
        (r"date: .*", "date: " + "9" * 2000, "over 1000"),
    ],
)
def test_damage_is_named_with_its_line(pattern, replacement, says):
    text = SAMPLES["spades"]
    line = text.count("\n", 0, re.search(pattern, text).start()) + 1
    damaged = re.sub(pattern, replacement, text, count=1)
    for saved in (damaged, damaged.replace("\n", "\r\n")):
        assert damage_in(saved).line == line
        assert says in str(damage_in(saved))


def test_another_salt_is_caught_at_the_first_hand():
    damage = damage_in(SAMPLES["spades"].replace("salt: 1", "salt: 2"))
    assert "salt on line 8" in str(damage)
    assert SAMPLES["spades"].splitlines()[damage.line - 1].startswith("hand 1:")


def test_the_engines_reasons_count_seats_as_the_record_does():
    seat = int(re.search(r"20\. seat (.)", SAMPLES["spades"])[1]) % 4 + 1
    damage = damage_in(re.sub(r"\n20\. seat .", f"\n20. seat {seat}", SAMPLES["spades"]))
    assert f"not seat {seat}'s turn" in str(damage)


@pytest.mark.parametrize("game", GAMES)
def test_any_line_lost_doubled_or_cut_off_is_noticed_where_it_happened(game):
    lines = [line for line in SAMPLES[game].splitlines() if line and not line.startswith("#")]
    for place, line in enumerate(lines):
        before, after = lines[:place], lines[place + 1 :]
        assert damage_in("\n".join([*before, line, line, *after])).line == place + 2
        assert damage_in("\n".join(before)).line == max(place, 1)
        if not line.startswith("rule"):
            assert damage_in("\n".join(before + after)).line == place + bool(after)


@pytest.mark.parametrize("game", GAMES)
def test_random_damage_is_refused_or_harmless_and_never_a_crash(game):
    rng, refused = Random(1), 0
    for _ in range(400):
        content = bytearray(SAMPLES[game].encode())
        content[rng.randrange(len(content))] = rng.choice([rng.randrange(256), *b"0123456789:- "])
        try:
            told(bytes(content))
        except DamagedRecord:
            refused += 1
    assert refused > 300


def test_the_docs_own_examples_are_true(capsys):
    docs = HERE.parents[2] / "docs"
    recipe = re.search(r"```python\n(.*?)```", (docs / "fair-deals.md").read_text("utf-8"), re.S)[1]
    exec(recipe, {})
    promised, *hands = capsys.readouterr().out.splitlines()
    assert f"hash: {promised}" in SAMPLES["spades"]
    dealt = read_record(SAMPLES["spades"].encode()).draws[0].hands
    assert [set(hand.split()) for hand in hands] == list(map(set, dealt))
    excerpt = re.search(r"Fourhand record 1\n[^`]*", (docs / "records.md").read_text("utf-8"))[0]
    assert set(excerpt.splitlines()) <= set(SAMPLES["spades"].splitlines())
