"""What is typed into a shell or REPL that an earlier call left open, as with Codex's `write_stdin`."""

import re

from msgspec.structs import replace

from agentguard.evaluators.analysis.arguments import Argument
from agentguard.evaluators.analysis.written_files import WRITES, written_files
from agentguard.evaluators.inspection import Inspection
from agentguard.models import ToolRequest

TYPED_KEYS = ("chars", "keystrokes")
_MOST_READINGS = 4


def as_typed(seen: Inspection[ToolRequest], argument: Argument) -> Argument:
    """The argument after the line that earlier calls left unfinished, and with its editing keys applied."""
    terminal = f"terminal {str(argument.siblings.get('session_id'))[:100]}"
    # There are several if it is not known whether a call ran.
    starts = list(dict.fromkeys(written_files(seen.scope).get(terminal, "").split("\n")))
    readings = [_edited(start + argument.text) for start in starts[:1] + starts[1:][-_MOST_READINGS:]]
    seen.analyses.setdefault(WRITES, []).append((terminal, readings[-1].rpartition("\n")[2]))
    text = "\n".join(readings)
    return argument if text == argument.text else replace(argument, text=text)


def _edited(keys: str) -> str:
    typed: list[str] = []
    for key in re.sub(r"\x1b\[[\d;]*+[A-Za-z~]", "", keys).replace("\r", "\n"):
        if key in "\b\x7f":
            if typed and typed[-1] != "\n":
                typed.pop()
        elif key in "\x03\x15":  # Ctrl-C and Ctrl-U drop the line
            while typed and typed[-1] != "\n":
                typed.pop()
        else:
            typed.append(key)
    return "".join(typed)
