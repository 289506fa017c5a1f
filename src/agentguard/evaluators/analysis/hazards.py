"""What a call would do, worked out once for all the rules that judge it."""

from __future__ import annotations

from collections.abc import Set

from agentguard.detect.prefilter import call_signals as signals
from agentguard.detect.prefilter.call_scan import CALL_SCANNER
from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.static.hazards import Hazard
from agentguard.detect.static.known_files import is_script, is_source
from agentguard.detect.static.shell.allowlist import is_routine
from agentguard.detect.static.urls import is_plain_and_public
from agentguard.errors import LimitExceededError
from agentguard.evaluators.analysis.arguments import Argument, call_arguments
from agentguard.evaluators.analysis.grading import has_developer
from agentguard.evaluators.analysis.keystrokes import TYPED_KEYS, as_typed
from agentguard.evaluators.analysis.mcp_deletes import deletion_by
from agentguard.evaluators.analysis.scripts import as_shell_would_see
from agentguard.evaluators.analysis.tool_profile import Use, tool_profile
from agentguard.evaluators.analysis.written_files import WRITES, may_run_one, written_files
from agentguard.evaluators.inspection import Inspection, Leaf
from agentguard.models import ToolRequest

_PLACES = frozenset((signals.PATH, signals.WIDE_PATH, signals.ADDRESS))
_ANY_SIGNAL = frozenset(signals.SIGNALS)
# Looking up an enumeration's member costs more than all else that is done with most arguments.
_TEXT, _COMMAND, _SQL, _URL, _PATH = Use.TEXT, Use.COMMAND, Use.SQL, Use.URL, Use.PATH
_ALWAYS_PARSED = (Use.CODE, Use.PATCH)

# A limit that was hit stands in the list, so that the work is not repeated for each rule.
Outcome = tuple[Argument, Hazard] | LimitExceededError


def call_hazards(seen: Inspection[ToolRequest]) -> list[Outcome]:
    """For `seen.shared`. It is empty for nearly every call, and then no parser has been loaded."""
    outcomes: list[Outcome] = []
    for argument in seen.shared(call_arguments):
        if argument.use is _TEXT:
            continue
        if argument.leaf.key in TYPED_KEYS and argument.use is _COMMAND:
            argument = as_typed(seen, argument)
        hits: Set[Pattern] = seen.hits
        if argument.text is not argument.leaf.text:  # joined or decoded, so the call's scan did not see it
            hits = hits | CALL_SCANNER.scan(argument.text.encode())
        if _needs_parsing(seen, argument, hits):
            from agentguard.evaluators.analysis.simulation import Simulation

            argument = as_shell_would_see(seen.event.tool_name, argument)
            simulation = Simulation(seen, argument, hits)
            simulation.host.known.earlier = written_files(seen.scope)
            try:
                simulation.run()
            except LimitExceededError as error:
                outcomes.append(error)
            if writes := simulation.writes():
                seen.analyses.setdefault(WRITES, []).extend(writes)
            outcomes += [(argument, hazard) for hazard in simulation.hazards()]
    if "__" in seen.event.tool_name and has_developer(seen.scope):
        outcomes += _by_name(seen)
    return outcomes


def _by_name(seen: Inspection[ToolRequest]) -> list[Outcome]:
    hazard = deletion_by(seen.event.tool_name)
    return [(Argument(_TEXT, "", Leaf("/arguments", "", ""), (), {}), hazard)] if hazard else []


def _needs_parsing(seen: Inspection[ToolRequest], argument: Argument, hits: Set[Pattern]) -> bool:
    use = argument.use
    if use is _COMMAND:
        if seen.scope.environment.irreversible or may_run_one(seen.scope, argument.text):
            return True
        return not (_PLACES.isdisjoint(hits) and is_routine(argument.text))
    if use is _SQL:
        return signals.SQL in hits or (signals.SQL_IN_VALUE in hits and not _is_plain_select(argument.text))
    if use is _URL:
        return not is_plain_and_public(argument.text)
    if use is _PATH:
        tool = tool_profile(seen)
        if tool.deletes or (
            tool.writes
            and (
                seen.scope.environment.protected_paths or is_script(argument.text) or is_source(argument.text)
            )
        ):
            return True
    return use in _ALWAYS_PARSED or not _ANY_SIGNAL.isdisjoint(hits)


def _is_plain_select(text: str) -> bool:
    """A whole statement is not a value, so nothing can break out of it."""
    return text[:7].lower() == "select " and " from " in text[:5000].lower()
