"""Inspection by Cisco AI Defense's chat API."""

from typing import Any

from msgspec import Struct

from agentguard.llm.errors import LLMClientError
from agentguard.rails.actions.outcome import RailOutcome
from agentguard.rails.library.builtin import BuiltinFlow, when_found
from agentguard.rails.library.remote import environment, expect_environment, post
from agentguard.rails.observability.logging import logger
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.turn import Turn

_KEY, _ENDPOINT = "AI_DEFENSE_API_KEY", "AI_DEFENSE_API_ENDPOINT"


class _Answer(Struct):
    is_safe: bool
    classifications: list[str] | None = None


async def ai_defense_inspect(
    turn: Turn,
    user_prompt: str | None = None,
    bot_response: str | None = None,
    user: str | None = None,
    **ignored: Any,
) -> RailOutcome:
    settings = turn.config.rails.config.ai_defense
    role, text = ("user", user_prompt) if bot_response is None else ("assistant", bot_response)
    if isinstance(text, str) and not text.strip():  # Cisco's SDK holds such a request invalid
        return RailOutcome.of(False, "there is no text", classifications=[])
    metadata = {"user": user} if user else {}
    body = {"messages": [{"role": role, "content": text}], "metadata": metadata, "config": {}}
    headers = {"X-Cisco-AI-Defense-API-Key": environment(_KEY), "Accept": "application/json"}
    try:
        answer = await post(turn, environment(_ENDPOINT), headers, settings.timeout, body, _Answer)
    except LLMClientError as error:
        if not settings.fail_open:
            raise
        logger.warning("AI Defense failed with %s, and fail_open lets the text pass", type(error).__name__)
        return RailOutcome.allow(reason="AI Defense failed, and fail_open is set")
    kinds = answer.classifications or []
    return RailOutcome.of(
        not answer.is_safe, f"AI Defense reports {', '.join(kinds) or 'a violation'}", classifications=kinds
    )


ACTIONS = (ai_defense_inspect,)
FLOWS = {
    f"ai defense inspect {noun}": BuiltinFlow(
        (stage,),
        "ai_defense_inspect",
        text_argument=argument,
        verify=lambda config, variables: expect_environment(_KEY, _ENDPOINT),
        blocks_on=when_found("is_blocked"),
        exception="AIDefenseRailException",
    )
    for noun, stage, argument in (
        ("prompt", Stage.INPUT, "user_prompt"),
        ("response", Stage.OUTPUT, "bot_response"),
    )
}
