"""Two more fronts on the same pipeline. Neither leaves out a rail."""

from collections.abc import AsyncGenerator, AsyncIterator, Iterable
from contextlib import aclosing
from typing import Any, Self

from agentguard.rails.compat.work_queue import AsyncWorkQueue
from agentguard.rails.errors import NonStreamingWorkQueueFullError, StreamingCapacityExceededError
from agentguard.rails.llm_rails import LLMRails, Messages
from agentguard.rails.pipeline.request import RailsRequest
from agentguard.rails.rails_config import RailsConfig
from agentguard.rails.response import RailsResult, RailType

MAX_QUEUED = 256
MAX_RUNNING = 256
MAX_STREAMS = 256


class IORails(LLMRails):
    """For servers: it turns work away when overloaded, and gives replies as OpenAI's API would."""

    _wire_format = True

    def __init__(self, config: RailsConfig, llm: Any = None, verbose: bool = False) -> None:
        super().__init__(config, llm, verbose)
        add = self.pipeline.telemetry.add
        self._requests = AsyncWorkQueue(
            "request", MAX_QUEUED, MAX_RUNNING, True, lambda name, n: add(f"guardrails.nonstream.{name}", n)
        )
        self._streams = AsyncWorkQueue(
            "stream", 0, MAX_STREAMS, True, lambda name, n: add(f"guardrails.stream.{name}", n)
        )

    @classmethod
    def unsupported_reason(cls, config: RailsConfig, llm: Any = None) -> str | None:
        """Always None: it runs whatever loads."""
        return None

    @classmethod
    def can_handle(cls, config: RailsConfig, llm: Any = None) -> bool:
        return cls.unsupported_reason(config, llm) is None

    async def start(self) -> None:
        await self._requests.start()

    async def stop(self) -> None:
        await self._requests.stop()

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.stop()

    async def generate_async(self, *arguments: Any, **keywords: Any) -> Any:
        return await self._requests.submit(super().generate_async, *arguments, **keywords)

    async def check_async(
        self, messages: Messages, rail_types: Iterable[RailType | str] | None = None
    ) -> RailsResult:
        return await self._requests.submit(super().check_async, messages, rail_types)

    async def _stream(
        self, request: RailsRequest, include_metadata: bool, source: AsyncIterator[str] | None
    ) -> AsyncGenerator[Any, None]:
        try:
            await self._streams.acquire()
        except NonStreamingWorkQueueFullError:
            raise StreamingCapacityExceededError(
                f"{MAX_STREAMS} streams are open. Try again shortly."
            ) from None
        try:
            async with aclosing(super()._stream(request, include_metadata, source)) as pieces:
                async for piece in pieces:
                    yield piece
        finally:
            self._streams.release()


class Guardrails:
    """Has the methods of `rails_engine`: IORails for a configuration of plain rails, else LLMRails."""

    def __init__(
        self,
        config: RailsConfig,
        llm: Any = None,
        verbose: bool = False,
        *,
        use_iorails: bool = True,
        require_iorails: bool = False,
    ) -> None:
        is_plain = llm is None and not getattr(config, "colang", None)
        kind = IORails if use_iorails and (is_plain or require_iorails) else LLMRails
        self.rails_engine: LLMRails = kind(config, llm, verbose)

    def __getattr__(self, name: str) -> Any:
        return getattr(super().__getattribute__("rails_engine"), name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "rails_engine":
            super().__setattr__(name, value)
        else:
            setattr(self.rails_engine, name, value)

    async def startup(self) -> None:
        if isinstance(self.rails_engine, IORails):
            await self.rails_engine.start()

    async def shutdown(self) -> None:
        if isinstance(self.rails_engine, IORails):
            await self.rails_engine.stop()

    async def __aenter__(self) -> Self:
        await self.startup()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.shutdown()
