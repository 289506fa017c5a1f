"""What the model clients, which retry, share with the gateway's client, which must not."""

from ipaddress import ip_address
from urllib.parse import SplitResult
from urllib.request import getproxies, proxy_bypass

from agentguard.errors import MissingExtraError

try:
    import aiohttp as aiohttp  # re-exported, so that a missing extra is named in one place
except ImportError:
    raise MissingExtraError("Calling a model or a vendor over HTTP", "rails") from None

CONNECT_SECONDS = 10


def new_session(idle_seconds: float = 15) -> aiohttp.ClientSession:
    """It keeps no cookies, since one caller's must not travel with another's request."""
    connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=idle_seconds)
    return aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def proxy_for(url: SplitResult) -> str | None:
    host = url.hostname or ""
    return None if is_loopback(host) or proxy_bypass(host) else getproxies().get(url.scheme)
