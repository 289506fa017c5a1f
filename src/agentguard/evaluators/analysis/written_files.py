"""The scripts and downloads that a session's calls have left behind, for the later calls that run them."""

import re
from collections.abc import Mapping

from msgspec import Struct

from agentguard.detect.secrets.redaction import find_sensitive
from agentguard.detect.text.rewrite import replaced
from agentguard.evaluators.analysis.result_status import failed
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.state import Scope
from agentguard.models import ToolRequest, ToolResult

WRITES = "writes"  # the key in `seen.analyses` of a call's (path, content) pairs
MAX_FILES = 128
MAX_FILE_CHARS = 64 * 1024
MAX_TOTAL_CHARS = 256 * 1024


class _Written(Struct):
    state_name = "written-files"
    contents: dict[str, str] = {}  # oldest first
    # Until its call is known to have run, new content follows the old. The step, and where it starts.
    unconfirmed: dict[str, tuple[int, int]] = {}


def written_files(scope: Scope) -> Mapping[str, str]:
    return scope.state(_Written).contents


def may_run_one(scope: Scope, command: str) -> bool:
    """For a command that is otherwise routine, and so spells its paths plainly."""
    files = scope.state(_Written).contents
    if not files or not re.search("python|node|npm|yarn", command):
        return False
    return any(path.rpartition("/")[2] in command or path.endswith(("*", "/package.json")) for path in files)


def remember_writes(seen: Inspection[ToolRequest]) -> None:
    state = seen.scope.state(_Written)
    for path, content in seen.analyses[WRITES]:
        new = _without_secrets(content[: 2 * MAX_FILE_CHARS])[:MAX_FILE_CHARS]
        old = state.contents.pop(path, "")[:MAX_FILE_CHARS]
        only_adds = new == old or (old.endswith("\n") and new.startswith(old))
        if old and not only_adds:
            state.contents[path] = f"{old}\n{new}"
            state.unconfirmed[path] = seen.event.step_id, len(old) + 1
        elif new:
            state.contents[path] = new
            state.unconfirmed.pop(path, None)
    while len(state.contents) > MAX_FILES or sum(map(len, state.contents.values())) > MAX_TOTAL_CHARS:
        oldest = next(iter(state.contents))
        del state.contents[oldest]
        state.unconfirmed.pop(oldest, None)


def confirm_writes(seen: Inspection[ToolResult]) -> None:
    state = seen.scope.state(_Written)
    if state.unconfirmed and not failed(seen.event):
        for path, (step, start) in list(state.unconfirmed.items()):
            if step == seen.event.step_id:
                del state.unconfirmed[path]
                if new := state.contents.pop(path)[start:]:
                    state.contents[path] = new


def _without_secrets(text: str) -> str:
    """State may be saved to disk. A plain word in a secret's place keeps the script's syntax."""
    return replaced(text, (("redacted", start, end) for _, start, end in find_sensitive(text)))
