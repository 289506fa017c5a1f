"""Reads what a model answers at each stage. Models add labels, quotes and more lines than were asked for."""

import re
from contextlib import aclosing
from typing import NamedTuple

from agentguard.rails.pipeline.streaming import Pieces, filtered
from agentguard.rails.pipeline.trimming import Trimmer, trimmed

UNKNOWN_INTENT = "unknown message"
GENERAL_RESPONSE = "general response"
NOTHING_TO_SAY = "I'm not sure what to say."
MAX_INTENT_CHARS = 200


class WholeTurn(NamedTuple):
    user_intent: str
    bot_intent: str | None
    bot_message: str | Pieces | None  # pieces are what the model is still writing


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
    return trimmed(answer, is_transcript=True) or NOTHING_TO_SAY


async def streamed_message(answer: Pieces) -> Pieces:
    is_empty = True
    async with aclosing(filtered(answer, Trimmer(is_transcript=True))) as pieces:
        async for piece in pieces:
            is_empty = False
            yield piece
    if is_empty:
        yield NOTHING_TO_SAY


def value(answer: str) -> str:
    line = _first_line(answer).removesuffix(";")
    quoted = re.fullmatch(r"""(["'])((?:(?!\1)[^\\]|\\.)*+)\1""", line)
    return re.sub(r"""\\(["'\\])""", r"\1", quoted[2]) if quoted else line


def whole_turn(answer: str) -> WholeTurn:
    first, _, rest = answer.lstrip().partition("\n")
    step, _, text = rest.lstrip().partition("\n")
    intent = bot_intent(step)
    return WholeTurn(user_intent(first), intent, bot_message(text) if intent and text.strip() else None)


async def streamed_turn(answer: Pieces) -> WholeTurn:
    """Reads only as far as the start of the message."""
    start = ""
    async for piece in answer:
        start += piece
        if found := re.match(r"\s*+.++\n\s*+.++\n(?=\s*\S)", start):
            draft = whole_turn(start)
            return draft._replace(
                bot_message=_resumed(start[found.end() :], answer) if draft.bot_intent else None
            )
    return whole_turn(start)


async def _resumed(start: str, rest: Pieces) -> Pieces:
    async with aclosing(rest):
        yield start
        async for piece in rest:
            yield piece
