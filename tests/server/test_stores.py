"""Every store keeps the one contract of `locked`."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

from agentguard.runtime.stores.files import SessionFiles
from agentguard.server.state import open_store


async def changes_are_saved_unless_the_block_raises(locked):
    async with locked("a") as entry:
        assert entry.value is None
        entry.value = b"saved"
    with suppress(LookupError):
        async with locked("a") as entry:
            entry.value = b"lost"
            raise LookupError
    async with locked("a") as entry, locked("b") as other:
        assert (entry.value, other.value) == (b"saved", None)


def run(coroutine):
    with ThreadPoolExecutor(1) as pool:  # another test's browser may have a loop on this thread
        pool.submit(asyncio.run, coroutine).result()


def test_session_files(tmp_path):
    @asynccontextmanager
    async def locked(key):
        with SessionFiles(tmp_path).locked(key) as entry:
            yield entry

    run(changes_are_saved_unless_the_block_raises(locked))


def test_shared_stores(shared_state):
    async def count(store):
        async with store.locked("count") as entry:
            await asyncio.sleep(0.001)
            entry.value = (entry.value or b"") + b"."

    async def both():
        workers = [open_store(shared_state, 60) for _ in range(2)]
        await changes_are_saved_unless_the_block_raises(workers[0].locked)
        await asyncio.gather(*map(count, workers * 10))
        assert await workers[0].get("count") == b"." * 20
        for store in workers:
            await store.close()

    run(both())
