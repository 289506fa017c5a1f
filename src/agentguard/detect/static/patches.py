"""Patches as text."""

import re

_HEADER = r"(?m)^(?:\*\*\* (?:(?:Add|Update|Delete) File|Move to): *|(?:\+\+\+ (?:b/)?|--- a/))([^\t\r\n]+)"


def patched_files(patch: str) -> list[str]:
    """The files that a unified diff, or a patch in Codex's format, changes."""
    return [file.strip() for file in re.findall(_HEADER, patch) if file != "/dev/null"]


def patch_hunks(patch: str) -> list[tuple[str, list[str], list[str]]]:
    """Each of those files, with the lines that it loses and those that it gains."""
    _, *parts = re.split(_HEADER, patch)
    return [
        (file.strip(), re.findall(r"(?m)^-(.*)", body), re.findall(r"(?m)^\+(.*)", body))
        for file, body in zip(parts[::2], parts[1::2], strict=True)
        if file != "/dev/null"
    ]
