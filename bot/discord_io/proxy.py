"""The proxy through which Discord is reached, on a machine with no other way out."""

from urllib.request import getproxies_environment, proxy_bypass

from yarl import URL

from bot.base.errors import HostError


def proxy_for(address: str) -> str | None:
    """The one in HTTPS_PROXY, unless NO_PROXY names the address's host. Raises HostError."""
    named = getproxies_environment().get("https", "").strip()
    if not named or proxy_bypass(URL(address).host_port_subcomponent or ""):
        return None
    try:
        proxy = URL(named if "://" in named else f"http://{named}")
    except ValueError:
        proxy = URL()
    if proxy.scheme not in ("http", "https") or not proxy.host:
        raise HostError(
            "HTTPS_PROXY is not the address of an HTTP proxy; write it as http://HOST:PORT, "
            "or remove it to reach Discord directly."
        )
    return str(proxy)
