"""The actions through which flows ask a model for an intent, a value or another flow."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from agentguard.colang.v2 import history
from agentguard.colang.v2.generated import add_generated
from agentguard.colang.v2.linked_program import LinkedProgram
from agentguard.colang.v2.state import SINGLE_USE, FlowVariables, ProgramState
from agentguard.colang.v2.syntax.docstrings import is_shareable, readable
from agentguard.colang.v2.syntax.expressions import plain_text
from agentguard.colang.v2.syntax.program import FlowDefinition
from agentguard.errors import LimitExceededError
from agentguard.llm.embeddings import IndexItem
from agentguard.models.json_value import to_plain
from agentguard.rails.actions import model_calls
from agentguard.rails.colang_v1.search import LazyIndex, Providers
from agentguard.rails.colang_v2 import answers, prompts
from agentguard.rails.colang_v2.calls import ActionState
from agentguard.rails.config.schema import TaskPrompt
from agentguard.rails.pipeline import runner
from agentguard.rails.pipeline.flow_engine import TurnAction
from agentguard.rails.pipeline.turn import Turn

MAX_MODEL_CALLS = 50
MAX_HISTORY_CHARS = 10_000
UNCLEAR = "user was unclear"
_NEAREST_SAMPLES = 10
_LISTED_INTENTS = 50


class Generator:
    def __init__(self, program: LinkedProgram, providers: Providers) -> None:
        self._providers = providers
        self._intents = {
            name: flow
            for name, flow in program.flows.items()
            if flow.is_intent_of("user") and not flow.is_library
        }

    def actions(self) -> dict[str, TurnAction]:
        return {
            "GenerateUserIntentAction": self._user_intent,
            "GenerateUserIntentAndBotAction": self._intent_and_reply,
            "GenerateFlowContinuationAction": _continuation,
            "GenerateFlowFromNameAction": _flow_from_name,
            "GenerateFlowFromInstructionsAction": _flow_from_instructions,
            "GenerateFlowAction": _flow_from_docstring,
            "GenerateValueAction": _value,
            "PassthroughLLMAction": _passthrough,
            "CheckFlowDefinedAction": _is_defined,
            "CheckValidFlowExistsAction": _is_defined,
        }

    async def _user_intent(
        self, turn: Turn, user_action: str, max_example_flows: int = _NEAREST_SAMPLES
    ) -> str:
        settings = turn.config.rails.dialog.user_messages
        if settings.embeddings_only:
            nearest = await self._samples.nearest(
                user_action, 1, settings.embeddings_only_similarity_threshold
            )
            if name := nearest[0].meta["intent"] if nearest else settings.embeddings_only_fallback_intent:
                return self._allowed(turn, name)
        variables = await self._intent_variables(turn, user_action, max_example_flows)
        answer = await _ask(turn, prompts.INTENT, variables, turn.config.lowest_temperature)
        return self._allowed(turn, answers.intent(answer, "user"))

    async def _intent_and_reply(
        self, turn: Turn, user_action: str, max_example_flows: int = _NEAREST_SAMPLES
    ) -> dict[str, str | None]:
        variables = await self._intent_variables(turn, user_action, max_example_flows)
        variables["relevant_chunks"] = await runner.retrieve(turn)
        answer = await _ask(turn, prompts.INTENT_AND_REPLY, variables)
        name, state = self._allowed(turn, answers.intent(answer, "user")), _call(turn).state
        is_awaited = any(flow.definition.name == name for flow in state.flows.values())
        return {"user_intent": name, "flow_name": None if is_awaited else _define(state, answer)}

    async def _intent_variables(self, turn: Turn, text: str, samples: int) -> dict[str, Any]:
        running = {flow.definition.name for flow in _call(turn).state.flows.values()}
        nearest = await self._samples.nearest(text, samples)
        # An intent without samples has only its name to be found by.
        listed = [name for name in self._intents if name in running][:_LISTED_INTENTS]
        shown = [
            f"user action: {_said(item.text)}\nuser intent: {item.meta['intent']}"
            for item in reversed(nearest)
        ]
        others = [
            f"user intent: {name}" for name in listed if all(item.meta["intent"] != name for item in nearest)
        ]
        return {
            "examples": "\n\n".join(others + shown),
            "potential_user_intents": ", ".join(listed),
            "user_action": _said(text),
        }

    def _allowed(self, turn: Turn, name: str) -> str:
        """The named flow is finished, so the model may name only an intent, and no other kind of flow."""
        if name not in self._intents and not name.startswith("user "):
            name = f"user {name}".strip()
        is_other_flow = name not in self._intents and _call(turn).state.definition(name) is not None
        return UNCLEAR if is_other_flow or name == "user" else name

    @cached_property
    def _samples(self) -> LazyIndex:
        items = [
            IndexItem(text, {"intent": name})
            for name, flow in self._intents.items()
            for text in _samples_of(flow)
        ]
        return LazyIndex(self._providers, "core", items)


def _samples_of(flow: FlowDefinition) -> Iterator[str]:
    for term in flow.terms():
        if term.name == "user said":
            yield from filter(None, (plain_text(argument.text) for argument in term.arguments.values()))


async def _continuation(turn: Turn, temperature: float | None = None) -> str:
    answer = await _ask(
        turn, prompts.CONTINUATION, {"relevant_chunks": await runner.retrieve(turn)}, temperature
    )
    return _define(_call(turn).state, answer)


async def _flow_from_name(turn: Turn, name: str) -> str:
    return _define(_call(turn).state, await _ask(turn, prompts.FROM_NAME, {"flow_name": name}), name)


async def _flow_from_instructions(turn: Turn, instructions: str) -> str:
    return _define(
        _call(turn).state, await _ask(turn, prompts.FROM_INSTRUCTIONS, {"instructions": instructions})
    )


async def _flow_from_docstring(turn: Turn, instructions: str, earlier: Any = None) -> dict[str, Any]:
    """The docstring is the template. The values of variables are only ever put into it.

    `earlier` is the flow of the round before, whose last step awaited something that the model now builds on.
    """
    state, flow = _call(turn)
    own = dict(FlowVariables(state, flow))
    carried = _results(state, earlier) if earlier else {}
    tools = [each for each in state.program.flows.values() if "tool" in each.meta]
    variables = {
        "history": _history(state),
        "tool_names": ", ".join(f"`{tool.name}`" for tool in tools),
        "tools": "\n\n".join(
            f"flow {tool.name} {' '.join(f'${name}' for name in tool.parameters)}\n  {tool.docstring}"
            for tool in tools
        ),
    }
    text = turn.pipeline.prompts.render_text(instructions, carried | variables | turn.context | own)
    answer = await _ask(turn, prompts.FROM_DOCSTRING, {"flow_nld": text})
    steps = _steps(state, re.sub(r"\n[ \t]*+\.\.\.\s*+\Z", "", answer))
    awaited = re.search(r"(?m)^  ((?:\$\w+ *= *)?await (?!bot ).*)\n\Z", steps)
    if awaited:
        state.history.append((history.BOT_ACTION, awaited[1]))
    shared = carried | {name: to_plain(own[name]) for name in readable(instructions) if name in own}
    opening = "".join(f"  ${name} = $_given[{name!r}]\n" for name in shared)
    name = add_generated(state, f"flow {_single_use(state)} $_given\n{opening}{steps}")
    return {"flow_name": name, "variables": shared, "is_last": not awaited}


def _results(state: ProgramState, steps: Any) -> dict[str, Any]:
    """The variables that generated steps ended with. The history shows those that they set."""
    variables = {name: to_plain(value) for name, value in steps.context.items() if is_shareable(name)}
    given = steps.arguments["_given"]
    for name, value in variables.items():
        if name not in given or given[name] != value:
            state.history.append((history.RESULT, f"${name} = {json.dumps(value, ensure_ascii=False)}"))
    return variables


async def _value(turn: Turn, instructions: str, var_name: str = "value") -> Any:
    return answers.value(
        await _ask(turn, prompts.VALUE, {"instructions": instructions, "var_name": var_name})
    )


async def _passthrough(turn: Turn, user_message: str) -> str:
    if answer := turn.pipeline.passthrough_fn:
        result = await answer(context=turn.context, events=turn.events)
        return str(result[0] if isinstance(result, tuple | list) else result)
    return (await _ask(turn, prompts.PASSTHROUGH, {"user_input": user_message})).strip()


async def _is_defined(turn: Turn, flow_id: str) -> bool:
    return _call(turn).state.definition(flow_id) is not None


async def _ask(
    turn: Turn, prompt: TaskPrompt, variables: dict[str, Any], temperature: float | None = None
) -> str:
    if len(turn.llm_calls) >= MAX_MODEL_CALLS:
        raise LimitExceededError(f"flows asked the model {MAX_MODEL_CALLS} times in one call")
    if turn.stopped:  # by a retrieval rail
        return ""
    variables = {"history": _history(_call(turn).state), "examples": "", "relevant_chunks": ""} | variables
    parameters = {} if temperature is None else {"temperature": temperature}
    return await model_calls.ask(turn, prompt.task, variables, prompt, **parameters)


def _define(state: ProgramState, answer: str, name: str | None = None) -> str:
    header = re.sub(r"\b(and|or|as)\b", r"_\1", name or _single_use(state))
    return add_generated(state, f"flow {header}\n{_steps(state, answer)}")


def _steps(state: ProgramState, answer: str) -> str:
    return answers.steps(answer, lambda called: state.definition(called) is not None)


def _single_use(state: ProgramState) -> str:
    return f"{SINGLE_USE}{state.new_uid()[-12:]}"


def _history(state: ProgramState) -> str:
    """The latest entries that fit. Quoting keeps a message from forging the lines after it."""
    lines: list[str] = []
    room = MAX_HISTORY_CHARS
    for kind, text in reversed(state.history):
        if kind == history.USER_SAID:
            line = f"user action: {_said(text)}"
        elif kind == history.BOT_SAID:
            line = f"bot action: bot say {json.dumps(text, ensure_ascii=False)}"
        else:
            line = f"{kind}: {' '.join(text.split())}"
        room -= len(line)
        if room < 0 and any(shown.startswith("user action") for shown in lines):
            break
        lines.append(line)
    return "\n".join(reversed(lines))


def _said(text: str) -> str:
    return f"user said {json.dumps(text, ensure_ascii=False)}"


def _call(turn: Turn) -> ActionState:
    call: ActionState = turn.memory
    return call
