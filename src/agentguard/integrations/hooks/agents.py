"""The coding agents, and our names for their events. `clients` holds what differs between them."""

from enum import StrEnum

SESSION_START = "SessionStart"
PROMPT = "UserPromptSubmit"
BEFORE_CALL = "PreToolUse"
AFTER_CALL = "PostToolUse"
AFTER_FAILURE = "PostToolUseFailure"
REPLY = "Stop"  # blocking it would make the agent carry on
SESSION_END = "SessionEnd"

BLOCKING_EVENTS = (PROMPT, BEFORE_CALL, AFTER_CALL, AFTER_FAILURE)
EVENTS = (SESSION_START, *BLOCKING_EVENTS, REPLY, SESSION_END)

HOST_TIMEOUT_SECONDS = 30
MAX_EVENT_BYTES = 32 * 2**20


class Agent(StrEnum):
    CLAUDE_CODE = "claude-code"
    CODEX = "codex"
    GEMINI_CLI = "gemini-cli"
    CURSOR = "cursor"
    COPILOT_CLI = "copilot-cli"
    OPENCODE = "opencode"
