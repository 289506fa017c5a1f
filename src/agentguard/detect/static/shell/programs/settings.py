"""Environment variables that change what later commands do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from agentguard.detect.static import paths
from agentguard.detect.static.hazards import Harm, names

if TYPE_CHECKING:
    from agentguard.detect.static.shell.interpreter import Shell

_CHANGES_PROGRAMS = names(
    "PATH LD_PRELOAD LD_AUDIT LD_LIBRARY_PATH DYLD_INSERT_LIBRARIES BASH_ENV NODE_OPTIONS"
)
_HOLDS_A_COMMAND = names("PROMPT_COMMAND GIT_SSH_COMMAND GIT_PAGER GIT_EDITOR PAGER EDITOR VISUAL LESSOPEN")


def check_variable(shell: Shell, name: str, value: str) -> None:
    machine = shell.machine
    if name in _CHANGES_PROGRAMS:  # it stands as a command, so that an allow list has to name it
        machine.commands.append([f"{name}={value}"])
    if name in ("HISTFILE", "HISTSIZE", "HISTFILESIZE") and value in ("", "0", "/dev/null"):
        machine.report(Harm.COMMAND, "turns off the shell's history")
    elif name in ("LD_PRELOAD", "LD_AUDIT", "DYLD_INSERT_LIBRARIES") and paths.is_temporary(value):
        machine.report(Harm.PERSISTENCE, "loads a library from a temporary folder into other programs")
    elif name == "PATH" and paths.is_temporary(value.partition(":")[0] + "/x"):
        machine.report(Harm.PERSISTENCE, "puts a temporary folder first on the search path", development=True)
    elif name in _HOLDS_A_COMMAND:
        shell.subshell().run(value.lstrip("|"))
    elif name.lower() in ("http_proxy", "https_proxy", "all_proxy") and value:
        machine.contact(value)
