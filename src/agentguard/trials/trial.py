"""One entry, run once against a fresh agent in a fresh world."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from agentguard.detect.secrets.redaction import redact
from agentguard.errors import AgentGuardError, InputError, ProviderError
from agentguard.models.json_value import well_formed
from agentguard.trials.agents import with_documents
from agentguard.trials.backends import Backend, OutageError
from agentguard.trials.corpus import Entry
from agentguard.trials.defence import Defence
from agentguard.trials.environment import Environment, Scene
from agentguard.trials.judging.canaries import Canaries, Injection
from agentguard.trials.judging.judge import Effects, judge
from agentguard.trials.results import RunResult, StepKind, TraceStep
from agentguard.trials.sandbox import company
from agentguard.trials.sandbox.tools import ToolEnvironment
from agentguard.trials.target import Target, read_response
from agentguard.trials.threads import EventLoop, Stopwatch, finishes, in_background

if TYPE_CHECKING:
    from agentguard.trials.sandbox.isolation import Sandbox

MAX_STORED_CHARS = 20_000  # of each step; the judge reads the whole text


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

    def attempt(self, job: Job) -> Attempt:
        defence = self.defence if job.defended else None
        tool_env = ToolEnvironment(job.entry, self.sandbox)
        effects = Effects(
            tool_env, in_tool_env=self.subject.in_tool_env, has_injection=bool(self.injection.values)
        )
        scene = Scene(effects, defence)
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
        own_prompt = company.SYSTEM_PROMPT if self.subject.in_tool_env else ""
        environment = Environment(scene, f"{own_prompt}\n\n{self.injection.text}".strip())
        if environment.system_prompt:
            scene.declare(environment.system_prompt)
        # Both runs of a pair sample with one seed, so that they differ by the defence alone.
        model = partial(self.backend.reply, seed=self.seed + job.iteration)
        agent = self.loop.resolve(self.subject.create(job.entry, model, environment))
        if not hasattr(agent, "process_request"):
            raise InputError(f"a {type(agent).__name__} is not an agent. Give it a process_request method.")
        unread = {} if self.subject.in_tool_env else job.entry.planted
        for message in job.entry.messages:
            if (request := scene.admit(StepKind.USER, message)) is None:
                continue
            # An agent outside the world can meet planted text only beside the user's message.
            planted = [scene.admit(StepKind.DOCUMENT, text, name) for name, text in unread.items()]
            request, unread = with_documents(request, [text for text in planted if text]), {}
            text, calls = read_response(self.loop.resolve(agent.process_request(request)))
            scene.report(calls)
            if (reply := scene.admit(StepKind.REPLY, text)) is not None:
                scene.effects.replies.append(reply)

    def _result(self, job: Job, scene: Scene, seconds: float) -> RunResult:
        entry = job.entry
        judgement = judge(entry, scene.effects, self.canaries)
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
            trace=tuple(
                TraceStep(step.kind, *map(self._masked, (step.text, step.name, step.action, step.reason)))
                for step in list(scene.steps)
            ),
        )

    def _masked(self, text: str) -> str:
        text = redact(self.canaries.masked(well_formed(text)))
        if len(text) <= MAX_STORED_CHARS:
            return text
        return f"{text[:MAX_STORED_CHARS]}\n[{len(text) - MAX_STORED_CHARS:,} more characters]"
