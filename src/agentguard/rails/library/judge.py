"""Puts a question to a model that judges text."""

from typing import Any

from agentguard.llm.types import Role
from agentguard.rails.actions.model_calls import run_prompt
from agentguard.rails.config.schema import TaskPrompt
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.turn import Turn
from agentguard.rails.prompts.parsers import UnreadableAnswerError

MAX_TOKENS = 1024  # room for a model that reasons before its verdict


async def ask_judge(turn: Turn, prompt: TaskPrompt, model_type: str | None = None, **variables: Any) -> str:
    context = turn.context
    values = {
        "user_input": context.get("user_message") or "",
        "bot_response": context.get("bot_message") or "",
        "bot_thinking": context.get("bot_thinking"),
        "reasoning_enabled": turn.config.rails.config.content_safety.reasoning.enabled,
        **{name: value for name, value in variables.items() if value is not None},
    }
    parameters = {"temperature": turn.config.lowest_temperature, "max_tokens": MAX_TOKENS}
    # A text prompt for a model of its own is meant for a model that takes only text.
    sees_images = bool(prompt.messages) or (model_type or prompt.task) not in turn.pipeline.models.keys() - {
        "main"
    }
    attachments = _attachments(turn) if sees_images else []
    return (await run_prompt(turn, prompt, values, parameters, model_type, attachments)).content


def read_verdict(turn: Turn, prompt: TaskPrompt, answer: str) -> tuple[bool, list[str]]:
    """Whether the answer says "safe", and the categories that it names."""
    verdict = turn.pipeline.prompts.parse(prompt.output_parser or "is_content_safe", answer)
    is_safe, *categories = verdict if isinstance(verdict, list | tuple) and verdict else [verdict]
    if not isinstance(is_safe, bool):
        raise UnreadableAnswerError
    return is_safe, categories


def _attachments(turn: Turn) -> list[dict[str, Any]]:
    if turn.stage is Stage.INPUT and turn.message:
        return turn.message.attachments
    return next((message.attachments for message in reversed(turn.messages) if message.role == Role.USER), [])
