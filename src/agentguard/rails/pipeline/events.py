"""The events of a conversation, as plain dicts."""

from __future__ import annotations

import os
import random
import time
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

Event = dict[str, Any]
SOURCE = "AgentGuard"
_random = random.Random()  # ids need not be secret, and must not depend on the application's seed
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_random.seed)


def new_event_dict(event_type: str, /, **payload: Any) -> Event:
    now = time.time()
    event = {
        "type": event_type,
        "uid": new_id(),
        "event_created_at": f"{_second(int(now))}.{int(now % 1 * 1e6):06d}+00:00",
        "source_uid": SOURCE,
        **payload,
    }
    if event_type.endswith("Action") and "action_uid" not in event:
        event["action_uid"] = new_id()
    return event


def new_id() -> str:
    return _random.getrandbits(128).to_bytes(16).hex()


@lru_cache(maxsize=1)
def _second(moment: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(moment))


class Events(list[Event]):
    """A list that only grows, so that its Colang form is extended and never written again."""

    _text = ""
    _written = 0

    def copy(self) -> Events:
        clone = Events(self)
        clone._text, clone._written = self._text, self._written
        return clone

    def colang(self) -> str:
        self._text += to_colang(self[self._written :], after=self._text[self._text.rfind("\n", 0, -1) + 1 :])
        self._written = len(self)
        return self._text


def to_colang(events: Iterable[Event], *, texts: bool = True, after: str = "") -> str:
    """The conversation as Colang 1.0. `after` is the line that comes before."""
    lines = []
    for event in events:
        if line := _line(event, after, texts):
            lines.append(after := line)
    return "".join(lines)


def _line(event: Event, previous: str, texts: bool) -> str | None:
    match event["type"]:
        case "UserMessage" if texts:
            return f'user "{_one_line(event.get("text"))}"\n'
        case "UserIntent":
            return f"{' ' if previous.startswith(_USER_TEXT) else 'user'} {event.get('intent')}\n"
        case "BotIntent":
            comment = f"# {_one_line(event['instructions'])}\n" if event.get("instructions") else ""
            return f"{comment}bot {event.get('intent')}\n"
        case "StartUtteranceBotAction" if texts:
            return f'  "{_one_line(event.get("script"))}"\n'
        case "StartInternalSystemAction" if not event.get("is_system_action"):
            return f"execute {event.get('action_name')}\n"
        case "InternalSystemActionFinished" if not event.get("is_system_action"):
            value = event.get("return_value")
            return None if value is None else f"# The result was {_one_line(value)}\n"
    return None


_USER_TEXT = 'user "'


def _one_line(value: Any) -> str:
    """A line break would let a message forge the lines after it."""
    return str(value).replace("\n", "\\n")
