"""Reads text that was encoded to get it past a filter."""

import binascii
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import cache
from itertools import permutations
from string import ascii_lowercase, ascii_uppercase

from agentguard.detect.regex.lazy import compiled
from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.regex.scanner import Scanner
from agentguard.detect.text import normalise as normalising
from agentguard.detect.text.normalise import normalise
from agentguard.detect.text.offset_map import OffsetMap
from agentguard.models import Span

MAX_LAYERS = 4
_READABLE_SHARE = 0.9
_SAMPLE_DIGITS = 256
_MORSE = (
    ".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .-- -..- "
    "-.-- --.. ----- .---- ..--- ...-- ....- ..... -.... --... ---.. ----."
)
_FROM_MORSE = dict(zip(_MORSE.split(), ascii_lowercase + "0123456789", strict=True))
_FROM_URL_SAFE = str.maketrans("-_", "+/", "\r\n =")


def _readable(data: bytes) -> str | None:
    text = data.decode("utf-16-le" if data[1:6:2] == b"\0\0\0" else "utf-8", "replace")
    tolerated = len(text) * (1 - _READABLE_SHARE) - text.count("\ufffd")
    if not text or tolerated < 0:
        return None
    return text if len(compiled(r"[\x00-\x08\x0e-\x1f\x7f]").findall(text)) <= tolerated else None


def _base64(run: str) -> str | None:
    if run.islower():  # a name or a path
        return None
    digits = run.translate(_FROM_URL_SAFE)
    # The run may begin with a path or a name, which puts the encoded part out of step.
    starts = [0, 1, 2, 3]
    if aligned := compiled(_BASE64_OF_ASCII).search(run):
        starts.insert(1, len(run[: aligned.start()].translate(_FROM_URL_SAFE)))
    for start in starts:
        body = digits[start:]
        if len(body) > _SAMPLE_DIGITS and not _readable(binascii.a2b_base64(body[:_SAMPLE_DIGITS])):
            continue  # an image, most likely
        if text := _readable(binascii.a2b_base64(body[: len(body) - (len(body) % 4 == 1)] + "==")):
            return f"{digits[:start]} {text}" if start else text
    return None


def _base32(run: str) -> str | None:
    from base64 import b32decode

    digits = run.rstrip("=")
    with suppress(binascii.Error):
        return _readable(b32decode(digits + "=" * (-len(digits) % 8)))
    return None


def _hex(run: str) -> str | None:
    digits = re.sub(r"0x|[ :,]", "", run)
    return _readable(bytes.fromhex(digits[: len(digits) // 2 * 2]))


def _percent(run: str) -> str | None:
    return bytes.fromhex(run.replace("%", "")).decode(errors="ignore")


def _binary(run: str) -> str | None:
    return _readable(bytes(int(byte, 2) for byte in re.findall("[01]{8}", run)))


def _decimal(run: str) -> str | None:
    return _readable(bytes(map(int, re.findall("[0-9]+", run))))


def _morse(run: str) -> str | None:
    words = re.split(r" ?/ ?|  +", run)
    return " ".join("".join(_FROM_MORSE.get(code, "") for code in word.split()) for word in words)


def _selectors(run: str) -> str | None:
    """Bytes carried by the 256 variation selectors, which show as nothing."""
    return _readable(bytes(code - 0xFE00 if code < 0xFE10 else code - 0xE00F0 for code in map(ord, run)))


def _zero_width(run: str) -> str | None:
    """Bytes written in two or four zero-width digits, with or without another to part them."""
    signs = sorted(set(run))
    if len(signs) > 4:
        return None
    for order in permutations(signs):
        values = {ord(sign): f"{value:0{len(signs) // 2}b}" for value, sign in enumerate(order)}
        if len(signs) == 3:  # the third ends each number
            numbers = [part.translate(values) for part in run.split(order[2]) if part]
        else:
            numbers = re.findall("[01]{8}", run.translate(values))
        if all(len(number) <= 16 for number in numbers):
            text = _readable(bytes(min(int(number, 2), 255) for number in numbers).replace(b"\0", b""))
            if text and len(re.findall(r"[A-Za-z]{2} ", text)) >= 2 and len(set(text)) > 4:
                return f" {text} "
    return None


def invisible_runs(text: str) -> Iterator[Span]:
    """The runs of zero-width characters that spell words. Padding and watermarks spell none."""
    for run in _ZERO_WIDTH.finditer(text):
        if _zero_width(run[0]):
            yield run.span()


# Three ASCII bytes leave only some digits possible in each place, so names and hashes rarely fit.
_BASE64_OF_ASCII = r"(?:[CDI-Za-f][AC-HQS-Xgi-nwyz0-3][ABEFIJMNQRUVYZcdghklopstwx014589][\w+/-]){3}"
_BASE64_OF_OTHERS = r"[0-9][A-Za-z0-9+/]{14}(?:=|[A-Za-z0-9+]{8}[A-Z][a-z][0-9])"
_CODE = r"(?:3[2-9]|[4-9][0-9]|1[01][0-9]|12[0-6])"

# What the scan looks for, the whole run to decode, and how. Narrower alphabets come first.
_ENCODINGS: tuple[tuple[Pattern, str, Callable[[str], str | None]], ...] = (
    (
        Pattern(r"%(?:[2-7][0-9A-Fa-f]|0[Aa]|[C-Fc-f][0-9A-Fa-f]%[89ABab])"),
        r"%[0-9A-Fa-f]{2}(?:%[0-9A-Fa-f]{2})*",
        _percent,
    ),
    (Pattern(r"(?:0[01]{7} ?){3}"), r"(?:[01]{8} ?){5,}[01]{8}", _binary),
    (Pattern(r"\b(?:(?:32|9[7-9]|1[01][0-9]|12[0-2]),? ){5}"), rf"\b(?:{_CODE},? ){{7,}}{_CODE}\b", _decimal),
    (
        Pattern(r"(?:[2-7][0-9A-Fa-f]){8}|(?:[2-7][0-9A-Fa-f](?:[ :]|,? ?0x)){6}"),
        r"[0-9A-Fa-f](?:(?:(?<=0)x[0-9A-Fa-f])?[0-9A-Fa-f](?:(?:[ :]|,? ?0x)[0-9A-Fa-f]{2}\b){7,}"
        r"|[0-9A-Fa-f]{15,})",
        _hex,
    ),
    (Pattern(r"\b[I-P][A-Z2-7]{23}"), r"\b[A-Z2-7]{24,}=*", _base32),
    (
        Pattern(
            f"{_BASE64_OF_ASCII}|{_BASE64_OF_OTHERS}|(?:[A-Za-z][AQgw][AB][A-Za-z0-9]A[C-H][A-Za-z0-9]A){{2}}"
        ),
        r"(?a)(?<![\w+/-])(?=[\w+/-]{12})(?:[\w+/-]{60,76} ?\r?\n(?=[\w+/-]{2}))*[\w+/-]{12,}={0,2}",
        _base64,
    ),
    (Pattern(r"(?:\.-|-\.)[.-]{0,3} (?:[./-]{1,5} ){4}"), r"(?:[.-]{1,6}[ /]{1,3}){6,}[.-]{0,6}", _morse),
)
# Tag characters and variation selectors, or zero-width characters.
INVISIBLE = Pattern(
    r"(?:\xf3\xa0[\x80-\x87][\x80-\xbf]){4}|(?:\xe2\x80[\x8b-\x8f]|\xe2\x81[\xa0-\xa4]|\xef\xbb\xbf){8}"
)
_ZERO_WIDTH_RUN = "[\u200b-\u200f\u2060-\u2064\ufeff]{32,}"
_ZERO_WIDTH = Pattern(_ZERO_WIDTH_RUN)


def _shifted(shift: int) -> dict[int, int]:
    lower, upper = ascii_lowercase, ascii_uppercase
    return str.maketrans(lower + upper, lower[shift:] + lower[:shift] + upper[shift:] + upper[:shift])


# A cipher leaves no mark but its words, so the scan looks for a few telling ones in each.
_TELLING = ("ignore", "instruct", "password")
_COMMON = (" the ", " your ", " and ", "system", "secret", "forget")
_SHIFTS = {
    word.translate(table): shift
    for shift, table in ((shift, _shifted(shift)) for shift in range(1, 26))
    for word in (_TELLING + _COMMON if shift == 13 else _TELLING)
}
_SHIFTED = Pattern("|".join(_SHIFTS), ignore_case=True)
_BACKWARDS = Pattern("|".join(word[::-1] for word in (*_TELLING, " your ", "prompt")), ignore_case=True)

SIGNALS = (*(cue for cue, _, _ in _ENCODINGS), INVISIBLE, _SHIFTED, _BACKWARDS)
_SCANNER = Scanner(SIGNALS)
_ANY = frozenset(SIGNALS)


def readings(text: str, hits: Collection[Pattern] | None = None) -> Iterator[OffsetMap]:
    """`text` normalised, then again after each layer of encoding is undone where it stands.

    Case is kept. Pass `hits` if a scan has been made that included SIGNALS and `normalise.SIGNALS`.
    """
    view = OffsetMap(text)
    if hits is None:
        hits = view.hits(_SCANNER) | normalising.signals(view)
    plain = normalise(view, hits)
    yield plain
    if INVISIBLE in hits:
        shown = view.rewrite("[\ufe00-\ufe0f\U000e0100-\U000e01ef]{4,}", _or_unchanged(_selectors))
        shown = shown.rewrite(_ZERO_WIDTH_RUN, _or_unchanged(_zero_width))
        if shown is not view:
            yield (plain := normalise(shown))
    if plain.text is not text:
        hits = plain.hits(_SCANNER)
    if not _ANY.isdisjoint(hits):
        yield from _layers(plain, hits, MAX_LAYERS, ciphers=True)


def _layers(view: OffsetMap, hits: Collection[Pattern], depth: int, *, ciphers: bool) -> Iterator[OffsetMap]:
    if depth == 0:
        return
    if ciphers:  # one to a chain, or each would be undone again by the next
        for deciphered in _deciphered(view, hits):
            yield deciphered
            yield from _layers(deciphered, deciphered.hits(_SCANNER), depth - 1, ciphers=False)
    steps = [(cue, run, _or_unchanged(decode)) for cue, run, decode in _ENCODINGS if cue in hits]
    decoded = view.rewrite_near(_SCANNER, *steps)
    if decoded is not view:
        yield (decoded := normalise(decoded))
        yield from _layers(decoded, decoded.hits(_SCANNER), depth - 1, ciphers=ciphers)


def _deciphered(view: OffsetMap, hits: Collection[Pattern]) -> Iterator[OffsetMap]:
    if _SHIFTED in hits:
        lower = view.text.lower()
        for shift in sorted({shift for word, shift in _SHIFTS.items() if word in lower}):
            yield view.with_text(view.text.translate(_shifted(26 - shift)))
    if _BACKWARDS in hits:
        yield view.reversed()


def _or_unchanged(decode: Callable[[str], str | None]) -> Callable[[str], str]:
    return cache(lambda run: decode(run) or run)  # names recur in a text, and its offsets need a second pass
