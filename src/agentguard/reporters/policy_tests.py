"""The outcomes of `agentguard policy test`, for the terminal or as JUnit XML."""

from itertools import groupby
from operator import attrgetter
from typing import IO

from agentguard.detect.secrets.redaction import redact
from agentguard.reporters.junit_xml import Case, Suite, junit_document
from agentguard.reporters.screen import Screen
from agentguard.reporters.wording import counted, place
from agentguard.runtime.policy_tests import Failure, Outcome


def write_outcomes(outcomes: list[Outcome], format_name: str, stream: IO[bytes]) -> None:
    files = [(source, list(group)) for source, group in groupby(outcomes, attrgetter("source"))]
    if format_name == "junit":
        suites = (Suite(source, list(map(_case, group))) for source, group in files)
        stream.writelines(piece.encode() for piece in junit_document(suites))
        return
    screen = Screen(stream)
    for source, group in files:
        screen.line((source, "strong"))
        for outcome in group:
            mark = ("FAIL", "bad") if outcome.failure else ("ok  ", "good")
            screen.paragraph(mark, f"  {redact(outcome.name)}", indent=2, hang=6)
            if failure := outcome.failure:
                where = (place(source, failure.line), "place")
                screen.paragraph(where, f"  {redact(failure.message)}", indent=8, hang=2)
                for line in _findings(failure):
                    screen.paragraph((line, "faint"), indent=8, hang=2)
        screen.line()
    is_failing = any(outcome.failure for outcome in outcomes)
    screen.line(("FAILED", "bad") if is_failing else ("PASSED", "good"), f"  {totals(outcomes)}")


def totals(outcomes: list[Outcome]) -> str:
    failed = sum(outcome.failure is not None for outcome in outcomes)
    return f"{counted(len(outcomes), 'test')}, {failed:,} failed."


def _case(outcome: Outcome) -> Case:
    name, failure = redact(outcome.name), outcome.failure
    if failure is None:
        return Case(name)
    lines = [place(outcome.source, failure.line), *_findings(failure)]
    if failure.is_unchecked:
        return Case(name, "error", "unchecked", redact(failure.message), lines)
    return Case(name, "failure", "wrong verdict", redact(failure.message), lines)


def _findings(failure: Failure) -> list[str]:
    found = [f"{finding.rule_id} {finding.message}" for finding in failure.verdict.findings]
    return found or ["No rule objected."]
