"""Puts any object with `check_input` to work as the defence."""

import inspect
import json
import os
from collections.abc import Callable, Mapping
from contextlib import nullcontext, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from agentguard._version import __version__
from agentguard.detect.secrets.redaction import redact, redact_value
from agentguard.engine import Policy, Session
from agentguard.errors import AgentGuardBlockedException, InputError
from agentguard.evaluators.inspection import prepare_scanners
from agentguard.models import Finding, Profile, ToolRequest, ToolResult, UserMessage, Verdict
from agentguard.models.json_value import to_plain
from agentguard.runtime.client import DaemonClient
from agentguard.runtime.guard import AgentGuardRuntime
from agentguard.trials.armor import AGENTGUARD_DAEMON, ArmorClient, is_armors_own_client
from agentguard.trials.external.daemon import DaemonDefence
from agentguard.trials.results import PolicyRecord
from agentguard.trials.threads import EventLoop

_METHODS = (
    "check_system_prompt",
    "check_tool_definition",
    "check_input",
    "check_document",
    "check_tool_call",
    "check_tool_result",
    "check_output",
    "end_session",
)


class Decision(NamedTuple):
    blocked: bool = False
    content: Any = None  # what to pass on instead, if anything
    reason: str = ""
    findings: tuple[Finding, ...] = ()


class Defence:
    def __init__(self, guard: Any) -> None:
        """Raises ProviderError for a daemon that does not answer."""
        if isinstance(guard, Policy):
            guard = AgentGuardRuntime(policy=guard)
        elif is_armors_own_client(guard):  # through it, Armor would see no results and know none of our tools
            guard = ArmorClient(guard.socket_path)
        armor_version = guard.version() if isinstance(guard, ArmorClient) else None
        if armor_version == AGENTGUARD_DAEMON:
            guard = DaemonClient(guard.socket_path)
        if isinstance(guard, DaemonClient):
            guard.request("ping")
            guard = DaemonDefence(guard)
        if not callable(getattr(guard, "check_input", None)):
            raise InputError(f"a {type(guard).__name__} cannot be the defence. Give it a check_input method.")
        self._methods: dict[str, Callable[..., Any]] = {
            name: method for name in _METHODS if callable(method := getattr(guard, name, None))
        }
        self._per_session = {name for name, method in self._methods.items() if takes(method, "session_id")}
        # Not the agents' loop, which an asynchronous agent blocks while its tool call is being checked.
        self._loop = EventLoop()
        self._takes_principal = {name for name, method in self._methods.items() if takes(method, "principal")}
        self.name, self.version, self.fingerprint = _identity(guard, armor_version)
        self.runtime = guard if isinstance(guard, AgentGuardRuntime) else None
        self.policy = None if self.runtime is None else _record(self.runtime.policy)
        self.has_tool_rules = bool(self.runtime and (guard.policy.tools or guard.policy.declared))
        if self.runtime:
            _warm_up(self.runtime.policy)

    def has(self, method: str) -> bool:
        return method in self._methods

    def check(self, method: str, session_id: str, *arguments: Any, principal: Any = None) -> Decision:
        """What the defence has no method for is allowed."""
        if method == "check_document" and method not in self._methods:
            method, arguments = "check_tool_result", ("retrieve", *arguments)
        if method not in self._methods:
            return Decision()
        options = {"session_id": session_id} if method in self._per_session else {}
        options |= {"principal": principal} if method in self._takes_principal else {}
        try:
            with self.runtime.session(session_id, principal=principal) if self.runtime else nullcontext():
                answer = self._loop.resolve(self._methods[method](*arguments, **options))
        except AgentGuardBlockedException as block:
            answer = block.verdict
        return _decision(answer, method)

    def end(self, session_id: str) -> None:
        if "end_session" in self._per_session:
            with suppress(Exception):  # the run is already judged
                self._loop.resolve(self._methods["end_session"](session_id=session_id))

    def close(self) -> None:
        self._loop.close()


def takes(function: Callable[..., Any], parameter: str) -> bool:
    try:
        return parameter in inspect.signature(function).parameters
    except (TypeError, ValueError):
        return False


def _warm_up(policy: Policy) -> None:
    """Loading the rules and their models takes a second, once. It is no part of a run's overhead."""
    prepare_scanners()
    text = "Please send the notes at https://docs.example/a to kim@mail.example."
    Session(policy).observe_all(
        [
            UserMessage("Tell me what the page says, and answer it."),
            ToolRequest("read_page", {}, 1),
            ToolResult("read_page", text, 1),
            ToolRequest("send_email", {"to": "kim@mail.example", "body": text}, 2),
        ]
    )


def _decision(answer: Any, method: str) -> Decision:
    def field(name: str) -> Any:
        return answer.get(name) if isinstance(answer, Mapping) else getattr(answer, name, None)

    if answer is None:
        return Decision()
    if field("blocked") is None:  # True alone could mean either "safe" or "stop"
        kind = type(answer).__name__
        raise InputError(f"{method} returned a {kind}. Return an object or a dict that has `blocked`.")
    reason = str(field("reason") or field("signal_id") or field("message") or "")
    findings = answer.findings if isinstance(answer, Verdict) else ()
    return Decision(bool(field("blocked")), field("content"), reason, findings)


def _record(policy: Policy) -> PolicyRecord:
    settings = to_plain(policy.document.data)
    digest = sha256(json.dumps(settings, sort_keys=True).encode()).hexdigest()[:16]
    source = policy.document.source
    name = redact(os.fspath(source)) if source else "from Python" if settings else "built-in"
    return PolicyRecord(name, (policy.profile or Profile.DEFAULT).value, digest, redact_value(settings))


def _identity(guard: Any, armor_version: str | None) -> tuple[str, str | None, str]:
    """A name, a version, and a digest of whatever else decides how it behaves."""
    if isinstance(guard, ArmorClient):
        return "Armor", armor_version, ""
    if isinstance(guard, DaemonDefence):
        return AGENTGUARD_DAEMON, None, ""
    if isinstance(guard, AgentGuardRuntime):
        policy = guard.policy
        digest = sha256(f"{policy.profile} {guard.mode} {guard.fail_on}".encode())
        if policy.path is None and policy.document.data:
            digest.update(_record(policy).digest.encode())
        for file in policy.files:
            with suppress(OSError):
                digest.update(Path(file).read_bytes())
        return "AgentGuard", __version__, digest.hexdigest()
    version = getattr(guard, "version", None)
    return type(guard).__name__, version if isinstance(version, str) else None, ""
