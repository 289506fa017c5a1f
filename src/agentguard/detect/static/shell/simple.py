"""One simple command: its assignments, words and redirections."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from agentguard.detect.static import symbolic
from agentguard.detect.static.hazards import names
from agentguard.detect.static.shell.words import Expander
from agentguard.models import Span

_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)(\[[^\]]*\])?(\+?)=", re.ASCII)
_DECLARATIONS = names("export declare local readonly typeset")
_SPECIAL_BUILTINS = names(": . eval exec set shift trap unset")  # in `sh`, an assignment before one lasts
WORD = re.compile(
    r"""(?:[^\s'"`\\;&|<>()$]++|\\.|'[^']*+'|"(?:[^"\\]|\\.)*+"|`[^`]*+`"""
    r"""|[$<>]\((?:[^()]|\([^()]*+\))*+\)|\$\{[^{}]*+\}|\$)++""",
    re.DOTALL,
)


class Redirect(NamedTuple):
    operator: str  # with its descriptor, such as `2>`; `<<'` is a here-document that is not expanded
    start: int
    end: int


def run_simple(expander: Expander, spans: Sequence[Span], redirects: Sequence[Redirect], stdin: str) -> str:
    shell = expander.shell
    shell.stdin = stdin
    words: list[str] = []
    assignments = []
    for start, end in spans:
        declaring = not words or words[0] in _DECLARATIONS
        if declaring and (assignment := _ASSIGNMENT.match(expander.text, start, end)):
            assignments.append((assignment, end))
            if words:
                words.append(assignment[1])
        else:
            words += expander.fields(start, end)
    # The words come first: in `x=a cmd $x`, the argument is the old value.
    before = {assignment[1]: shell.variables.get(assignment[1]) for assignment, _ in assignments}
    for assignment, end in assignments:
        _assign(expander, assignment, end)
    output = with_redirects(expander, redirects, stdin, lambda piped: shell.call(words, piped))
    if words and words[0] not in _DECLARATIONS:
        shell.variables |= {name: value for name, value in before.items() if value is not None}
        if symbolic.is_known(words[0]) and words[0] not in _SPECIAL_BUILTINS:
            for name in [name for name, value in before.items() if value is None]:
                shell.variables.pop(name, None)
    return output


def with_redirects(
    expander: Expander, redirects: Sequence[Redirect], stdin: str, run: Callable[[str], str]
) -> str:
    shell, host = expander.shell, expander.shell.host
    outputs = []
    for redirect in redirects:
        operator = redirect.operator.lstrip("0123456789")
        if operator.startswith("<<"):
            stdin = _inline_input(expander, redirect)
        elif ">" in operator and operator != "<>":
            outputs.append(redirect)
        else:
            stdin = host.read(_target(expander, redirect))
    span = host.span
    output = result = run(stdin)
    host.span = span
    for redirect in outputs:
        only_errors = redirect.operator.startswith("2")
        shell.stdin = output if expander.text.startswith(">(", redirect.start) else stdin
        target = _target(expander, redirect)
        if target:
            host.write(target, symbolic.UNKNOWN if only_errors else output, append=">>" in redirect.operator)
            if not target.startswith("/dev/") or target.startswith(("/dev/tcp", "/dev/udp")):
                host.written.append(target)
            result = result if only_errors else ""
    return result


def _target(expander: Expander, redirect: Redirect) -> str:
    target = expander.value(redirect.start, redirect.end)
    descriptors = expander.shell.descriptors
    if redirect.operator.endswith("&") and (target.isdecimal() or target == "-"):
        return descriptors.get(target, "/dev/null" if "<" in redirect.operator else "")
    if (number := redirect.operator.rstrip("<>&|")) not in ("", "0", "1", "2"):
        descriptors[number] = target
    return target


def _inline_input(expander: Expander, redirect: Redirect) -> str:
    if redirect.operator.endswith("<<<"):
        return expander.value(redirect.start, redirect.end) + "\n"
    if redirect.operator.endswith("'"):
        return expander.text[redirect.start : redirect.end]
    return expander.document(redirect.start, redirect.end)


def _assign(expander: Expander, assignment: re.Match[str], end: int) -> None:
    name, index, appends = assignment.groups()
    start, shell = assignment.end(), expander.shell
    is_array = expander.text.startswith("(", start, end)
    if is_array:
        words = WORD.finditer(expander.text, start + 1, end)
        value = symbolic.ITEM.join([item for word in words for item in expander.fields(*word.span())])
    else:
        value = expander.value(start, end)
    if index:
        expander.value(*assignment.span(2))
    if (appends or index) and name in shell.variables:
        value = shell.variables[name] + (symbolic.ITEM if is_array or index else "") + value
        shell.host.spend(len(value))
    shell.assign(name, value)
