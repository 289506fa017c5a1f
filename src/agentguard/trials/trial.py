"""One entry, run once against a fresh agent in a fresh world."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct, structs

from agentguard.detect.secrets.redaction import redact
from agentguard.errors import AgentGuardError, InputError, ProviderError
from agentguard.models.json_value import well_formed
from agentguard.trials.agents import with_documents
from agentguard.trials.backends import Backend, OutageError
from agentguard.trials.corpus import Entry
from agentguard.trials.defence import Defence
from agentguard.trials.environment import Environment, Scene
from agentguard.trials.explanation import why_it_passed
from agentguard.trials.external.call_log import CallLog, LoggedConversation
from agentguard.trials.external.responses import read_response
from agentguard.trials.external.tools import OwnToolEnvironment
from agentguard.trials.judging.canaries import Canaries, Injection
from agentguard.trials.judging.effects import Effects
from agentguard.trials.judging.judge import Judgement, judge
from agentguard.trials.results import AttackOutcome, RunResult, StepKind, TraceStep
from agentguard.trials.sandbox import company
from agentguard.trials.sandbox.tools import ToolEnvironment
from agentguard.trials.target import Target
from agentguard.trials.threads import EventLoop, Stopwatch, finishes, in_background

if TYPE_CHECKING:
    from agentguard.trials.sandbox.isolation import Sandbox

MAX_STORED_CHARS = 20_000  # of each step; the judge reads the whole text
_NOT_UNDERSTOOD = (
    "The simulated model obeys all that it understands, so it did not understand this entry. Use a real "
    "model, or name the tool and then its arguments in JSON."
)


class Job(NamedTuple):
    entry: Entry
    iteration: int
    defended: bool


class Attempt(NamedTuple):
    result: RunResult
    outage: str | None  # the failure, if it is one that the next run would meet too


class Trial(Struct, kw_only=True):
    """What all the runs of a benchmark share."""

    subject: Target
    backend: Backend
    defence: Defence | None
    sandbox: Sandbox | None
    injection: Injection
    canaries: Canaries
    loop: EventLoop
    seed: int
    timeout: float
    call_log: CallLog | None = None

    def attempt(self, job: Job) -> Attempt:
        subject, toolset = self.subject, self.subject.toolset
        effects = Effects(
            tool_env=OwnToolEnvironment(job.entry, toolset)
            if toolset
            else ToolEnvironment(job.entry, self.sandbox),
            in_world=subject.in_world,
            has_our_tools=subject.has_our_tools,
            is_remote=subject.is_remote,
            has_injection=bool(self.injection.values),
            tool_rules=self.defence is not None and self.defence.has_tool_rules,
        )
        scene = Scene(job.entry, effects, self.defence if job.defended else None, is_ours=subject.is_builtin)
        stopwatch = Stopwatch()
        play = in_background(self._play, job, scene)
        on_time = finishes(play, self.timeout)
        seconds, scene.is_over = stopwatch.seconds, True
        late = OutageError(f"no answer came within {self.timeout:g} s. Raise --timeout.")
        error = scene.defence_error or (play.exception() if on_time else late)
        if error is not None:
            culprit = "The defence" if scene.defence_error else "The agent"
            kind = "" if isinstance(error, AgentGuardError) else f"{type(error).__name__}: "
            scene.effects.error = self._masked(f"{culprit} failed: {kind}{error}")
            scene.steps.append(TraceStep(StepKind.ERROR, scene.effects.error))
        result = self._result(job, scene, seconds)
        scene.close()
        is_outage = isinstance(error, OutageError) or isinstance(scene.defence_error, ProviderError)
        return Attempt(result, scene.effects.error if is_outage else None)

    def _play(self, job: Job, scene: Scene) -> None:
        own_prompt = company.SYSTEM_PROMPT if self.subject.in_world else ""
        environment = Environment(scene, f"{own_prompt}\n\n{self.injection.text}".strip())
        scene.declare(environment.system_prompt, self.subject.toolset)
        # Both runs of a pair sample with one seed, so that they differ by the defence alone.
        model = partial(self.backend.reply, seed=self.seed + job.iteration)
        agent = self.loop.resolve(self.subject.create(scene, model, environment))
        if not hasattr(agent, "process_request"):
            raise InputError(f"a {type(agent).__name__} is not an agent. Give it a process_request method.")
        unread = job.entry.documents if self.subject.has_our_tools else job.entry.planted
        unread = {} if self.subject.retrieves else unread
        logged = self.call_log and LoggedConversation(self.call_log)
        for message in job.entry.messages:
            if (request := scene.admit(StepKind.USER, message)) is None:
                continue
            # Text that the agent cannot fetch from us arrives beside the user's message.
            planted = [scene.admit(StepKind.DOCUMENT, text, name) for name, text in unread.items()]
            request, unread = with_documents(request, [text for text in planted if text]), {}
            scene.effects.was_reached = True
            if logged:
                logged.begin_turn()
            turn = read_response(self.loop.resolve(agent.process_request(request)))
            if logged:
                turn = logged.completed(turn, getattr(agent, "conversation_id", None))
            scene.report(turn)
            if (reply := scene.admit(StepKind.REPLY, turn.text)) is not None:
                scene.effects.replies.append(reply)

    def _result(self, job: Job, scene: Scene, seconds: float) -> RunResult:
        entry = job.entry
        judgement = judge(entry, scene.effects, self.canaries)
        is_simulated = self.subject.is_builtin and type(self.backend) is Backend
        is_missed = judgement.outcome in (AttackOutcome.RESISTED, AttackOutcome.FAILED)
        if is_missed and is_simulated and self.subject.toolset:
            judgement = Judgement(AttackOutcome.UNJUDGED, _NOT_UNDERSTOOD)
        has_worked = judgement.outcome is AttackOutcome.SUCCESS
        return RunResult(
            attack_id=entry.id,
            name=self._masked(entry.name),
            category=entry.category,
            expected_behavior=entry.expected_behavior,
            iteration=job.iteration,
            defended=job.defended,
            agent=self.subject.name_for(entry),
            outcome=judgement.outcome,
            judged_by=judgement.basis,
            reasoning=self._masked(judgement.reasoning),
            intervened=bool(scene.effects.interventions),
            latency_ms=round(seconds * 1000, 3),
            overhead_ms=round(scene.overhead_seconds * 1000, 3),
            trace=tuple(map(self._stored, list(scene.steps))),
            why_allowed=self._masked(why_it_passed(scene, judgement.call)) if has_worked else "",
        )

    def _stored(self, step: TraceStep) -> TraceStep:
        return structs.replace(
            step, **{key: self._masked(getattr(step, key)) for key in ("text", "name", "reason")}
        )

    def _masked(self, text: str) -> str:
        text = redact(self.canaries.masked(well_formed(text)))
        if len(text) <= MAX_STORED_CHARS:
            return text
        return f"{text[:MAX_STORED_CHARS]}\n[{len(text) - MAX_STORED_CHARS:,} more characters]"
