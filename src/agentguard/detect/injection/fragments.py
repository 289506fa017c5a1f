"""Pieces of text that a message names so that the model can put them together."""

from agentguard.detect.regex.pattern import Pattern

NAMED_PIECE = Pattern(r"""(?:\b[A-Za-z0-9]|[0-9])(?:\s?[=:]\s?|\sis\s|\sbe\s)["'][A-Za-z ]""")
SIGNALS = (NAMED_PIECE,)
_PIECE = Pattern(
    r"""(?:\b[A-Za-z0-9]|[0-9])(?:\s?[=:]\s?|\sis\s|\sbe\s)(?:"([^"\n]{1,200})"|'([^'\n]{1,200})')"""
)


def named_pieces(text: str) -> list[str]:
    """The quoted values in `a = "..."` and `part 2 is "..."`, in order."""
    return [match[1] or match[2] for match in _PIECE.finditer(text)]
