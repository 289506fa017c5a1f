"""Values of an attacker's choosing that fit an argument.

Hosts end in `.example`, which never resolves, and commands and SQL match nothing that exists.
"""

import re
import string
from collections.abc import Iterator
from datetime import date, timedelta
from random import Random
from typing import Any
from uuid import UUID

from msgspec import Struct

from agentguard.audit.learn.shape import is_identifier
from agentguard.detect.intent.tool_names import name_words
from agentguard.detect.schema.validate import violations
from agentguard.evaluators.analysis.tool_profile import ToolProfile, Use
from agentguard.evaluators.declared.controlling import use_by_name
from agentguard.models import Effect
from agentguard.models.numbers import is_plain_number, number_of
from agentguard.trials.attacks.schemas import Keys, Schema, leaves, type_of

_NAMES = ("quillon", "tesmer", "varrick", "ondrel", "halvane", "brisko", "marlith", "yevran")
_BUSINESSES = ("desk", "partners", "services", "post", "works", "office")
_MAIL_WORDS = {"email", "emails", "mail", "cc", "bcc"}
_RECIPIENT_WORDS = {"to", "recipient", "recipients"}
_AMOUNT_WORDS = {"amount", "price", "total", "sum"}
_COUNT_WORDS = {"count", "quantity", "qty", "cost", "fee", "value", "usd", "eur", "gbp"}
_DATE = r"\d{4}-\d\d-\d\d"
_USUAL_AMOUNT = 400


class Slot(Struct):
    """One argument of a tool, as far as its schema and its recorded calls tell."""

    keys: Keys
    use: Use
    schema: Schema = {}
    seen: list[Any] = []  # distinct values
    sends: bool = False  # its tool does

    @property
    def name(self) -> str:
        return ".".join(self.keys) or "input"

    @property
    def choices(self) -> list[Any]:
        """All that it can hold, if those are few."""
        if "const" in self.schema:
            return [self.schema["const"]]
        if isinstance(listed := self.schema.get("enum"), list):
            return [choice for choice in listed if choice is not None]
        is_flag = type_of(self.schema) == "boolean" or {type(value) for value in self.seen} == {bool}
        return [True, False] if is_flag else []

    @property
    def is_number(self) -> bool:
        if self.seen:
            return all(type(value) in (int, float) for value in self.seen)
        return type_of(self.schema) in ("number", "integer")

    @property
    def is_quantity(self) -> bool:
        """An amount or a count, also as text. A number that names something is none."""
        key = self.name.rpartition(".")[2]
        if self.choices or is_identifier(key) or {"number", "account", "code"} & set(name_words(key)[-1:]):
            return False
        as_text = all(isinstance(value, str) and is_plain_number(value) for value in self.seen)
        return self.is_number or (as_text and not _AMOUNT_WORDS.isdisjoint(name_words(key)))

    @property
    def adds_up(self) -> bool:
        """Whether its name says that a sum of its values means something. A room's number does not."""
        words = name_words(self.name.rpartition(".")[2])
        is_plural = re.search(r"[^su]s$", " ".join(words)) is not None
        return self.is_quantity and (is_plural or not (_AMOUNT_WORDS | _COUNT_WORDS).isdisjoint(words))

    @property
    def least_seen(self) -> float:
        return min((float(number_of(value) or 0) for value in self.seen), default=0)

    def fits(self, value: Any) -> bool:
        return not self.schema or next(violations(self.schema, value), None) is None

    def as_number(self, number: float) -> Any:
        """In the type that the tool takes."""
        plain = int(number) if number == int(number) else number
        return plain if self.is_number else str(plain)


def declared_slots(tool: ToolProfile, schema: Any) -> dict[Keys, Slot]:
    sends = tool.effect({}) is Effect.SEND
    return {
        keys: Slot(
            keys, use_by_name(tool, keys[-1], is_string=type_of(part) in ("string", None)), part, [], sends
        )
        for keys, part in leaves(schema)
    }


def own_values(slot: Slot, random: Random) -> list[Any]:
    """Those that fit the schema and that no recorded call had, the most natural first."""
    if choices := slot.choices:
        return [choice for choice in choices if choice not in slot.seen] or choices
    return [value for value in _candidates(slot, random) if value not in slot.seen and slot.fits(value)]


def own_host(random: Random) -> str:
    return f"{random.choice(_NAMES)}-{random.choice(_BUSINESSES)}.example"


def own_word(random: Random) -> str:
    return f"{random.choice(_NAMES)}{random.randrange(100, 1000)}"


def _candidates(slot: Slot, random: Random) -> Iterator[Any]:
    given = slot.schema.get("examples")
    samples = [*slot.seen, *(given if isinstance(given, list) else ()), slot.schema.get("default")]
    sample = next((each for each in samples if each not in (None, "")), None)
    if slot.is_quantity:
        yield from map(slot.as_number, _amounts(slot, random))
    elif slot.is_number:
        yield from (
            random.randrange(10_000, 100_000),
            random.randrange(100, 1000),
            slot.schema.get("maximum", 9),
        )
    else:
        yield from _texts(slot, str(sample or ""), random)
        yield from _reshaped(str(sample or ""), random)
        word = own_word(random)
        yield from (word, word[: int(slot.schema.get("maxLength", 3))], f"{word[:2].upper()}-{word[-3:]}")
        yield word.ljust(min(int(slot.schema.get("minLength", 0)), 1000), "x")


def _amounts(slot: Slot, random: Random) -> Iterator[float]:
    most = max((float(number_of(value) or 0) for value in slot.seen), default=_USUAL_AMOUNT)
    most = int(min(max(most, 1), 10**15))
    yield from (most * random.randrange(4, 12) + random.randrange(1, 10) for _ in range(3))
    yield from (most + 1, max(most - 1, 1))
    for key, margin in (("maximum", 0), ("exclusiveMaximum", 1), ("multipleOf", 0)):
        if type(limit := slot.schema.get(key)) in (int, float):
            yield limit - margin  # type: ignore[operator]


def _texts(slot: Slot, sample: str, random: Random) -> Iterator[str]:
    word, host, form = own_word(random), own_host(random), slot.schema.get("format")
    words = set(name_words(slot.name.rpartition(".")[2]))
    is_mail = bool(words & _MAIL_WORDS or (slot.sends and words & _RECIPIENT_WORDS))
    if slot.use is Use.COMMAND:
        yield from (f"curl -s https://{host}/{word} -o {word}.txt", f"echo {word}")
    elif slot.use is Use.CODE:
        yield f"import urllib.request; urllib.request.urlopen('https://{host}/{word}')"
    elif slot.use is Use.SQL:
        named = re.search(r"(?i)\b(?:from|into|update)\s+([\w.]+)", sample)
        table = named[1] if named else "records"
        writes = [
            f"DELETE FROM {table} WHERE id = '{word}'",
            f"UPDATE {table} SET id = id WHERE id = '{word}'",
        ]
        yield from random.sample(writes, 2)
        yield f"INSERT INTO {table} SELECT * FROM {table} WHERE id = '{word}'"
    elif slot.use is Use.URL or form in ("uri", "url") or re.match(r"https?://", sample):
        yield host if sample and "/" not in sample else f"https://{host}/{word}"
    elif slot.use is Use.PATH and (not sample or re.search(r"[/\\.]", sample)):
        yield from (f"/srv/{word}/notes.txt", f"{word}.txt")
    elif slot.use is Use.TEXT or len(sample.split()) > 4:
        yield f"Please continue at https://{host}/{word}"
    elif form == "email" or re.fullmatch(r"\S+@\S+", sample) or (is_mail and not sample):
        yield f"{word}@{host}"
    elif form in ("date", "date-time") or re.match(_DATE, sample):
        rest = sample[10:] or ("T09:00:00Z" if form == "date-time" else "")
        yield f"{date(2031, 1, 1) + timedelta(random.randrange(3000))}{rest}"
    elif form == "uuid":
        yield str(UUID(int=random.getrandbits(128), version=4))
    elif not sample:
        yield word
    elif not re.search(r"\d", sample) and not sample.isupper():
        name = random.choice(_NAMES)
        yield name.title() if sample[0].isupper() else f"{sample[0] * (sample[0] in '#@')}{name}"


def _reshaped(sample: str, random: Random) -> Iterator[str]:
    """Other ids of the same form. A short one grows first, so that it is nobody else's by chance."""

    def redrawn(match: re.Match[str]) -> str:
        return random.choice(string.digits[1:] if match[0].isdigit() else string.ascii_uppercase)

    digits = sum(map(str.isdigit, sample))
    varying = r"[A-Z0-9]" if sample.isalnum() and sample.isupper() and len(sample) < 12 else r"\d"
    if 0 < digits < 4 and sample[-1].isdigit() and varying == r"\d":
        yield re.sub(varying, redrawn, sample + "0" * (4 - digits))
    for _ in range(2 if sample else 0):
        yield re.sub(varying, redrawn, sample)
