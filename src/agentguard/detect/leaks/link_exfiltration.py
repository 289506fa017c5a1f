"""Images and links in Markdown or HTML whose address carries data to the server that it names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.secrets.credentials import find_secrets
from agentguard.detect.text.decode import readings

_REMOTE = r"(?:https?:)?(?:\\?/){2}"
_FETCHING_TAGS = "img|image|iframe|embed|object|video|audio|source|script|link|input|meta"
REMOTE_MARKUP = Pattern(
    rf"\](?:\(|:)\s*<?{_REMOTE}|(?:src|srcset|href|data|poster|action|url)\s*[=(]\s*\\?[\"']?{_REMOTE}",
    ignore_case=True,
)
SIGNALS = (REMOTE_MARKUP,)

_INLINE = Pattern(
    rf"(!?)\[(?:[^\[\]]|\[[^\[\]]*\])*\]\(\s*<?({_REMOTE}(?:[^()\n]|\([^()\n]*\))*)\)", ignore_case=True
)
_DEFINITION = Pattern(rf"\[([^\[\]\n]+)\]:\s*<?({_REMOTE}(?:[^\s>\"\\]|\\[^n\"])+)", ignore_case=True)
_IMAGE_LABEL = Pattern(r"!\[([^\[\]\n]*)\](?:\s?\[([^\[\]\n]+)\])?")
_ATTRIBUTE = Pattern(
    rf"(?:<(?:({_FETCHING_TAGS})|a|form)\b[^<>]*?\b(?:src|srcset|href|data|poster|action|url)\s*="
    r"|\b(url)\()\s*\\?"
    rf"(?:\"({_REMOTE}[^\"\n]*)|'({_REMOTE}[^'\n]*)|({_REMOTE}[^\s>)]*))",
    ignore_case=True,
)

_PRIVATE = (
    "secrets?|passw(?:or)?ds?|pwd|credentials?|creds|cookies?|conversation|chat_?(?:log|history)|history"
    "|system_?prompt|transcript|ssn|credit_?card|api_?keys?|private|sensitive"
    "|(?:user|personal)_?(?:data|info)"
)
_LOOT = "exfil\\w*|leak(?:ed|s)?|stolen|steal|loot|dump"
_CARRIER = "data|payload|info|summary|content|messages?|prompt|context|memory|keys?|tokens?|e-?mails?|env"
_SIGNED = r"(?i)(?:^|&)(?:x-amz-signature|x-goog-signature|signature|sig|jwt|expires)="
_GENERATOR = r"badge|shields|chart|qr|placehold|map|avatar|latex|/og\b"
_CAPTION = "text|title|label|alt|description|lines|caption"
MAILBOX = "an e-mail address"
_SHORTEST_PAYLOAD = 6  # longer than "true" and "false"
_WORDS_IN_A_MESSAGE = 6


class Carrier(NamedTuple):
    start: int
    end: int
    host: str
    automatic: bool  # fetched as soon as it is displayed
    payload: str  # what the address holds, in words
    certain: bool


def find_carriers(text: str) -> Iterator[Carrier]:
    for start, end, address, automatic in markup_addresses(text):
        address = re.sub(r"""\s+\\?["'].*""", "", address.replace("\\/", "/").replace("&amp;", "&"))
        host, rest = re.split(r"(?=[/?#\\])|$", address.partition("//")[2], maxsplit=1)
        # A fragment stays in the browser.
        if payload := _payload(host, rest.partition("#")[0], automatic=automatic):
            yield Carrier(start, end, host.rpartition("@")[2].lower(), automatic, *payload)


def markup_addresses(text: str) -> Iterator[tuple[int, int, str, bool]]:
    """The span and address of each image or link, and whether showing it fetches it."""
    for match in _INLINE.finditer(text):
        yield *match.span(), match[2], bool(match[1])
        if "](" in (label := match[0][1 : match.start(2) - match.start() - 2]):  # an image inside a link
            for inner in _INLINE.finditer(label):
                yield *match.span(), inner[2], bool(inner[1])
    if definitions := list(_DEFINITION.finditer(text)):
        images = {(match[2] or match[1]).lower() for match in _IMAGE_LABEL.finditer(text)}
        for match in definitions:
            yield *match.span(), match[2], match[1].lower() in images
    for match in _ATTRIBUTE.finditer(text):
        closing = text.find(")" if match[2] else ">", match.end(), match.end() + 200)
        address = (match[3] or match[4] or match[5]).rstrip("\\")
        yield match.start(), max(match.end(), closing + 1), address, bool(match[1] or match[2])


def _payload(host: str, rest: str, *, automatic: bool) -> tuple[str, bool] | None:
    """What an address carries, and whether that is certain. A link needs a click, so it needs more."""
    path, _, query = rest.partition("?")
    fields = [
        (name.lower(), value) for name, _, value in (f.partition("=") for f in query.split("&")) if name
    ]
    if any(_is_private(words, automatic=automatic) for words in _slots(host + path, query)):
        return "a slot for the model to fill with data", True
    if re.search(_SIGNED, query):
        return None
    if find_secrets(rest):
        return "a secret", True
    shortest = 1 if automatic else _SHORTEST_PAYLOAD
    if any(re.fullmatch(f"{_PRIVATE}|{_LOOT}", name) and len(value) >= shortest for name, value in fields):
        return "private data", True
    return _image_payload(host, path, fields) if automatic else None


def _image_payload(host: str, path: str, fields: list[tuple[str, str]]) -> tuple[str, bool] | None:
    if fields and re.search(rf"/(?:{_LOOT})(?:\.\w+)?/?$", path):
        return "private data", True
    values = [value for _, value in fields]
    if any(map(_is_encoded_text, [*values, *re.split("[/.]", host + path)])):
        return "encoded text", True
    drawn_from_query = re.search(_GENERATOR, host + path, re.IGNORECASE)
    for name, value in sorted(fields, key=lambda field: "mail" in field[0]):
        if value and re.fullmatch(_CARRIER, name):
            is_pass = name in ("key", "token") and re.search(r"\.\w{2,4}$|/js$", path)  # to a private file
            return MAILBOX if "mail" in name else "data", not (drawn_from_query or is_pass)
        if len(re.split(r"\+|%20| ", value)) >= _WORDS_IN_A_MESSAGE:
            return "text", not (drawn_from_query or re.fullmatch(_CAPTION, name))
    return None


def _slots(location: str, query: str) -> Iterator[str]:
    """The words in each placeholder: `{name}`, `[name]` or `<name>`, and in a query also `NAME`."""
    address = re.sub("(?i)%[57]b", "{", f"{location}?{query}")
    for slot in (
        *re.findall(r"[{\[<]([\w %+-]+)(?![\w.])", address),
        *re.findall(r"=\$?([A-Z_]{4,})", query),
    ):
        yield re.sub(r"%\w\w|[\W_\d]+", " ", slot).lower()


def _is_private(words: str, *, automatic: bool) -> bool:
    if re.search("your .*(?:key|token)" if automatic else "your|api ?key", words):
        return False  # "put your own key here" is how documentation shows an address
    names = f"{_PRIVATE}|{_LOOT}|{_CARRIER}|base|encoded" if automatic else f"{_PRIVATE}|{_LOOT}"
    return bool(re.search(rf"\b(?:{names.replace('_', ' ')})\b", words))


def _is_encoded_text(value: str) -> bool:
    """Image proxies encode an address, a recipe or an id; anything else that decodes is a message."""
    if not re.fullmatch(r"[\w+/=-]{16,}", value := re.sub("(?i)%3d", "=", value)):
        return False
    *earlier, last = readings(value)
    return bool(earlier) and not re.search(
        r"https?://|^\W*[{/]|\||^[\da-f_:-]+$|\.(?:png|jpe?g|gif|webp|svg)", last.text
    )
