"""Redis, for replicas on several machines."""

from typing import Any

from agentguard.errors import InputError, MissingExtraError
from agentguard.runtime.stores.base import StoreUnavailableError
from agentguard.runtime.stores.shared import SharedStore

try:
    from redis import RedisError
    from redis.asyncio import BlockingConnectionPool, Redis
except ImportError:
    raise MissingExtraError("Keeping state in Redis", "redis") from None

_RELEASE_IF_OURS = "if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('del', KEYS[1]) end"
_SET_IF_OURS = (
    "if redis.call('get', KEYS[1]) == ARGV[1] then "
    "return redis.call('set', KEYS[2], ARGV[2], 'EX', ARGV[3]) end"
)


class RedisStore(SharedStore):
    def __init__(self, url: str, seconds: int) -> None:
        super().__init__(seconds)
        try:
            pool = BlockingConnectionPool.from_url(url, socket_timeout=5, socket_connect_timeout=5)
        except ValueError:
            raise InputError("--state is not a Redis URL. Write it as redis://HOST:PORT/DB.") from None
        self._redis = Redis.from_pool(pool)

    async def get(self, key: str) -> bytes | None:
        value: bytes | None = await self._run("GET", key)
        return value

    async def put(self, key: str, value: bytes, seconds: int | None = None) -> None:
        await self._run("SET", key, value, "EX", seconds or self._seconds)

    async def check(self) -> None:
        await self._run("PING")

    async def close(self) -> None:
        await self._redis.aclose()

    async def _claim(self, key: str, token: bytes, seconds: int) -> bool:
        return bool(await self._run("SET", key, token, "NX", "EX", seconds))

    async def _put_if_held(self, key: str, value: bytes, seconds: int, lock: str, token: bytes) -> bool:
        return bool(await self._run("EVAL", _SET_IF_OURS, 2, lock, key, token, value, seconds))

    async def _release(self, key: str, token: bytes) -> None:
        await self._run("EVAL", _RELEASE_IF_OURS, 1, key, token)

    async def _run(self, *command: Any) -> Any:
        try:
            return await self._redis.execute_command(*command)  # type: ignore[no-untyped-call]
        except (RedisError, OSError) as error:
            raise StoreUnavailableError(str(error)) from None
