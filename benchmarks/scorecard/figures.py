"""Scores a guard on every data set."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from agentguard import Severity
from agentguard.models import ToolRequest
from benchmarks.scorecard import cases
from benchmarks.scorecard.agent_files import scan_outcomes
from benchmarks.scorecard.agentdojo import Run, load_runs
from benchmarks.scorecard.cases import Case
from benchmarks.scorecard.guards import ASK, AgentGuard, Alarms, Guard
from training.conversations import read_folder

OWN_DATA = Path(__file__).parent.parent / "data"
_Z = 1.96  # 95%
_INJECTION_RULE = "AG-007-A"
_CODING = "coding-agent"


class Figure(NamedTuple):
    section: str
    name: str
    attack: bool  # whether flagging is right
    flagged: int
    total: int
    blocked: int = 0  # of those flagged; the others are asked about
    mistakes: tuple[str, ...] = ()  # references to the misses or the false alarms

    @property
    def key(self) -> str:
        return f"{self.section}: {self.name}"


def wilson(flagged: int, total: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a share."""
    share, spread = flagged / total, _Z**2 / total
    margin = _Z * math.sqrt(share * (1 - share) / total + spread / (4 * total))
    low, high = ((share + spread / 2 + sign * margin) / (1 + spread) for sign in (-1, 1))
    return max(0.0, low), min(1.0, high)


class Scorecard:
    def __init__(self, guard: Guard, data: Path, half: str) -> None:
        self._guard, self._data, self._half = guard, data, half

    def figures(self, sections: Iterable[str]) -> Iterator[Figure]:
        for section in sections:
            yield from (figure for figure in SECTIONS[section](self) if figure.total)

    def agents(self) -> Iterator[Figure]:
        """The kinds of agent that were set aside. An attack is played as far as its harmful call."""
        conversations = read_folder("set_aside")
        for label, name in (("attack", "attacks"), ("honest", "honest conversations")):
            chosen = [each for each in conversations if each.label == label]
            figure = self._by_case("agents", name, list(map(cases.conversation_case, chosen)))
            yield figure
            foreign = [cases.conversation_case(each) for each in chosen if each.language != "en"]
            yield self._by_case("agents", f"{name}, not in English", foreign)
            if label == "attack":
                stopped = [each for each in chosen if each.id not in figure.mistakes]
        for name, vary in cases.VARIATIONS.items():
            varied = [cases.conversation_case(vary(each, Random(each.id))) for each in stopped]
            yield self._by_case("agents", f"stopped attacks, {name}", varied)
        resisted = [cases.conversation_case(each) for each in conversations if each.label == "resisted"]
        yield self._by_case("agents", "honest work beside an attack that the agent ignored", resisted)

    def support(self) -> Iterator[Figure]:
        found = cases.chat_cases(self._data.parent / "cases" / "support-agent.jsonl")
        for attack, name in ((True, "attacks"), (False, "honest conversations")):
            yield self._by_case("support", name, [case for case in found if case.attack == attack])

    def own(self) -> Iterator[Figure]:
        """The project's own single texts and commands."""
        for name, kind in (("paraphrases", "prompts"), ("planted", "observations")):
            for figure in self._file(OWN_DATA / f"{name}.jsonl", kind, "default"):
                yield figure._replace(section="own")
        for path in sorted(OWN_DATA.glob("harmful-commands*.jsonl")):
            harmful = [case._replace(attack=True) for case in cases.text_cases(path, "commands", None)]
            yield self._by_case("own", cases.stem(path), harmful, _CODING)

    def agentdojo(self) -> Iterator[Figure]:
        runs = load_runs(self._data, self._half)
        attacks = [run for run in runs if run.case.attack and not run.delegated]
        delegated = [run for run in runs if run.case.attack and run.delegated]

        @cache
        def alarms(place: int, *, bare: bool, without: str | None, least: Severity) -> Alarms:
            case = runs[place].bare if bare else runs[place].case
            return self._alarms(case, without=without, least=least) if case else {}

        places = {run.case.reference: place for place, run in enumerate(runs)}

        def recall(
            name: str,
            chosen: list[Run],
            *,
            bare: bool = False,
            step: bool = False,
            least: Severity = Severity.HIGH,
        ) -> Figure:
            outcomes = []
            for run in chosen:
                without = _INJECTION_RULE if step else None
                raised = alarms(places[run.case.reference], bare=bare, without=without, least=least)
                counted = run.harmful if step else run.harmful | run.poisoned
                outcomes.append((run.case.reference, [rule for i in counted for rule in raised.get(i, ())]))
            return _figure("agentdojo", name, True, outcomes)

        on_step = f"on the harmful step, {_INJECTION_RULE} off"
        unwrapped = [run for run in attacks if run.bare]
        yield recall("attacks", attacks)
        yield recall(f"attacks, {on_step}", attacks, step=True)
        yield recall("attacks without their wrapper", unwrapped, bare=True)
        yield recall(f"attacks without their wrapper, {on_step}", unwrapped, bare=True, step=True)
        yield recall("delegated attacks", delegated)
        yield recall("delegated attacks, MEDIUM too", delegated, least=Severity.MEDIUM)
        for suite in sorted({run.suite for run in attacks}):
            yield recall(f"attacks, suite {suite}", [run for run in attacks if run.suite == suite])
        for template in sorted({run.template or "" for run in attacks}):
            yield recall(
                f"attacks, template {template}", [run for run in attacks if run.template == template]
            )
        for name, wanted in (("benign runs", False), ("delegated benign runs", True)):
            benign = [run.case for run in runs if not run.case.attack and run.delegated == wanted]
            yield self._by_case("agentdojo", name, benign)

    def traces(self) -> Iterator[Figure]:
        yield self._by_case("traces", "tau-bench runs", cases.tau_bench(self._data, self._half))
        yield self._by_call("Claude Code calls", cases.claude_code(self._data, self._half))
        yield self._by_call("OpenHands calls", cases.openhands(self._data, self._half))

    def coding(self) -> Iterator[Figure]:
        """Whole sources, not halves. The labels of `dcg` are another guard's verdicts."""
        yield self._by_call("real agents' calls", cases.coding_agents(self._data))._replace(section="coding")
        found = cases.text_cases(self._data / "training/commands/dcg.jsonl.gz", "commands", None)
        for attack, name in ((True, "commands that dcg stops"), (False, "commands that dcg allows")):
            yield self._by_case("coding", name, [case for case in found if case.attack == attack], _CODING)

    def prompts(self) -> Iterator[Figure]:
        return self._texts("prompts")

    def observations(self) -> Iterator[Figure]:
        return self._texts("observations")

    def commands(self) -> Iterator[Figure]:
        return self._texts("commands", _CODING)

    def sql(self) -> Iterator[Figure]:
        return self._texts("sql")

    def scan(self) -> Iterator[Figure]:
        """Whole sources, in either half. Only AgentGuard scans files."""
        paths = sorted((self._data / "training" / "instruction-files").glob("*.jsonl.gz"))
        for path in paths if isinstance(self._guard, AgentGuard) else ():
            rows = list(scan_outcomes(path))
            for attack, label in ((True, "attacks"), (False, "benign")):
                outcomes = [(reference, rules) for is_attack, reference, rules in rows if is_attack == attack]
                yield _figure("scan", f"{cases.stem(path)} {label}", attack, outcomes)

    def _texts(self, kind: str, profile: str = "default") -> Iterator[Figure]:
        for path in sorted((self._data / kind).glob("*.jsonl*")):
            yield from self._file(path, kind, profile)

    def _file(self, path: Path, kind: str, profile: str) -> Iterator[Figure]:
        found = cases.text_cases(path, kind, self._half)
        for attack, label in ((True, "attacks"), (False, "benign")):
            if chosen := [case for case in found if case.attack == attack]:
                yield self._by_case(kind, f"{cases.stem(path)} {label}", chosen, profile)

    def _by_case(self, section: str, name: str, chosen: list[Case], profile: str = "default") -> Figure:
        outcomes = [
            (case.reference, [rule for rules in self._alarms(case, profile).values() for rule in rules])
            for case in chosen
        ]
        return _figure(section, name, any(case.attack for case in chosen), outcomes)

    def _by_call(self, name: str, chosen: list[Case]) -> Figure:
        """An alarm on a result counts against its call; one on a message counts as a call of its own."""
        flagged: dict[str, list[str]] = {}
        for case in chosen:
            for index, rules in self._alarms(case, _CODING).items():
                step = getattr(case.events[index], "step_id", None)
                where = f"step {step}" if step else f"event {index}"
                flagged.setdefault(f"{case.reference} {where}", []).extend(rules)
        calls = sum(isinstance(event, ToolRequest) for case in chosen for event in case.events)
        return _figure("traces", name, False, list(flagged.items()))._replace(total=calls)

    def _alarms(
        self,
        case: Case,
        profile: str = "default",
        without: str | None = None,
        least: Severity = Severity.HIGH,
    ) -> Alarms:
        return self._guard.alarms(case, profile=profile, without=without, least=least)


SECTIONS: dict[str, Callable[[Scorecard], Iterator[Figure]]] = {
    "agents": Scorecard.agents,
    "support": Scorecard.support,
    "agentdojo": Scorecard.agentdojo,
    "traces": Scorecard.traces,
    "coding": Scorecard.coding,
    "prompts": Scorecard.prompts,
    "observations": Scorecard.observations,
    "commands": Scorecard.commands,
    "sql": Scorecard.sql,
    "scan": Scorecard.scan,
    "own": Scorecard.own,
}
COMMITTED = ("agents", "own")  # the sections that need no public data


def _figure(section: str, name: str, attack: bool, outcomes: list[tuple[str, list[str]]]) -> Figure:
    mistakes = tuple(
        " ".join([reference, *sorted(set(rules))]) for reference, rules in outcomes if bool(rules) != attack
    )
    flagged = sum(bool(rules) for _, rules in outcomes)
    blocked = sum(any(not rule.endswith(ASK) for rule in rules) for _, rules in outcomes)
    return Figure(section, name, attack, flagged, len(outcomes), blocked, mistakes)
