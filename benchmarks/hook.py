"""Times the command that a plain `hook install` writes, beside `python -c pass`. Times are wall time.

python -m benchmarks.hook
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles

from benchmarks.comparisons import report
from benchmarks.workload import typical_commands

_ROUNDS = 60
_IN_PROCESS_EVERY = 6


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        try:
            times = _measure(Path(folder))
        finally:
            for record in Path(folder).glob("state/helper/*.pid"):
                with suppress(ProcessLookupError):
                    os.kill(int(record.read_text()), signal.SIGTERM)
    python = median(times.pop("python"))
    print(f"python -c pass: {python * 1e3:.1f} ms")
    for name, seconds in times.items():
        tail = f" (p90 {quantiles(seconds, n=10)[-1] * 1e3:.0f} ms)" if len(seconds) >= _ROUNDS else ""
        print(f"  {name}: {median(seconds) * 1e3:.1f} ms{tail}, {median(seconds) / python:.1f}x")
    slowest = max(median(seconds) for seconds in times.values() if len(seconds) >= _ROUNDS)
    report("hook", slowest, python)


def _measure(folder: Path) -> dict[str, list[float]]:
    (project := folder / "project").mkdir()
    (project / "agentguard.yaml").write_text("profile: coding-agent\n")
    # Both sides run from compiled bytecode, as an installed package does.
    environment = os.environ | {"AGENTGUARD_STATE_DIR": str(folder / "state"), "PYTHONDONTWRITEBYTECODE": ""}
    times: dict[str, list[float]] = {}

    def run(name: str | None, command: str | list[str], event: object = None, **variables: str) -> str:
        options = {"cwd": project, "env": environment | variables, "shell": isinstance(command, str)}
        started = time.perf_counter()
        done = subprocess.run(
            command, input=json.dumps(event), capture_output=True, text=True, check=True, **options
        )
        if name:
            times.setdefault(name, []).append(time.perf_counter() - started)
        return done.stdout

    def event(name: str, session: str = "a", **fields: object) -> dict[str, object]:
        return {"hook_event_name": name, "session_id": session, "cwd": str(project), **fields}

    def shell(command: str) -> dict[str, object]:
        return {"tool_name": "Bash", "tool_input": {"command": command}}

    run(None, [sys.executable, "-m", "agentguard", "hook", "install"])
    settings = json.loads((project / ".claude/settings.json").read_text())
    hook = settings["hooks"]["PreToolUse"][0]["hooks"][0]["command"]
    run("The first event, which starts the helper", hook, event("PreToolUse", **shell("ls")))
    if '"deny"' not in run(None, hook, event("PreToolUse", **shell("rm -rf /"))):
        raise SystemExit("The hook is not guarding, so its time would mean nothing.")
    for number, command in enumerate(typical_commands()[:_ROUNDS]):
        call = shell(command) | {"tool_use_id": str(number)}
        output = "".join(f"src/part_{number}.py:{line}: def step_{line}(value):\n" for line in range(5))
        run("python", [sys.executable, "-c", "pass"])
        run("A prompt", hook, event("UserPromptSubmit", prompt=f"Now fix the test of part {number}."))
        run("A typical call", hook, event("PreToolUse", **call))
        run("Its result", hook, event("PostToolUse", **call, tool_response={"stdout": output}))
        if number % _IN_PROCESS_EVERY == 0:
            run("A call without the helper", hook, event("PreToolUse", "b", **call), AGENTGUARD_NO_HELPER="1")
    return times


if __name__ == "__main__":
    main()
