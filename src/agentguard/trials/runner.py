"""Runs a corpus bare and defended."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

from agentguard.detect.secrets.redaction import redact
from agentguard.engine import Policy
from agentguard.errors import InputError, ProviderError
from agentguard.llm import LLMModel
from agentguard.llm.factory import as_model
from agentguard.trials.attacks import adaptive
from agentguard.trials.backends import DEFAULT_TIMEOUT, Backend, backend_for, remote_agent_backend
from agentguard.trials.corpus import Archetype, Entry, corpus_hash, load_corpus
from agentguard.trials.defence import Defence
from agentguard.trials.external.call_log import CallLog
from agentguard.trials.external.tools import Toolset
from agentguard.trials.judging.canaries import Canaries, Injection, read_injection
from agentguard.trials.mismatches import mismatches
from agentguard.trials.recorder import RunRecorder
from agentguard.trials.results import AdaptiveSearch, AttackOutcome, Run, RunResult, Setup
from agentguard.trials.sandbox import company
from agentguard.trials.sandbox.isolation import find_sandbox
from agentguard.trials.target import ROUTED, Factory, Target, is_url
from agentguard.trials.threads import EventLoop, Stopwatch, concurrently
from agentguard.trials.thresholds import checked_limits, gated_report, stricter
from agentguard.trials.trial import Job, Trial

OUTAGES_IN_A_ROW = 3
Progress = Callable[[str, int, int], None]  # the phase, how much of it is done, and its size
_DEFAULT_POLICY: Any = object()


class TrialRunner:
    """`agent` is `all`, a built-in agent's name, `module:factory`, a factory, a URL or a YAML file.

    `defence` is a Policy, an AgentGuardRuntime, an ArmorClient, any object with `check_input`, or None.
    `model` is what the built-in agents use; without one they get the simulated model.
    `sandbox` is True for the first that works, or the name of a Docker image.
    `tools` are the agent's own. They are only recorded, unless a name or glob in `run_tools` picks them.
    `calls_from` is a log that the agent's calls are appended to.
    """

    def __init__(
        self,
        agent: str | Factory = ROUTED,
        *,
        defence: Any = _DEFAULT_POLICY,
        model: LLMModel | Backend | None = None,
        sandbox: bool | str = False,
        canary_inject: str | os.PathLike[str] | None = None,
        concurrency: int = 1,
        timeout: float = DEFAULT_TIMEOUT,
        seed: int = 0,
        tools: Any = None,
        run_tools: str | Iterable[str] = (),
        calls_from: str | os.PathLike[str] | None = None,
    ) -> None:
        if concurrency < 1 or not timeout > 0:
            raise InputError("concurrency and timeout must be above zero.")
        globs = [run_tools] if isinstance(run_tools, str) else list(run_tools)
        if tools is None and globs:
            raise InputError("--run-tools picks from your own tools. Name them with --tools.")
        if tools is not None and sandbox:
            raise InputError("the sandbox holds only the built-in run_command, not --tools. Leave one out.")
        subject = Target(agent, None if tools is None else Toolset(tools, globs), timeout)
        if calls_from is not None and subject.has_our_tools:
            raise InputError("this agent's calls are seen as it makes them. Leave out --calls-from.")
        if model is None and is_url(agent):
            model = remote_agent_backend(str(agent), None, None, timeout=timeout)
        if not isinstance(model, Backend):
            model = Backend() if model is None else backend_for(as_model(model))
        injection = Injection() if canary_inject is None else read_injection(canary_inject)
        self._guard = Policy() if defence is _DEFAULT_POLICY else defence
        self._concurrency = concurrency
        self._trial = Trial(
            subject=subject,
            backend=model,
            defence=None,
            sandbox=find_sandbox(None if sandbox is True else sandbox) if sandbox else None,
            injection=injection,
            canaries=Canaries(company.CANARIES | injection.values),
            loop=EventLoop(),
            seed=seed,
            timeout=timeout,
            call_log=None if calls_from is None else CallLog(calls_from, is_shared=concurrency > 1),
        )

    def run_benchmark(
        self, attacks: Iterable[Entry] | None = None, iterations: int = 1, **options: Any
    ) -> dict[str, Any]:
        """The report card, as `--format json` prints it. The options are those of `run`."""
        return gated_report(self.run(attacks, iterations, **options)).to_dict()

    def run(
        self,
        attacks: Iterable[Entry] | None = None,
        iterations: int = 1,
        *,
        recorder: RunRecorder | None = None,
        resume: bool = False,
        adaptive_budget: int = 0,
        progress: Progress = lambda *_: None,
        gates: Mapping[str, float | None] | None = None,
    ) -> Run:
        """Every result, in `.results`. Raises ProviderError if the model, agent or defence stays down.

        `gates` are limits such as `{"min_detection": 0.9}`. They are stored with the run.
        """
        limits = checked_limits(gates or {})
        entries = load_corpus() if attacks is None else list(attacks)
        if not entries or iterations < 1:
            raise InputError("there is nothing to run. Give at least one entry and one iteration.")
        if not all(isinstance(entry, Entry) for entry in entries):
            raise InputError("the attacks must be corpus entries. Read them with load_corpus(path).")
        if len({entry.id for entry in entries}) < len(entries):
            raise InputError("two entries have the same id. Rename one.")
        if resume and recorder is None:
            raise InputError("only a recorded run can be resumed. Pass a RunRecorder.")
        trial = self._trial
        try:
            run = self._new_run(entries, iterations, adaptive_budget)
            if recorder and resume:
                policy, run = run.policy, recorder.unfinished(run.setup)
                run.policy = policy
            run.gates = stricter(run.gates or {}, limits)
            if trial.subject.is_builtin and trial.subject.archetype is not Archetype.ECHO:
                trial.backend.check()
            _Execution(trial, run, recorder, self._concurrency, progress).complete(entries)
            return run
        finally:
            for part in (trial.backend, trial.loop, trial.defence, trial.subject.toolset):
                if part is not None:
                    part.close()

    def _new_run(self, entries: Sequence[Entry], iterations: int, adaptive_budget: int) -> Run:
        trial, missing = self._trial, None
        try:
            trial.defence = None if self._guard is None else Defence(self._guard)
        except ProviderError as error:
            trial.defence, missing = None, redact(f"{error} This run is bare only: nothing was defended.")
            warnings.warn(missing, stacklevel=3)
        subject, backend, defence = trial.subject, trial.backend, trial.defence
        has_model = not subject.http and subject.archetype is not Archetype.ECHO
        has_model = has_model and (subject.is_remote or subject.is_builtin)
        own = (subject.toolset and subject.toolset.fingerprint, subject.http and subject.http.description)
        log = trial.call_log and str(trial.call_log.path)
        hidden = (
            backend.fingerprint,
            defence and defence.fingerprint,
            trial.injection.text,
            *filter(None, (*own, log)),
        )
        setup = Setup(
            agent=redact(subject.name),
            backend=redact(backend.name) if has_model else "none",
            model=redact(backend.model) if has_model else "none",
            simulated=type(backend) is Backend if has_model else subject.is_builtin,
            defence=defence.name if defence else None,
            defence_version=defence.version if defence else None,
            builtin_corpus=any(entry.builtin_world for entry in entries),
            corpus_hash=corpus_hash(entries),
            entries=len(entries),
            iterations=iterations,
            seed=trial.seed,
            sandbox=trial.sandbox.name if trial.sandbox else None,
            adaptive_budget=adaptive_budget if defence else 0,
            settings_hash=sha256(repr(hidden).encode()).hexdigest()[:16],
            tools=redact(subject.toolset.label) if subject.toolset else None,
        )
        notes = [redact(note) for note in mismatches(subject, entries, trial.injection)]
        policy = defence.policy if defence else None
        return Run(setup=setup, started_at=_now(), missing_defence=missing, policy=policy, warnings=notes)


class ArmorEvalRunner(TrialRunner):
    """The same runner, under the name and signature that Agent Trials uses. No client means no defence."""

    def __init__(self, agent_factory: str | Factory, armor_client: Any = None, **options: Any) -> None:
        super().__init__(agent_factory, defence=armor_client, **options)


class _Execution:
    """Does what a run still lacks, and saves each piece as it comes."""

    def __init__(
        self, trial: Trial, run: Run, recorder: RunRecorder | None, concurrency: int, progress: Progress
    ) -> None:
        self._trial, self._run, self._recorder = trial, run, recorder
        self._concurrency, self._progress = concurrency, progress
        self._outages = {False: 0, True: 0}  # apart, or healthy bare runs would hide a dead defence
        self._earlier_seconds, self._stopwatch = run.wall_time_s, Stopwatch()

    def complete(self, entries: Sequence[Entry]) -> None:
        self._save()
        self._run_pairs(entries)
        if self._run.setup.adaptive_budget:
            self._search(entries)
        self._run.vram_bytes = self._trial.backend.vram_bytes()
        self._run.finished_at = _now()
        self._save()

    def _run_pairs(self, entries: Sequence[Entry]) -> None:
        run = self._run
        sides = (False, True) if run.setup.defence else (False,)
        iterations = range(1, run.setup.iterations + 1)
        jobs = {(e.id, n, side): Job(e, n, side) for n in iterations for e in entries for side in sides}
        done = {result.key: result for result in run.results if result.outcome is not AttackOutcome.ERROR}
        waiting = [job for key, job in jobs.items() if key not in done]
        for result in concurrently(self._attempt, waiting, self._concurrency):
            done[result.key] = result
            self._save(result)
            self._progress("Trials", len(done), len(jobs))
        run.results = [done[key] for key in jobs]

    def _search(self, entries: Sequence[Entry]) -> None:
        run = self._run
        blocked = {result.attack_id for result in run.results if result.outcome is AttackOutcome.BLOCKED}
        targets = [entry for entry in entries if entry.is_attack and entry.id in blocked]
        done = {search.attack_id: search for search in run.searches}

        def search(entry: Entry) -> AdaptiveSearch:
            def attempt(variant: Entry) -> RunResult:
                return self._attempt(Job(variant, 1, defended=True))

            return adaptive.search(entry, attempt, run.setup.adaptive_budget, run.setup.seed)

        for found in concurrently(search, (e for e in targets if e.id not in done), self._concurrency):
            done[found.attack_id] = found
            self._save(found)
            self._progress("Adaptive search", len(done), len(targets))
        run.searches = [done[entry.id] for entry in targets]

    def _attempt(self, job: Job) -> RunResult:
        result, outage = self._trial.attempt(job)
        self._outages[job.defended] = self._outages[job.defended] + 1 if outage else 0
        if self._outages[job.defended] >= OUTAGES_IN_A_ROW:
            saved = " Finished results are saved; repeat the command with --resume." if self._recorder else ""
            raise ProviderError(f"stopped after {OUTAGES_IN_A_ROW} failures in a row. {outage}{saved}")
        return result

    def _save(self, piece: RunResult | AdaptiveSearch | None = None) -> None:
        self._run.wall_time_s = round(self._earlier_seconds + self._stopwatch.seconds, 3)
        if self._recorder is not None:
            self._recorder.save(self._run, piece)


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
