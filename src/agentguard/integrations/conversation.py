"""What the framework adapters share: a runtime's session, and a memory of the history already checked."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

import xxhash

from agentguard.errors import AgentGuardBlockedException
from agentguard.models import Action, Verdict
from agentguard.runtime.guard import AgentGuardRuntime, live_session, settled
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import RuntimeMode

ALLOWED = Verdict(Action.ALLOW)
_MOST_REMEMBERED = 50_000


class _Memory:
    def __init__(self) -> None:
        self.verdicts: OrderedDict[bytes, Verdict] = OrderedDict()
        self.lock = threading.RLock()


# It dies with the session, so a conversation that comes back after expiry is read again, taint and all.
_memories: WeakKeyDictionary[LiveSession, _Memory] = WeakKeyDictionary()


class FrameworkSession:
    def __init__(self, runtime: AgentGuardRuntime, session_id: str | None) -> None:
        self.live = live_session(runtime, session_id)
        self._runtime = runtime
        self._memory = _memories.get(self.live) or _memories.setdefault(self.live, _Memory())
        self.lock = self._memory.lock

    def once(self, key: tuple[Any, ...], check: Callable[[], Verdict]) -> Verdict:
        """The verdict of `check`, which runs only the first time that the session meets `key`."""
        digest = xxhash.xxh3_128_digest(ascii(key).encode())
        with self.lock:
            verdicts = self._memory.verdicts
            if (verdict := verdicts.pop(digest, None)) is None:
                verdict = check()
            verdicts[digest] = ALLOWED if verdict.action is Action.ALLOW else verdict
            if len(verdicts) > _MOST_REMEMBERED:
                verdicts.popitem(last=False)
            return verdicts[digest]

    def remember(self, key: tuple[Any, ...], verdict: Verdict = ALLOWED) -> None:
        self.once(key, lambda: verdict)

    def settled(self, verdict: Verdict, name: str | None = None) -> Verdict:
        """`verdict`, with any question in it put to the approver."""
        return settled(self._runtime, self.live, verdict, name)

    def declare(self, name: str, description: str, schema: Any) -> Verdict:
        """The verdict on a tool's definition. It cannot be redacted, so any objection blocks it."""
        verdict = self.once(
            ("definition", name, description, schema),
            lambda: self.settled(self.live.check_tool_definition(name, description, schema), name),
        )
        return as_block(verdict)

    def raise_if_blocking(self, verdict: Verdict) -> None:
        if self._runtime.mode is RuntimeMode.BLOCK:
            raise AgentGuardBlockedException(verdict)


def as_block(verdict: Verdict) -> Verdict:
    """For content that cannot be changed, where a redaction has to stop all of it."""
    if verdict.action is Action.REDACT and verdict.findings:
        return Verdict(Action.BLOCK, verdict.findings, None, verdict.reason)
    return verdict
