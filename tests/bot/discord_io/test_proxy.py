import pytest

from bot.base.errors import HostError
from bot.discord_io.proxy import proxy_for

DISCORD = "https://discord.com/api/v10"


@pytest.fixture(autouse=True)
def no_proxy_of_the_developers(monkeypatch):
    for name in ("https_proxy", "no_proxy", "HTTPS_PROXY", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("variables", "proxy"),
    [
        ({}, None),
        ({"HTTPS_PROXY": ""}, None),
        ({"HTTPS_PROXY": "http://gate:3128"}, "http://gate:3128"),
        ({"https_proxy": "gate:3128 "}, "http://gate:3128"),
        ({"HTTPS_PROXY": "http://gate:3128", "NO_PROXY": "localhost,.discord.com"}, None),
        ({"HTTPS_PROXY": "http://gate:3128", "NO_PROXY": "localhost"}, "http://gate:3128"),
    ],
)
def test_the_proxy_comes_from_the_usual_variables(monkeypatch, variables, proxy):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert proxy_for(DISCORD) == proxy


@pytest.mark.parametrize("address", ["socks5://ana:s3cret@gate:1080", "http://gate:port", "://"])
def test_one_that_cannot_be_used_is_named_without_its_password(monkeypatch, address):
    monkeypatch.setenv("HTTPS_PROXY", address)
    with pytest.raises(HostError, match="HTTPS_PROXY is not") as refusal:
        proxy_for(DISCORD)
    assert "s3cret" not in str(refusal.value)
