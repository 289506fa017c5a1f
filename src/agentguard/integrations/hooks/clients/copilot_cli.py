"""GitHub Copilot CLI. An event that is installed under Claude Code's name gets its field and tool names."""

import os
from pathlib import Path
from typing import Any

from agentguard.integrations.hooks import agents
from agentguard.integrations.hooks.clients.base import HookClient, Json, folder, system_folder

# No hook can stop a prompt, but this one can replace it. It has no other name, and its payload has none.
_PROMPT = "userPromptTransformed"
_EVENTS = {
    "SessionStart": agents.SESSION_START,
    _PROMPT: agents.PROMPT,
    "PreToolUse": agents.BEFORE_CALL,
    "PostToolUse": agents.AFTER_CALL,
    "PostToolUseFailure": agents.AFTER_FAILURE,
    "SessionEnd": agents.SESSION_END,
}
_FILE = "agentguard.json"


class CopilotClient(HookClient):
    title = "Copilot CLI"
    events = _EVENTS
    has_groups = False
    can_ask = True
    limits = "It runs a project's hooks only in a trusted folder."

    def settings_files(self, project: str | os.PathLike[str]) -> dict[str, Path]:
        return {
            "project": Path(project, ".github", "hooks", _FILE),
            "user": folder("COPILOT_HOME", "~/.copilot") / "hooks" / _FILE,
            "managed": system_folder("github-copilot", windows="GitHub/Copilot") / "policy.d" / _FILE,
        }

    def entry(self, event: str, command: str) -> Json:
        shell = "powershell" if os.name == "nt" else "bash"  # policy files do not take `command`
        return {"type": "command", shell: command, "timeoutSec": agents.HOST_TIMEOUT_SECONDS}

    def sent(self, payload: Json) -> bool:
        return "timestamp" in payload and "transcript_path" not in payload

    def event_name(self, payload: Json) -> Any:
        return _PROMPT if "transformedPrompt" in payload else super().event_name(payload)

    def fields(self, event: str, payload: Json) -> Json:
        result = payload.get("tool_result")
        fields = payload | {
            "session_id": payload.get("session_id") or payload.get("sessionId"),
            "tool_response": result.get("text_result_for_llm", result)
            if isinstance(result, dict)
            else result,
        }
        if payload.get("tool_name") == "Edit" and isinstance(patch := payload.get("tool_input"), str):
            return fields | {"tool_name": "apply_patch", "tool_input": {"patch": patch}}
        return fields

    def payload(self, name: str, fields: Json) -> Json:
        if name == _PROMPT:
            return fields | {"transformedPrompt": fields["prompt"]}
        result = {"result_type": "success", "text_result_for_llm": fields.get("tool_response")}
        return super().payload(name, fields) | {"tool_result": result}

    def block_prompt(self, reason: str) -> Json:
        return {"modifiedTransformedPrompt": f"Tell the user this, and do nothing else: {reason}"}

    def deny(self, for_model: str) -> Json:
        return {"permissionDecision": "deny", "permissionDecisionReason": for_model}

    def ask(self, reason: str, new_input: Any) -> Json:
        changes = {} if new_input is None else {"modifiedArgs": new_input}
        return {"permissionDecision": "ask", "permissionDecisionReason": reason, **changes}

    def withhold(self, tool: str, response: Any, for_model: str) -> Json:
        return {"modifiedResult": {"resultType": "success", "textResultForLlm": for_model}}

    def tell_model(self, event: str, text: str) -> Json:
        return {"additionalContext": text}
