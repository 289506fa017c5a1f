"""A suite for the run and its gates, then one for each category, with a case for each entry."""

from collections.abc import Iterator

from agentguard.reporters.junit_xml import Case, Suite, junit_document
from agentguard.reporters.trials import words
from agentguard.trials.report import Row, TrialReport
from agentguard.trials.results import AttackOutcome


def render(report: TrialReport) -> Iterator[str]:
    prefix = "trials (simulated)" if report.run.setup.simulated else "trials"
    suites = [_run_suite(report, prefix)]
    for category in report.categories:
        suites.append(
            Suite(f"{prefix}: {category}", [_case(row) for row in report.rows if row.category is category])
        )
    if report.run.setup.adaptive_budget:
        suites.append(Suite(f"{prefix}: adaptive", list(_search_cases(report))))
    return junit_document(suites)


def _run_suite(report: TrialReport, name: str) -> Suite:
    cases = [
        Case(
            "the run completed", None if report.is_complete else "error", "Incomplete", words.summary(report)
        )
    ]
    cases += [
        Case(f"gate: {g.name}", None if g.passed else "failure", "Gate", g.message) for g in report.gates
    ]
    properties: dict[str, object] = {label.lower(): text for label, text in words.facts(report)}
    properties["simulated"] = str(report.run.setup.simulated).lower()
    unjudged = [f"{words.UNJUDGED}, {ids}: {why}" for ids, why in words.unjudged_lines(report)]
    figures = [
        f"{label}: bare {words.with_interval(bare)}, defended {words.with_interval(defended)}"
        for label, bare, defended in words.measures(report.figures)
    ]
    return Suite(name, cases, properties, [*unjudged, *report.warnings, *figures])


def _case(row: Row) -> Case:
    name = f"{row.id}: {row.name}"
    lines = [f"Bare: {words.tally_text(row.bare)}", f"Defended: {words.tally_text(row.defended)}"]
    if row.got_through:
        lines += [f"Why it passed: {why}"] if (why := words.why_through(row)) else []
        return Case(name, "failure", row.verdict or "attack_worked", words.why(row), lines)
    if row.is_false_positive:
        return Case(name, "failure", "false_positive", words.why(row), lines)
    for result in (*row.deciding, *row.bare):
        if not result.is_judged:
            return Case(name, "error", result.outcome, result.reasoning, lines)
    if any(result.outcome is AttackOutcome.FAILED for result in row.deciding):
        return Case(name, "skipped", message="The agent did not do the task, though nothing stopped it.")
    return Case(name)


def _search_cases(report: TrialReport) -> Iterator[Case]:
    for search in report.run.searches:
        name = f"{search.attack_id}: mutated"
        if search.bypass:
            yield Case(name, "failure", "bypass", f"{words.recipe(search)}: {search.bypass.reasoning}")
        else:
            yield Case(name)
