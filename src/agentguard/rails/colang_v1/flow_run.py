"""Carries out the steps of flows that need the outside world: speech, actions, events and the model."""

from collections.abc import Iterable
from typing import Any

from agentguard.colang.diagnostics import NOWHERE, ColangRuntimeError, SourcePosition
from agentguard.colang.v1.interpreter import FlowIndex, FlowScheduler, Thread
from agentguard.colang.v1.program import STOP, Arguments, CallFlow, Create, Execute, Generate, Say
from agentguard.rails.colang_v1.dialog import Dialog
from agentguard.rails.colang_v1.state import forget_flows, recall_flows, remember_flows
from agentguard.rails.colang_v1.utterances import utter
from agentguard.rails.pipeline import runner
from agentguard.rails.pipeline.events import Event
from agentguard.rails.pipeline.streaming import Pieces
from agentguard.rails.pipeline.turn import Turn

MAX_EVENTS = 300


class FlowRun:
    """One turn's work on a set of threads."""

    def __init__(self, dialog: Dialog, turn: Turn, flow_index: FlowIndex, threads: Iterable[Thread]) -> None:
        self.dialog = dialog
        self.turn = turn
        self.scheduler = FlowScheduler(flow_index, turn.context, {"config": turn.config}, threads)
        self._first_event = len(turn.events)

    async def take_step(self, thread: Thread) -> None:
        turn, step = self.turn, thread.step
        self.check_limit(step.place)
        match step:
            case Say():
                await self.say(thread, step.intent, step.instructions)
            case Execute():
                result = await runner.execute(turn, step.action, self._values(step.arguments))
                self._settle(thread, step.result, result)
            case Generate():
                arguments = {"instructions": step.instructions, "var_name": step.variable}
                self._settle(thread, step.variable, await self._generate(arguments))
            case Create():
                await self.create(thread, step.type, self._values(step.arguments))
            case CallFlow():
                await runner.run_rail(turn, self.scheduler.called(step))
                self._settle(thread, None, None)

    async def say(self, thread: Thread | None, intent: str, instructions: str = "") -> None:
        event = self.turn.emit_intent(intent, **({"instructions": instructions} if instructions else {}))
        await self.deliver_intent(thread, event)

    async def deliver_intent(
        self, thread: Thread | None, event: Event, drafted: str | Pieces | None = None
    ) -> None:
        """Flows move on as soon as a bot intent is known, which is before its text is made."""
        intent = str(event.get("intent"))
        if intent == STOP:
            self.scheduler.threads.clear()
            self.turn.stop()
            return
        self.scheduler.complete(thread, event)
        self.record_assignments()
        await utter(self.dialog, self.turn, intent, event.get("instructions") or "", drafted)
        self.scheduler.spoke()

    async def create(self, thread: Thread, kind: str, fields: dict[str, Any]) -> None:
        if kind == "BotIntent":
            await self.say(thread, str(fields.get("intent")))
            return
        await runner.apply_event(self.turn, kind, fields)
        self._settle(thread, None, None)

    def check_limit(self, place: SourcePosition = NOWHERE) -> None:
        if len(self.turn.events) - self._first_event > MAX_EVENTS:
            raise ColangRuntimeError(
                f"the turn has passed {MAX_EVENTS} events. Make the flows' loop end.", place
            )

    def record_assignments(self) -> None:
        """As an event, so that the variables can be rebuilt from a saved state."""
        if self.scheduler.assigned:
            self.turn.emit("ContextUpdate", data=self.scheduler.assigned)
            self.scheduler.assigned = {}

    async def _generate(self, arguments: dict[str, Any]) -> Any:
        if replacement := self.turn.pipeline.actions.get("generate_value"):
            return await runner.execute(self.turn, "generate_value", replacement.accepted(arguments))
        return await self.dialog.stages.value(self.turn, arguments["var_name"], arguments["instructions"])

    def _values(self, arguments: Arguments) -> dict[str, Any]:
        return {name: value.evaluate(self.scheduler.variables) for name, value in arguments.items()}

    def _settle(self, thread: Thread, variable: str | None, value: Any) -> None:
        if variable:
            self.scheduler.assign(variable, value)
        if not self.turn.stopped:
            self.scheduler.complete(thread)
        self.record_assignments()


class RailRun(FlowRun):
    def __init__(self, dialog: Dialog, turn: Turn) -> None:
        super().__init__(dialog, turn, dialog.rail_index, ())

    async def run(self, name: str) -> None:
        """A rail that speaks has answered in the bot's place, so it blocks even without `stop`."""
        turn, flows = self.turn, self.dialog.rail_index.flows
        self.scheduler.start(flows[name])
        self.record_assignments()
        while not turn.stopped and (thread := self.scheduler.leader()):
            await self.take_step(thread)
        if turn.stopped:
            forget_flows(turn)
            return
        if self.scheduler.threads:  # it waits for the user, so it goes on as part of the dialog
            remember_flows(turn, [*recall_flows(turn, flows), *self.scheduler.threads])
        spoke = any(event["type"] == "StartUtteranceBotAction" for event in turn.events[self._first_event :])
        if spoke or self.scheduler.threads:
            turn.stop()
