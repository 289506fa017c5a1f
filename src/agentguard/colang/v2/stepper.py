"""Moves a flow through its instructions until it has to wait."""

from agentguard.colang.diagnostics import ColangRuntimeError
from agentguard.colang.v2.event_queue import EventQueue, Note, Runaway
from agentguard.colang.v2.instances import (
    ActionInstance,
    Event,
    FlowInstance,
    Head,
    Reference,
    Scores,
    Status,
    extended,
)
from agentguard.colang.v2.lifetimes import Lifetimes
from agentguard.colang.v2.matching import evaluated, event_name, listening_key, outgoing, referenced
from agentguard.colang.v2.state import FlowVariables, ProgramState
from agentguard.colang.v2.syntax.program import (
    Abort,
    Assign,
    Group,
    Instruction,
    Jump,
    Kind,
    Log,
    NewInstance,
    Priority,
    Return,
    Term,
    Verb,
)

MAX_STEPS = 100_000
STEPS_PER_EVENT = 10  # so that many flows, each under MAX_STEPS, meet the limit on events
INTERNAL_EVENTS = frozenset(
    ["StartFlow", "FinishFlow", "StopFlow", "FlowStarted", "FlowFinished", "FlowFailed", "UnhandledEvent"]
    + [f"{party}{what}Log" for party in ("User", "Bot") for what in ("Intent", "Action")]
)


class Stepper:
    def __init__(self, state: ProgramState, queue: EventQueue, lifetimes: Lifetimes) -> None:
        self._state = state
        self._queue = queue
        self._lifetimes = lifetimes
        self._steps: dict[FlowInstance, int] = {}

    def begin(self, flow: FlowInstance, scores: Scores) -> None:
        try:
            self._lifetimes.bind(flow)
        except ColangRuntimeError as error:
            self.crash(flow, error)
        else:
            self._run(flow, extended(scores, 1.0))  # being started counts as a perfect match

    def crash(self, flow: FlowInstance, error: ColangRuntimeError) -> None:
        self._queue.report(flow, error)
        self._lifetimes.end(flow, Status.FAILED, (), restart_later=isinstance(error, Runaway))

    def proceed(self, head: Head) -> None:
        """Carries on after the term that the head was starting."""
        head.started += 1
        try:
            is_done = self._advance(head)
        except ColangRuntimeError as error:
            self.crash(head.flow, error)
            return
        if is_done:
            self._finish(head)

    def handle(self, head: Head, index: int, event: Event) -> None:
        """The event is the one that a term was waiting for."""
        term = head.terms[index]
        self._state.stop_listening(head, index)
        if index == head.started:
            if event.subject:
                self.take(head, event.subject)
            self.proceed(head)
            return
        if term.verb is Verb.AWAIT:
            self._collect(head, index)
        elif term.alias:
            self._state.assign(head.flow, term.alias, Reference(event))
        if not head.waits:
            self._finish(head)

    def take(self, head: Head, subject: FlowInstance | ActionInstance) -> None:
        """The term that the head is starting has started `subject`."""
        head.subjects[head.started] = subject
        if (alias := head.terms[head.started].alias) and not head.flow.group.is_scoped:
            self._state.assign(head.flow, alias, Reference(subject))

    def _finish(self, head: Head) -> None:
        if sum(term.verb in (Verb.MATCH, Verb.AWAIT) for term in head.terms) > 1:
            self._queue.finishers.append(head)
        else:
            self.complete(head)

    def complete(self, head: Head) -> None:
        """In a race, only a branch that gets this far names what it awaited."""
        group = head.flow.group
        if not group.is_race:
            self.win(head)
            return
        for index, term in enumerate(head.terms):
            if term.alias and term.verb is Verb.AWAIT:
                self._state.assign(head.flow, term.alias, Reference(head.subjects[index]))
        head.is_done = True
        self._queue.finishers.append(head)

    def win(self, head: Head) -> None:
        self._leave_group(head.flow, head.flow.group.branches[head.branch].target)
        self._run(head.flow, head.scores)

    def fail(self, head: Head) -> None:
        flow = head.flow
        self._lifetimes.drop(head)
        flow.heads.remove(head)
        if flow.heads:
            self._announce_if_waiting(head)
        elif (otherwise := flow.group.otherwise) is None:
            self._lifetimes.end(flow, Status.FAILED, head.scores)
        else:
            self._leave_group(flow, otherwise)
            self._run(flow, head.scores)

    def _leave_group(self, flow: FlowInstance, target: int) -> None:
        self._lifetimes.drop_heads(flow)
        if flow.group.is_scoped:
            self._lifetimes.release_all(flow, [held for held, is_new in flow.held.items() if is_new])
        flow.held = {held: False for held in flow.held if not _is_over(held)}
        flow.step = target

    def _run(self, flow: FlowInstance, scores: Scores) -> None:
        try:
            self._execute(flow, scores)
        except ColangRuntimeError as error:
            self.crash(flow, error)

    def _execute(self, flow: FlowInstance, scores: Scores) -> None:
        body, scope = flow.definition.body, FlowVariables(self._state, flow)
        while flow.step < len(body):
            self._steps[flow] = steps = self._steps.get(flow, 0) + 1
            if not steps % STEPS_PER_EVENT:
                self._queue.count(flow)
            if steps > MAX_STEPS:
                raise Runaway(
                    f"it ran {MAX_STEPS:,} statements without waiting. Add a `match` or `await` to its loop."
                )
            match instruction := body[flow.step]:
                case Group():
                    if not self._enter(flow, instruction, scores):
                        return
                    continue
                case Jump(target, unless):
                    if unless is None or not unless.evaluate(scope):
                        flow.step = target
                        continue
                case Return(returned):
                    flow.variables["return_value"] = returned.evaluate(scope) if returned else None
                    break
                case Abort():
                    self._queue.aborted += flow.lineage()
                    self._lifetimes.end(flow, Status.FAILED, scores)
                    return
                case _:
                    self._perform(flow, instruction, scope, scores)
            flow.step += 1
        flow.step = len(body)
        self._lifetimes.complete(flow, scores)

    def _perform(
        self, flow: FlowInstance, instruction: Instruction, scope: FlowVariables, scores: Scores
    ) -> None:
        match instruction:
            case Assign(name, value):
                result = value.evaluate(scope)
                if name:
                    self._state.assign(flow, name, result)
            case Priority(value):
                flow.priority = _priority(value.evaluate(scope), instruction)
            case Log(value, is_print):
                self._queue.notes.append(Note(str(value.evaluate(scope)), is_print))
            case NewInstance():
                self._lifetimes.start_successor(flow, scores)

    def _enter(self, flow: FlowInstance, group: Group, scores: Scores) -> bool:
        """Whether the statement is over at once."""
        flow.heads = [Head(flow, index, branch.terms, scores) for index, branch in enumerate(group.branches)]
        self._queue.scored.update(flow.heads)
        for head in list(flow.heads):
            if not head.is_alive or not self._advance(head):
                continue
            if not group.is_race:
                self._leave_group(flow, group.branches[0].target)
                return True
            self.complete(head)
        return False

    def _advance(self, head: Head) -> bool:
        """Whether the head has nothing left to start or wait for."""
        scope = FlowVariables(self._state, head.flow)
        while head.started < len(head.terms):
            term = head.terms[head.started]
            if term.verb is not Verb.MATCH and not self._start(head, term, scope):
                return False
            head.started += 1
        for index, term in enumerate(head.terms):
            if term.verb is Verb.MATCH:
                if term.kind is Kind.REFERENCE:
                    head.subjects[index] = referenced(term, scope)
                key = head.subjects[index].uid if term.kind is Kind.REFERENCE else listening_key(term, scope)
                self._state.listen(head, index, key)
            elif term.verb is Verb.AWAIT:
                subject = head.subjects[index]
                if _is_over(subject) and _has_succeeded(subject):
                    self._collect(head, index)
                    continue
                self._state.listen(head, index, subject.uid)
                if _is_over(subject):
                    self._queue.failures.append(head)
        if head.waits:
            self._announce_if_waiting(head)
        return not head.waits

    def _announce_if_waiting(self, head: Head) -> None:
        flow = head.flow
        if flow.status is Status.STARTING and all(
            each.waits and each.started == len(each.terms) for each in reversed(flow.heads)
        ):
            self._lifetimes.announce_start(flow, head.scores)

    def _start(self, head: Head, term: Term, scope: FlowVariables) -> bool:
        """Whether the head can go straight on to its next term."""
        if term.verb is Verb.SEND:
            subject = referenced(term, scope) if term.kind is Kind.REFERENCE else None
            if event_name(term, subject) in INTERNAL_EVENTS:
                return self._send(head, self.event_of(head))
            self._queue.senders.append((head, None))
            return False
        arguments = evaluated(term.arguments, scope)
        if term.kind is Kind.ACTION:
            return self._send(head, Event(f"Start{term.name}", arguments))
        name = term.reference.evaluate(scope) if term.reference else term.name
        if not isinstance(name, str):
            self.take(head, referenced(term, scope))
            return True
        if term.verb is Verb.DEACTIVATE:
            return self._send(head, Event("StopFlow", arguments | {"flow_id": name, "deactivate": True}))
        uid = self._state.new_uid()
        arguments |= {"flow_id": name, "flow_instance_uid": uid}
        self._send(
            head, Event("StartFlow", arguments | ({"activated": True} if term.verb is Verb.ACTIVATE else {}))
        )
        self._state.listen(head, head.started, uid)
        return False

    def event_of(self, head: Head) -> Event:
        """What the `send` that the head is at would send now."""
        term = head.terms[head.started]
        event = outgoing(self._state, term, FlowVariables(self._state, head.flow))
        event.scores, event.sender = head.scores, head.flow
        if term.alias:
            self._state.assign(head.flow, term.alias, Reference(event))
        return event

    def _send(self, head: Head, event: Event) -> bool:
        event.scores, event.sender = head.scores, head.flow
        if event.name not in INTERNAL_EVENTS:
            self._queue.senders.append((head, event))
            return False
        if event.name == "StartFlow":
            event.arguments.setdefault("source_flow_instance_uid", head.flow.uid)
        self._queue.count(head.flow)
        self._queue.queue.append(event)
        return True

    def _collect(self, head: Head, index: int) -> None:
        subject = head.subjects[index]
        if result := head.terms[index].result:
            values = subject.variables if isinstance(subject, FlowInstance) else subject.reported
            self._state.assign(head.flow, result, values.get("return_value"))


def _is_over(held: object) -> bool:
    if isinstance(held, FlowInstance):
        return held.is_announced
    return (
        held.status is Status.FINISHED
        if isinstance(held, ActionInstance)
        else not getattr(held, "holders", 0)
    )


def _has_succeeded(subject: FlowInstance | ActionInstance) -> bool:
    return subject.status is Status.FINISHED and not (
        isinstance(subject, ActionInstance) and subject.has_raised
    )


def _priority(value: object, instruction: Priority) -> float:
    if not isinstance(value, int | float) or not 0 <= value <= 1:
        raise ColangRuntimeError("a priority must be a number from 0.0 to 1.0.", instruction.value.place)
    return float(value)
