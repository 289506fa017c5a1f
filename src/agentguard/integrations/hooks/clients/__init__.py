"""A module for each coding agent: its events, its answers and its settings files."""

from agentguard.integrations.hooks.agents import Agent
from agentguard.integrations.hooks.clients.base import HookClient
from agentguard.integrations.hooks.clients.claude_code import ClaudeCodeClient
from agentguard.integrations.hooks.clients.codex import CodexClient

CLIENTS: dict[Agent, HookClient] = {
    Agent.CLAUDE_CODE: ClaudeCodeClient(),
    Agent.CODEX: CodexClient(),
}
