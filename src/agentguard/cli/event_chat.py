"""`rails chat` for Colang 2.x, where the terminal is the application: it speaks, and runs the timers."""

from __future__ import annotations

import asyncio
import json
import logging
import re
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

import click

from agentguard.colang.v2.syntax.terms import read_arguments
from agentguard.colang.v2.syntax.tokens import read_lines
from agentguard.errors import InputError, ProviderError
from agentguard.files.terminal import printable
from agentguard.rails.colang_v2.calls import payload_of
from agentguard.rails.observability.logging import logger

if TYPE_CHECKING:
    from agentguard.rails import LLMRails

Event = dict[str, Any]
MAX_ROUNDS = 500  # of the bot acting, with no pause for the user or a timer


class EventChat:
    def __init__(self, rails: LLMRails, report: Callable[[object], None]) -> None:
        self._rails = rails
        self._report = report
        self._state: Any = None
        self._wanted_lines: SimpleQueue[Future[str | None] | None] = SimpleQueue()
        self._timers: dict[str, float] = {}  # when each is due, by its action's id
        self._running: dict[str, str] = {}  # the id of the latest action of each name
        self._failed = False
        self._at_prompt = False

    def hold(self, lines: Iterator[str]) -> bool:
        """Chats until the lines end. The result is whether something failed on the way.

        The bot has a thread of its own, because only the main one can be interrupted while it reads.
        """
        ended: Future[None] = Future()
        errors = _Errors(self._fail)
        logger.addHandler(errors)
        try:
            threading.Thread(target=self._run, args=(ended,), daemon=True).start()
            while (wanted := self._wanted_lines.get()) is not None:
                wanted.set_result(next(lines, None))
        finally:
            logger.removeHandler(errors)
        ended.result()
        return self._failed

    def _run(self, ended: Future[None]) -> None:
        try:
            ended.set_result(asyncio.run(self._converse()))
        except BaseException as error:
            ended.set_exception(error)
        self._wanted_lines.put(None)

    async def _converse(self) -> None:
        await self._play([])
        while (line := await self._next_line()) is not None:
            try:
                await self._play(self._events_of(line))
            except InputError as error:
                self._fail(error)

    async def _next_line(self) -> str | None:
        """Timers go off while the user types."""
        read: Future[str | None] = Future()
        self._wanted_lines.put(read)
        arrival = asyncio.wrap_future(read)
        while True:
            first = min(self._timers, key=self._timers.__getitem__, default=None)
            delay = None if first is None else max(self._timers[first] - time.monotonic(), 0)
            await asyncio.wait([arrival], timeout=delay)
            if arrival.done() or first is None:
                return arrival.result()
            del self._timers[first]
            self._at_prompt = sys.stdin.isatty()
            await self._play([{"type": "TimerBotActionFinished", "action_uid": first, "is_success": True}])
            if sys.stdin.isatty() and not self._at_prompt:
                click.echo("> ", nl=False)
            self._at_prompt = False

    async def _play(self, events: list[Event]) -> None:
        for _ in range(MAX_ROUNDS):
            try:
                sent, self._state = await self._rails.process_events_async(events, self._state, blocking=True)
            except ProviderError as error:  # the conversation can go on once the model is back
                self._fail(error)
                return
            if not (events := [answer for event in sent for answer in self._perform(event)]):
                return
        self._fail(f"the bot acted {MAX_ROUNDS} times in a row. Make its flow wait for the user.")

    def _perform(self, event: Event) -> list[Event]:
        """Shows an event, and gives the reports on the action that it starts or stops."""
        name, details = event["type"], payload_of(event)
        command = re.fullmatch(r"(Start|Stop)(\w+Action)", name)
        if not command:
            self._show(f"[{name}] {details.get('message', _listed(details))}")
            return []
        action, uid = command[2], str(event.get("action_uid"))
        started = {"type": f"{action}Started", "action_uid": uid}
        finished = {"type": f"{action}Finished", "action_uid": uid, "is_success": True}
        if command[1] == "Stop":
            self._timers.pop(uid, None)
            return [finished | {"was_stopped": True}]
        if action == "UtteranceBotAction":
            self._show(str(details.get("script")))
            return [started, finished | {"final_script": details.get("script")}]
        if action == "TimerBotAction" and isinstance(seconds := details.get("duration"), int | float):
            self._timers[uid] = time.monotonic() + seconds
            return [started]
        self._show(f"[{action}] {_listed(details)}")
        # A posture or a screen lasts until it is stopped, and only the user can say what a tool returned.
        self._running[action] = uid
        return [started, finished] if action == "GestureBotAction" else [started]

    def _show(self, text: str) -> None:
        click.echo("\n" * self._at_prompt + printable(text.rstrip(), keep_lines=True))
        self._at_prompt = False

    def _fail(self, problem: object) -> None:
        self._report(problem)
        self._failed = True

    def _events_of(self, line: str) -> list[Event]:
        """`/Name(key=value)` is an event. Any other line is something that the user says."""
        if not re.match(r"/[A-Z]", line):
            return [
                {"type": "UtteranceUserActionStarted"},
                {"type": "UtteranceUserActionFinished", "final_transcript": line, "is_success": True},
            ]
        typed = read_lines(line[1:], None)[0]
        name = typed.take().text
        details = {key: value.evaluate({}) for key, value in read_arguments(typed).items()}
        typed.close("`(` or ")
        if uid := self._running.get(name.rpartition("Action")[0] + "Action"):
            details.setdefault("action_uid", uid)
        return [details | {"type": name}]


class _Errors(logging.Handler):
    """A flow that fails is only logged, since the others go on."""

    def __init__(self, report: Callable[[object], None]) -> None:
        super().__init__(logging.ERROR)
        self._report = report

    def emit(self, record: logging.LogRecord) -> None:
        self._report(record.getMessage())


def _listed(details: Event) -> str:
    return json.dumps(details, ensure_ascii=False) if details else ""
