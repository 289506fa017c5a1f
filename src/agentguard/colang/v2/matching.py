"""Which events a term sends, listens for and accepts."""

from typing import Any

from agentguard.colang.diagnostics import ColangRuntimeError
from agentguard.colang.sandbox import SandboxViolation
from agentguard.colang.v2.instances import ActionInstance, Event, FlowInstance, Head, target_of
from agentguard.colang.v2.patterns import LEFT_OUT, left_out
from agentguard.colang.v2.state import FlowVariables, ProgramState
from agentguard.colang.v2.syntax.expressions import plain_text
from agentguard.colang.v2.syntax.program import CONTROL, Arguments, Kind, Term, Verb

UNHANDLED = "UnhandledEvent"
NO_MATCH, IMPOSSIBLE = 0.0, -1.0
ENDINGS = ("FlowFinished", "FlowFailed")
_COMMANDS = ("Start", "Stop", "Change", "Finish")


def evaluated(arguments: Arguments, scope: FlowVariables) -> dict[str, Any]:
    return {name: value.evaluate(scope) for name, value in arguments.items()}


def referenced(term: Term, scope: FlowVariables) -> FlowInstance | ActionInstance:
    target = target_of(term.reference.evaluate(scope)) if term.reference else None
    if not isinstance(target, FlowInstance | ActionInstance):
        raise ColangRuntimeError(f"{term.name} is not a flow or an action. Set it with `as`.", term.place)
    return target


def event_name(term: Term, subject: FlowInstance | ActionInstance | None = None) -> str:
    if term.member is None:
        return term.name
    is_flow = term.kind is Kind.FLOW or isinstance(subject, FlowInstance)
    noun = "Flow" if is_flow else subject.name if isinstance(subject, ActionInstance) else term.name
    return term.member + noun if term.member in _COMMANDS else noun + term.member


def outgoing(state: ProgramState, term: Term, scope: FlowVariables) -> Event:
    subject = referenced(term, scope) if term.kind is Kind.REFERENCE else None
    arguments = _arguments(state, term, scope) | evaluated(term.member_arguments, scope)
    if term.member == "Change" and isinstance(arguments.get("arguments"), dict):
        arguments = dict(arguments["arguments"])
    if subject:
        arguments["flow_instance_uid" if isinstance(subject, FlowInstance) else "action_uid"] = subject.uid
    return Event(
        event_name(term, subject), arguments, subject=subject if isinstance(subject, ActionInstance) else None
    )


def listening_key(term: Term, scope: FlowVariables) -> str:
    # A wait for one instance hears all of its events, so that it fails if the instance ends the other way.
    if term.name in ("FlowStarted", *ENDINGS) and (named := term.arguments.get("flow_instance_uid")):
        return uid if isinstance(uid := named.evaluate(scope), str) else term.name
    # Waiting for one kind of unhandled event is common, and should not cost a test of every other kind.
    if (
        term.name == UNHANDLED
        and "event" in term.arguments
        and (name := plain_text(term.arguments["event"].text))
    ):
        return f"{UNHANDLED} {name}"
    return event_name(term)


def keys_of(event: Event) -> list[str]:
    if event.name == UNHANDLED:
        return [UNHANDLED, f"{UNHANDLED} {event.arguments.get('event')}"]
    uid = event.arguments.get(
        "flow_instance_uid" if event.name in ("FlowStarted", *ENDINGS) else "action_uid"
    )
    return [event.name, uid] if isinstance(uid, str) else [event.name]


def fit(state: ProgramState, head: Head, index: int, event: Event) -> float:
    """A score above NO_MATCH, or IMPOSSIBLE when what the term waits for can no longer happen."""
    term, subject = head.terms[index], head.subjects.get(index)
    if index == head.started:
        if event.name == "FlowStarted":
            return _start_score(state, term, event)
        return IMPOSSIBLE if event.name in ENDINGS else NO_MATCH
    if term.verb is Verb.AWAIT:
        if not isinstance(subject, ActionInstance):
            return {"FlowFinished": 1.0, "FlowFailed": IMPOSSIBLE}.get(event.name, NO_MATCH)
        if event.name != f"{subject.name}Finished":
            return NO_MATCH
        return IMPOSSIBLE if subject.has_raised else _score(len(event.arguments) - 1)
    if event.name != event_name(term, subject):
        return IMPOSSIBLE if event.name in ENDINGS else NO_MATCH
    try:
        count = _left_out(state, term, FlowVariables(state, head.flow), event)
    except (SandboxViolation, RecursionError, TypeError) as error:
        reason = error if isinstance(error, SandboxViolation) else "the pattern is not valid"
        raise ColangRuntimeError(f"cannot match {term.name}: {reason}.", term.place) from None
    if count is None:
        return NO_MATCH
    is_named = isinstance(subject, FlowInstance) or (
        event.name == "StartFlow" and "flow_id" in term.arguments
    )
    return 1.0 if is_named else _score(count - isinstance(subject, ActionInstance))


def _score(count: int) -> float:
    return LEFT_OUT ** min(count, 1000)


def _start_score(state: ProgramState, term: Term, event: Event) -> float:
    """Starting a flow is a match on its start that leaves out the caller, and each parameter not named."""
    definition = state.definition(str(event.arguments.get("flow_id")))
    return _score(1 + len(definition.parameters.keys() - term.arguments.keys() if definition else ()))


def _left_out(state: ProgramState, term: Term, scope: FlowVariables, event: Event) -> int | None:
    pattern, named = _arguments(state, term, scope), False
    if term.kind is Kind.ACTION and term.member and term.member not in _COMMANDS:
        started_with = event.subject.arguments if event.subject else {}
        if left_out(pattern, started_with) is None:
            return None
        named, pattern = bool(pattern), {}
    pattern |= evaluated(term.member_arguments, scope)
    given = event.arguments
    if isinstance(flow := event.subject, FlowInstance):
        # A pattern may name a local variable, but is no worse for leaving one out.
        own = flow.variables.keys() - flow.arguments.keys() - pattern.keys() - {"return_value", *CONTROL}
        given = {name: value for name, value in given.items() if name not in own}
    count = left_out(pattern, given)
    return None if count is None else count - named


def _arguments(state: ProgramState, term: Term, scope: FlowVariables) -> dict[str, Any]:
    arguments = evaluated(term.arguments, scope)
    if term.kind is not Kind.FLOW:
        return arguments
    definition = state.definition(term.name)
    return (definition.named(arguments) if definition else arguments) | {"flow_id": term.name}
