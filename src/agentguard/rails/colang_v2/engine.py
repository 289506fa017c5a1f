"""The flow engine for Colang 2.x."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import cached_property
from typing import Any

from agentguard.colang.v2 import history
from agentguard.colang.v2.instances import Event, Status
from agentguard.colang.v2.state import ProgramState
from agentguard.colang.v2.syntax.program import Kind, Verb
from agentguard.errors import InputError
from agentguard.llm.types import Role, ToolCall, ToolCallFunction
from agentguard.models.json_value import to_plain
from agentguard.rails.colang_v1.knowledge import KnowledgeBase
from agentguard.rails.colang_v1.search import Providers
from agentguard.rails.colang_v2.calls import (
    detached,
    finished,
    incoming,
    is_bookkeeping,
    is_tool,
    payload_of,
)
from agentguard.rails.colang_v2.event_processor import UTTERANCE, EventProcessor, limit_events
from agentguard.rails.colang_v2.generation import Generator
from agentguard.rails.colang_v2.loading import RAIL_HOOKS, load_program, undefined_flows, unknown_parameters
from agentguard.rails.colang_v2.rail_flows import run_built_in_rail
from agentguard.rails.colang_v2.sessions import FlowSession, Sessions
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.errors import ActionError
from agentguard.rails.library.builtin import BOT_MESSAGES, INTERNAL_ERROR
from agentguard.rails.pipeline import runner
from agentguard.rails.pipeline.flow_engine import TurnAction
from agentguard.rails.pipeline.stage import VARIABLES, Stage
from agentguard.rails.pipeline.turn import Turn

USER_UTTERANCE = "UtteranceUserActionFinished"
_TRANSCRIPTS = {
    USER_UTTERANCE: "final_transcript",
    "UtteranceUserActionTranscriptUpdated": "interim_transcript",
}


class InteractionEngine:
    def __init__(self, config: LoadedConfig) -> None:
        self.program = load_program(config)
        self.flow_names = {name for name, flow in self.program.flows.items() if not flow.is_library}
        self.bot_messages = config.bot_messages
        self.inner_rails = {
            stage: name
            for stage, name in RAIL_HOOKS.items()
            if {name, f"run {name}"} <= self.program.flows.keys()
        }
        self._providers = Providers(config)
        self._sessions = Sessions(self.program)
        self._system = _System(config)
        self.kb = (
            KnowledgeBase((doc.content for doc in config.docs), self._providers) if config.docs else None
        )
        self.actions: dict[str, TurnAction] = Generator(self.program, self._providers).actions()
        self.actions["RunBuiltInRailAction"] = run_built_in_rail
        self.actions["retrieve_relevant_chunks"] = self._retrieve
        self.actions["GetLastUserMessageAction"] = _last_user_message

    @property
    def executed_actions(self) -> list[tuple[str, str | None, int | None]]:
        """Those that look as if a Python function should run them."""
        terms = (term for term in self.program.own_terms() if term.kind is Kind.ACTION and not term.member)
        started = (term for term in terms if term.verb in (Verb.START, Verb.AWAIT))
        return [(term.name, *term.place[:2]) for term in started if is_tool(term.name)]

    @property
    def warnings(self) -> list[InputError]:
        return [*undefined_flows(self.program), *unknown_parameters(self.program)]

    def attach(self, embedders: Mapping[str, Any], indexes: Mapping[str, Any]) -> None:
        self._providers.embedders, self._providers.indexes = embedders, indexes

    async def respond(self, turn: Turn) -> None:
        session = self._sessions.open(turn.memory)
        events = _new_events(turn, session.state)
        async with self._processor(turn, session, speaks=True) as processor:
            await processor.feed(event for event in events if event.name == "ContextUpdate")
            await processor.collect()
            for batch in [[event] for event in events if event.name != "ContextUpdate"] or [[]]:
                await processor.wake()
                await processor.feed(batch)
        turn.memory = self._sessions.close(session)
        turn.context |= session.state.globals
        self._note_block(turn, processor)
        errors = processor.report()
        for outgoing in processor.outgoing + ([] if turn.replies else limit_events(errors)):
            _add_to_reply(turn, outgoing)
        if errors and not (turn.replies or turn.exception):
            await runner.say(turn, INTERNAL_ERROR, check=False)
            turn.stopped = turn.failed = True

    async def process_events(
        self, turn: Turn, events: Sequence[Any], state: Any, *, blocking: bool
    ) -> tuple[list[dict[str, Any]], dict[str, Any]]:
        if not isinstance(events, list | tuple) or not all(
            isinstance(event, Mapping) and isinstance(event.get("type"), str) for event in events
        ):
            raise InputError('events must be a list of dicts, each with a "type".')
        session = self._sessions.open(state)
        async with self._processor(turn, session, speaks=False, blocking=blocking) as processor:
            await processor.wake()
            await processor.collect()
            admitted = [event for event in incoming(events) if await _admit(turn, event, processor)]
            turn.events += ({**event.arguments, "type": event.name} for event in admitted)  # for actions
            await processor.feed(admitted)
            self._note_block(turn, processor)
        if turn.exception:
            processor.outgoing.append(turn.exception)
        return processor.outgoing + limit_events(processor.report()), self._sessions.close(session)

    async def run_rail(self, turn: Turn, name: str) -> None:
        """Runs one flow apart from the conversation's others. It blocks unless it gets to its end."""
        state = ProgramState(self.program, 0)
        state.globals = detached(turn.context)
        variable = VARIABLES[turn.stage] if turn.stage else "user_message"
        if is_inner := name in self.inner_rails.values():
            name = f"run {name}"
        parameters = self.program.flows[name].parameters
        arguments = {key: state.globals[key] for key in parameters if key in state.globals}
        if parameters:
            arguments.setdefault(next(iter(parameters)), state.globals.get(variable))
        async with self._processor(turn, FlowSession(state), speaks=True) as processor:
            flow = processor.interpreter.start_alone(name, arguments)
            await processor.wake()
        errors = processor.report()
        turn.context |= state.globals | ({variable: flow.variables.get("return_value")} if is_inner else {})
        for event in processor.outgoing:
            turn.emit(event["type"], **{key: value for key, value in event.items() if key != "type"})
        if flow.status is not Status.FINISHED:
            if errors or not flow.has_ended:
                raise ActionError(f"the flow {name!r} did not get to its end")
            turn.stop()

    async def utter(self, turn: Turn, intent: str) -> None:
        if f"bot {intent}" in self.flow_names:
            await self.run_rail(turn, f"bot {intent}")
        else:
            await runner.say(turn, (self.bot_messages.get(intent) or BOT_MESSAGES[intent])[0], check=False)

    async def generate_events(self, turn: Turn) -> None:
        raise InputError("generate_events is for Colang 1.0. With Colang 2.x, call process_events.")

    def _note_block(self, turn: Turn, processor: EventProcessor) -> None:
        """A rail that the flows ran for themselves shows in the log and in metrics like any other."""
        aborted = processor.interpreter.queue.aborted
        failed = {flow.definition.name for flow in aborted if flow.status is Status.FAILED}
        for stage, name in self.inner_rails.items():
            if f"run {name}" in failed and not turn.blocked_by:
                with turn.activity(stage.value, name) as record:
                    record.stop, record.decisions = True, ["stop"]
                turn.blocked_by = record
                if stage is Stage.INPUT and turn.messages and turn.messages[-1].role == Role.USER:
                    turn.messages.pop()

    @asynccontextmanager
    async def _processor(
        self, turn: Turn, session: FlowSession, **options: bool
    ) -> AsyncIterator[EventProcessor]:
        session.state.system = self._system
        processor = EventProcessor(turn, session, **options)
        try:
            yield processor
        except BaseException:
            processor.cancel()
            raise

    async def _retrieve(self, turn: Turn) -> Any:
        if not self.kb:
            return turn.context.get("relevant_chunks")
        found = await self.kb.search_relevant_chunks(turn.context.get("user_message") or "")
        return "\n".join(chunk["body"] for chunk in found)


async def _last_user_message(turn: Turn) -> Any:
    return turn.context.get("last_user_message")


class _System:
    """`$system`. Each read of `.config` is a copy, because flows can change what they hold."""

    def __init__(self, config: LoadedConfig) -> None:
        self._config = config

    @property
    def config(self) -> Any:
        return detached(self._plain)

    @cached_property
    def _plain(self) -> Any:
        names = set(self._config.__struct_fields__) - {"colang", "docs", "sources"}
        return {name: to_plain(getattr(self._config, name)) for name in names}


async def _admit(turn: Turn, event: Event, processor: EventProcessor) -> bool:
    """Puts an utterance through the input rails that config.yml lists."""
    if not (words := _TRANSCRIPTS.get(event.name)):
        return True
    known = len(turn.events)
    turn.context["user_message"] = str(event.arguments.get(words, ""))
    if await runner.check_input(turn):
        event.arguments[words] = turn.context["user_message"]
        return True
    processor.pass_on_refusal(known)
    turn.stopped = False
    return False


def _new_events(turn: Turn, state: ProgramState) -> list[Event]:
    """The messages that await an answer. Earlier ones are not played again, which would repeat actions."""
    events: list[Event] = []
    for event in incoming(
        event for event in turn.events[turn.first_event :] if not is_bookkeeping(event["type"])
    ):
        if event.name == "UserMessage":
            events.append(Event(USER_UTTERANCE, {"final_transcript": event.arguments["text"]}))
        elif event.name == "UserToolMessages":
            results = event.arguments["tool_messages"]
            actions = ((state.actions.get(result.get("tool_call_id")), result) for result in results)
            events += (
                finished(action, return_value=result.get("content")) for action, result in actions if action
            )
        elif event.name in (UTTERANCE, "StartToolCallBotAction"):
            if "input rails" not in state.program.flows:  # which have not seen these
                for earlier in (*events, event):
                    history.record(state, earlier)
            events = [earlier for earlier in events if earlier.name == "ContextUpdate"]
        elif event.name not in (USER_UTTERANCE, "SystemMessage"):
            events.append(event)
    return events


def _add_to_reply(turn: Turn, event: dict[str, Any]) -> None:
    """An action that the application must run is a tool call."""
    if event["type"] == UTTERANCE:
        return
    name, payload = event["type"], payload_of(event)
    if name.startswith("Start") and name.endswith("Action"):
        turn.tool_calls.append(ToolCall(event["action_uid"], function=ToolCallFunction(name[5:], payload)))
    elif name.endswith("Exception"):
        turn.emit(name, **payload)
    else:
        turn.sent_events.append(event)
