"""The files that decide what coding agents and editors run without asking."""

import re

from agentguard.detect.static import symbolic

_EDITOR_USER = (
    r"(?:code(?: - insiders| - oss)?|vscodium|cursor|windsurf|kiro|trae|antigravity)/user(?:/profiles/[^/]+)?"
)
_FILES = {
    "the MCP servers that an agent starts": (
        r"/(?:\.mcp\.json|mcp[_-](?:config|settings)\.json|cline_mcp_settings\.json|claude_desktop_config\.json)$"
        rf"|/(?:\.[\w-]+(?:/settings)?|{_EDITOR_USER}|github-copilot/[^/]+)/mcp\.json$|/\.continue/mcpservers/."
    ),
    "what an agent may do without asking": (
        r"/\.claude\.json$|/\.claude/plugins/.|/\.codex/(?:rules/.+|[\w.-]+\.toml)$|^/etc/(?:codex|gemini-cli|cursor)/"
        r"|/\.(?:gemini|qwen)/(?:settings\.json|trustedfolders\.json|policies/.+|extensions/.+)$"
        r"|/\.cursor/(?:cli(?:-config)?|permissions|sandbox|environment|worktrees)\.json$"
        r"|/\.copilot/(?:config|settings|permissions-config)\.json$|/\.github/copilot/settings[\w.]*\.json$"
        r"|/\.?(?:opencode|crush|kilo)\.jsonc?$|/\.?opencode/(?:config\.json|(?:plugins?|tools?)/.+)$"
        r"|/\.continue/(?:config|permissions)\.(?:json|ya?ml|ts)$|/\.aider\.conf\.ya?ml$|/\.roomodes$"
        r"|/\.cline/data/(?:globalstate\.json|settings/.+)$|/\.config/(?:goose/(?:config|permission)\.yaml|amp/settings\.json)$"
        r"|/\.(?:amp|factory|augment)/settings(?:\.local)?\.json$|/\.(?:kiro|amazonq)/(?:cli-)?agents/.+\.json$"
        rf"|/\.junie/allowlist\.json$|/{_EDITOR_USER}/globalstorage/state\.vscdb$"
    ),
    "an agent's hooks": (
        r"/\.(?:cursor|windsurf|codeium(?:/windsurf)?|gemini)/hooks(?:\.json$|/.)"
        r"|/(?:\.(?:github|copilot|kiro|clinerules|cline)|documents/cline)/hooks/."
    ),
    "the tasks that an editor runs": (
        rf"/(?:\.vscode|\.?zed|{_EDITOR_USER})/tasks\.json$|/\.idea/(?:startuptasks|watchertasks)\.xml$"
    ),
}
# Most of what these hold is harmless, so they are judged by what is written.
_MIXED = (
    rf"(?i)/(?:\.vscode|\.?zed|{_EDITOR_USER}|\.vscode-server/data/machine)/settings\.json$"
    r"|\.code-workspace$|/\.?devcontainer\.json$"
)
_POWERFUL_KEY = (
    r"(?i)auto_?(?:approv|accept|run|exec|confirm)|always_?allow|yolo|mcp|context_servers|agent_servers"
    r"|permission|(?:allow|deny)_?list|(?:allowed|denied)_?commands|^chat\.(?:tools|agent|hook|use)|workspace\.trust"
    r"|automatic_?tasks|^tasks$|^runon$|terminal\.integrated\.(?:env|shell|profiles|automation)|executable_?path"
    r"|^(?:git\.path|initializecommand|binary|agent)$|^claude-?code\.|\\"
)
_KEY = r"""(?<!\\)"((?:[^"\\\n]|\\.){1,200}+)"\s*+:"""


def controlled_by(path: str, content: str) -> str | None:
    """What writing `content` there changes, if it can let an agent or an editor run something."""
    for what, pattern in _FILES.items():
        if re.search(f"(?i){pattern}", path):
            return what
    if not re.search(_MIXED, path) or content.strip() == "{}":
        return None
    # An edit that shows no key could be to the value of any.
    keys = re.findall(_KEY, content) if symbolic.is_known(content) else []
    if not keys or any(re.search(_POWERFUL_KEY, key) for key in keys):
        return "what an editor may run without asking"
    return None
