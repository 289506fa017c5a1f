"""The webhook that approves calls, and the gateway's memory of what it approved."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import urlsplit

import msgspec

from agentguard.errors import InputError, ProviderError
from agentguard.llm.http import aiohttp, new_session, proxy_for
from agentguard.models import Event, ToolRequest
from agentguard.runtime.options import ApprovalRequest
from agentguard.runtime.stores.base import StoreUnavailableError
from agentguard.runtime.stores.shared import SharedStore
from agentguard.server.middleware.logs import log
from agentguard.server.settings import Settings
from agentguard.server.state import state_key
from agentguard.server.wire import encode

MAX_ANSWER_BYTES = 64 * 1024


class _Answer(msgspec.Struct):
    approved: bool


class Approvals:
    def __init__(self, url: str, settings: Settings, store: SharedStore) -> None:
        try:
            parts = urlsplit(url)
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not usable or parts.username or parts.password:
            raise InputError(
                "--approval-webhook must be an http or https URL with no password in it. "
                "Put its key in AGENTGUARD_APPROVAL_KEY."
            )
        self._url, self._proxy, self._store = url, proxy_for(parts), store
        self._seconds = settings.approval_timeout
        self._headers = {"Content-Type": "application/json"}
        if settings.approval_key:
            self._headers["Authorization"] = f"Bearer {settings.approval_key}"

    async def ask(self, request: ApprovalRequest) -> bool:
        """An approver."""
        try:
            return await self._post(request)
        except ProviderError as error:
            log("approval_failed", message=str(error))
            raise

    async def _post(self, request: ApprovalRequest) -> bool:
        """Each question has a connection of its own, since questions are rare and slow."""
        try:
            async with asyncio.timeout(self._seconds), new_session() as client:
                reply = await client.post(
                    self._url,
                    data=encode(request),
                    headers=self._headers,
                    proxy=self._proxy,
                    allow_redirects=False,
                )
                if reply.status != 200:
                    raise ProviderError(f"The webhook answered HTTP {reply.status}.")
                body = b""
                while len(body) <= MAX_ANSWER_BYTES and (piece := await reply.content.readany()):
                    body += piece
            return msgspec.json.decode(body[:MAX_ANSWER_BYTES], type=_Answer).approved
        except TimeoutError:
            raise ProviderError(f"The webhook did not answer in {self._seconds:g} s.") from None
        except aiohttp.ClientError as error:
            raise ProviderError(f"The webhook could not be reached ({type(error).__name__}).") from None
        except msgspec.DecodeError:
            raise ProviderError(
                'The webhook must answer {"approved": true} or {"approved": false}.'
            ) from None

    async def remember(self, caller: str, call: ToolRequest) -> None:
        """The call will come back as history, perhaps to another worker, which must not withhold it."""
        with suppress(StoreUnavailableError):  # the yes stands; at worst the history is withheld
            await self._store.put(_key(caller, call), b"yes")

    async def recall(self, caller: str, events: Iterable[Event]) -> set[str]:
        """The ids of the calls among `events` that were approved."""
        calls = [event for event in events if isinstance(event, ToolRequest) and event.call_id]
        return {str(call.call_id) for call in calls if await self._store.get(_key(caller, call))}


def _key(caller: str, call: ToolRequest) -> str:
    return state_key(caller, "approved", f"{call.tool_name}:{call.call_id}")
