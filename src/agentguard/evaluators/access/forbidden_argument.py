"""AG-010-B."""

from agentguard.evaluators.access.entry_rule import EntryRule
from agentguard.evaluators.analysis.arguments import Argument, call_arguments, is_named
from agentguard.evaluators.inspection import Inspection, Leaf
from agentguard.evaluators.preconditions import has_restrictions, only_if
from agentguard.evaluators.rule import Findings
from agentguard.models import ArgumentSettings, Severity, ToolRequest


class ForbiddenArgument(EntryRule):
    """An argument's value is on its `deny` list, or is missing from its `allow` list.

    Values are compared after parsing. Denying `git push` also denies `true && git -C app push`, and
    allowing `*@example.com` does not allow `eve@example.org, bob@example.com`: every command in a script
    and every address in a list must pass. Hosts and paths are compared in their resolved form.
    """

    id = "AG-010-B"
    name = "forbidden-argument"
    severity = Severity.HIGH
    summary = "An argument value that the policy forbids"
    remedy = "If the value is legitimate, change the argument's `allow` or `deny` list in the policy."

    @only_if(has_restrictions)
    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        breaches = seen.shared(list_breaches) if seen.settings.arguments else ()
        return [self.breach(seen, message, leaf) for _, message, leaf in breaches]


def list_breaches(seen: Inspection[ToolRequest]) -> list[tuple[str, str, Leaf | None]]:
    """For `seen.shared`. Each has the argument's name, a message and a place."""
    breaches: list[tuple[str, str, Leaf | None]] = []
    for name, lists in seen.settings.arguments.items():
        if lists.allow is None and not lists.deny:
            continue
        if seen.event.malformed:  # a lenient parser further on may still read them
            breaches.append((name, f"The arguments are not valid JSON, so {name} cannot be checked", None))
            continue
        for argument in seen.shared(call_arguments):
            # A call that is one bare text has no names, so every list applies to it.
            applies = is_named(argument.keys, name) if argument.keys else type(seen.event.arguments) is str
            if applies and (message := _objection(seen, argument, name, lists)):
                breaches.append((name, message, argument.leaf))
    return breaches


def _objection(seen: Inspection[ToolRequest], argument: Argument, name: str, lists: ArgumentSettings) -> str:
    from agentguard.evaluators.access.matching import subjects_of

    for subject in subjects_of(seen, argument, [*(lists.allow or ()), *lists.deny]):
        for pattern in filter(subject.might_match, lists.deny):
            return f"The policy denies {pattern!r} in {name}"
        if lists.allow is not None and not any(map(subject.matches, lists.allow)):
            return f"{name} holds {subject.noun} that the policy does not allow"
    return ""
