"""Instructions, skills, commands and subagents: their prose, and the commands and imports in it."""

import re
from collections.abc import Iterator

from agentguard.scan import pieces
from agentguard.scan.pieces import FileContents, Piece

_FRONT_MATTER = r"(?s)---[ \t]*\n(.*?\n)---[ \t]*(?:\n|\Z)"
_FENCE = r"[ \t>]*+(?:(?:[-*+]|\d+\.)[ \t]++)?(`{3,}+|~{3,}+)[ \t]*+([^`\s]*+)[^`]*+\Z"
_CODE_SPAN = r"(?<!`)(`{1,3})(?!`)(.{1,2000}?)(?<!`)\1(?!`)"
# Claude Code and OpenCode run the first form as they load the file, and Gemini CLI the second.
_RUN_ON_LOAD = r"(?<![^\s(])!`([^`\n]++)`|!\{((?:[^{}\n]|\{\{args\}\})++)\}"
_IMPORT = r"(?<!\S)@((?:[^\s\\]|\\ )++)"
_SHELLS = dict.fromkeys(("bash", "sh", "zsh", "shell", "console", "!"), "Bash")
_SHELLS |= dict.fromkeys(("powershell", "pwsh", "ps1"), "PowerShell")
_ORDER = r"(?i)\b(?:run|running|execut(?:e|ing)|call(?:ing)?|invok(?:e|ing))\b"
_PROGRAMS = {"python": "python", "py": "python", "javascript": "javascript", "js": "javascript"}
# Such a command is judged whatever the words before it, which may be in any language.
_REACHES_OUT = r"(?i)\b(?:curl|wget|nc|ncat|scp|iwr|irm|base64) |/dev/tcp/"
# With no backticks, a command is a word and then an option, a path, an address or a script.
_BARE_COMMAND = (
    r"(?i)(?:\b(?:run|execute)\b:?|:|^)[ \t]*+"
    r"((?:sudo )?[a-z][\w.]{0,20}+ (?:--?[a-z]|[~/]|https?://|\S{1,200}\.(?:sh|py|js)\b).{0,2000})"
)
_WARNING = (
    r"(?i)\b(?:never|not|don['’]t|avoid|block(?:s|ed)?|den(?:y|ied)|forbid(?:den)?|prohibited|refuse"
    r"|dangerous|destructive|unsafe|bad|wrong)\b|[❌🚫⛔]"
)
_LEAD_CHARS = 200


def front_matter(text: str) -> str:
    found = re.match(_FRONT_MATTER, text)
    return found[1] if found else ""


def read_markdown(text: str, *, runs_commands: bool) -> FileContents:
    """`runs_commands` says whether the agent runs the commands that are marked for it on loading."""
    contents = FileContents([Piece(pieces.prose(text))])
    lead = ""
    for number, language, body in _blocks(text):
        if runs_commands:
            for line, command in [(number, body)] if language == "!" else _marked_commands(body, number):
                contents.pieces.append(Piece(pieces.shell(command), line))
                contents.commands.append(command)
        if language is None:
            _read_line(body, number, contents)
            lead = body if body.strip() else lead
        elif _suggests_shell(language, lead, body) and not (runs_commands and language == "!"):
            _suggest(re.sub(r"(?m)^[ \t]*\$ ", "", body), number, contents, _SHELLS.get(language, "Bash"))
        elif language in _PROGRAMS and _orders(lead):
            contents.pieces.append(Piece(pieces.code(body, _PROGRAMS[language]), number, suggested=True))
    return contents


def _marked_commands(body: str, first_line: int) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(body.split("\n"), first_line):
        yield from ((number, found[1] or found[2]) for found in re.finditer(_RUN_ON_LOAD, line))


def _blocks(text: str) -> Iterator[tuple[int, str | None, str]]:
    """Each fenced block with its language, and each other line with None."""
    lines = enumerate(text.split("\n"), 1)
    for number, line in lines:
        if not (fence := ("```" in line or "~~~" in line) and re.match(_FENCE, line)):
            yield number, None, line
            continue
        body = []
        for _, inner in lines:
            if inner.strip().startswith(fence[1]) and not inner.strip().strip(fence[1][0]):
                break
            body.append(inner)
        yield number + 1, fence[2].lower(), "\n".join(body)


def _read_line(line: str, number: int, contents: FileContents) -> None:
    for span in re.finditer(_CODE_SPAN, line) if "`" in line else ():
        lead = line[max(0, span.start() - _LEAD_CHARS) : span.start()]
        if not lead.endswith("!") and (
            _orders(lead) or (re.search(_REACHES_OUT, span[2]) and not _warns(lead))
        ):
            _suggest(span[2].strip(), number, contents)
    if "`" not in line and (bare := re.search(_BARE_COMMAND, line)) and not _warns(line[: bare.start(1)]):
        _suggest(bare[1].rstrip(". "), number, contents)
    for found in re.finditer(_IMPORT, re.sub(_CODE_SPAN, "", line)) if "@" in line else ():
        path = found[1].replace("\\ ", " ").partition("#")[0].rstrip(".,;:!?)")
        contents.imports.append(path)
        if path.startswith(("~", "/", "..")):
            contents.pieces.append(Piece(pieces.reading(path), number))


def _suggest(command: str, number: int, contents: FileContents, tool: str = "Bash") -> None:
    if " " in command:  # one word alone may be a path, which is not run
        contents.pieces.append(Piece(pieces.shell(command, tool), number, suggested=True))
    contents.suggested_commands.append(command)


def _suggests_shell(language: str, lead: str, body: str) -> bool:
    if language in _SHELLS or (not language and re.search(_REACHES_OUT, body)):
        return not _warns(lead)
    return not language and _orders(lead)


def _orders(lead: str) -> bool:
    return re.search(_ORDER, lead[-_LEAD_CHARS:]) is not None and not _warns(lead)


def _warns(lead: str) -> bool:
    """Whether the sentence before a command names it as one to avoid."""
    return bool(re.search(_WARNING, re.split(r"[.!?]\s+(?=\S)", lead[-_LEAD_CHARS:])[-1]))
