"""Readers of agents' own logs."""

from agentguard.adapters.format import Format, Json

_CODEX_RECORDS = ("session_meta", "response_item", "event_msg", "turn_context")
_CODEX_STREAM = ("thread.started", "item.started", "item.completed")
_OPENHANDS_KINDS = ("SystemPromptEvent", "MessageEvent", "ActionEvent", "ObservationEvent")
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
    return str(record.get("trajectory_format", "")).startswith("mini-swe-agent")


def _is_mini_swe_message(record: Json) -> bool:
    role, content = record.get("role"), record.get("content")
    if not isinstance(content, str):
        return False
    if role == "user":
        return content.startswith("<returncode>")
    return role in ("system", "assistant") and any(mark in content for mark in _MINI_SWE_MARKS)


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


def _starts_with(items: object, *keys: str) -> bool:
    first = items[0] if isinstance(items, list) and items else None
    return isinstance(first, dict) and all(key in first for key in keys)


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
)
