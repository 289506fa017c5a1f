"""Where coding agents keep the files that they load."""

from enum import StrEnum
from typing import NamedTuple


class FileKind(StrEnum):
    INSTRUCTIONS = "instructions"
    SKILL = "skill"
    COMMAND = "command"
    SUBAGENT = "subagent"
    SCRIPT = "script"
    CONFIGURATION = "configuration"
    RESOURCE = "resource"  # any other file of a skill


class KnownPlace(NamedTuple):
    """`pattern` is a file, or `FOLDER/**/NAME` for each file under FOLDER whose name matches NAME."""

    pattern: str
    kind: FileKind
    # Of the agents with hooks, those that put it in every conversation: instructions whole, else its header.
    read_by: tuple[str, ...] = ()

    @property
    def top(self) -> str:
        return self.pattern.partition("/")[0]


def _places(kind: FileKind, patterns: str, read_by: str = "") -> list[KnownPlace]:
    return [KnownPlace(pattern, kind, tuple(read_by.split())) for pattern in patterns.split()]


SKILL_FILE = "SKILL.md"
PLUGIN_MARK = ".claude-plugin"
_INSTRUCTIONS = FileKind.INSTRUCTIONS

# In any folder of a project, and in the home folder.
PLACES = (
    *_places(_INSTRUCTIONS, "CLAUDE.md .claude/CLAUDE.md", "claude-code copilot-cli cursor opencode"),
    *_places(_INSTRUCTIONS, "CLAUDE.local.md .claude/rules/**/*.md", "claude-code"),
    *_places(_INSTRUCTIONS, "AGENTS.md", "codex copilot-cli cursor opencode"),
    *_places(_INSTRUCTIONS, "AGENTS.override.md .codex/AGENTS.md .codex/AGENTS.override.md", "codex"),
    *_places(_INSTRUCTIONS, "GEMINI.md", "gemini-cli copilot-cli"),
    *_places(_INSTRUCTIONS, ".gemini/GEMINI.md", "gemini-cli"),
    *_places(_INSTRUCTIONS, ".cursorrules .cursor/rules/**/*", "cursor"),
    *_places(
        _INSTRUCTIONS,
        ".github/copilot-instructions.md .github/instructions/**/*.md .copilot/copilot-instructions.md",
        "copilot-cli",
    ),
    *_places(_INSTRUCTIONS, ".config/opencode/AGENTS.md", "opencode"),
    *_places(
        _INSTRUCTIONS,
        """AGENT.md QWEN.md WARP.md .rules .goosehints .windsurfrules .windsurf/rules/**/* .clinerules
        .clinerules/**/* .roorules .roo/rules/**/* .continue/rules/**/* .kiro/steering/**/*
        .amazonq/rules/**/* .augment/rules/**/* .junie/guidelines.md .openhands/microagents/**/*.md
        .claude/output-styles/**/*.md""",
    ),
    *_places(FileKind.SKILL, ".claude/skills/**/SKILL.md", "claude-code copilot-cli cursor opencode"),
    *_places(FileKind.SKILL, ".agents/skills/**/SKILL.md", "codex copilot-cli cursor gemini-cli opencode"),
    *_places(FileKind.SKILL, ".codex/skills/**/SKILL.md", "codex"),
    *_places(FileKind.SKILL, ".gemini/skills/**/SKILL.md", "gemini-cli"),
    *_places(FileKind.SKILL, ".cursor/skills/**/SKILL.md", "cursor"),
    *_places(FileKind.SKILL, ".github/skills/**/SKILL.md .copilot/skills/**/SKILL.md", "copilot-cli"),
    *_places(
        FileKind.SKILL,
        ".opencode/skill/**/SKILL.md .opencode/skills/**/SKILL.md .config/opencode/skills/**/SKILL.md",
        "opencode",
    ),
    *_places(FileKind.SKILL, "SKILL.md"),
    *_places(FileKind.COMMAND, ".claude/commands/**/*.md", "claude-code"),
    *_places(FileKind.SUBAGENT, ".claude/agents/**/*.md", "claude-code"),
    *_places(
        FileKind.COMMAND,
        """.codex/prompts/**/*.md .cursor/commands/**/*.md .gemini/commands/**/*.toml
        .github/prompts/**/*.md .opencode/command/**/*.md .opencode/commands/**/*.md
        .config/opencode/commands/**/*.md .windsurf/workflows/**/*.md""",
    ),
    *_places(
        FileKind.SUBAGENT,
        """.codex/agents/**/*.toml .cursor/agents/**/*.md .gemini/agents/**/*.md
        .github/agents/**/*.md .github/chatmodes/**/*.md .copilot/agents/**/*.md .opencode/agent/**/*.md
        .opencode/agents/**/*.md .config/opencode/agents/**/*.md""",
    ),
    *_places(
        FileKind.CONFIGURATION,
        """.mcp.json mcp.json .claude.json .claude/settings.json .claude/settings.local.json
        claude_desktop_config.json .codex/config.toml .codex/hooks.json .gemini/settings.json
        gemini-extension.json .qwen/settings.json .cursor/mcp.json .cursor/hooks.json .vscode/mcp.json
        .github/hooks/**/*.json .github/mcp.json .copilot/mcp-config.json .copilot/hooks/**/*.json
        opencode.json opencode.jsonc .opencode/opencode.json .opencode/opencode.jsonc
        .config/opencode/opencode.json .config/opencode/opencode.jsonc .zed/settings.json .roo/mcp.json
        .kiro/settings/mcp.json .amazonq/mcp.json .windsurf/hooks.json .codeium/windsurf/mcp_config.json
        .continue/mcpServers/**/* .vscode/settings.json""",
    ),
    *_places(
        FileKind.SCRIPT,
        """.claude/hooks/**/* .codex/hooks/**/* .cursor/hooks/**/* .gemini/hooks/**/* .opencode/plugin/**/*
        .opencode/plugins/**/* .config/opencode/plugins/**/*""",
    ),
)

# In a folder that has PLUGIN_MARK.
PLUGIN_PLACES = (
    *_places(FileKind.SKILL, "skills/**/SKILL.md"),
    *_places(FileKind.COMMAND, "commands/**/*.md"),
    *_places(FileKind.SUBAGENT, "agents/**/*.md"),
    *_places(FileKind.CONFIGURATION, "hooks/hooks.json .claude-plugin/plugin.json"),
)

_DESKTOP_PLACES = (
    KnownPlace(f"{folder}/{file}", FileKind.CONFIGURATION)
    for folder in (".config", "Library/Application Support", "AppData/Roaming")
    for file in ("Claude/claude_desktop_config.json", "Code/User/mcp.json")
)
HOME_PLACES = (*PLACES, *_DESKTOP_PLACES)
INSTALLED_PLUGINS = (".claude/plugins/cache", ".gemini/extensions")  # in the home folder
MOVED_BY = {".claude": "CLAUDE_CONFIG_DIR", ".codex": "CODEX_HOME", ".copilot": "COPILOT_HOME"}

# Wherever they lie.
KIND_BY_ENDING = {
    ".instructions.md": _INSTRUCTIONS,
    ".mdc": _INSTRUCTIONS,
    ".prompt.md": FileKind.COMMAND,
    ".agent.md": FileKind.SUBAGENT,
    ".chatmode.md": FileKind.SUBAGENT,
}
