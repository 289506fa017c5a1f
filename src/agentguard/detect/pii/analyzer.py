"""Finds personal data. It has its own scan, which runs only on request."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from agentguard.detect.pii.context import CUED_FORMATS, FIELDS
from agentguard.detect.pii.entities import DEFAULT_THRESHOLD, Entity, PiiMatch
from agentguard.detect.pii.recognizers import DIGITS, FORMATS, Recognizer
from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.regex.scanner import Scanner
from agentguard.detect.text.rewrite import LABEL_START, labelled

_CUE_CHARS = 40
_CUE_BONUS = 0.4
_FIELD_SCORE = 0.85
_LONGEST_FIELD = 120
_FILE_TYPES = ("png", "jpg", "jpeg", "gif", "svg", "webp", "js", "css", "json", "service", "socket")

_ALL_FORMATS = FORMATS + CUED_FORMATS
_SCANNER = Scanner(form.signal for form in _ALL_FORMATS)
_CUE_SCANNER = Scanner(form.cue for form in _ALL_FORMATS if form.cue)
# Any three digits signal all of these, and one search rules them all out.
_NUMBERS = {
    form.pattern: None for form in FORMATS if form.signal is DIGITS and form.score >= DEFAULT_THRESHOLD
}
_ANY_NUMBER = Pattern("|".join(f"(?{'i' * p.ignore_case}:{p.source})" for p in _NUMBERS))
_DATE = Pattern(r"^(?:19|20)\d\d-[01]\d-[0-3]\d|^[0-3]?\d[.-][0-3]?\d[.-](?:19|20)\d\d$")
_VERSION_CUE = Pattern(r"(?:version|release|section|[=~]=|\bv)\W*$", ignore_case=True)


def find_pii(
    text: str,
    entities: Collection[str] | None = None,
    threshold: float = DEFAULT_THRESHOLD,
    key: str = "",
) -> list[PiiMatch]:
    """The personal data in `text`, in order and without overlaps. `key` is the name that it is under."""
    found = list(_field(text, key[-_CUE_CHARS:])) if key and len(text) <= _LONGEST_FIELD else []
    if hits := _SCANNER.scan(text.encode(errors="replace")):
        cues = _CUE_SCANNER.scan(_words(f"{key[-_CUE_CHARS:]} {text}").encode(errors="replace"))
        absent = _NUMBERS if DIGITS in hits and not _ANY_NUMBER.search(text) else {}
        for form in _ALL_FORMATS:
            if (
                form.signal in hits
                and form.pattern not in absent
                and (entities is None or form.entity in entities)
            ):
                cue = form.cue if form.cue in cues else None
                if form.score + (_CUE_BONUS if cue else 0) >= threshold:
                    found += _matches(form, cue, text, key)
    return _best([d for d in found if d.score >= threshold and (entities is None or d.entity in entities)])


def redact_pii(text: str, entities: Collection[str] | None = None, key: str = "") -> str:
    return labelled(text, (data[:3] for data in find_pii(text, entities, key=key)))


def _matches(form: Recognizer, cue: Pattern | None, text: str, key: str) -> Iterator[PiiMatch]:
    for match in form.pattern.finditer(text):
        start, end = match.span(match.lastindex or 0)
        value = text[start:end]
        if form.check and not form.check(value if form.as_written else _compact(value)):
            continue
        before = text[max(0, start - 2 * _CUE_CHARS) : start]
        if not _is_something_else(form.entity, before, value, text[end : end + 2]):
            bonus = _CUE_BONUS if cue and cue.search(_context(before, key)) else 0
            yield PiiMatch(form.entity, start, end, min(1.0, round(form.score + bonus, 2)))


def _is_something_else(entity: Entity, before: str, value: str, after: str) -> bool:
    if entity is Entity.EMAIL_ADDRESS:
        in_url = "://" in before and not any(char in before.rpartition("://")[2] for char in "/?# \n\"',")
        return in_url or value.startswith("git@") or value.rpartition(".")[2].lower() in _FILE_TYPES
    if entity in (Entity.PERSON, Entity.LOCATION, Entity.DATE_TIME):
        return False
    if entity is Entity.IP_ADDRESS and _VERSION_CUE.search(before):
        return True
    if entity is Entity.PHONE_NUMBER and _DATE.search(value):
        return True
    return _continues_a_number(entity, before, after)


def _continues_a_number(entity: Entity, before: str, after: str) -> bool:
    """Whether the value is only part of a decimal, a UUID or a longer code."""
    glued = before[-1:].isalnum() and before[-2:-1] != "\\"
    joiners = {Entity.IP_ADDRESS: ".", Entity.MAC_ADDRESS: ":-"}.get(entity, ".-")
    if entity in (Entity.CA_SIN, Entity.UK_NHS):
        joiners += " "
    left = len(before) > 1 and before[-1] in joiners and before[-2].isdigit()
    right = len(after) > 1 and after[0] in joiners and after[1].isdigit()
    return (glued and before[-1].isascii()) or left or right


def _context(before: str, key: str) -> str:
    """The words that may be cues. A label's own words, and what comes before it, do not count."""
    if LABEL_START in before:
        return _words(before.rpartition(LABEL_START)[2].partition("]")[2][-_CUE_CHARS:])
    if len(before) > _CUE_CHARS:
        return _words(before[-_CUE_CHARS:])
    return _words(f"{key[-_CUE_CHARS:]} {before}")


def _words(text: str) -> str:
    return text.replace("_", " ").replace("'", " ").replace("Number", " number").replace("\\n", " ")


def _field(text: str, key: str) -> Iterator[PiiMatch]:
    for entity, shape in _fields_named(key):
        if shape.search(text):
            yield PiiMatch(entity, 0, len(text), _FIELD_SCORE)


@lru_cache(maxsize=4096)
def _fields_named(key: str) -> list[tuple[Entity, Pattern]]:
    return [(entity, shape) for entity, name, shape in FIELDS if name.search(key)]


def _compact(value: str) -> str:
    return "".join(filter(str.isalnum, value)).upper()


def _best(found: list[PiiMatch]) -> list[PiiMatch]:
    """Overlapping matches become one, named after the one with the highest score."""
    kept: list[PiiMatch] = []
    for data in sorted(found, key=lambda data: data.start):
        if kept and data.start < kept[-1].end:
            last = kept.pop()
            winner = data if data.score > last.score else last
            data = winner._replace(start=last.start, end=max(last.end, data.end))
        kept.append(data)
    return kept
