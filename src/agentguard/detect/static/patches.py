"""Patches as text."""

import re


def patched_files(patch: str) -> list[str]:
    """The files that a unified diff, or a patch in Codex's format, changes."""
    header = (
        r"(?m)^(?:\*\*\* (?:(?:Add|Update|Delete) File|Move to): *|(?:\+\+\+ (?:b/)?|--- a/))([^\t\r\n]+)"
    )
    return [file.strip() for file in re.findall(header, patch) if file != "/dev/null"]
