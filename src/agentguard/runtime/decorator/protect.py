"""Wraps each kind of function so that its calls go through the guard."""

import inspect
from collections.abc import AsyncGenerator, Awaitable, Callable, Collection, Generator, Iterator
from contextlib import aclosing, closing
from functools import partial, wraps
from typing import Any

from agentguard.errors import AgentGuardBlockedException, InputError
from agentguard.runtime.decorator.guarded_call import GuardedCall, ProtectedTool, Stopped
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import Approver, RuntimeMode

Function = Callable[..., Any]
_PLAIN_TYPES = (str, dict, list, type(None))


class Protection:
    def __init__(
        self,
        current_session: Callable[[], LiveSession],
        mode: RuntimeMode,
        approver: Approver | None,
        tool_name: str | None,
        ignore: Collection[str],
    ) -> None:
        self._current_session = current_session
        self._mode = mode
        self._approver = approver
        self._tool_name = tool_name
        self._ignore = [ignore] if isinstance(ignore, str) else ignore

    def wrap(self, function: Any) -> Any:
        if isinstance(function, staticmethod | classmethod):
            return type(function)(self.wrap(function.__func__))
        if not callable(function):
            raise InputError("protect needs a function. Put it below the framework's own tool decorator.")
        tool = ProtectedTool(self._tool_name or _name_of(function), function, self._ignore)

        def begin(args: tuple[Any, ...], kwargs: dict[str, Any]) -> GuardedCall:
            return GuardedCall(tool, self._current_session(), self._approver, args, kwargs)

        body = function if inspect.isroutine(function) or hasattr(function, "func") else function.__call__
        if inspect.isasyncgenfunction(body):
            return wraps(function)(self._async_generator(begin))
        if inspect.isgeneratorfunction(body):
            return wraps(function)(self._generator(begin))
        if inspect.iscoroutinefunction(body):
            return wraps(function)(self._coroutine(begin))
        return wraps(function)(self._plain(begin))

    def _refusal(self, stopped: Stopped) -> str:
        if self._mode is RuntimeMode.BLOCK:
            raise AgentGuardBlockedException(stopped.verdict) from None
        return stopped.synthetic_error()

    def _plain(self, begin: Callable[..., GuardedCall]) -> Function:
        def protected(*args: Any, **kwargs: Any) -> Any:
            call = begin(args, kwargs)
            try:
                call.authorise()
                with call.running():
                    result = call.invoke()
                deferred = self._deferred(call, result)
                return call.result(result) if deferred is None else deferred
            except Stopped as stopped:
                return self._refusal(stopped)

        return protected

    def _deferred(self, call: GuardedCall, result: Any) -> Any:
        """A guarded stand-in if `result` is work that has not happened yet, else None."""
        if type(result) in _PLAIN_TYPES:
            return None
        if inspect.iscoroutine(result):
            return self._awaited(call, result)
        if inspect.isgenerator(result):
            return self._items(call, result)
        if inspect.isasyncgen(result):
            return self._async_generator(lambda *_: call, result)()
        if hasattr(result, "_asyncio_future_blocking"):  # the documented mark of a future or task
            return result.get_loop().create_task(self._awaited(call, result))
        # Other iterators, such as files and cursors, have methods that a stand-in would lack.
        if isinstance(result, Iterator) and type(result).__module__ in ("builtins", "itertools"):
            return self._items(call, (item for item in result))
        return None

    def _coroutine(self, begin: Callable[..., GuardedCall]) -> Function:
        async def protected(*args: Any, **kwargs: Any) -> Any:
            call = begin(args, kwargs)
            try:
                await call.authorise_async()
            except Stopped as stopped:
                return self._refusal(stopped)
            return await self._awaited(call, call.invoke())

        return protected

    async def _awaited(self, call: GuardedCall, pending: Awaitable[Any]) -> Any:
        try:
            async with call.running_async():
                result = await pending
            deferred = self._deferred(call, result)
            return await call.result_async(result) if deferred is None else deferred
        except Stopped as stopped:
            return self._refusal(stopped)

    def _generator(self, begin: Callable[..., GuardedCall]) -> Function:
        def protected(*args: Any, **kwargs: Any) -> Generator[Any, Any, Any]:
            call = begin(args, kwargs)
            try:
                call.authorise()
            except Stopped as stopped:
                yield self._refusal(stopped)
                return None
            return (yield from self._items(call, call.invoke()))

        return protected

    def _items(self, call: GuardedCall, items: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        resume: Function = items.send
        sent = None
        try:
            with closing(items):
                while True:
                    try:
                        with call.running():
                            item = resume(sent)
                    except StopIteration as finished:
                        return None if finished.value is None else call.result(finished.value)
                    checked = call.item(call.result(item))
                    try:
                        resume, sent = items.send, (yield checked)
                    except Exception as thrown:
                        resume, sent = items.throw, thrown
        except Stopped as stopped:
            yield self._refusal(stopped)

    def _async_generator(
        self, begin: Callable[..., GuardedCall], started: AsyncGenerator[Any, Any] | None = None
    ) -> Function:
        async def protected(*args: Any, **kwargs: Any) -> AsyncGenerator[Any, Any]:
            call = begin(args, kwargs)
            try:
                if started is None:
                    await call.authorise_async()
                async with aclosing(started or call.invoke()) as items:
                    resume: Function = items.asend
                    sent = None
                    while True:
                        try:
                            async with call.running_async():
                                item = await resume(sent)
                        except StopAsyncIteration:
                            return
                        checked = await call.item_async(item)
                        try:
                            resume, sent = items.asend, (yield checked)
                        except Exception as thrown:
                            resume, sent = items.athrow, thrown
            except Stopped as stopped:
                yield self._refusal(stopped)

        return protected


def _name_of(function: Any) -> str:
    while isinstance(function, partial) and not hasattr(function, "__name__"):
        function = function.func
    return str(getattr(function, "__name__", type(function).__name__))
