"""AG-010-B."""

from collections.abc import Iterator, Mapping

from agentguard.evaluators.analysis.arguments import call_arguments, is_named
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.preconditions import has_restrictions, only_if
from agentguard.evaluators.rule import Findings, Rule
from agentguard.models import ArgumentSettings, Finding, Severity, ToolRequest


class ForbiddenArgument(Rule):
    """An argument's value is on its `deny` list, or is missing from its `allow` list.

    Values are compared after parsing. Denying `git push` also denies `true && git -C app push`, and
    allowing `*@example.com` does not allow `eve@example.org, bob@example.com`: every command in a script
    and every address in a list must pass. Hosts and paths are compared in their resolved form.
    """

    id = "AG-010-B"
    name = "forbidden-argument"
    severity = Severity.HIGH
    binding = True
    summary = "An argument value that the policy forbids"
    remedy = "If the value is legitimate, change the argument's `allow` or `deny` list in the policy."

    @only_if(has_restrictions)
    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        settings = seen.settings.arguments
        return self._violations(seen, settings) if settings else ()

    def _violations(
        self, seen: Inspection[ToolRequest], settings: Mapping[str, ArgumentSettings]
    ) -> Iterator[Finding]:
        from agentguard.evaluators.access.matching import subjects_of

        for name, lists in settings.items():
            if lists.allow is None and not lists.deny:
                continue
            if seen.event.malformed:  # a lenient parser further on may still read them
                yield self.finding(seen, f"The arguments are not valid JSON, so {name} cannot be checked")
                continue
            for argument in seen.shared(call_arguments):
                # A call that is one bare text has no names, so every list applies to it.
                if is_named(argument.keys, name) if argument.keys else type(seen.event.arguments) is str:
                    for subject in subjects_of(seen, argument, [*(lists.allow or ()), *lists.deny]):
                        denial = next(
                            (pattern for pattern in lists.deny if subject.might_match(pattern)), None
                        )
                        if denial is not None:
                            yield self.finding(
                                seen, f"The policy denies {denial!r} in {name}", leaf=argument.leaf
                            )
                            break
                        if lists.allow is not None and not any(map(subject.matches, lists.allow)):
                            message = f"{name} holds {subject.noun} that the policy does not allow"
                            yield self.finding(seen, message, leaf=argument.leaf)
                            break
