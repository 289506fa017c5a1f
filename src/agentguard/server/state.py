"""Which store the gateway uses, and under which keys."""

from hashlib import sha256
from pathlib import Path

from agentguard.errors import InputError
from agentguard.runtime.stores.base import default_folder
from agentguard.runtime.stores.shared import SharedStore
from agentguard.runtime.stores.sqlite import SqliteStore


def state_key(caller: str, kind: str, name: str) -> str:
    """All state is the caller's own: the same name from another caller is another key."""
    return f"agentguard:{kind}:{sha256(f'{caller}:{name}'.encode()).hexdigest()}"


def open_store(location: str | None, seconds: int) -> SharedStore:
    if location and location.startswith(("redis://", "rediss://", "unix://")):
        from agentguard.runtime.stores.redis import RedisStore

        return RedisStore(location, seconds)
    if location and "://" in location:
        raise InputError("--state takes the path of an SQLite file, or a redis:// or rediss:// URL.")
    store = SqliteStore(Path(location or default_folder() / "gateway.db").absolute(), seconds)
    if location:  # the default file is made only if it is needed
        store.connect().close()
    return store
