"""Cursor. It accepts `ask` before a call but runs the call, and takes silence there for a failure."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from agentguard.files.json import parse_json
from agentguard.integrations.hooks import agents
from agentguard.integrations.hooks.clients.base import HookClient, Json, as_text, system_folder

_EVENTS = {
    "sessionStart": agents.SESSION_START,
    "beforeSubmitPrompt": agents.PROMPT,
    "preToolUse": agents.BEFORE_CALL,
    "postToolUse": agents.AFTER_CALL,
    "beforeReadFile": agents.AFTER_CALL,  # it has the file's text, which postToolUse has not
    "postToolUseFailure": agents.AFTER_FAILURE,
    "afterAgentResponse": agents.REPLY,
    "sessionEnd": agents.SESSION_END,
}
_FROM_CLAUDE_SETTINGS = {"stop": agents.REPLY}
_READ, _MCP = "Read", "MCP:"


class CursorClient(HookClient):
    title = "Cursor"
    events = _EVENTS
    other_events = _FROM_CLAUDE_SETTINGS
    has_groups = False
    shell = "Shell"
    limits = (
        "It cannot ask, so a call that needs approval is denied. It can withhold only files and MCP results, "
        "so after any other result that should be withheld, calls are denied until your next prompt."
    )

    def settings_files(self, project: str | os.PathLike[str]) -> dict[str, Path]:
        return {
            "project": Path(project, ".cursor", "hooks.json"),
            "user": Path(os.path.expanduser("~"), ".cursor", "hooks.json"),  # noqa: PTH111  (never raises)
            "managed": system_folder("cursor", mac="Cursor", windows="Cursor") / "hooks.json",
        }

    def entry(self, event: str, command: str) -> Json:
        closed = {"failClosed": True} if event in (agents.PROMPT, agents.BEFORE_CALL) else {}
        return super().entry(event, command) | closed

    def sent(self, payload: Json) -> bool:
        return "cursor_version" in payload

    def fields(self, event: str, payload: Json) -> Json:
        roots = msgspec.convert(payload.get("workspace_roots") or [], list[str])
        fields = payload | {
            "session_id": payload.get("conversation_id") or payload.get("session_id"),
            "cwd": roots[0] if roots else payload.get("cwd") or None,
            "tool_input": _decoded(payload.get("tool_input")),
            "tool_response": _decoded(payload.get("tool_output")),
            "error": payload.get("error_message"),
            "duration_ms": payload.get("duration"),
            "last_assistant_message": payload.get("text"),
        }
        if payload.get("hook_event_name") == "beforeReadFile":
            return fields | {"tool_name": _READ, "tool_response": payload.get("content")}
        return fields

    def repeats(self, payload: Json) -> bool:
        """A denial comes back as a failure, in our own words. A file's text came before its result."""
        if (payload.get("hook_event_name"), payload.get("tool_name")) == ("postToolUse", _READ):
            return True
        return payload.get("failure_type") == "permission_denied"

    def payload(self, name: str, fields: Json) -> Json:
        own = {"conversation_id": fields["session_id"], "workspace_roots": [fields["cwd"]]}
        return super().payload(name, fields) | own | {"tool_output": fields.get("tool_response")}

    def passed(self, event: str, tool: str) -> Json:
        if event == agents.BEFORE_CALL or (event, tool) == (agents.AFTER_CALL, _READ):
            return {"permission": "allow"}
        return {"continue": True} if event == agents.PROMPT else {}

    def block_prompt(self, reason: str) -> Json:
        return {"continue": False, "user_message": reason}

    def deny(self, for_model: str) -> Json:
        return {"permission": "deny", "agent_message": for_model}

    def can_withhold(self, tool: str) -> bool:
        return tool == _READ or tool.startswith(_MCP)

    def withhold(self, tool: str, response: Any, for_model: str) -> Json:
        if tool == _READ:
            return {"permission": "deny", "user_message": for_model}
        return {"updated_mcp_tool_output": {"content": [{"type": "text", "text": for_model}]}}

    def replace(self, tool: str, response: Any, note: str) -> Json:
        """A file can only be given whole, or not at all."""
        return self.withhold(tool, response, note if tool == _READ else f"{note}\n\n{as_text(response)}")

    def tell_model(self, event: str, text: str) -> Json:
        return {"additional_context": text}

    def tell_user(self, event: str, text: str) -> Json:
        return {"user_message": text}


def _decoded(value: Any) -> Any:
    """Results, and some arguments, come as JSON in a string."""
    with suppress(ValueError):
        if isinstance(value, str) and isinstance(decoded := parse_json(value), dict | list):
            return decoded
    return value
