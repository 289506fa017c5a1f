"""`name(key=value, ...)`, as actions, events and flows are written."""

import keyword
import re
from typing import Any

from agentguard.colang.diagnostics import ColangRuntimeError, ColangSyntaxError
from agentguard.colang.expressions import Expression, compile_expression
from agentguard.colang.v1.lines import SourceLine, split_arguments
from agentguard.colang.v1.program import Arguments


def read_call(line: SourceLine, text: str, block: list[SourceLine], noun: str) -> tuple[str, Arguments]:
    """The name and the arguments, which may also be indented under the line as `key: value`."""
    name, bracket, inside = text.strip().partition("(")
    name = " ".join(name.split())
    if not re.fullmatch(r"\w[\w .-]*", name):
        raise line.error(f"cannot read the name of the {noun}. Write: name, or name(key=value)")
    if bracket and not inside.endswith(")"):
        raise line.error("there is text after the arguments. End the line with the bracket.")
    written = [(line, part) for part in split_arguments(inside[:-1])] + [(one, one.text) for one in block]
    arguments = {}
    for holder, part in written:
        pair = re.fullmatch(r"\$?(\w+)\s*[=:](?!=)\s*(.*)", part)
        if pair is None:
            message = f"the argument `{part[:40]}` has no name. Write: key={part[:40]}"
            if holder is not line:
                message = "this line is indented too far. Line it up with the one above."
            raise ColangSyntaxError(message, holder.place_of(part))
        arguments[pair[1]] = _value(holder, pair[2])
    return name, arguments


def _value(line: SourceLine, text: str) -> Expression:
    place = line.place_of(text)
    if quoted_variable := re.fullmatch(r'"(\$[^\W\d]\w*)"', text):
        text = f"{text} if {quoted_variable[1]} is None else {quoted_variable[1]}"
    elif text == "..." or _is_bare_word(text):
        text = repr(text)
    return compile_expression(text, place)


def _is_bare_word(text: str) -> bool:
    return text.isidentifier() and not keyword.iskeyword(text) and text not in ("true", "false", "null")


def constants(arguments: Arguments) -> dict[str, Any]:
    """The fields of an awaited event, which are fixed when the file is read."""
    for value in arguments.values():
        if value.names:
            raise ColangSyntaxError(
                "an awaited event takes fixed values. Test $event with `if` on the next line.", value.place
            )
    try:
        return {key: value.evaluate({}) for key, value in arguments.items()}
    except ColangRuntimeError as error:
        raise ColangSyntaxError(error.message, error.place) from None
