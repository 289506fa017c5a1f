"""Compiles and evaluates conditions. Importing it needs the `cel` extra."""

import math
import re
from functools import cache, lru_cache
from itertools import product
from typing import Any

from agentguard.detect.conditions.comparisons import COMPARISONS
from agentguard.detect.regex.lazy import lazy
from agentguard.errors import InputError, MissingExtraError
from agentguard.models.numbers import number_of

try:
    from cel_expr_python import cel
    from cel_expr_python.ext import ext_strings
except ImportError as error:
    raise MissingExtraError("A policy with conditions", "cel") from error

_TYPE = cel.Type
_FIELDS = _TYPE.Map(_TYPE.STRING, _TYPE.DYN)
_VARIABLES = {
    "args": _TYPE.DYN,
    "tool": _TYPE.STRING,
    "principal": _FIELDS,
    "labels": _TYPE.List(_TYPE.STRING),
    "result": _TYPE.DYN,
}
_OPERANDS = (
    *(_TYPE.STRING, _TYPE.INT, _TYPE.UINT, _TYPE.DOUBLE, _TYPE.BOOL, _TYPE.NULL, _TYPE.LIST, _TYPE.MAP),
    *(_TYPE.BYTES, _TYPE.TIMESTAMP, _TYPE.DURATION),
)
_MAY_BE_A_NUMBER = re.compile(r"(?i)\s*+[-+]?_*+(?:[.\d]|inf)").match
_QUOTED = r"""[rR]?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_INT_RANGE = range(-(2**63), 2**63)


class Bindings:
    """The values of a condition's variables, in the forms that the runtime reads whole."""

    def __init__(self, **values: Any) -> None:
        self.has_numeric_text = False
        self.values = {name: self._converted(value) for name, value in values.items()}

    def _converted(self, value: Any) -> Any:
        kind = type(value)
        if kind is str:
            if _MAY_BE_A_NUMBER(value) and number_of(value) is not None:
                self.has_numeric_text = True
            return value.replace("\0", "\ufffd")  # the runtime would end the text there
        if kind is dict:
            return {self._converted(key): self._converted(item) for key, item in value.items()}
        if kind is list:
            return [self._converted(item) for item in value]
        if kind is int and value not in _INT_RANGE:
            return self._converted(str(value))
        return None if kind is float and not math.isfinite(value) else value


class CelCondition:
    def __init__(self, source: str, variables: tuple[str, ...]) -> None:
        """Raises InputError if it does not compile."""
        self._source, self._variables = source, variables
        try:
            self._program = _environment(variables).compile(source)
        except RuntimeError as error:
            raise InputError(_explained(str(error), variables)) from None
        if self._program.return_type() not in (_TYPE.BOOL, _TYPE.DYN):
            raise InputError("is not true or false. Compare it with something, as in `args.amount <= 200`.")
        if re.search(r"\btype\s*\(", re.sub(_QUOTED, "", source)):
            raise InputError(
                "uses type(), but a number may come as any type. Put types in the tool's `schema`."
            )
        for pattern in re.findall(rf"\.matches\(\s*({_QUOTED})\s*\)", source):
            trial = _environment(()).compile(f"''.matches({pattern})").eval(data={})
            if trial.type() == _TYPE.ERROR:
                raise InputError(f"{pattern} is not a valid regular expression. Use RE2's syntax.")
        self._quotes_a_number = any(
            number_of(text.lstrip("rR")[1:-1]) is not None for text in re.findall(_QUOTED, source)
        )

    def evaluate(self, bindings: Bindings) -> bool | None:
        """None if it cannot be evaluated, as when a field is missing or has another type."""
        by_value = self._quotes_a_number or bindings.has_numeric_text
        try:
            outcome = (self._by_value if by_value else self._program).eval(data=bindings.values).value()
        except RuntimeError:  # past the runtime's limit on iterations
            return None
        return outcome if type(outcome) is bool else None

    @lazy
    def _by_value(self) -> cel.Expression:
        """CEL's operators cannot be overloaded, so the syntax tree is made to call ours instead."""
        environment = _environment(self._variables, by_value=True)
        tree = environment.compile(self._source, disable_check=True).serialize()
        for name in COMPARISONS:
            tree = tree.replace(_call_of(name), _call_of(_own_name(name)))
        return environment.deserialize(tree)


@lru_cache(maxsize=4096)
def conjunction(sources: tuple[str, ...], variables: tuple[str, ...]) -> CelCondition:
    """One condition that holds if all of these do. Each evaluation has a fixed cost, which they share."""
    joined = sources[0] if len(sources) == 1 else " && ".join(f"({source}\n)" for source in sources)
    return CelCondition(joined, variables)


@cache
def _environment(variables: tuple[str, ...], *, by_value: bool = False) -> cel.Env:
    functions = [
        cel.FunctionDecl(
            _own_name(name),
            [
                cel.Overload(f"{name}{number}", _TYPE.BOOL, operands, impl=compare)
                for number, operands in enumerate(product(_OPERANDS, repeat=2))
            ],
        )
        for name, compare in (COMPARISONS.items() if by_value else ())
    ]
    declared = {name: _VARIABLES[name] for name in variables}
    return cel.NewEnv(variables=declared, functions=functions, extensions=[ext_strings.ExtStrings()])


def _own_name(operator: str) -> str:
    """It is as long as CEL's, so that the tree's encoding stays valid."""
    return "#" + operator[1:]


def _call_of(function: str) -> bytes:
    """Field 2 of `cel.expr.Expr.Call`, as Protocol Buffers encodes it."""
    return bytes([0x12, len(function)]) + function.encode()


def _explained(error: str, variables: tuple[str, ...]) -> str:
    found = re.search(r"<input>:\d+:(\d+): (.*)", error)
    column, problem = found.groups() if found else ("1", error.partition("\n")[0])
    problem = (
        problem.removeprefix("Syntax error: ")
        .removesuffix(" [INVALID_ARGUMENT]")
        .removesuffix(" (in container '')")
    )
    if problem.startswith("undeclared"):
        remedy = f"Use {', '.join(variables)} and CEL's functions, and put text in quotes."
    elif problem == "unexpected character":
        remedy = "Use straight quotes and plain spaces, and write a name that is not ASCII as `args['name']`."
    elif "overload" in problem:
        remedy = "Give both sides one type, as in `double(args.amount) * 1.2 <= 200.0`."
    else:
        remedy = "Write it like `args.amount <= 200 && (principal.role == 'staff' || !('x' in labels))`."
    return f"is not valid CEL at column {column}: {problem}. {remedy}"
