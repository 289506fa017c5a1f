"""Acts out what file tools and patches write."""

from collections.abc import Mapping
from typing import Any

from agentguard.detect.static import symbolic
from agentguard.detect.static.host_model import HostModel
from agentguard.detect.static.patches import patch_hunks

_WHOLE = ("content", "contents", "filetext", "filecontent", "text", "data", "body", "codecontent")
_OLD = ("oldstring", "oldstr", "oldtext")
_NEW = ("newstring", "newstr", "newtext", "inserttext", "codeedit")


def write_file(host: HostModel, path: str, arguments: Mapping[str, Any], *, appends: bool) -> None:
    """`arguments` are the tool's others, which hold the new content or the edits."""
    edits = arguments.get("edits")
    steps = [each for each in edits if isinstance(each, dict)] if isinstance(edits, list) else [arguments]
    changes = [(_text(step, _OLD), new) for step in steps if (new := _text(step, _NEW)) is not None]
    if changes:
        content = host.content_of(path)
        for old, new in changes:
            host.spend(len(content))
            content = content.replace(old, new, 1) if old and old in content else f"{content}\n{new}"
        host.write(path, content + "\n")
    elif whole := _text(arguments, _WHOLE):
        host.write(path, whole, append=appends)
    else:
        host.change(path)


def apply_patch(host: HostModel, patch: str) -> None:
    hunks = patch_hunks(patch)
    for (file, removed, added), following in zip(hunks, [*hunks[1:], None], strict=False):
        if following and following[0] == file and not added:  # the first of a diff's two headers
            continue
        gone = set(removed)
        kept = [line for line in host.content_of(file).splitlines() if line not in gone]
        if kept or added:
            host.write(file, "\n".join([*kept, *added, ""]))
        else:
            host.change(file)


def _text(arguments: Mapping[str, Any], names: tuple[str, ...]) -> str | None:
    for key, value in arguments.items():
        if isinstance(value, str) and key.replace("_", "").lower() in names:
            return symbolic.unmarked(value)
    return None
