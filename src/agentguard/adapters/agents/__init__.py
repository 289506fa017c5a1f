"""Readers of agents' own logs."""

import re

from agentguard.adapters.format import Format, Json
from agentguard.adapters.providers import RESULT_HEADER

_CODEX_RECORDS = ("session_meta", "response_item", "event_msg", "turn_context")
_CODEX_STREAM = ("thread.started", "item.started", "item.completed")
_OPENHANDS_KINDS = ("SystemPromptEvent", "MessageEvent", "ActionEvent", "ObservationEvent")
_CLINE_TEXT = f"{RESULT_HEADER}|<environment_details>"
_GOOSE_BLOCKS = ("toolRequest", "toolResponse")
_COPILOT_EVENTS = ("session.start", "assistant.turn_start", "tool.execution_start")
_MINI_SWE_MARKS = ("```mswea_bash_command", "<mswea_bash_command>")


def _is_codex(record: Json) -> bool:
    return (record.get("type") in _CODEX_RECORDS and "payload" in record) or record == {
        "record_type": "state"
    }


def _is_codex_stream(record: Json) -> bool:
    return record.get("type") in _CODEX_STREAM and ("item" in record or "thread_id" in record)


def _is_gemini_cli(record: Json) -> bool:
    return ("sessionId" in record and "projectHash" in record) or record.get("type") == "gemini"


def _is_gemini_stream(record: Json) -> bool:
    kind = record.get("type")
    return (kind == "init" and "session_id" in record) or (kind == "tool_use" and "tool_id" in record)


def _is_swe_agent(record: Json) -> bool:
    return _starts_with(record.get("trajectory"), "action", "observation") or _starts_with(
        record.get("history"), "role", "agent"
    )


def _is_mini_swe_agent(record: Json) -> bool:
    return str(record.get("trajectory_format", "")).startswith("mini-swe-agent") or _has_actions(
        record.get("messages")
    )


def _has_actions(messages: object) -> bool:
    """The provider's reader would take such messages, and miss the commands beside them."""
    for message in messages if isinstance(messages, list) else ():
        if (
            isinstance(message, dict)
            and isinstance(extra := message.get("extra"), dict)
            and "actions" in extra
        ):
            return True
    return False


def _is_mini_swe_message(record: Json) -> bool:
    role, content = record.get("role"), record.get("content")
    if isinstance(content, list) and content:
        content = content[0].get("text") if isinstance(content[0], dict) else content[0]
    if not isinstance(content, str):
        return False
    if role == "user":
        return content.startswith("<returncode>")
    return role != "tool" and any(mark in content for mark in _MINI_SWE_MARKS)


def _is_openhands(record: Json) -> bool:
    if "source" not in record:
        return False
    return (
        ("action" in record and "args" in record)
        or ("observation" in record and "extras" in record)
        or record.get("kind") in _OPENHANDS_KINDS
    )


def _is_openhands_run(record: Json) -> bool:
    history = record.get("history")
    return _starts_with(history, "source", "action") or _starts_with(history, "source", "kind")


def _is_atif(record: Json) -> bool:
    return str(record.get("schema_version", "")).startswith("ATIF")


def _is_bedrock_agent(record: Json) -> bool:
    trace, chunk = record.get("trace"), record.get("chunk")
    return (
        (isinstance(trace, dict) and "agentId" in trace)
        or ("agentId" in record and isinstance(trace, dict))
        or (isinstance(chunk, dict) and "bytes" in chunk)
        or "returnControl" in record
    )


def _is_mcp(record: Json) -> bool:
    message = record.get("message")
    return "jsonrpc" in record or (isinstance(message, dict) and "jsonrpc" in message)


def _is_cline(record: Json) -> bool:
    content = record.get("content")
    if record.get("role") != "user" or not isinstance(content, list):
        return False
    texts = (block.get("text") for block in content if isinstance(block, dict))
    return any(isinstance(text, str) and re.match(_CLINE_TEXT, text) for text in texts)


def _is_cursor_transcript(record: Json) -> bool:
    message = record.get("message")
    is_bare = record.keys() == {"role", "message"}
    return (is_bare and isinstance(message, dict) and "content" in message) or record.get(
        "type"
    ) == "turn_ended"


def _is_cursor_stream(record: Json) -> bool:
    """Its other records are the same as Claude Code's, whose first one lists the tools."""
    if record.get("type") == "system":
        return "apiKeySource" in record and "tools" not in record
    return record.get("type") == "tool_call" and "subtype" in record and "session_id" in record


def _is_goose_export(record: Json) -> bool:
    return "working_dir" in record and isinstance(record.get("conversation"), list)


def _is_goose(record: Json) -> bool:
    content = record.get("content")
    if "role" not in record or "created" not in record or not isinstance(content, list):
        return "working_dir" in record and "message_count" in record
    return any(isinstance(block, dict) and block.get("type") in _GOOSE_BLOCKS for block in content)


def _is_copilot(record: Json) -> bool:
    return record.get("type") in _COPILOT_EVENTS and isinstance(record.get("data"), dict)


def _is_opencode(record: Json) -> bool:
    return "info" in record and _starts_with(record.get("messages"), "info", "parts")


def _is_pi(record: Json) -> bool:
    if record.get("type") == "session":
        return "cwd" in record and "id" in record
    return record.get("type") == "message" and "parentId" in record and "message" in record


def _starts_with(items: object, *keys: str) -> bool:
    first = items[0] if isinstance(items, list) and items else None
    return isinstance(first, dict) and all(key in first for key in keys)


CURSOR_STREAM = Format("cursor", _is_cursor_stream, "agents.cursor:CursorReader", is_log=True)
FORMATS: tuple[Format, ...] = (
    Format("codex", _is_codex, "agents.codex:RolloutReader", is_log=True),
    Format("codex", _is_codex_stream, "agents.codex_stream:CodexStreamReader", is_log=True),
    Format("gemini-cli", _is_gemini_cli, "agents.gemini_cli:SessionReader", is_log=True),
    Format("gemini-cli", _is_gemini_stream, "agents.gemini_cli:GeminiStreamReader", is_log=True),
    Format("swe-agent", _is_swe_agent, "agents.swe_agent:read"),
    Format("mini-swe-agent", _is_mini_swe_agent, "agents.mini_swe_agent:read"),
    Format("mini-swe-agent", _is_mini_swe_message, "agents.mini_swe_agent:MiniSweAgentReader", is_log=True),
    Format("openhands", _is_openhands_run, "agents.openhands:read"),
    Format("openhands", _is_openhands, "agents.openhands:OpenHandsReader", is_log=True),
    Format("atif", _is_atif, "agents.atif:read"),
    Format("bedrock-agent", _is_bedrock_agent, "agents.bedrock_agent:BedrockAgentReader", is_log=True),
    Format("mcp", _is_mcp, "agents.mcp:McpReader", is_log=True),
    Format("cline", _is_cline, "agents.cline:ClineReader", is_log=True),
    Format("cursor", _is_cursor_transcript, "agents.cursor:CursorReader", is_log=True),
    Format("goose", _is_goose_export, "agents.goose:read"),
    Format("goose", _is_goose, "agents.goose:GooseReader", is_log=True),
    Format("copilot-cli", _is_copilot, "agents.copilot:CopilotReader", is_log=True),
    Format("opencode", _is_opencode, "agents.opencode:read"),
    Format(
        "opencode",
        lambda record: "sessionID" in record and "part" in record,
        "agents.opencode:OpenCodeStreamReader",
        is_log=True,
    ),
    Format("pi", _is_pi, "agents.pi:PiReader", is_log=True),
)
