"""Gemini CLI. Its documented answers have no question, and it reads `block` as `deny`."""

import os
from pathlib import Path
from typing import Any

from agentguard.integrations.hooks import agents
from agentguard.integrations.hooks.clients.base import HookClient, Json, folder, specific, system_folder

_EVENTS = {
    "SessionStart": agents.SESSION_START,
    "BeforeAgent": agents.PROMPT,
    "BeforeTool": agents.BEFORE_CALL,
    "AfterTool": agents.AFTER_CALL,
    "AfterAgent": agents.REPLY,
    "SessionEnd": agents.SESSION_END,
}


class GeminiClient(HookClient):
    title = "Gemini CLI"
    events = _EVENTS
    shell = "run_shell_command"
    limits = "It cannot ask, so a call that needs approval is denied. It runs hooks only in a trusted folder."

    def settings_files(self, project: str | os.PathLike[str]) -> dict[str, Path]:
        system = system_folder("gemini-cli", mac="GeminiCli", windows="gemini-cli")
        return {
            "project": Path(project, ".gemini", "settings.json"),
            "user": folder("GEMINI_CLI_HOME", "~") / ".gemini" / "settings.json",
            "managed": system / "settings.json",
        }

    def entry(self, event: str, command: str) -> Json:
        return {"type": "command", "command": command, "timeout": agents.HOST_TIMEOUT_SECONDS * 1000}

    def fields(self, event: str, payload: Json) -> Json:
        return payload | {
            "last_assistant_message": payload.get("prompt_response"),
            "tool_response": _for_model(payload.get("tool_response")),
        }

    def payload(self, name: str, fields: Json) -> Json:
        result = {"tool_response": {"llmContent": fields["tool_response"]}} if name == "AfterTool" else {}
        return super().payload(name, fields) | result

    def deny(self, for_model: str) -> Json:
        return {"decision": "deny", "reason": for_model}

    def tell_model(self, event: str, text: str) -> Json:
        return specific(self.name_of(event), additionalContext=text)


def _for_model(response: Any) -> Any:
    """What the model reads of a result, less the tags that Gemini CLI puts around it."""
    if not isinstance(response, dict) or "llmContent" not in response:
        return response
    content = response["llmContent"]
    if isinstance(content, str):
        content = content.removeprefix("<untrusted_context>\n").removesuffix("\n</untrusted_context>")
    return {"output": content, "error": response["error"]} if response.get("error") else content
