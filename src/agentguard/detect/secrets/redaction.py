"""Masks secrets in whatever is shown or stored. It hides more than the rules report."""

from collections.abc import Collection, Iterable
from typing import Any

from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.regex.scanner import Scanner
from agentguard.detect.secrets import credentials, encoded, keywords
from agentguard.detect.secrets.flags import without_flag_values
from agentguard.detect.secrets.private_keys import LONGEST_KEY_CHARS
from agentguard.detect.secrets.tokens import AWS_ACCESS_KEY
from agentguard.detect.text.offset_map import OffsetMap
from agentguard.detect.text.rewrite import LABEL_START, LabelledSpan, label, labelled, merged, rewrite_value
from agentguard.models import Evidence, Span
from agentguard.models.json_value import to_plain

_CONTEXT_CHARS = 60
_MATCH_CHARS = 240
_NAME_CHARS = 100  # room for the words that mark a value as secret
_LONGEST_TOKEN_CHARS = 8192
_MOST_PASSES = 5

SIGNALS = (*credentials.SIGNALS, *keywords.SIGNALS)
_SCANNER = Scanner(SIGNALS)
_BASE64_RUN = Pattern(r"[A-Za-z0-9+/]{40,}")


def redact(text: str, key: str = "") -> str:
    """`text` with every secret replaced by a label. `key` is the name that it is stored under, if any."""
    for _ in range(_MOST_PASSES):  # a label can separate what was glued to a secret
        pieces = find_sensitive(text, key)
        if not pieces:
            break
        text = labelled(text, pieces)
    return text


def surely_harmless(texts: Iterable[str]) -> bool:
    """A quick way to tell that `redact` would change none of these."""
    return not _SCANNER.scan("\n".join(texts).encode(errors="replace"))


def redact_value(value: Any) -> Any:
    """A plain copy of `value` without the secrets in its strings and keys, or under keys like `api_key`."""
    return rewrite_value(without_flag_values(to_plain(value)), redact)


def find_sensitive(
    text: str,
    key: str = "",
    hits: Collection[Pattern] | None = None,
    readings: Iterable[OffsetMap] | None = None,
) -> list[LabelledSpan]:
    """What `redact` hides, in order. Pass the `hits` of a scan for SIGNALS, and `readings`, if known."""
    pieces = []
    if hits is None:
        hits = _SCANNER.scan(text.encode(errors="replace"))
    if hits:
        pieces = [secret for secret, _ in credentials.candidates(text, hits)]
        pieces += encoded.find_hidden_secrets(text, hits, readings)
        if any(piece.kind == AWS_ACCESS_KEY for piece in pieces):
            pieces += aws_secret_keys(text)
        pieces += keywords.find_named_values(text, hits)
        if LABEL_START in text:
            pieces = [rest for piece in pieces if (rest := _before_label(text, piece)).start < rest.end]
    if key and keywords.is_secret_entry(key, text):
        pieces.append(LabelledSpan(keywords.SECRET, 0, len(text)))
    return merged(pieces) if pieces else pieces


def excerpt(text: str, span: Span, key: str = "") -> Evidence:
    """The text at `span` and around it, short enough to print, with secrets masked."""
    start, end = span[0], min(span[1], span[0] + _MATCH_CHARS)
    offset, limit = _window(text, start - _CONTEXT_CHARS, end + _CONTEXT_CHARS)
    window, start, end = text[offset:limit], start - offset, end - offset
    before = max(0, start - _CONTEXT_CHARS)
    pieces = find_sensitive(window, key)
    if not pieces:
        return Evidence(window[before:start], window[start:end], window[end : end + _CONTEXT_CHARS])
    for piece in pieces:
        if piece.start < end and piece.end > start:
            start, end = min(start, piece.start), max(end, piece.end)
    return Evidence(
        _masked(window, pieces, max(0, start - _CONTEXT_CHARS), start),
        _masked(window, pieces, start, end),
        _masked(window, pieces, end, end + _CONTEXT_CHARS),
    )


def _before_label(text: str, piece: LabelledSpan) -> LabelledSpan:
    """A value runs to the next space, which may be the one inside an earlier pass's label."""
    word = LABEL_START.rstrip()
    return piece._replace(end=piece.end - len(word)) if text.endswith(word, 0, piece.end) else piece


def _window(text: str, start: int, end: int) -> Span:
    """Bounds that hold the whole of any secret which reaches into text[start:end]."""
    start, end = max(0, start - _NAME_CHARS), end + _NAME_CHARS
    if start:
        floor = max(0, start - _LONGEST_TOKEN_CHARS)
        start = max(0, max(floor, text.rfind(" ", floor, start)) - _NAME_CHARS)
        header = text.rfind("PRIVATE KEY", max(0, start - LONGEST_KEY_CHARS), start + _NAME_CHARS)
        if header >= 0:
            start = max(0, min(start, header - _NAME_CHARS))
    if end < len(text):
        space = text.find(" ", end, end + _LONGEST_TOKEN_CHARS)
        footer = text.find("PRIVATE KEY", end - _NAME_CHARS, end + LONGEST_KEY_CHARS)
        end = max(space if space >= 0 else end + _LONGEST_TOKEN_CHARS, footer + _NAME_CHARS)
    return start, end


def _masked(text: str, pieces: list[LabelledSpan], start: int, end: int) -> str:
    parts = []
    for piece in pieces:
        if piece.end > start and piece.start < end:
            parts += [text[start : piece.start], label(piece.kind)]
            start = piece.end
    return "".join([*parts, text[start:end]])


def aws_secret_keys(text: str) -> list[LabelledSpan]:
    """A secret key has no prefix, so it is known only by the access key that it comes with."""
    return [
        LabelledSpan(credentials.AWS_SECRET_KEY, *match.span())
        for match in _BASE64_RUN.finditer(text)
        if len(match[0]) == 40 and not (match[0].islower() or match[0].isupper() or match[0].isdigit())
    ]
