"""Reads what a model answers at each stage. Models add labels, quotes and more lines than were asked for."""

import re
from typing import NamedTuple

UNKNOWN_INTENT = "unknown message"
GENERAL_RESPONSE = "general response"
NOTHING_TO_SAY = "I'm not sure what to say."
MAX_INTENT_CHARS = 200


class WholeTurn(NamedTuple):
    user_intent: str
    bot_intent: str | None
    bot_message: str | None


def _first_line(answer: str) -> str:
    return answer.lstrip().partition("\n")[0].strip()


def user_intent(answer: str) -> str:
    line = re.sub(r"^(?:User intent:\s*|user\s+)", "", _first_line(answer))
    return line[:MAX_INTENT_CHARS].strip() or UNKNOWN_INTENT


def bot_intent(answer: str) -> str | None:
    """Never a `$variable`, which would let a steered model read out any of them."""
    step = re.match(r'(?:Bot intent:|bot\s)\s*([^",$]*)', _first_line(answer))
    return step[1][:MAX_INTENT_CHARS].strip() or None if step else None


def bot_message(answer: str) -> str:
    text = re.sub(r'^(?:bot [^\n"]*\n\s*(?=")|Bot message:\s*)', "", answer.strip())
    text = re.split(r'\n(?:user "|User message:)', text, maxsplit=1)[0].strip()
    if not text.startswith('"'):
        return text or NOTHING_TO_SAY
    if closed := re.match(r'(?s)"(.*?)"[ \t]*(?:\n|$)', text):
        text = closed[1]
    elif text.count('"') == 1:
        text = text[1:]
    return text.replace("\\n", "\n") or NOTHING_TO_SAY


def value(answer: str) -> str:
    line = _first_line(answer).removesuffix(";")
    quoted = re.fullmatch(r"""(["'])((?:(?!\1)[^\\]|\\.)*+)\1""", line)
    return re.sub(r"""\\(["'\\])""", r"\1", quoted[2]) if quoted else line


def whole_turn(answer: str) -> WholeTurn:
    first, _, rest = answer.lstrip().partition("\n")
    step, _, text = rest.lstrip().partition("\n")
    intent = bot_intent(step)
    return WholeTurn(user_intent(first), intent, bot_message(text) if intent and text.strip() else None)
