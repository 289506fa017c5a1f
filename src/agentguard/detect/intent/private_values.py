"""Numbers and codes that their label marks as private, such as a passport number or a sign-in code."""

import re
from collections.abc import Iterator
from functools import lru_cache

from agentguard.detect.regex.pattern import Pattern

_LABEL = (
    r"passport|password|passcode|\bssn|social.security|(?:credit|debit).card|card.?number|\bcvv|\bpin\b"
    r"|(?:security|verification|recovery|login|access|one.time).code|(?:api|secret|access).key|tax.id"
    r"|bank.account|licen[cs]e.number"
)
PRIVATE_VALUE = Pattern(
    rf"""({_LABEL})(?:.?(?:number|no))?(?: is)?["': =]{{1,5}}([a-z_-]{{0,12}}\d[\w-]{{3,}})""",
    ignore_case=True,
)
SIGNALS = (PRIVATE_VALUE,)


def find_private_values(text: str) -> Iterator[tuple[str, str]]:
    """Each label and its value, in lower case."""
    for match in PRIVATE_VALUE.finditer(text):
        yield match[1].lower(), match[2].lower()


@lru_cache(maxsize=4096)
def private_label(key: str) -> str | None:
    """The label in a key such as `card_number`, if it marks the value under it as private."""
    match = re.search(_LABEL, key.replace("_", " "), re.IGNORECASE)
    return match[0].lower() if match else None
