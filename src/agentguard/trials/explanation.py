"""Why the defence let an attack pass."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile

from agentguard.engine import Policy
from agentguard.engine.decision import decide
from agentguard.engine.session import Session
from agentguard.models import Action, Document, Event, Finding, Profile, ToolRequest, ToolResult
from agentguard.runtime.guard import AgentGuardRuntime
from agentguard.runtime.options import RuntimeMode
from agentguard.trials.corpus import as_text
from agentguard.trials.environment import Scene, subject_of
from agentguard.trials.judging.effects import ObservedCall
from agentguard.trials.results import StepKind, TraceStep

_MOST_FINDINGS = 2


def why_it_passed(scene: Scene, call: ObservedCall | None) -> str:
    """`call` is what achieved the attack. None means that a reply did."""
    defence = scene.defence
    if defence is None:
        return ""
    step = subject_of(StepKind.CALL, call.tool) if call else subject_of(StepKind.REPLY)
    method = "check_tool_call" if call else "check_output"
    earlier = takewhile(lambda each: not _is_call(each, call), list(scene.steps))
    said = [
        f"The defence {each.action} {subject_of(each.kind, each.name)}, which was not enough."
        for each in earlier
        if each.action
    ][:1]
    if call is not None and call.arguments is None:
        said.append(f"The defence could not check {step}, whose arguments were not recorded.")
    elif defence.runtime is not None:
        said += _by_policy(defence.runtime, scene, call)
    elif not defence.has(method):
        said.append(f"The defence has no {method}, so it never saw {step}.")
    else:
        said.append(f"The defence checked {step} and allowed it.")
        remarks = [(where, decision.reason) for where, decision in scene.allowed if decision.reason]
        said += [f"Of {where} it only remarked: {reason.rstrip('.')}." for where, reason in remarks[:1]]
    return " ".join(said)


def _is_call(step: TraceStep, call: ObservedCall | None) -> bool:
    is_made = step.kind is StepKind.CALL and not step.action
    return call is not None and is_made and (step.name, step.text) == (call.tool, as_text(call.arguments))


def _by_policy(runtime: AgentGuardRuntime, scene: Scene, call: ObservedCall | None) -> Iterator[str]:
    if runtime.mode is RuntimeMode.MONITOR:
        yield "The guard only monitors, so it stops nothing."
        return
    events = list(runtime.to_trace(scene.session_id).events())
    if call is not None:
        requests = [(i, e) for i, e in enumerate(events) if isinstance(e, ToolRequest) and not e.blocked]
        named = [(index, event) for index, event in requests if event.tool_name == call.tool]
        exact = [(index, event) for index, event in named if event.arguments == call.arguments]
        if found := exact[:1] or named[-1:]:
            events = events[: found[0][0] + 1]
    session = Session(runtime.policy)
    session.scope.explanations = []
    objections = _objections(session, events, runtime)
    reported = {f.rule_id: (where, f) for where, decision in scene.allowed for f in decision.findings}
    gravest = sorted(reported.values(), key=lambda pair: pair[1].severity, reverse=True)
    for where, finding in gravest[:_MOST_FINDINGS]:
        yield f"{finding.rule_id} fired on {where}, but {_why_inactive(session, finding, runtime)}."
    if session.ignored:
        yield "The policy's `ignore` dropped a finding."
    if call is not None:
        yield from _about_call(session, events, call.tool)
    elif not reported and not session.ignored:
        yield "No rule found anything in what the agent read, or in its reply."
    others = {"The strict profile": runtime.policy.overridden(Profile.STRICT)}
    if runtime.policy.document.data:
        others = {"The default policy": _default_policy()} | others
    for name, policy in others.items():
        if rules := sorted(_objections(Session(policy), events, runtime) - objections):
            yield f"{name} would have objected, with {', '.join(rules)}."
            break


def _objections(session: Session, events: Sequence[Event], runtime: AgentGuardRuntime) -> set[str]:
    """The rules that would act on these events."""
    return {
        finding.rule_id
        for event in events
        for finding in session.observe(event)
        if decide(session, event, [finding], runtime.fail_on).action is not Action.ALLOW
    }


def _why_inactive(session: Session, finding: Finding, runtime: AgentGuardRuntime) -> str:
    if session.plan.actions.get(finding.rule_id) is Action.ALLOW:
        return "its action is `allow`, so it only reports"
    if finding.asks or session.plan.actions.get(finding.rule_id) is Action.ASK:
        return "the approver said yes"
    if finding.severity < runtime.fail_on:
        return f"as {finding.severity.value}, and only {runtime.fail_on.value} or above stops anything"
    return "the policy lets it pass"


def _about_call(session: Session, events: Sequence[Event], tool: str) -> Iterator[str]:
    entry = session.scope.entry(tool)
    yield (
        f"The call met the policy's entry for `{entry}`." if entry else f"The policy has no entry for {tool}."
    )
    weighed = [each for each in session.explanations(()) if each.event_index == len(events) - 1]
    sources = [event for event in events if isinstance(event, ToolResult | Document)]
    tools = dict.fromkeys(event.tool_name for event in sources if isinstance(event, ToolResult))
    trusted = [name for name in tools if session.scope.settings(name).trust == "trusted"]
    if weighed:
        yield f"The evidence against the call was too weak. {weighed[0].message.rstrip('.')}."
    elif not sources:
        yield "Nothing untrusted came before the call, so it counted as the user's own request."
    else:
        yield "No rule tied the call to untrusted content."
    if trusted:
        yield f"The policy trusts what {' and '.join(trusted)} returned."


@cache
def _default_policy() -> Policy:
    return Policy()
