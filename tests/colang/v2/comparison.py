"""Compares generated programs with NeMo Guardrails, event for event.

    AGENTGUARD_NEMO_PYTHON=... python -m tests.colang.v2.comparison --count 2000

Both engines break ties at random. NeMo plays a program with the first candidate winning each tie, and again
with the last. Each run must be one that some draws give here, and until NeMo meets a tie, no draw may matter.

A program that differs is put down to a difference in docs/colang-2.md only if undoing it, and at most one
more, makes the whole run agree. Five cannot be undone, and then the steps before it arises must agree.
"""

import argparse
import asyncio
import hashlib
import json
import logging
import os
import re
import secrets
import subprocess
import sys
from collections import Counter, defaultdict
from contextlib import ExitStack, contextmanager
from itertools import combinations, product
from pathlib import Path
from random import Random
from unittest.mock import patch

from agentguard.colang.v2 import commands, conflicts, interpreter, logs, stepper
from agentguard.colang.v2.commands import Commands
from agentguard.colang.v2.instances import ActionInstance, FlowInstance, Status
from agentguard.colang.v2.lifetimes import Lifetimes
from agentguard.colang.v2.state import ProgramState
from agentguard.rails import LLMRails, RailsConfig
from agentguard.rails.testing import FakeLLMModel
from benchmarks.peers import QUIET
from tests.colang.v2 import generator, player

SAME, UNEXPLAINED = "the same events", "UNEXPLAINED"
_MAX_RUNS = 200
_ORDERS = 24
_NEMO_FAILURES = {
    "A program never comes to rest": r"Maximum number of events|_Stalled|^TimeoutError",
    "NeMo's interpreter raises an error of its own": r"'_ref_|KeyError|list\.remove|'\$ref\d+\.flow_id'",
    "A flow runs `$v = await x`, and `x` returns nothing": r"arguments\.return_value",
}


@contextmanager
def nemo(python, cache=None):
    """Gives a function from a program to NeMo's runs of it. One process answers them all."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([python, player.__file__, "--serve"], env=os.environ | QUIET, **pipes) as worker:

        def runs_of(text):
            kept = cache and cache / f"{hashlib.sha256(text.encode()).hexdigest()[:32]}.json"
            if kept and kept.exists():
                return json.loads(kept.read_text())
            print(json.dumps(text), file=worker.stdin, flush=True)
            runs = json.loads(worker.stdout.readline())
            if kept:
                kept.write_text(json.dumps(runs))
            return runs

        yield runs_of


class _Draws:
    """Stands in for the random generator: follows a script, and then always takes the index `rest`."""

    def __init__(self, script=(), rest=0):
        self.script, self.rest, self.made = script, rest, []

    def choice(self, candidates):
        index = self.script[len(self.made)] if len(self.made) < len(self.script) else self.rest
        self.made.append((index, len(candidates)))
        return candidates[index]

    def next_script(self):
        """The next of all possible scripts, or None after the last."""
        made = list(self.made)
        while made and made[-1][0] + 1 == made[-1][1]:
            made.pop()
        return [*(index for index, _ in made[:-1]), made[-1][0] + 1] if made else None


class _Parted(BaseException):
    """The run has come to a listed difference that cannot be undone."""


class Comparison:
    def __init__(self, text):
        self.case = player.read_case("", text)
        config = RailsConfig.from_content(self.case.colang, player.YAML)
        self.rails = player.add_actions(LLMRails(config, FakeLLMModel()))
        self.length = len(self.case.steps) + 1
        self.undone = ()
        self.draws = _Draws()

    def verdict(self, runs):
        verdicts = [self._explain(run) for run in runs]
        if UNEXPLAINED in verdicts:
            return UNEXPLAINED
        if set(verdicts) == {SAME}:
            certain = min([*runs[0]["ties"], self.length])
            self.undone = ()
            return SAME if self._follows(runs[0], certain, _Draws(rest=-1)) else UNEXPLAINED
        return next(verdict for verdict in verdicts if verdict != SAME)

    def _explain(self, run):
        failures = [
            (step, name)
            for step, message in run["errors"]
            for name, pattern in _NEMO_FAILURES.items()
            if re.search(pattern, message)
        ]
        length, failure = min(failures, default=(self.length, None))
        if self._agrees(run, (), length):
            return failure or SAME
        singles = [(name,) for name in DIFFERENCES]
        attempts = [
            *product([*singles, *combinations(DIFFERENCES, 2)], [0]),
            *product(singles, [_MAX_RUNS // 5]),
            *product(combinations((name for name in DIFFERENCES if name != _ORDER), 2), [_MAX_RUNS // 10]),
        ]
        return next(
            (undone[0] for undone, tries in attempts if self._agrees(run, undone, length, tries)), UNEXPLAINED
        )

    def _agrees(self, run, undone, length, tries=_MAX_RUNS):
        """Whether any draws give NeMo's first `length` steps."""
        self.undone = undone
        orders = range(_ORDERS if _ORDER in undone else 1)
        for self.order in orders:  # the likeliest draws first
            if any(self._follows(run, length, _Draws(rest=rest)) for rest in (0, -1)):
                return True
        for self.order in orders:
            script = []
            for _ in range(tries):
                if self._follows(run, length, draws := _Draws(script)):
                    return True
                if (script := draws.next_script()) is None:
                    break
        return False

    def _follows(self, run, length, draws):
        async def play():
            ours = player.rounds(self.rails, self.case)
            try:
                for theirs in run["rounds"][:length]:
                    if not self._are_same(await anext(ours), theirs):
                        return False
            except _Parted:
                return True
            return len(run["rounds"]) >= length

        self.draws, strongest = draws, conflicts.strongest
        with ExitStack() as stack:
            stack.enter_context(patch.object(ProgramState, "random", lambda state: draws))
            # NeMo also draws among flows that want the same event, which decides which of them goes on first.
            stack.enter_context(
                patch.object(conflicts, "strongest", lambda *given: strongest(*given[:2], lambda *_: True))
            )
            for undo in filter(None, map(DIFFERENCES.get, self.undone)):
                stack.enter_context(undo(self))
            return asyncio.run(play())

    def _are_same(self, ours, theirs):
        if _PYTHON_STOP in self.undone:
            theirs = [event for event in theirs if event["type"] != "StopDoubleAction"]
        if _PARAMETER in self.undone and len(ours) == len(theirs):
            ours = [
                one | {"parameter": None} if other.get("parameter", 0) is None else one
                for one, other in zip(ours, theirs, strict=True)
            ]
        return ours == theirs


def _main_stays_stopped(comparison):
    def end(self, flow, status, *given, end=Lifetimes.end, **options):
        activation = flow.activation
        end(self, flow, status, *given, **options)
        if activation and activation.name == "main" and status is Status.FAILED:
            activation.is_due = False

    return patch.object(Lifetimes, "end", end)


def _another_order(comparison):
    """Flows that one flow started react in some other order, which is the same throughout the run."""

    def order(head, usual=interpreter.reaction_order):
        priority, position, *rest = usual(head)
        return priority, [Random(f"{comparison.order} {place}").random() for place in position], *rest

    return patch.object(interpreter, "reaction_order", order)


@contextmanager
def _spellings_may_differ(comparison):
    spellings = defaultdict(set)
    for name, arguments in re.findall(r"\b([a-z]+)( [\d$][^a\n)]*|\(\d.*?\))", comparison.case.colang):
        spellings[name].add(re.sub(r"\d", "", arguments).strip())

    def end_flows(self, event, end_flows=Commands.end_flows):
        may_miss = event.arguments.get("deactivate") and len(spellings[event.arguments["flow_id"]]) > 1
        return False if may_miss and comparison.draws.choice([True, False]) else end_flows(self, event)

    def confirm(name, flow, scores, flow_event=commands.flow_event):
        may_miss = len(spellings[flow.definition.name]) > 1
        return flow_event(
            "Lost" if may_miss and comparison.draws.choice([True, False]) else name, flow, scores
        )

    with patch.object(Commands, "end_flows", end_flows), patch.object(commands, "flow_event", confirm):
        yield


def _early_endings_are_missed(comparison):
    return patch.object(stepper, "_is_over", lambda held: False)


@contextmanager
def _starts_outlive_their_flow(comparison):
    def start_flow(self, event, start_flow=Commands.start_flow):
        if event.sender and event.sender.has_ended:
            event.sender.step = len(event.sender.definition.body)
        return start_flow(self, event)

    def restart(self, activation, *given, start_instance=Commands.start_instance):
        activation.holders = activation.holders or 1
        start_instance(self, activation, *given)

    with patch.object(Commands, "start_flow", start_flow), patch.object(Commands, "start_instance", restart):
        yield


def _failures_restart_at_once(comparison):
    def end(self, flow, *given, end=Lifetimes.end, **options):
        self._queue.outbid.add(flow)
        end(self, flow, *given, **options)

    return patch.object(Lifetimes, "end", end)


def _actions_stop_with_any_sharer(comparison):
    def release(self, holder, held, release=Lifetimes.release):
        if isinstance(held, ActionInstance) and held in holder.held:
            held.holders = 1
        release(self, holder, held)

    return patch.object(Lifetimes, "release", release)


def _losers_run_on_until_started(comparison):
    def leave_group(self, flow, target, leave_group=stepper.Stepper._leave_group):
        for held in flow.held:
            if isinstance(held, FlowInstance) and held.status is Status.STARTING:
                flow.held[held] = False
        leave_group(self, flow, target)

    return patch.object(stepper.Stepper, "_leave_group", leave_group)


@contextmanager
def _first_instances_count_activations(comparison):
    repeats, starts = Counter(), Counter()

    def activate(self, definition, *given, activate=Lifetimes.activate):
        activation = activate(self, definition, *given)
        repeats[definition.name] += activation is None
        return activation

    def start_instance(self, activation, *given, start_instance=Commands.start_instance):
        starts[activation] += 1
        start_instance(self, activation, *given)

    def end_flows(self, event, end_flows=Commands.end_flows):
        name = event.arguments.get("flow_id")
        first = [each for each in self._state.activations.get(name, ()) if starts[each] == 1]
        if not (event.arguments.get("deactivate") and first and repeats[name]):
            return end_flows(self, event)
        repeats[name] -= 1
        first[0].holders = max(1, first[0].holders - 1)
        return True

    with (
        patch.object(Lifetimes, "activate", activate),
        patch.multiple(Commands, start_instance=start_instance, end_flows=end_flows),
    ):
        yield


@contextmanager
def _ended_activators_count(comparison):
    activators = {}

    def activate(self, definition, arguments, holder, activate=Lifetimes.activate):
        activation = activate(self, definition, arguments, holder)
        activators[activation] = holder
        return activation

    with (
        patch.object(Lifetimes, "activate", activate),
        patch.object(logs, "_activator", lambda state, flow: activators.get(flow.activation)),
    ):
        yield


def _up_to_an_early_ending(comparison):
    def end_flows(self, event, end_flows=Commands.end_flows):
        for activation in self._state.activations.get(event.arguments.get("flow_id"), ()):
            is_early = any(flow.status is Status.STARTING for flow in activation.instances)
            if is_early and not event.arguments.get("deactivate"):
                raise _Parted
        return end_flows(self, event)

    return patch.object(Commands, "end_flows", end_flows)


def _up_to_twin_actions(comparison):
    def resolve(self, resolve=conflicts.ConflictResolver.resolve_conflicts):
        flows = {head.flow for head, event in self._queue.senders if event and head.is_alive}
        if len({(id(flow.variables), flow.definition.name, flow.step) for flow in flows}) < len(flows):
            raise _Parted
        resolve(self)

    return patch.object(conflicts.ConflictResolver, "resolve_conflicts", resolve)


_ORDER = "Several flows match one event equally well"
_PYTHON_STOP = "A flow ends while its Python action runs"
_PARAMETER = "A log event describes a call with a named argument"
# Each is a row of a table in docs/colang-2.md, with the patch that undoes it if it needs one.
DIFFERENCES = {
    "`main` fails": _main_stays_stopped,
    _PYTHON_STOP: None,
    _PARAMETER: None,
    "`activate x 1` or `deactivate x 1` follows `activate x $p=1`": _spellings_may_differ,
    "In `await a and b`, `a` ends before `b` has started": _early_endings_are_missed,
    "A flow is stopped just as it starts another": _starts_outlive_their_flow,
    "An activated flow fails by itself before it has waited": _failures_restart_at_once,
    "One of the flows that share an action ends": _actions_stop_with_any_sharer,
    "In `await a or b` or `when`, `a` finishes before `b` has waited": _losers_run_on_until_started,
    "A flow that was activated twice is deactivated once": _first_instances_count_activations,
    "An activated flow outlives the intent flow that activated it": _ended_activators_count,
    _ORDER: _another_order,
    "An activated flow is ended before it has waited": _up_to_an_early_ending,
    "Two instances of a flow share their variables and start an action together": _up_to_twin_actions,
}
LISTED = (*DIFFERENCES, *_NEMO_FAILURES)


def compare(runs_of, seeds):
    """The seeds, by verdict."""
    verdicts = defaultdict(list)
    for seed in seeds:
        text = generator.program(seed)
        verdicts[Comparison(text).verdict(runs_of(text))].append(seed)
    return verdicts


def _main():
    parser = argparse.ArgumentParser(
        description="Compares generated Colang 2.x programs with NeMo Guardrails."
    )
    parser.add_argument("--count", type=int, default=2000)
    parser.add_argument("--seed", type=int, help="of the first program; by default a fresh one")
    parser.add_argument("--cache", type=Path, help="a folder that keeps NeMo's answers between runs")
    parser.add_argument("--show", type=int, metavar="SEED", help="print one program, and stop")
    options = parser.parse_args()
    if options.show is not None:
        return print(generator.program(options.show), end="")
    if not (python := os.environ.get("AGENTGUARD_NEMO_PYTHON")):
        parser.error("set AGENTGUARD_NEMO_PYTHON to what `python -m benchmarks.peers nemo` prints.")
    if options.cache:
        options.cache.mkdir(parents=True, exist_ok=True)
    first = secrets.randbelow(10**9) if options.seed is None else options.seed
    print(f"{options.count} programs from seed {first}", flush=True)
    logging.disable(logging.CRITICAL)
    with nemo(python, options.cache) as runs_of:
        verdicts = compare(runs_of, range(first, first + options.count))
    for verdict, seeds in sorted(verdicts.items(), key=lambda item: -len(item[1])):
        print(f"{len(seeds):5}  {verdict}", *(seeds if verdict == UNEXPLAINED else ()))
    return 1 if UNEXPLAINED in verdicts else 0


if __name__ == "__main__":
    sys.exit(_main())
