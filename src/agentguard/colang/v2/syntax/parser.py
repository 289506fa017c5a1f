"""Reads a file's imports, decorators and flow headers."""

from collections import deque

from agentguard.colang.diagnostics import ColangRuntimeError, ColangSyntaxError
from agentguard.colang.expressions import Expression
from agentguard.colang.v2.syntax.expressions import string_value
from agentguard.colang.v2.syntax.program import Arguments, FlowDefinition, Module
from agentguard.colang.v2.syntax.statements import BodyReader
from agentguard.colang.v2.syntax.terms import read_arguments, read_flow_name, read_value
from agentguard.colang.v2.syntax.tokens import Token, TokenLine, read_lines
from agentguard.files.validation import suggestion

_DECORATORS = ("active", "loop", "meta", "override")


def parse(text: str, source: str | None = None) -> Module:
    """Raises ColangSyntaxError, and nothing else, for any text that is not Colang 2.x."""
    module, lines = Module(), deque(read_lines(text, source))
    decorators: list[tuple[TokenLine, Token, Arguments]] = []
    while lines:
        line = lines.popleft()
        if line.accept("@"):
            decorators.append((line, line.expect("name", "a decorator's name"), read_arguments(line)))
        elif line.accept("flow"):
            flow = _read_header(line)
            while decorators:
                _decorate(flow, *decorators.pop(0))
            BodyReader(flow, lines).block(line)
            module.flows.append(flow)
        elif decorators:
            raise line.expected("`flow` after a decorator")
        elif line.accept("import"):
            module.imports.setdefault(_read_import(line), line.place(line.tokens[1]))
        elif line.peek().text == "define":
            raise line.error(
                'expected `flow`, but `define` is Colang 1.0. Set colang_version to "1.0" for it.'
            )
        else:
            line.expect("string", "`flow`, `import` or a decorator")
        line.close()
    if decorators:
        raise decorators[-1][0].error("expected a flow after this decorator.", decorators[-1][1])
    return module


def _read_import(line: TokenLine) -> str:
    if line.peek().kind == "string":
        return string_value(line.take(), line.place()).removesuffix(".co")
    parts = [line.expect("name", "a module's name").text]
    while line.accept("."):
        parts.append(line.expect("name", "a module's name").text)
    return "/".join(parts)


def _read_header(line: TokenLine) -> FlowDefinition:
    flow = FlowDefinition(read_flow_name(line), line.place(line.tokens[0]))
    is_bracketed = line.accept("(")
    flow.parameters = _read_parameters(line)
    if is_bracketed:
        line.expect(")", "a $parameter or `)`")
    if line.accept("->"):
        flow.outputs = _read_parameters(line)
    if line.peek().text not in ("", ":"):
        raise line.expected("a $parameter, `->` or the end of the line")
    return flow


def _read_parameters(line: TokenLine) -> dict[str, Expression | None]:
    parameters = {}
    while line.peek().kind == "variable":
        name = line.take().text[1:]
        parameters[name] = read_value(line) if line.accept("=") else None
        line.accept(",")
    return parameters


def _decorate(flow: FlowDefinition, line: TokenLine, name: Token, arguments: Arguments) -> None:
    match name.text:
        case "active":
            flow.is_active = True
        case "override":
            flow.is_override = True
        case "meta":
            flow.meta |= arguments
        case "loop":
            try:
                values = {key: value.evaluate({}) for key, value in arguments.items()}
            except ColangRuntimeError as error:
                raise ColangSyntaxError(error.message, error.place) from None
            loop, priority = values.get("id", values.get("0")), values.get("priority", values.get("1", 0))
            if not isinstance(loop, str) or not isinstance(priority, int):
                raise line.error('expected a name and perhaps a whole number, as in @loop("side", 1).', name)
            flow.loop, flow.loop_priority = loop, priority
        case unknown:
            raise line.error(f"there is no decorator @{unknown}. {suggestion(unknown, _DECORATORS)}", name)
