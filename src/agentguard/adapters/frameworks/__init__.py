"""Readers of the conversations that agent frameworks and evaluation harnesses save."""

from typing import Any

from agentguard.adapters.format import Format, Json

_VERCEL_PARTS = ("tool-", "dynamic-tool", "step-start")


def _is_vercel(record: Json) -> bool:
    parts = record.get("parts", record.get("content"))
    if "role" not in record or not isinstance(parts, list):
        return "role" in record and "toolInvocations" in record
    kinds = (part.get("type") for part in parts if isinstance(part, dict))
    is_ui_message = "id" in record and "parts" in record  # Gemini's parts have no type
    return any(isinstance(kind, str) and (is_ui_message or kind.startswith(_VERCEL_PARTS)) for kind in kinds)


def _is_vercel_chat(record: Json) -> bool:
    messages = record.get("messages")
    return isinstance(messages, list) and any(isinstance(one, dict) and _is_vercel(one) for one in messages)


def _is_pydantic_ai(record: Json) -> bool:
    return record.get("kind") in ("request", "response") and "parts" in record


def _is_adk_event(record: Any) -> bool:
    return (
        isinstance(record, dict)
        and "author" in record
        and ("invocationId" in record or "invocation_id" in record)
    )


def _is_adk_session(record: Json) -> bool:
    events = record.get("events")
    return isinstance(events, list) and ("appName" in record or "app_name" in record)


def _is_inspect_log(record: Json) -> bool:
    return "eval" in record and isinstance(record.get("samples"), list)


def _is_inspect_sample(record: Json) -> bool:
    return "epoch" in record and "target" in record and "messages" in record


FORMATS: tuple[Format, ...] = (
    Format("inspect", _is_inspect_log, "frameworks.inspect_ai:read"),
    Format("inspect", _is_inspect_sample, "frameworks.inspect_ai:read_sample"),
    Format("adk", _is_adk_session, "frameworks.adk:read"),
    Format("adk", _is_adk_event, "frameworks.adk:AdkReader", is_log=True),
    Format("pydantic-ai", _is_pydantic_ai, "frameworks.pydantic_ai:PydanticAiReader", is_log=True),
    Format("vercel-ai", _is_vercel, "frameworks.vercel:VercelReader", is_log=True),
    Format("vercel-ai", _is_vercel_chat, "frameworks.vercel:read"),
)
