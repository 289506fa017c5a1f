"""Names in a Colang 1.0 program that look mistyped. Any name is legal, so a slip would only disarm a flow."""

from collections.abc import Iterator

from agentguard.colang.diagnostics import ColangError
from agentguard.colang.v1.program import ANY, Execute, Generate, GoTo, Program, SetVariable, Step, Wait
from agentguard.files.validation import nearest
from agentguard.rails.pipeline.stage import VARIABLES

_LIKENESS = 0.88
_GIVEN = (*VARIABLES.values(), "last_user_message", "last_bot_message", "tool_name", "tool_call_id")


def misspellings(program: Program) -> Iterator[ColangError]:
    steps = [step for flow in program.flows.values() for step in flow.steps]
    yield from _variables(steps)
    yield from _intents(steps, program)


def _variables(steps: list[Step]) -> Iterator[ColangError]:
    known = {*_GIVEN, *(step.variable for step in steps if isinstance(step, SetVariable | Generate))}
    known.update(step.result for step in steps if isinstance(step, Execute) and step.result)
    for step in steps:
        for name in sorted(step.unless.names - known) if isinstance(step, GoTo) and step.unless else ():
            if meant := nearest(name, known, _LIKENESS):
                yield ColangError(f"no flow sets ${name}. Did you mean ${meant}?", step.place)


def _intents(steps: list[Step], program: Program) -> Iterator[ColangError]:
    awaited = {
        str(pattern.fields.get("intent", ANY)): step.place
        for step in steps
        if isinstance(step, Wait)
        for pattern, _ in step.options
        if pattern.type == "UserIntent"
    }
    unused = program.user_messages.keys() - awaited.keys()
    for intent, place in awaited.items():
        if intent not in program.user_messages and (meant := nearest(intent, unused, _LIKENESS)):
            yield ColangError(f"there is no `define user {intent}`. Did you mean {meant!r}?", place)
