"""The built-in rails as 2.x flows, for `import nemoguardrails.library...`."""

import json
from functools import cache
from typing import Any

from agentguard.colang.diagnostics import ColangSyntaxError, SourcePosition
from agentguard.colang.v2.linked_program import LinkedProgram
from agentguard.colang.v2.linking import as_library
from agentguard.colang.v2.syntax.parser import parse
from agentguard.colang.v2.syntax.program import Module
from agentguard.files.validation import suggestion
from agentguard.llm.types import ChatMessage, Role
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.errors import ActionError
from agentguard.rails.library.builtin import BOT_MESSAGES, REFUSE, BuiltinFlow, Unusable
from agentguard.rails.library.registry import FLOWS
from agentguard.rails.pipeline import runner
from agentguard.rails.pipeline.plan import Rail
from agentguard.rails.pipeline.stage import EVENT_NAMES, VARIABLES, Stage
from agentguard.rails.pipeline.turn import Turn

PACKAGES = ("nemoguardrails/library", "agentguard/library")
_MODULES = {  # a phrase in the name of each of the module's flows
    "activefence": "activefence",
    "ai_defense": "ai defense",
    "content_safety": "content safety",
    "context_bloat_detection": "context bloat",
    "hallucination": "hallucination",
    "injection_detection": "injection detection",
    "jailbreak_detection": "jailbreak detection",
    "llama_guard": "llama guard",
    "policy": "agentguard",
    "regex": "regex check",
    "self_check/facts": "self check facts",
    "self_check/input_check": "self check input",
    "self_check/output_check": "self check output",
    "sensitive_data_detection": "sensitive data",
    "topic_safety": "topic safety",
}
_TEXT_STAGES = (Stage.INPUT, Stage.OUTPUT, Stage.RETRIEVAL)
_TEMPLATE = """
flow {name} {parameters}
  global ${variable}
  $verdict = await RunBuiltInRailAction(name="{name}", variables={{{variables}}})
  ${variable} = $verdict.text
  if $verdict.exception
    send {exception}(message=$verdict.exception)
  elif $verdict.refusal
    bot say $verdict.refusal
  elif $verdict.is_blocked
    bot {intent}
  if $verdict.is_blocked
    abort
"""


def module(path: str, place: SourcePosition) -> Module:
    name = "/".join(path.split("/")[2:]).removesuffix("/flows")
    phrases = [phrase for known, phrase in _MODULES.items() if not name or f"{known}/".startswith(f"{name}/")]
    if not phrases:
        hint = suggestion(name.replace("/", "."), [known.replace("/", ".") for known in _MODULES])
        raise ColangSyntaxError(f"AgentGuard has no rail module {name.replace('/', '.')!r}. {hint}", place)
    return _module(tuple(phrases))


@cache
def _module(phrases: tuple[str, ...]) -> Module:
    flows = {
        name: flow
        for name, flow in FLOWS.items()
        if any(phrase in name for phrase in phrases) and flow.stages[0] in _TEXT_STAGES
    }
    intents = sorted({flow.intent for flow in flows.values()} - {REFUSE})
    sources = [
        "import core\n",
        *(_source(name, flow) for name, flow in flows.items()),
        *(f"flow bot {intent}\n  bot say {json.dumps(BOT_MESSAGES[intent][0])}\n" for intent in intents),
    ]
    return as_library(parse("".join(sources), "<rails>"))


def _source(name: str, flow: BuiltinFlow) -> str:
    stage = flow.stages[0]
    return _TEMPLATE.format(
        name=name,
        parameters=" ".join(f"${parameter}" for parameter in (*flow.variables, "text")),
        variable=VARIABLES[stage],
        variables=", ".join(f'"{parameter}": ${parameter}' for parameter in (*flow.variables, "text")),
        exception=flow.exception or f"{EVENT_NAMES[stage]}RailException",
        intent=flow.intent,
    )


def verify(config: LoadedConfig, program: LinkedProgram) -> None:
    """Refuses a call of a rail that lacks its import, prompt or settings, where the call alone tells."""
    for term in program.own_terms():
        called = program.flows.get(term.name)
        home = next((name for name, phrase in _MODULES.items() if phrase in term.name), None)
        if called is None and term.name in FLOWS and home:  # or a model might be asked to write the rail
            message = f"no flow is called {term.name!r}. Add `import agentguard.library.{home}`."
            raise ColangSyntaxError(message.replace("/", "."), term.place)
        if called and called.is_library and term.name in FLOWS and not term.arguments:
            try:
                FLOWS[term.name].verify(config, {})
            except Unusable as problem:
                raise ColangSyntaxError(f"{term.name!r} {problem}", term.place) from None


async def run_built_in_rail(turn: Turn, name: str, variables: dict[str, Any]) -> dict[str, Any]:
    flow = FLOWS[name]
    turn.stage = stage = flow.stages[0]
    variable, given = VARIABLES[stage], variables.get("text")
    text = turn.context[variable] = turn.context.get(variable) if given is None else given
    if flow.only_if and not turn.context.get(flow.only_if):
        return {"text": text}
    if stage is Stage.INPUT:
        turn.message = ChatMessage.from_user(str(text or ""))
        if turn.messages and turn.messages[-1].role == Role.USER:  # it is the message being checked
            turn.messages = turn.messages[:-1]
    settings = {key: value for key, value in variables.items() if value is not None and key != "text"}
    with turn.activity(stage.value, name) as record:
        outcome = await runner.judge(turn, Rail(name, name, settings, flow), flow, stage)
        record.stop = outcome.is_blocked
    if flow.only_if:
        turn.update({flow.only_if: False})
    if outcome.failed:
        raise ActionError(outcome.reason or f"the action {flow.action!r} failed")
    raises = outcome.is_blocked and turn.config.enable_rails_exceptions
    return {
        "text": outcome.transform_text.get(variable, outcome.answer) if outcome.is_transform else text,
        "is_blocked": outcome.is_blocked,
        "exception": runner.exception_message(stage, name) if raises else None,
        "refusal": outcome.metadata.get("refusal_message") if outcome.is_blocked else None,
    }
