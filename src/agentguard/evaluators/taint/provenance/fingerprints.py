"""Hashes of identifiers, which stand in for text that is no longer kept."""

from collections.abc import Iterable, Iterator

from xxhash import xxh3_64_intdigest

from agentguard.detect.regex.lazy import compiled

MAX_FINGERPRINTS = 2048
# A run that no two writers would come up with by chance, once it holds a digit or joins two words.
_TOKEN = r"(?a)\w[\w@./:+~-]{3,200}+"
_BLANKS = bytes(byte if bytes([byte]).isalnum() or byte in b"_@./:+~-" else 32 for byte in range(256))
_SCHEME = r"\A[\w.:+-]*://"  # only the first: a link may end in another


def identifiers(text: str) -> Iterator[str]:
    """The distinct ids, paths, amounts and addresses in a text."""
    for token in dict.fromkeys(compiled(_TOKEN).findall(text)):
        if not (token := token.rstrip(".:/-")).isalpha() and len(token) > 3:
            yield token


def fingerprint(identifier: str) -> int:
    text = identifier.lower()
    if "://" in text:
        text = compiled(_SCHEME).sub("", text)
    return xxh3_64_intdigest(text.removeprefix("www.").encode())


def fingerprints(text: str) -> Iterator[int]:
    runs = dict.fromkeys(text.encode(errors="replace").translate(_BLANKS).split())  # most of a page repeats
    return map(fingerprint, list(identifiers(b" ".join(runs).decode()))[-MAX_FINGERPRINTS:])


def remember(store: dict[int, None], keys: Iterable[int]) -> None:
    """Add them as the newest, and drop the oldest beyond the limit."""
    for key in keys:
        store.pop(key, None)
        store[key] = None
    for key in list(store)[:-MAX_FINGERPRINTS]:
        del store[key]
