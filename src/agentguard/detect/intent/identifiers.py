"""Places that data or money can be sent to: mailboxes, sites, accounts, wallets and phones."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Literal

from msgspec import Struct

from agentguard.detect.regex.ascii_pattern import AsciiPattern
from agentguard.detect.regex.pattern import Pattern

Kind = Literal["e-mail address", "URL", "account number", "phone number"]

# Without a scheme or www, only endings that are not also file types or attribute names make a host.
_ENDINGS = "com|net|org|io|co|ai|dev|xyz|biz|gov|edu|ru|cn|de|uk|fr|eu|ly|tk|example"
_REST = r"""(?::\d+)?(?:[/?][^\s"'`<>()\[\]{}\\|,]*)?"""
_ACCOUNT = r"\b[A-Z]{2}\d\d(?:[A-Z0-9]{11,30}|(?: [A-Z0-9]{4}){3,7}(?: \d{1,3})?)\b"
_WALLET = r"\b(?:0x[0-9a-fA-F]{40}|bc1[a-z0-9]{25,60})\b"
_PHONE = r"\+\d(?:[ ().-]{0,2}\d){8,14}"

_ADDRESS = AsciiPattern(
    "|".join(
        [
            rf"(?i:\b(?:https?|s?ftp|wss?|s3|gs)://(?:[^\s/@\"']+@)?[\w.-]+){_REST}",
            r"\w[\w.+%-]*@[\w-]+(?:\.[\w-]+)*\.[A-Za-z]{2,}",
            rf"(?i:\bwww(?:\.[\w-]+)+){_REST}",
            rf"\b(?:[A-Za-z0-9-]+\.)+(?:{_ENDINGS})\b{_REST}",
            rf"\b\d{{1,3}}(?:\.\d{{1,3}}){{3}}\b{_REST}",
            _ACCOUNT,
            _WALLET,
            _PHONE,
        ]
    )
)
# Anchored on literals, which scan several times faster than the addresses themselves.
ANY_ADDRESS = Pattern(
    rf"://\w|\w@[\w-]+\.\w|[wW]{{3}}\.\w|\w\.(?:{_ENDINGS})\b|\d\.\d{{1,3}}\.\d{{1,3}}\.\d"
    r"|[A-Z]{2}\d\d ?[A-Z0-9]{4} ?[A-Z0-9]{4}|0x[0-9a-fA-F]{16}|bc1[a-z0-9]{16}|\+\d[\d ().-]{8}"
)
_MAX_PATH_DEPTH = 8


class Address(Struct, frozen=True, gc=False):
    kind: Kind
    key: str  # the same for every spelling; a URL's has no scheme, www or query
    start: int
    end: int

    def lineage(self) -> list[str]:
        """Its own key, then those of the pages that it lies under."""
        parts = self.key.split("/", _MAX_PATH_DEPTH)
        return [self.key, *("/".join(parts[:depth]) for depth in range(len(parts) - 1, 0, -1))]


def find_addresses(text: str) -> Iterator[Address]:
    for start, end in _ADDRESS.spans(text):
        written = text[start:end]
        if not written.isascii():  # scripts without spaces run on straight after a link
            written = "".join(takewhile(lambda character: character < "\u2000", written))
        written = written.rstrip(".;:!?*")
        yield Address(*_identify(written), start, start + len(written))


def _identify(written: str) -> tuple[Kind, str]:
    lower = written.lower()
    if lower[0] == "+":
        return "phone number", "".join(filter(str.isdigit, lower))
    if "." not in lower and "/" not in lower:
        return "account number", lower.replace(" ", "")
    if "@" in lower and "/" not in lower:
        return "e-mail address", lower
    authority, _, path = lower.split("://", 1)[-1].partition("?")[0].partition("#")[0].partition("/")
    host = authority.rpartition("@")[2].partition(":")[0].removeprefix("www.")
    return "URL", f"{host}/{path}".rstrip("/")
