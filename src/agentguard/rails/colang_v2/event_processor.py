"""One call's worth of work: feeds the interpreter, runs Python actions, and collects what goes out."""

import asyncio
from collections import deque
from collections.abc import Iterable
from typing import Any

from agentguard.colang.v2.event_queue import Runaway
from agentguard.colang.v2.instances import ActionInstance, Event
from agentguard.colang.v2.interpreter import FlowInterpreter
from agentguard.detect.secrets.redaction import redact
from agentguard.errors import LimitExceededError
from agentguard.files.terminal import printable
from agentguard.llm.types import ToolCall, ToolCallFunction
from agentguard.models.json_value import to_plain
from agentguard.rails.actions.registry import find_action
from agentguard.rails.actions.user_action import UserAction
from agentguard.rails.colang_v2.calls import ActionState, finished, is_tool, run_action
from agentguard.rails.colang_v2.sessions import FlowSession
from agentguard.rails.errors import ActionError
from agentguard.rails.observability.logging import log_failure, logger
from agentguard.rails.pipeline import generation, runner
from agentguard.rails.pipeline.events import new_event_dict
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.turn import Turn

UTTERANCE = "StartUtteranceBotAction"
LIMIT_EVENT = "ColangLimitException"
_POLLING_TIMER = "llm_response_polling"  # of no use to a caller that waits for the whole reply


class EventProcessor:
    """If `speaks`, an utterance is over as soon as it is in the reply. If not, the caller says when."""

    def __init__(self, turn: Turn, session: FlowSession, *, speaks: bool, blocking: bool = True) -> None:
        self.interpreter = FlowInterpreter(session.state)
        self.outgoing: list[dict[str, Any]] = []
        self._failures = session.failures
        self._turn = turn
        self._state = session.state
        self._jobs = session.jobs
        self._speaks = speaks
        self._blocking = blocking
        self._instant = turn.config.rails.actions.instant_actions or ()
        for uid, job in list(self._jobs.items()):
            if job.cancelled() or not (job.done() or job.get_loop() is asyncio.get_running_loop()):
                del self._jobs[uid]

    async def wake(self) -> None:
        await self._pump(self.interpreter.wake())

    async def feed(self, events: Iterable[Event]) -> None:
        await self._pump(self.interpreter.feed(events))

    async def collect(self) -> None:
        """Takes in what finished in the background. An action that was left behind elsewhere has failed."""
        lost = [
            action
            for action in self._state.actions.values()
            if action.is_local and action.uid not in self._jobs
        ]
        for action in lost:
            action.has_raised = True
            self._failures.append(
                ActionError(f"the action {action.name!r} was left running in another process or event loop")
            )
        await self.feed(map(finished, lost))

    def cancel(self) -> None:
        while self._jobs:
            self._jobs.popitem()[1].cancel()

    def report(self) -> list[Exception]:
        """Logs what the flows noted and what went wrong, and gives back the latter."""
        queue = self.interpreter.queue
        for text, is_print in queue.notes:
            (print if is_print else logger.info)(printable(redact(text)))
        for error in queue.errors:
            logger.error("%s", printable(redact(str(error))))
        failures, self._failures[:] = list(self._failures), []
        for failure in failures:
            log_failure(self._turn, failure, "an action could not finish, so its flow failed")
        return [*queue.errors, *failures]

    async def _pump(self, sent: list[Event]) -> None:
        pending = deque(sent)
        while True:
            while pending:
                pending += await self._handle(pending.popleft())
            if self._jobs and self._blocking:
                await asyncio.wait(self._jobs.values(), return_when=asyncio.FIRST_COMPLETED)
            if not (done := [uid for uid, job in self._jobs.items() if job.done()]):
                return
            for uid in done:
                pending += self._take_in(self._jobs.pop(uid).result())

    def _take_in(self, events: list[Event]) -> list[Event]:
        """An utterance that an action asked for has had its checks."""
        for event in events:
            if event.name == UTTERANCE:
                self._turn.replies.append(event.arguments["script"])
                self.outgoing.append({"type": event.name, **event.arguments})
        return self.interpreter.feed(events)

    async def _handle(self, event: Event) -> list[Event]:
        """Deals with an outgoing event, and gives those that go out in consequence."""
        action = event.subject if isinstance(event.subject, ActionInstance) else None
        if action and action.is_local:
            if event.name.startswith("Stop") and (job := self._jobs.pop(action.uid, None)):
                job.cancel()
                return self.interpreter.feed([finished(action, was_stopped=True)])
            return []
        if event.name == UTTERANCE:
            return self.interpreter.feed(await self._utter(event))
        is_start = event.name.startswith("Start")
        if (
            action
            and is_start
            and event.sender
            and (function := find_action(self._turn.pipeline, action.name))
        ):
            return await self._call(ActionState(self._state, event.sender), action, function)
        try:
            event.arguments = to_plain(event.arguments)
            may_go = not (action and is_start and is_tool(action.name)) or await self._may_call(action, event)
        except LimitExceededError as error:
            self._failures.append(ActionError(f"{event.name} cannot be sent: {error}"))
            may_go = False
        if not may_go:
            return self._refuse(action)
        if self._speaks and action and is_start and action.name in self._instant:
            ending = finished(action)
            self.outgoing.append(new_event_dict(ending.name) | ending.arguments)
            return self.interpreter.feed([Event(f"{action.name}Started", {"action_uid": action.uid}), ending])
        if not (self._speaks and action and action.arguments.get("timer_name") == _POLLING_TIMER):
            self.outgoing.append(new_event_dict(event.name) | event.arguments | {"type": event.name})
        return []

    def _refuse(self, action: ActionInstance | None) -> list[Event]:
        if action is None:
            return []
        action.has_raised = True
        return self.interpreter.feed([finished(action)])

    async def _call(self, call: ActionState, action: ActionInstance, function: Any) -> list[Event]:
        action.is_local = True
        running = run_action(self._turn, call, action, self._failures)
        is_slow = (
            function.is_async
            if isinstance(function, UserAction)
            else action.name.startswith("Generate") and not self._blocking
        )
        if is_slow and action.holders:
            self._jobs[action.uid] = asyncio.create_task(running)
            return []
        return self._take_in(await running)

    async def _may_call(self, action: ActionInstance, start: Event) -> bool:
        """An action that the application runs is a tool call, so the rails for those see it first."""
        turn = self._turn
        if turn.stage is not None or not turn.selected(Stage.TOOL_CALL):
            return True
        known = len(turn.events)
        call = ToolCall(action.uid, function=ToolCallFunction(action.name, to_plain(action.arguments)))
        passed = [] if turn.stopped else await generation.checked_calls(turn, [call])
        self.pass_on_refusal(known)
        if passed:
            start.arguments = passed[0].function.arguments | {"action_uid": action.uid}
        return bool(passed)

    def pass_on_refusal(self, since: int) -> None:
        """What a rail of the pipeline said after the turn's event number `since`."""
        self.outgoing += (said for said in self._turn.events[since:] if said["type"] == UTTERANCE)

    async def _utter(self, event: Event) -> list[Event]:
        """The output rails that config.yml lists see every utterance. After a block, the bot says no more."""
        turn, known, uid = self._turn, len(self._turn.replies), event.arguments["action_uid"]
        if not turn.stopped:
            script = event.arguments.get("script")
            await runner.say(turn, "" if script is None else str(script))
        script = "\n".join(turn.replies[known:])
        if turn.replies[known:] and not self._speaks:
            self.outgoing.append(new_event_dict(event.name) | to_plain(event.arguments) | {"script": script})
            return []
        if turn.send and not turn.stopped:
            await turn.send(f"\n{script}" if known else script)
        ending = {"action_uid": uid, "is_success": not turn.stopped, "final_script": script}
        return [
            Event("UtteranceBotActionStarted", {"action_uid": uid}),
            Event("UtteranceBotActionFinished", ending),
        ]


def limit_events(errors: Iterable[Exception]) -> list[dict[str, Any]]:
    return [
        new_event_dict(LIMIT_EVENT, message=error.message) for error in errors if isinstance(error, Runaway)
    ]
