"""A configuration's input and output rails, on traffic that goes to the upstream as it is."""

from contextlib import suppress
from hashlib import sha256
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from agentguard.models import Action, AssistantMessage, Event, UserMessage
from agentguard.rails import LLMRails, RailsResult, RailStatus
from agentguard.rails.pipeline.stage import Stage
from agentguard.server.gateway import rewrite
from agentguard.server.gateway.dialects.dialect import Refusal
from agentguard.server.gateway.events import BodyEvents
from agentguard.server.middleware.request_context import RequestContext
from agentguard.server.rails_api.response import rails_errors

_REMEMBERED_CHARS = 16 * 2**20
_CHARS_PER_RESULT = 256

# What each engine made of earlier messages. History comes back with every request, and a rail may be a model.
Screens = WeakKeyDictionary[LLMRails, LRUCache[bytes, RailsResult]]


def _size(result: RailsResult) -> int:
    return len(result.content) + _CHARS_PER_RESULT


class RailScreen:
    def __init__(self, rails: LLMRails, screens: Screens, exchange: RequestContext) -> None:
        self.reads_replies = bool(rails.services.plan.rails[Stage.OUTPUT])
        self._rails = rails
        self._results = screens.setdefault(rails, LRUCache(_REMEMBERED_CHARS, _size))
        self._exchange = exchange
        self._question = ""

    async def request(self, reading: BodyEvents) -> Refusal | None:
        fresh, refusal = reading.first_unanswered(), None
        for position, event in enumerate(reading.events):
            if not isinstance(event, UserMessage):
                continue
            self._question = event.text
            if not self._rails.services.plan.rails[Stage.INPUT]:
                continue
            key = sha256(f"{self._exchange.caller}:{event.text}".encode()).digest()
            if position >= fresh or (result := self._results.get(key)) is None:
                result = await self._check([{"role": "user", "content": event.text}], "input")
                with suppress(ValueError):  # larger than the whole cache
                    self._results[key] = result
            blocked = self._apply(reading, event, result)
            refusal = refusal or (blocked if position >= fresh else None)
        return refusal

    async def reply(self, reading: BodyEvents) -> tuple[Refusal | None, bool]:
        changed = False
        for event in reading.events if self.reads_replies else ():
            if isinstance(event, AssistantMessage) and event.text:
                question = {"role": "user", "content": self._question}
                result = await self._check([question, {"role": "assistant", "content": event.text}], "output")
                if refusal := self._apply(reading, event, result):
                    return refusal, changed
                changed |= result.status is RailStatus.MODIFIED
        return None, changed

    async def _check(self, messages: list[dict[str, str]], kind: str) -> RailsResult:
        with rails_errors():
            return await self._rails.check_async(messages, [kind])

    def _apply(self, reading: BodyEvents, event: Event, result: RailsResult) -> Refusal | None:
        if result.status is RailStatus.PASSED:
            return None
        rails = (result.rail,) if result.rail else ()
        self._exchange.note(Action.REDACT, rails)
        if result.status is RailStatus.MODIFIED:
            rewrite.rewrite(reading.body, event, result.content)
            return None
        rewrite.withhold(reading.body, event)
        return Refusal(result.content or rewrite.WITHHELD, rails, "A rail blocked it.")
