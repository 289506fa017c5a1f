"""A coding agent's hook over HTTP, which spares starting a process for each call."""

import asyncio
from collections.abc import Coroutine, Iterator
from contextlib import AsyncExitStack, contextmanager
from functools import partial
from typing import Any, TypeVar

from starlette.requests import Request
from starlette.responses import Response

from agentguard.engine.policy_format import OnError
from agentguard.integrations.hooks import answers
from agentguard.integrations.hooks.answers import HookAnswer
from agentguard.integrations.hooks.event import HookEvent, read_event
from agentguard.integrations.hooks.handler import LARGE_RESULT_BYTES, handle_hook, is_large_result
from agentguard.models import Action
from agentguard.runtime.options import GuardOptions
from agentguard.runtime.stores.base import StoreEntry
from agentguard.runtime.stores.files import SessionFiles
from agentguard.runtime.stores.shared import SharedStore
from agentguard.server.context import WorkerContext
from agentguard.server.middleware.request_context import RequestContext
from agentguard.server.state import state_key
from agentguard.server.wire import checking, compute, json_response

T = TypeVar("T")
_handle_remote = partial(handle_hook, is_remote=True)
_STORE_SECONDS = 60  # if the loop has stopped, the thread must not keep the process alive


class _Held(SessionFiles):
    """One entry that is already locked in the shared store."""

    def __init__(self, entry: StoreEntry) -> None:
        super().__init__()
        self._entry = entry

    @contextmanager
    def locked(self, session_id: str) -> Iterator[StoreEntry]:
        yield self._entry


class _FromThread(SessionFiles):
    """The shared store, for a check that runs on a thread and locks its session more than once."""

    def __init__(self, store: SharedStore, key: str, session_id: str) -> None:
        super().__init__()
        self._store, self._key, self._session_id = store, key, session_id
        self._loop = asyncio.get_running_loop()

    @contextmanager
    def locked(self, session_id: str) -> Iterator[StoreEntry]:
        stack, key = AsyncExitStack(), self._key + session_id.removeprefix(self._session_id)
        entry = self._wait(stack.enter_async_context(self._store.locked(key)))
        try:
            yield entry
        except BaseException:
            entry.value = None  # nothing is saved
            raise
        finally:
            self._wait(stack.aclose())

    def _wait(self, step: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(step, self._loop).result(_STORE_SECONDS)


async def hook(worker: WorkerContext, request: Request) -> Response:
    """It always answers 200, because the agent lets a call run on any other status."""
    context, options, event = RequestContext.of(request), worker.policy.options, None
    try:
        event = await compute(len(context.body), read_event, context.body)
        answer = await _answer(worker, options, event, context) if event.is_checked else HookAnswer()
    except Exception as error:
        allow = options.monitor or options.policy.on_error is OnError.ALLOW
        answer = answers.failure(event, None, error, allow=allow)
    context.note(Action.BLOCK if answer.blocked else Action.ALLOW)
    context.error = "hook_failed" if answer.failure else None
    return json_response(answer.output, headers=context.headers())


async def _answer(
    worker: WorkerContext, options: GuardOptions, event: HookEvent, context: RequestContext
) -> HookAnswer:
    key = state_key(context.caller, "hook", event.session_id or f"in {event.cwd}")
    if is_large_result(event):
        store = _FromThread(worker.store, key, event.session_name)
        size = max(len(context.body), LARGE_RESULT_BYTES)  # so that it never runs on the loop
        return await checking(options.policy, size, _handle_remote, event, lambda _workspace: options, store)
    async with worker.store.locked(key) as entry:
        size = len(context.body) + len(entry.value or b"")
        return await checking(
            options.policy, size, _handle_remote, event, lambda _workspace: options, _Held(entry)
        )
