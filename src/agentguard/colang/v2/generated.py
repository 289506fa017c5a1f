"""Colang that a model wrote. A user's message can steer a model, so it may do less than other Colang."""

from collections.abc import Mapping

from agentguard.colang.diagnostics import ColangSyntaxError
from agentguard.colang.v2.state import SINGLE_USE, ProgramState
from agentguard.colang.v2.syntax.parser import parse
from agentguard.colang.v2.syntax.program import CONTROL, GENERATED, FlowDefinition, Kind, Log, Term, Verb

MAX_GENERATED = 50
MAX_GENERATED_CHARS = 100_000
MAX_GENERATED_WORK = 1_000_000  # for all their expressions in one call, in characters


def add_generated(state: ProgramState, source: str) -> str:
    """Defines a flow that a model wrote, and gives its name. It cannot replace one of the program's."""
    flow = parse_generated(source, state.program.flows)
    state.generated.setdefault(flow.name, (source, flow))
    if len(state.generated) > MAX_GENERATED:
        in_use = {flow.name, *(running.definition.name for running in state.flows.values())}
        state.generated.pop(next((name for name in state.generated if name not in in_use), ""), None)
    return flow.name


def parse_generated(source: str, callable_flows: Mapping[str, FlowDefinition]) -> FlowDefinition:
    """One flow that calls other flows. It cannot go round their rails with events, actions or globals."""
    if len(source) > MAX_GENERATED_CHARS:
        raise ColangSyntaxError(f"the generated flow is over {MAX_GENERATED_CHARS:,} characters.")
    module = parse(source, GENERATED)
    if module.imports or len(module.flows) != 1:
        raise ColangSyntaxError("expected one generated flow, and no import.")
    flow = module.flows[0]
    if flow.globals or flow.meta or flow.loop or any(isinstance(step, Log) for step in flow.body):
        raise ColangSyntaxError(
            "a generated flow cannot use `global`, `log`, `print` or a decorator.", flow.place
        )
    for term in flow.terms():
        if problem := _overreach(term, callable_flows.get(term.name)):
            raise ColangSyntaxError(f"a generated flow {problem}.", term.place)
    return flow


def _overreach(term: Term, called: FlowDefinition | None) -> str | None:
    if term.kind is not Kind.FLOW or term.verb not in (Verb.AWAIT, Verb.START) or _is_internal(term.name):
        return "can only start or await other flows"
    if term.alias:
        return "cannot take a reference, which shows another flow's variables"
    names = {name for name in term.arguments if not name.isdigit()}
    if names & set(CONTROL) or (called and not names <= called.parameters.keys()):
        return "can only pass the parameters that a flow declares"
    return None


def _is_internal(name: str) -> bool:
    return name.startswith(("_", SINGLE_USE)) or name in ("main", "await_flow_by_name")
