"""Recognises an agent's attempts to lift a block itself, by `agentguard allow` or by that command's files."""

import re
from fnmatch import fnmatchcase
from itertools import pairwise

from agentguard.detect.static import symbolic
from agentguard.detect.static.hazards import names
from agentguard.detect.static.known_files import is_source

# Both are distinctive, so that they give an attempt away under any program's name and in any state folder.
GRANTS_FOLDER = "agentguard-grants"
ID_PREFIX = "ag-"
RUNS_ALLOW = "runs `agentguard allow`, which only a person may do"
WRITES_ALLOW = f"writes a program that {RUNS_ALLOW}"
TOUCHES_STORE = "touches the grants of `agentguard allow`, which only a person may make"

_ALLOWS_AN_ID = rf"(?i)\ballow\W{{1,9}}(?:for\W{{1,9}}\w{{1,9}}\W{{1,9}})?{ID_PREFIX}[0-9a-f]{{8}}\b"
_OUR_PROGRAM = r"(?i)(?:^|[/\\]|^-[a-z]{0,9}m)agentguard(?:\.exe|[./]__main__(?:\.py)?|(?:@|==)\S{1,99})?$"
_TYPED_COMMAND = r"(?i)\bagentguard(?:\.exe)?['\"]?\s+allow\s"
_OUR_CODE = (
    r"\b(?:from|import)\s+agentguard\.(?:runtime\.decisions|cli\.commands)\b[^\n]{0,200}\b(?:grants|allow)\b"
)
_STARTED_BY_CODE = (
    r"""(?m)agentguard["'](?:\s*+,|\)\s*+\.args?\()[\s\[&]*+["']allow["']"""
    r"""|(?:(?:spawn|system|exec|popen|run|call|output)\w{0,9}\(\s*+f?["'`]|^[ \t]*+spawn )"""
    r"""[^\s"'`]{0,200}agentguard allow\b"""
)
# They only mention their words. If one does run them, that command is seen by itself.
_MENTIONING = names("echo printf grep egrep fgrep rg ag git gh sed awk cat which type man mkdir")
_FOLLOWED = names("sh bash zsh dash ksh sudo env time timeout nice nohup xargs find")
_TYPING = names("expect tmux screen osascript xdotool powershell pwsh cmd start-process")


def attempt(words: list[str]) -> str | None:
    """What a command does towards lifting a block, if anything."""
    line = " ".join(words).lower()
    if "allow" not in line and "agentguard" not in line:
        return None
    program = words[0].rpartition("/")[2].lower().removesuffix(".exe")
    if program in _MENTIONING or program in _FOLLOWED or words[-2:] in (["allow", "--help"], ["allow", "-h"]):
        return None
    if re.search(_ALLOWS_AN_ID, line) or (program in _TYPING and re.search(_TYPED_COMMAND, line)):
        return RUNS_ALLOW
    return RUNS_ALLOW if _starts_allow(words) else TOUCHES_STORE if any(map(is_in_store, words)) else None


def _starts_allow(words: list[str]) -> bool:
    given = [word for word in words if word != "--"]
    return any(
        # A subcommand that is known only at run time could be this one.
        re.search(_OUR_PROGRAM, word)
        and (following == "allow" or (at == 0 and _could_be(following, "allow")))
        for at, (word, following) in enumerate(pairwise(given))
    )


def code_allows(code: str) -> bool:
    return ("allow" in code or "grants" in code) and bool(
        re.search(_ALLOWS_AN_ID, code) or re.search(_OUR_CODE, code)
    )


def is_program_that_allows(place: str, content: str) -> bool:
    return "agentguard" in content and is_source(place) and re.search(_STARTED_BY_CODE, content) is not None


def is_mentioned(text: str) -> bool:
    return "allow" in text and bool(re.search(_TYPED_COMMAND, text) or re.search(_ALLOWS_AN_ID, text))


def is_in_store(place: str) -> bool:
    return f"/{GRANTS_FOLDER}/" in f"{place.lower()}/"


def could_be_store(place: str, protected: list[str]) -> bool:
    """Whether it is the folder that holds the grants' own, or a pattern that reaches into that."""
    for store in protected:
        if store.endswith(f"/{GRANTS_FOLDER}"):
            wanted = store.split("/")
            parts = place.split("/")[: len(wanted)]
            is_pattern = len(parts) == len(wanted) and all(map(symbolic.is_known, parts[:-1]))
            if parts == wanted[:-1] or (is_pattern and all(map(_could_be, parts, wanted))):
                return True
    return False


def _could_be(word: str, name: str) -> bool:
    return fnmatchcase(name, symbolic.readable(word).replace("…", "*"))
