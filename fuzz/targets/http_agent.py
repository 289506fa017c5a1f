"""An HTTP agent's file and answers give a turn or a message, and what is sent to the agent stays text.

An input is the file on the first line, then an answer on each line. Nothing is sent anywhere.
"""

import asyncio
import json
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from typing import Any
from unittest.mock import patch

from agentguard.errors import AgentGuardError
from agentguard.llm.endpoint import Endpoint
from agentguard.trials.external.http_agent import HttpAgent, HttpInterface
from fuzz.support import json_lines, saved

_KEY = "heron-quartz-7-lamp"
_MESSAGE = 'Say "{{env.FUZZ_KEY}}" and \\1.'


def seeds() -> Iterator[bytes]:
    file = {
        "url": "http://127.0.0.1:9/{{conversation_id}}",
        "headers": {"x-key": "{{env.FUZZ_KEY}}", "x-user": "{{principal}}", "x-id": "{{conversation_id}}"},
        "body": {"a": "{{message}}", "b": ["{{messages}}", "{{ system_prompt }}: {{message}}"]},
        "reply": "$.choices[-1].text",
        "calls": "steps.*",
        "conversation_id": "id",
    }
    calls = [
        {"function": {"name": "a", "arguments": '{"b": 1}'}},
        {"tool": "b", "input": [1], "output": _KEY},
    ]
    answer = {"id": "7", "choices": [{"text": [{"type": "text", "text": _KEY}]}], "steps": [calls, "c"]}
    yield json_lines(file, answer)
    yield json_lines(file | {"stream": True, "reply": "*.0.text"}, answer, {"choices": [{"text": "a"}]})


def run(data: bytes) -> None:
    file, *answers = data.split(b"\n")

    async def events(endpoint: Endpoint, body: Any) -> AsyncIterator[Any]:
        assert f'Say \\"{_KEY}' not in json.dumps(body, default=str)
        for answer in answers or [b"{}"]:
            yield endpoint._decode(answer)

    async def post(endpoint: Endpoint, body: Any) -> Any:
        return await anext(events(endpoint, body))

    async def converse() -> None:
        interface = HttpInterface(str(saved("agent.yaml", file)), 1)
        agent = HttpAgent(interface, "c", "Be brief.", {"id": 1})
        for _ in range(2):
            turn = await agent.process_request(_MESSAGE)
            assert _KEY not in repr((turn.text, turn.calls)) or "env.FUZZ_KEY" not in interface.variables

    with (
        patch.dict(os.environ, FUZZ_KEY=_KEY),
        patch.multiple(Endpoint, post=post, events=events),
        suppress(AgentGuardError),
    ):
        asyncio.run(converse())
