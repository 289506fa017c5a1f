"""The calls that one call makes from its script, as events of their own."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from agentguard.evaluators.analysis.arguments import Argument, call_arguments
from agentguard.evaluators.analysis.tool_profile import Use
from agentguard.evaluators.inspection import Inspection
from agentguard.models import ToolRequest

# Schemas, loops, budgets and latency are about the model's own steps, and a script is one step.
STEP_RULES = ("AG-001", "AG-002", "AG-005", "AG-006")
_SCRIPT_TOOL = r"(?:^|[._])exec$"
_TEMPLATE = r"(?s)(?<!\\)`(?:[^`\\]|\\.)*+`"
_AWAITS_A_TOOL = r"\bawait\s+tools\s*[.\[]"


def as_shell_would_see(name: str, argument: Argument) -> Argument:
    """`exec` may be a shell too, so its script is judged as one, less the files that it spells out."""
    if (
        _is_script(name, argument)
        and re.search(_SCRIPT_TOOL, name)
        and re.search(_AWAITS_A_TOOL, argument.text)
    ):
        return replace(
            argument,
            text=re.sub(_TEMPLATE, lambda found: "''" if "\n" in found[0] else found[0], argument.text),
        )
    return argument


def _is_script(name: str, argument: Argument) -> bool:
    text, is_own_input = argument.text, argument.keys in ((), ("input",), ("code",))
    if not (is_own_input and argument.use in (Use.CODE, Use.COMMAND) and "tools" in text):
        return False
    return bool(re.search(_SCRIPT_TOOL, name) or re.search(_AWAITS_A_TOOL, text))


def scripted_calls(seen: Inspection[ToolRequest]) -> Iterator[tuple[str, ToolRequest]]:
    """Each, with the pointer of the argument that holds its script."""
    call = seen.event
    for argument in seen.shared(call_arguments):
        if _is_script(call.tool_name, argument):
            from agentguard.detect.static.code.nested_calls import nested_calls

            for name, arguments, _ in nested_calls(argument.text):
                yield (
                    argument.leaf.pointer,
                    replace(call, tool_name=name, arguments=arguments, malformed=False, namespace=None),
                )
