"""The parts of HTML and Markdown that a model reads and a person does not see."""

from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.text.offset_map import OffsetMap
from agentguard.models import Span

_LONGEST_ELEMENT = 4000
_UNSEEN_STYLE = (
    r"display\s*:\s*none|visibility\s*:\s*hidden|(?:opacity|font-size|max-height)\s*:\s*(?:0"
    r"|1px)[a-z%]*\s*[;\"'!]"
    r"|[\"';\s]color\s*[:=]\s*[\"']?(?:white|#fff|transparent)|(?:left|text-indent)\s*:\s*-\d{3}"
)
UNSEEN = Pattern(rf"{_UNSEEN_STYLE}|\shidden>|<!--|\[(?://|comment)\]:", ignore_case=True)
INLINE_TAG = Pattern(r"\w\s?</?(?:b|i|u|em|strong|span|font|wbr|br)\s?/?>|\w<!--", ignore_case=True)
SIGNALS = (UNSEEN, INLINE_TAG)

_OPENING = Pattern(
    rf"<!--|\[(?://|comment)\]:|<([a-z][a-z0-9]*)(?:[^<>]*(?:{_UNSEEN_STYLE})[^<>]*|(?:\s[^<>]*)?\shidden)>",
    ignore_case=True,
)


def hidden_spans(text: str) -> list[Span]:
    """Comments and elements styled out of sight, in order, each with its tags."""
    spans: list[Span] = []
    for opening in _OPENING.finditer(text):
        if spans and opening.start() < spans[-1][1]:
            continue
        closing = f"</{opening[1]}>" if opening[1] else "-->" if opening[0] == "<!--" else "\n"
        limit = min(len(text), opening.end() + _LONGEST_ELEMENT)
        position = text.find(closing, opening.end(), limit)
        spans.append((opening.start(), limit if position < 0 else position + len(closing)))
    return spans


def without_inline_tags(view: OffsetMap) -> OffsetMap:
    """The words as they are displayed, where tags or empty comments have been put between them."""
    untagged = view.rewrite(r"<(?i:/?(?:b|i|u|em|strong|span|font|wbr)\s?/?|/br\s?/?|!--\s?--)>", "")
    return untagged.rewrite(r"<[bB][rR]\s?/?>", "\n")
