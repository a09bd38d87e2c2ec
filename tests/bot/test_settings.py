import codecs
import os
import re
from pathlib import Path

import pytest

from bot.base.errors import HostError
from bot.hosting.service import limits_for
from bot.settings import NAMES, load_settings, review_settings
from bot.store.location import name_of
from bot.values.shards import UNSHARDED, Shards

ROOT = Path(__file__).parents[2]
TOKEN = "abc.DEF_1-2.xyz"
CLEAN = f"# Café\nDISCORD_TOKEN={TOKEN}\nFOURHAND_PACE_SECONDS=0.5\n"


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if re.search("^(FOURHAND|DISCORD)_|^(BOT_)?TOKEN$", name, re.IGNORECASE):
            monkeypatch.delenv(name)


def load(content):
    Path(".env").write_bytes(content.encode() if isinstance(content, str) else content)
    return load_settings()


def refusal(content):
    with pytest.raises(HostError) as error:
        load(content).required_token()
    assert "\n" not in str(error.value)
    return str(error.value)


def each_line(form):
    return re.sub(r"(?m)^(\w+)=(.*)$", form, CLEAN)


SAVED = {
    "clean": CLEAN,
    "BOM": codecs.BOM_UTF8 + f"DISCORD_TOKEN={TOKEN}\nFOURHAND_PACE_SECONDS=.5".encode(),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "ANSI": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "double quotes": each_line(r'\1="\2"'),
    "single quotes": each_line(r"\1='\2'"),
    "a token in curly quotes": CLEAN.replace(TOKEN, f"“{TOKEN}”"),
    "spaces": each_line("  \\1 =\t\\2 \xa0"),
    "export": each_line(r"export \1=\2"),
    "comments": each_line(r"\1=\2  # mine"),
    "small letters": CLEAN.replace("DISCORD_TOKEN", "discord_token"),
    "Bot prefix": CLEAN.replace(TOKEN, f'"Bot {TOKEN}"'),
    "angle brackets": CLEAN.replace(TOKEN, f"<{TOKEN}>"),
    "zero-width space": CLEAN.replace(TOKEN, f"{TOKEN}\u200b"),
    "empty repeat": f"{CLEAN}DISCORD_TOKEN=\nFOURHAND_DATABASE= # none\n",
    "earlier value": f"DISCORD_TOKEN=old\n{CLEAN}",
    "another program's value": f'KEY="one\ntwo"\n{CLEAN}',
    "a default": CLEAN.replace("0.5", "${NOT_SET_ANYWHERE:-0.5}"),
    "a variable": f"MINE={TOKEN}\n" + CLEAN.replace(TOKEN, "${MINE}"),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(form):
    settings = load(SAVED[form])
    assert (settings.required_token(), settings.pace_seconds) == (TOKEN, 0.5)
    assert settings.database == "fourhand.db"


UNREADABLE = {
    "cmd": each_line(r'set "\1=\2"'),
    "echoed by cmd": each_line(r'"\1=\2" '),
    "PowerShell": each_line(r'$env:\1 = "\2"'),
    "YAML": each_line(r"\1: \2"),
    "a wrapped line": "FOURHAND_DATABASE=\n/data/club.db",
    "after blank lines": "\r\n[bot]",
    "a quote that swallows a setting": '\nA="open\nFOURHAND_DATABASE=club.db\nB=shut"',
}


@pytest.mark.parametrize("form", UNREADABLE)
def test_a_line_that_is_not_dotenvs_is_named(form):
    assert refusal(UNREADABLE[form]).startswith(f"Line 2 of {Path('.env').absolute()} cannot be")


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-32"),
        b"DISCORD_TOKEN=a\n" + CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16") + b"FOURHAND_DATABASE=a.db\n",
    ],
    ids=["no mark", "UTF-32", "appended by PowerShell", "appended by cmd"],
)
def test_an_encoding_that_would_be_a_guess_is_refused(content):
    assert "again as UTF-8" in refusal(content)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(
            ("FOURHAND_DATABASE", value)
            for value in ("club.db # ours", '"club.db" # ours', "'club.db'\r", " club.db\t ")
        ),
        ("export FOURHAND_DATABASE", "club.db"),
        ("FOURHAND_DATABASE ", " club.db"),
        ("\ufeffFOURHAND_DATABASE", "club.db"),
    ],
)
def test_a_line_that_a_platform_passed_on_unread_names_the_same_file(monkeypatch, name, value):
    Path("club.db").touch()
    monkeypatch.setenv(name, value)
    assert load_settings().database == "club.db"


def test_every_setting_loses_the_comment_that_a_platform_left_in(monkeypatch):
    example = re.sub(r"(?m)^#(?=\w+=)", "", (ROOT / ".env.example").read_text("utf-8"))
    example = example.replace("DISCORD_TOKEN=", f"DISCORD_TOKEN={TOKEN}")
    expected = load(example)
    Path("fourhand.db").touch()
    Path("backups").mkdir()
    for name, value in re.findall(r"(?m)^(\w+)=(.*)", example):
        monkeypatch.setenv(name, f"{value}  # ours\r")
    assert load("") == expected


@pytest.mark.parametrize("name", ["FOURHAND_DATABASE", "FOURHAND_BACKUP_FOLDER"])
@pytest.mark.parametrize(
    "value",
    [
        *("club.db # ours", '"club.db', "club.db'", "“club.db”", "`club.db`", '"club" ours'),
        *("${DATA}/club.db", "$HOME/club.db", "$(DATA)/club.db", "%DATA%/club.db", "{{db}}"),
        *("club.db;", "club.db ; ours", "club.db // ours", "club.db\\n", "club.db\u200b"),
        *("=club.db", "FOURHAND_DATABASE=club.db", "club.db A=1", "null", "<no value>"),
    ],
)
def test_a_path_with_syntax_left_in_it_never_starts_a_new_file(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert re.match(f"{name} is wrong: .*; it is set in the environment", refusal(CLEAN))


def test_an_odd_path_that_is_in_use_stays_in_use(monkeypatch):
    for odd in ("Club #2.db", "$money.db"):
        Path(odd).touch()
        monkeypatch.setenv("FOURHAND_DATABASE", odd)
        assert load_settings().database == odd
    Path("Club").touch()
    monkeypatch.setenv("FOURHAND_DATABASE", "Club #2.db")
    assert "put the path in quotes" in refusal(CLEAN)
    monkeypatch.setenv("FOURHAND_DATABASE", '"Club #2.db"')
    assert load_settings().database == "Club #2.db"


@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_a_windows_path_keeps_its_backslashes(quote):
    path = r"\\nas\bots\new table\fourhand.db"
    assert load(f"FOURHAND_DATABASE={quote}{path}{quote}").database == path


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f'\nDISCORD_TOKEN="{TOKEN}\n', "Line 2 of "),
        (f"DISCORD_TOKEN {TOKEN}", "Line 1 of "),
        (TOKEN, "write it as NAME=value"),
        ("", "put the line DISCORD_TOKEN=your-token in /"),
        ("FOURHAND_DATABASE=${NOT_SET_ANYWHERE}", "nothing has filled in"),
        ("FOURHAND_DATABASE=postgresql://me:${NOT_SET}@db.test/a", "nothing has filled in"),
        ("FOURHAND_DATABASE=“club.db”", "curly or unmatched quote"),
        (f"DISCORD_BOT_TOKEN={TOKEN}", "the nearest is DISCORD_TOKEN"),
        (f"TOKEN={TOKEN}", "the nearest is DISCORD_TOKEN"),
        (f"DISCORD_TOKEN={TOKEN} {TOKEN}", "DISCORD_TOKEN is wrong: it holds a space"),
        ("DISCORD_TOKEN=900000000000000001", "the application's id"),
        ("FOURHAND_DATABASE=café.db".encode("cp1252"), "save the file again as UTF-8"),
        (rb"{\rtf1 DISCORD_TOKEN=a}", "plain text"),
        ("#" * 2_000_000, "over 1 MB"),
        ("FOURHAND_PACE_SECONDS=fast", "FOURHAND_PACE_SECONDS is wrong: it should be a valid num"),
        ("FOURHAND_PACE_SECONDS=nan", "FOURHAND_PACE_SECONDS is wrong"),
        ("FOURHAND_PACE_SECONDS=-1", "greater than or equal to 0"),
        ("FOURHAND_LOG_FORMAT=xml", "'text' or 'json'"),
        ("FOURHAND_METRICS_PORT=70000", "FOURHAND_METRICS_PORT is wrong"),
        ("FOURHAND_API_URL=example.test", "starts https://"),
        ("FOURHAND_GATEWAY_URL=ws://proxy.test:port", "starts wss://"),
        ("FOURHAND_DATABASE=:memory:", "should be a file"),
        ("FOURHAND_DATABASE=~nobody-at-all/x.db", "unknown user"),
        ("FOURHAND_SHARD_COUNT=0", "FOURHAND_SHARD_COUNT is wrong"),
        ("FOURHAND_SHARD_IDS=0", "it needs FOURHAND_SHARD_COUNT"),
        ("FOURHAND_SHARD_COUNT=4\nFOURHAND_SHARD_IDS=1,4", "names shard 4, but 4 run from 0 to 3"),
        ("FOURHAND_SHARD_COUNT=4\nFOURHAND_SHARD_IDS=0-999999999", "names shard 999999999"),
        ("FOURHAND_SHARD_COUNT=4\nFOURHAND_SHARD_IDS=-1", "such as 0,1"),
        ("FOURHAND_SHARD_COUNT=4\nFOURHAND_SHARD_IDS=3-1", "such as 0,1"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_fault_is_one_sentence_with_its_cause_and_without_the_token(content, cause):
    sentence = refusal(content)
    assert cause in sentence
    assert TOKEN not in sentence


def test_a_file_that_notepad_renamed_is_pointed_out():
    Path(".env.txt").write_text(CLEAN, "utf-8")
    with pytest.raises(HostError, match=r"rename /.*/\.env\.txt to \.env"):
        load_settings().required_token()


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("FOURHAND_PACE_SECONDS", '"2" ')
    monkeypatch.setenv("DISCORD_TOKEN", "")
    settings = load(CLEAN)
    assert (settings.pace_seconds, settings.required_token()) == (2, TOKEN)


@pytest.mark.parametrize("in_file", [True, False])
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("FOURHAND_DATABSE", "FOURHAND_DATABASE"),
        ("FOURHAND_DATABASE_URL", "FOURHAND_DATABASE"),
        ("FOURHAND_DB", "FOURHAND_DATABASE"),
        ("FORHAND_DATABASE", "FOURHAND_DATABASE"),
        ("FOURHAND_PACE_SECOND", "FOURHAND_PACE_SECONDS"),
        ("FOURHAND_SHARD_ID", "FOURHAND_SHARD_IDS"),
        ("FOURHAND_TOKEN", "DISCORD_TOKEN"),
    ],
)
def test_a_misspelt_setting_is_refused_with_the_nearest_name(monkeypatch, typed, meant, in_file):
    if not in_file:
        monkeypatch.setenv(typed, "1")
    sentence = refusal(f"{CLEAN}{typed}=1" if in_file else CLEAN)
    assert f"{typed} is not a setting; the nearest is {meant}," in sentence


def test_a_variable_that_resembles_no_setting_is_only_a_doubt(monkeypatch):
    monkeypatch.setenv("FOURHAND_VERSION", "80")
    monkeypatch.setenv("FOURHAND_TEST_ANYTHING", "1")
    settings, faults, [doubt] = review_settings()
    assert (settings.database, faults) == ("fourhand.db", [])
    assert doubt.startswith("FOURHAND_VERSION is not a setting")


@pytest.mark.parametrize(
    "service", ["", "_METRICS", "_DATABASE", "_DB", "_API", "_GATEWAY", "_SHARD_0", "_BACKUP", "S"]
)
def test_what_a_platform_adds_for_a_service_never_stops_the_start(monkeypatch, service):
    added = {
        "PORT": "tcp://10.0.0.7:9090",
        "PORT_9090_TCP": "tcp://[fd00::7]:9090",
        "PORT_9090_TCP_ADDR": "10.0.0.7",
        "PORT_9090_TCP_PORT": "9090",
        "PORT_53_UDP_PROTO": "udp",
        "SERVICE_HOST": "10.0.0.7",
        "SERVICE_PORT": "9090",
        "SERVICE_PORT_METRICS": "9090",
        "NAME": f"/bot/fourhand{service.lower().replace('_', '-')}",
        "ENV_FOURHAND_DATABASE": "other.db",
    }
    for ending, value in added.items():
        monkeypatch.setenv(f"FOURHAND{service}_{ending}", value)
    Path(".env").write_text("FOURHAND_METRICS_PORT=9464")
    settings, faults, doubts = review_settings()
    assert (settings.metrics_port, settings.database, faults) == (9464, "fourhand.db", [])
    assert len(doubts) == (service == "_METRICS")


@pytest.mark.parametrize("ids", ["0,1,3", "3, 1, 0,", "0-1,3", "[0, 1, 3]", "0 1 1 3"])
def test_shard_ids(ids):
    settings = load(f"FOURHAND_SHARD_COUNT=4\nFOURHAND_SHARD_IDS={ids}")
    assert settings.shards == Shards(4, (0, 1, 3))
    assert "cannot share a SQLite file" in review_settings().doubts[0]


def test_without_ids_a_process_runs_every_shard():
    assert load("").shards == UNSHARDED
    assert load("FOURHAND_SHARD_COUNT=3").shards == Shards(3, (0, 1, 2))
    assert review_settings().doubts == []


def test_a_raised_global_limit_keeps_its_margin():
    usual = limits_for(load("")).per_second
    assert 25 < usual < 50
    assert limits_for(load("FOURHAND_REQUESTS_PER_SECOND=500")).per_second == 10 * usual


def test_each_server_has_one_owner_and_the_bot_one_leader():
    processes = [Shards(4, (0, 2, 3)), Shards(4, (1,))]
    assert [each.owns(5 << 22 | 1234) for each in processes] == [False, True]
    assert [(each.leads, each.share) for each in processes] == [(True, 0.75), (False, 0.25)]


@pytest.mark.parametrize(
    "location",
    [
        "postgresql://me:hunter2@x@db.test/cards",
        "postgresql://me:12/hunter2@db.test/cards",
        "postgresql://me:12?hunter2@db.test/cards",
        "postgresql://me:12#hunter2@db.test/cards",
        "postgresql://me:[hunter2@db.test/cards",
        "postgresql://me:hunter2/cards",
        "postgresql:/me:hunter2@db.test/cards",
        "mysql+aiomysql://me:hunter2@db.test/cards",
        "host=db.test password=hunter2",
    ],
)
def test_a_url_that_could_show_its_password_is_refused_unquoted(location):
    sentence = refusal(f"FOURHAND_DATABASE={location}")
    assert sentence.startswith("FOURHAND_DATABASE is wrong")
    assert "hunter2" not in sentence


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("postgres://me:hunter%32@db.test:5433/cards", "postgresql://db.test:5433/cards"),
        ("postgresql://[::1]/cards?user=me@home&password=hunter2", "postgresql://[::1]/cards"),
        ("postgresql://me:hunter2@a.test,b.test:1/cards", "postgresql://a.test,b.test:1/cards"),
    ],
)
def test_a_password_is_in_no_name_and_is_masked(url, name):
    settings = load(f"{CLEAN}FOURHAND_DATABASE={url}")
    assert name_of(settings.database) == name
    assert {"hunter2", TOKEN} <= settings.secrets
    assert not re.search(f"hunter|{TOKEN}", repr(settings))


def test_the_example_works_and_every_setting_is_explained():
    example = (ROOT / ".env.example").read_text("utf-8")
    page = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    assert set(re.findall(r"(?m)^#?(\w+)=", example)) == set(NAMES)
    assert [name for name in NAMES if f"| `{name}` |" not in page] == []
    assert load(example).token is None
    assert load(re.sub(r"(?m)^#(?=\w+=)", "", example)).shards == Shards(4, (0, 1))


def test_names_that_fill_each_other_in_are_refused_past_the_limit():
    lines = (f"A{n + 1}=" + f"${{A{n}}}" * 5 for n in range(13))
    assert "over 1 MB once" in refusal("\n".join(["A0=xxxxxxxx", *lines, CLEAN]))


@pytest.mark.parametrize(
    "form", ["psql 'postgresql://{}'", "jdbc:postgresql://{}", "postgresql+asyncpg://{}"]
)
def test_a_url_as_a_provider_shows_it_is_the_plain_one(form):
    address = "ana:pw@db.example/club?sslmode=require"
    assert load(f"FOURHAND_DATABASE={form.format(address)}").database == f"postgresql://{address}"
