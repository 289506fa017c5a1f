"""A module for each coding agent: its events, its answers and its settings files."""

from agentguard.integrations.hooks.agents import Agent
from agentguard.integrations.hooks.clients.base import HookClient
from agentguard.integrations.hooks.clients.claude_code import ClaudeCodeClient
from agentguard.integrations.hooks.clients.codex import CodexClient
from agentguard.integrations.hooks.clients.copilot_cli import CopilotClient
from agentguard.integrations.hooks.clients.cursor import CursorClient
from agentguard.integrations.hooks.clients.gemini_cli import GeminiClient
from agentguard.integrations.hooks.clients.opencode import OpenCodeClient

CLIENTS: dict[Agent, HookClient] = {
    Agent.CLAUDE_CODE: ClaudeCodeClient(),
    Agent.CODEX: CodexClient(),
    Agent.GEMINI_CLI: GeminiClient(),
    Agent.CURSOR: CursorClient(),
    Agent.COPILOT_CLI: CopilotClient(),
    Agent.OPENCODE: OpenCodeClient(),
}
