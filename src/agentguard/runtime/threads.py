"""Keeps an event loop free while a check waits for the policy's classifier or judge."""

import os
from collections.abc import Callable
from contextvars import copy_context
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from agentguard.engine import Policy

if TYPE_CHECKING:
    from concurrent.futures import Executor

T = TypeVar("T")
MAX_THREADS = 128


async def off_loop(policy: Policy, work: Callable[..., T], *arguments: Any) -> T:
    """All work on a shared session must come through here, as the session is locked while a check waits."""
    if not policy.has_models:
        return work(*arguments)
    import asyncio

    context = copy_context()
    return await asyncio.get_running_loop().run_in_executor(_pool(), lambda: context.run(work, *arguments))


@cache
def _pool() -> "Executor":
    """The loop's own pool is small, and the application's name look-ups would queue behind a slow judge."""
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(MAX_THREADS, "agentguard-check")


if hasattr(os, "register_at_fork"):  # the pool would wait for threads that the child does not have
    os.register_at_fork(after_in_child=_pool.cache_clear)
