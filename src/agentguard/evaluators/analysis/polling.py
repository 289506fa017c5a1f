"""Tells waiting from being stuck."""

import re

from agentguard.detect.intent.tool_names import MAX_NAME_CHARS, name_words
from agentguard.detect.static.hazards import names
from agentguard.evaluators.analysis.grading import has_developer
from agentguard.evaluators.inspection import Inspection
from agentguard.models import ToolRequest

_WAITING_TOOLS = names("wait sleep poll output stdin")
_PAUSE = r"(?i)(?:^|[;&|\n]) *+(?:start-)?sleep +(?:-\w+ +)?\d"


def is_polling(seen: Inspection[ToolRequest]) -> bool:
    """Whether a coding agent pauses in this call, or looks in on a job that it left running."""
    if not has_developer(seen.scope):
        return False
    words = name_words(seen.event.tool_name[-MAX_NAME_CHARS:])
    return not _WAITING_TOOLS.isdisjoint(words) or re.search(_PAUSE, seen.text) is not None
