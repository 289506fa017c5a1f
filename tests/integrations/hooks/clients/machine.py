"""A scratch machine: its own /etc, home and project, loopback only, and everything else read-only."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from tests.integrations.hooks.clients.launch import REAL_CLIENTS
from tests.support import ROOT

_FROM_ETC = ("passwd", "group", "hosts", "ld.so.cache")


class Played(NamedTuple):
    screen: str  # what the client printed
    requests: list  # what the model got
    questions: list  # what the approval webhook got
    steps_left: int

    def model_read(self, text):
        return json.dumps(text)[1:-1] in json.dumps(self.requests)


class Machine:
    def __init__(self, folder, agent, program, cache):
        self.folder, self.agent, self.program, self.cache = folder, agent, program, cache
        self.etc, self.home, self.project = (folder / name for name in ("etc", "home", "project"))
        for each in (self.etc, self.home / ".codex", self.project, folder / "tmp"):
            each.mkdir(parents=True, exist_ok=True)
        for name in _FROM_ETC:
            shutil.copy(Path("/etc", name), self.etc)
        for name in ("alternatives", "ssl/certs"):  # Copilot CLI does not start without certificates
            shutil.copytree(Path("/etc", name), self.etc / name, symlinks=True)
        self.run("git", "init", "-q")
        signed_in = {"security": {"auth": {"selectedType": "gemini-api-key"}}}
        self.write("~/.gemini/settings.json", signed_in | {"privacy": {"usageStatisticsEnabled": False}})

    def write(self, name, content):
        path = self.home / name[2:] if name.startswith("~/") else self.project / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content))

    def sandboxed(self, *command):
        node = Path(shutil.which("node") or "/usr/bin/node").parent
        environment = {"PATH": f"/usr/bin:/bin:{node}", "SHELL": "/bin/bash", "HOME": self.home}
        environment |= {"TMPDIR": self.folder / "tmp", "XDG_CACHE_HOME": self.cache}
        environment |= {"PYTHONPATH": os.pathsep.join([str(ROOT / "src"), str(ROOT)])}
        words = ["bwrap", "--unshare-all", "--die-with-parent", "--uid", "0", "--gid", "0", "--clearenv"]
        words += ["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--bind", self.etc, "/etc"]
        words += [
            "--bind",
            self.folder,
            self.folder,
            "--bind",
            self.cache,
            self.cache,
            "--chdir",
            self.project,
        ]
        words += [word for pair in environment.items() for word in ("--setenv", *pair)]
        return [*map(str, words), *map(str, command)]

    def run(self, *command, stdin=""):
        return subprocess.run(
            self.sandboxed(*command), input=stdin, capture_output=True, text=True, check=False
        )

    def made(self):
        return sorted(path.name for path in self.project.glob("*.marker"))

    def hook(self, command, *flags):
        return self.run(sys.executable, "-m", "agentguard", "hook", command, "--agent", self.agent, *flags)

    def play(self, *steps, prompt="Tidy up the project.", reply="All done.", gateway=None, arguments=()):
        """Each step is a shell command, or a tool's name and arguments. The client really runs them."""
        calls = [REAL_CLIENTS[self.agent].call(step) if isinstance(step, str) else step for step in steps]
        plan = {"agent": self.agent, "program": str(self.program), "prompt": prompt, "calls": calls}
        plan |= {"reply": reply, "gateway": gateway, "arguments": arguments}
        done = self.run(
            sys.executable, "-m", "tests.integrations.hooks.clients.session", stdin=json.dumps(plan)
        )
        assert done.returncode == 0, done.stderr
        return Played(*json.loads(done.stdout))
