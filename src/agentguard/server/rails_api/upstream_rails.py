"""A configuration's input and output rails, on traffic that goes to the upstream as it is."""

from contextlib import suppress
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from agentguard.models import Action, AssistantMessage, Event, UserMessage
from agentguard.rails import LLMRails, RailStatus
from agentguard.rails.pipeline.stage import Stage
from agentguard.runtime.history import WITHHELD, event_keys
from agentguard.runtime.snapshot import HistoryOutcome
from agentguard.server.gateway import rewrite
from agentguard.server.gateway.dialects.dialect import Refusal
from agentguard.server.gateway.events import BodyEvents
from agentguard.server.middleware.request_context import RequestContext
from agentguard.server.rails_api.response import rails_errors
from agentguard.server.wire import encode

_REMEMBERED_CHARS = 16 * 2**20
_CHARS_PER_RESULT = 256

# What each engine made of earlier messages. History comes back with every request, and a rail may be a model.
# A session's History cannot hold these: requests of one conversation may each name other rails.
OutcomeCaches = WeakKeyDictionary[LLMRails, LRUCache[bytes, HistoryOutcome]]


def _size(outcome: HistoryOutcome) -> int:
    return len(outcome.content) + len(outcome.reason) + _CHARS_PER_RESULT


class RailFilter:
    def __init__(self, rails: LLMRails, caches: OutcomeCaches, context: RequestContext) -> None:
        self.reads_replies = bool(rails.pipeline.plan.rails[Stage.OUTPUT])
        self._rails = rails
        self._outcomes = caches.setdefault(rails, LRUCache(_REMEMBERED_CHARS, _size))
        self._context = context
        self._question = ""

    async def request(self, reading: BodyEvents) -> Refusal | None:
        fresh, refusal = reading.first_unanswered(), None
        for position, event in enumerate(reading.events):
            if not isinstance(event, UserMessage):
                continue
            self._question = event.text
            if not self._rails.pipeline.plan.rails[Stage.INPUT]:
                continue
            [key] = event_keys([event], self._context.caller.encode())
            if position >= fresh or (outcome := self._outcomes.get(key)) is None:
                outcome = await self._check([{"role": "user", "content": event.text}], "input")
                with suppress(ValueError):  # larger than the whole cache
                    self._outcomes[key] = outcome
            blocked = self._apply(reading, event, outcome)
            refusal = refusal or (blocked if position >= fresh else None)
        return refusal

    async def reply(self, reading: BodyEvents) -> tuple[Refusal | None, bool]:
        changed = False
        for event in reading.events if self.reads_replies else ():
            if isinstance(event, AssistantMessage) and event.text:
                question = {"role": "user", "content": self._question}
                outcome = await self._check(
                    [question, {"role": "assistant", "content": event.text}], "output"
                )
                if refusal := self._apply(reading, event, outcome):
                    return refusal, changed
                changed |= outcome.action is Action.REDACT
        return None, changed

    async def _check(self, messages: list[dict[str, str]], kind: str) -> HistoryOutcome:
        with rails_errors():
            result = await self._rails.check_async(messages, [kind])
        rails = (result.rail,) if result.rail else ()
        if result.status is RailStatus.BLOCKED:
            return HistoryOutcome(Action.BLOCK, rails, reason=result.content or WITHHELD)
        if result.status is RailStatus.MODIFIED:
            return HistoryOutcome(Action.REDACT, rails, content=encode(result.content))
        return HistoryOutcome(Action.ALLOW)

    def _apply(self, reading: BodyEvents, event: Event, outcome: HistoryOutcome) -> Refusal | None:
        if outcome.action is not Action.ALLOW:
            self._context.note(Action.REDACT, outcome.found)
            rewrite.apply(reading, event, outcome)
        is_blocked = outcome.action is Action.BLOCK
        return Refusal(outcome.reason, outcome.found, "A rail blocked it.") if is_blocked else None
