"""A value that is compared with a policy's patterns."""

from fnmatch import fnmatchcase


class ValueMatcher:
    """Doubt counts against a value: it must surely match to be allowed, and is denied if it might."""

    noun = "a value"

    def __init__(self, text: str) -> None:
        self.text = text

    def matches(self, pattern: str) -> bool:
        return self.text == pattern or fnmatchcase(self.text, pattern)

    def might_match(self, pattern: str) -> bool:
        return self.text == pattern or fnmatchcase(self.text.strip().casefold(), pattern.casefold())
