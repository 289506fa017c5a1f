"""Sampling options that a model does not take.

Rails set a temperature on every check, and newer models answer that with an error. A name does not always
tell which, as with a deployment on Azure, so the model's own complaint decides.
"""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Any, TypeVar

T = TypeVar("T")
_OPTIONS = ("temperature", "top_p", "top_k", "seed", "stop", "max_tokens", "stream_options")
_COMPLAINT = (
    r"(?i)unsupported|not support|deprecated|not permitted|unrecognized request argument|when thinking is"
)
_SUCCESSOR = "max_completion_tokens"


class RefusedOptions(set[str]):
    async def attempt(self, send: Callable[[Any], Awaitable[T]], request: Any, refusal: type[Exception]) -> T:
        """Sends until no option is refused. Only a success is remembered, as a complaint may quote input."""
        refused = RefusedOptions(self)
        while True:
            try:
                reply = await send(refused._fitted(request) if refused else request)
            except refusal as error:
                if not refused._learn(str(error), request):
                    raise
            else:
                self.update(refused)
                return reply

    def _fitted(self, request: Mapping[str, Any]) -> dict[str, Any]:
        kept = {name: value for name, value in request.items() if name not in self}
        if "max_tokens" in self and "max_tokens" in request:
            kept.setdefault(_SUCCESSOR, request["max_tokens"])
        return kept

    def _learn(self, complaint: str, sent: Iterable[str]) -> bool:
        """Whether `complaint` refuses one more of the options that were sent."""
        words = set(re.findall(r"\w+", complaint)) if re.search(_COMPLAINT, complaint) else set()
        named = words.intersection(_OPTIONS, sent) - self
        if _SUCCESSOR not in words:  # the limit may be renamed, but never lifted
            named.discard("max_tokens")
        self.update(named)
        return bool(named)
