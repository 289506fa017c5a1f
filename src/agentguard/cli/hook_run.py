"""One hook process: an event in, an answer and an exit code out."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

from agentguard.cli.live_options import guard_options
from agentguard.cli.main import EXIT_ERROR
from agentguard.cli.options import DEFAULT_POLICY_FILE
from agentguard.errors import InputError, LimitExceededError
from agentguard.files.terminal import printable
from agentguard.integrations.hooks import agents, answers
from agentguard.integrations.hooks.agents import Agent
from agentguard.integrations.hooks.answers import HookAnswer
from agentguard.integrations.hooks.event import HookEvent, read_event
from agentguard.integrations.hooks.helper_client import SPENT_VARIABLE
from agentguard.models import Severity
from agentguard.runtime.principal import PRINCIPAL_VARIABLE, acting_for, block_principal, parse_principal

if TYPE_CHECKING:
    from agentguard.runtime.options import GuardOptions

# An agent may run the call when its hook times out, so the hook gives up first.
DEADLINE_SECONDS = agents.HOST_TIMEOUT_SECONDS - 5
_READING_SECONDS = 0.5  # even a hook that is overdue must learn which event it answers
_LOGGING_SECONDS = 2


class HookFlags(Struct, frozen=True):
    policy: str | None
    socket: str | None
    fail_on: Severity
    monitor: bool
    log: str | None
    managed: bool = False

    def __post_init__(self) -> None:
        if self.socket and self.arguments()[2:]:
            raise InputError("With --socket, give --policy, --fail-on, --monitor and --log to the daemon.")

    def arguments(self) -> list[str]:
        """The flags again, fit to run from any folder."""
        paths = {"--socket": self.socket, "--policy": self.policy, "--log": self.log}
        return [
            *(word for flag, path in paths.items() if path for word in (flag, str(Path(path).absolute()))),
            *(("--fail-on", self.fail_on.value) if self.fail_on is not Severity.HIGH else ()),
            *(("--monitor",) if self.monitor else ()),
            *(("--managed",) if self.managed else ()),
        ]

    def policy_for(self, workspace: str | None) -> str | None:
        return find_policy(workspace) if self.managed else self.policy or find_policy(workspace)

    def options(self, policy_file: str | None) -> GuardOptions:
        from agentguard.engine.policy import Policy, managed_policy

        if self.managed:
            policy = managed_policy(self.policy, policy_file)
        else:
            policy = Policy.from_file(policy_file) if policy_file else Policy()
        if policy.judge and not self.policy:  # any repository could have prompts and a key sent anywhere
            raise InputError("has a `judge`, which a hook uses only if --policy names the file.", policy_file)
        return guard_options(policy, self.fail_on, self.monitor, self.log)


def find_policy(workspace: str | None) -> str | None:
    """The nearest policy from the workspace up to the top of its repository."""
    start = Path(workspace or Path.cwd())
    folders = [start, *start.parents]
    top = next((i for i, folder in enumerate(folders) if os.path.lexists(folder / ".git")), 0)
    candidates = (os.fspath(folder / DEFAULT_POLICY_FILE) for folder in folders[: top + 1])
    return next(filter(os.path.lexists, candidates), None)


def run_hook(agent: Agent | None, flags: HookFlags, leave: Callable[[int], object] = os._exit) -> int:
    """Returns the exit code. At the deadline, another thread answers and calls `leave` with it."""
    event: HookEvent | None = None

    def give_up() -> None:
        overdue = LimitExceededError(f"it took more than {DEADLINE_SECONDS} s.")
        leave(_report(event, _failure(event, agent, overdue, allow=flags.monitor)))

    spent = os.environ.get(SPENT_VARIABLE, "")
    left = max(DEADLINE_SECONDS - int(spent), _READING_SECONDS) if spent.isdecimal() else DEADLINE_SECONDS
    watchdog = threading.Timer(left, give_up)
    watchdog.daemon = True
    watchdog.start()
    payload = sys.stdin.buffer.read(agents.MAX_EVENT_BYTES + 1)
    try:
        event = read_event(payload, agent)
        with acting_for(parse_principal(os.environ.get(PRINCIPAL_VARIABLE), PRINCIPAL_VARIABLE)):
            answer = _ask_daemon(flags.socket, event, agent) if flags.socket else _check(event, agent, flags)
    except Exception as error:
        # Only the policy can say that bad input may pass, and the handler consults it.
        local = event is None and not flags.socket
        answer = (
            _check(payload, agent, flags) if local else _failure(event, agent, error, allow=flags.monitor)
        )
    watchdog.cancel()
    watchdog.join()  # if it has begun to answer, its answer is the only one
    return _report(event, answer)


def _failure(event: HookEvent | None, agent: Agent | None, error: Exception, *, allow: bool) -> HookAnswer:
    answer = answers.failure(event, agent, error, allow=allow)

    def log() -> None:
        from agentguard.integrations.hooks.oversight import log_failure

        log_failure(event, agent, answer)

    # What held up the check may hold up the log too, and the answer must not wait for it.
    writer = threading.Thread(target=log, daemon=True)
    writer.start()
    writer.join(_LOGGING_SECONDS)
    return answer


def _check(event: HookEvent | bytes, agent: Agent | None, flags: HookFlags) -> HookAnswer:
    from agentguard.integrations.hooks.handler import handle_hook
    from agentguard.runtime.stores.files import SessionFiles

    def options_for(workspace: str | None) -> GuardOptions:
        return flags.options(flags.policy_for(workspace))

    project = os.environ.get("CLAUDE_PROJECT_DIR")
    return handle_hook(event, options_for, SessionFiles(), agent, project, monitor=flags.monitor)


def _ask_daemon(socket: str, event: HookEvent, agent: Agent | None) -> HookAnswer:
    from agentguard.runtime.client import DaemonClient

    named = {} if (principal := block_principal()) is None else {"principal": principal}
    reply = DaemonClient(socket, timeout=DEADLINE_SECONDS - 1).request(
        "hook",
        event=msgspec.structs.asdict(event),
        agent=agent,
        project=os.environ.get("CLAUDE_PROJECT_DIR"),
        **named,
    )
    return HookAnswer(reply["output"], reply["failure"], reply["blocked"])


def _report(event: HookEvent | None, answer: HookAnswer) -> int:
    if answer.failure:
        outcome = "AgentGuard blocked this." if answer.blocked else "AgentGuard let this pass."
        print(outcome, printable(answer.failure), file=sys.stderr, flush=True)
    # Exit code 2 is the surest block, but only an answer can take a result out of the model's sight.
    if answer.failure and answer.blocked and not (event and event.hook_event_name == agents.AFTER_CALL):
        return EXIT_ERROR
    if output := answers.completed(event, answer).output:
        sys.stdout.buffer.write(msgspec.json.encode(output) + b"\n")
        sys.stdout.buffer.flush()
    return 0
