"""Colang expressions: a subset of Python with `$variables`, compiled once into closures.

Python's parser reads the text, but Python never runs it: each allowed kind of node has a builder here, and
any other kind is a syntax error. `sandbox` decides what may be done with the values.
"""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from agentguard.colang import sandbox
from agentguard.colang.diagnostics import NOWHERE, ColangRuntimeError, ColangSyntaxError, SourcePosition
from agentguard.colang.operators import BINARY, UNARY
from agentguard.colang.sandbox import FUNCTIONS, Meter
from agentguard.files.validation import suggestion

MAX_EXPRESSION_CHARS = 100_000
MAX_DEPTH = 100

Functions = Mapping[str, Callable[..., Any]]

STRING = r"""(?s:"{3}.*?"{3}|'{3}.*?'{3})|(?<!\\)(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')"""
# Stands for `$` while Python parses: a letter, so that columns stay put, and one that nobody types.
_SIGIL = "\u01c2"
_CONSTANTS = {"true": True, "false": False, "null": None}


class _Scope(Meter):
    __slots__ = ("locals", "variables")

    def __init__(self, variables: Mapping[str, Any]) -> None:
        super().__init__()
        self.variables = variables
        self.locals: dict[str, Any] = {}


_Code = Callable[[_Scope], Any]


class Expression:
    """A compiled expression. `names` are the variables that it reads."""

    __slots__ = ("_code", "names", "place", "text")

    def __init__(self, text: str, place: SourcePosition, code: _Code, names: frozenset[str]) -> None:
        self.text = text
        self.place = place
        self.names = names
        self._code = code

    def evaluate(self, variables: Mapping[str, Any]) -> Any:
        """An unset variable is None."""
        try:
            return self._code(_Scope(variables))
        except sandbox.SandboxViolation as refusal:
            reason = str(refusal)
        except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
            # These two quote the value at fault, which may be a user's text or a secret.
            detail = "" if isinstance(error, KeyError | ValueError) else f" ({error})"
            reason = f"{type(error).__name__}{detail}. Check the values of its variables"
        raise ColangRuntimeError(f"cannot evaluate `{self.text[:80]}`: {reason}.", self.place)

    def drawing_on(self, shared: Callable[[], Meter]) -> Expression:
        """A twin whose work, reading its text included, is charged to a meter that outlasts it."""

        def run(scope: _Scope) -> Any:
            meter = shared()
            meter.charge(sandbox.ITEM_COST + len(self.text))
            scope.left = meter.left
            try:
                return self._code(scope)
            finally:
                meter.left = scope.left

        return Expression(self.text, self.place, run, self.names)

    def __deepcopy__(self, memo: dict[int, Any]) -> Expression:
        return self

    def __repr__(self) -> str:
        return f"Expression({self.text!r})"


def compile_expression(
    text: str, place: SourcePosition = NOWHERE, functions: Functions = FUNCTIONS
) -> Expression:
    """`place` is where `text` starts. `functions` are trusted, and are all that can be called by name."""
    text = text.strip()
    compiler = _Compiler(text, place, functions)
    code = compiler.build(compiler.parse())
    return Expression(text, place, code, frozenset(compiler.names))


_COLLECTIONS: dict[type, Callable[[Any], Any]] = {ast.List: list, ast.Tuple: tuple, ast.Set: set}


class _Compiler:
    def __init__(self, text: str, place: SourcePosition, functions: Functions) -> None:
        self.text = text
        self.place = place
        self.functions = functions
        self.names: set[str] = set()
        self._bound: list[str] = []
        self._depth = 0
        self._nodes = 0

    def parse(self) -> ast.expr:
        if not self.text:
            raise self._error("an expression is missing. Write a value or a $variable.")
        if len(self.text) > MAX_EXPRESSION_CHARS:
            raise self._error(f"the expression is over {MAX_EXPRESSION_CHARS:,} characters. Shorten it.")
        python = re.sub(rf"{STRING}|(\$)(?=[^\W\d])", lambda m: _SIGIL if m[1] else m[0], self.text)
        try:
            with warnings.catch_warnings(action="ignore"):  # "\d" in a string is no mistake here
                return ast.parse(python, mode="eval").body
        except SyntaxError as error:
            hint = (
                "Compare with ==." if re.search(r"[^=!<>(,]\s=\s", python) else "Check quotes and brackets."
            )
            message = f"cannot read the expression `{self.text[:80]}`: {error.msg.rstrip('.')}. {hint}"
            raise self._error(message, max((error.offset or 1) - 1, 0)) from None
        except (MemoryError, RecursionError, ValueError):
            raise self._error("cannot read the expression. Simplify it.") from None

    def build(self, node: ast.expr) -> _Code:
        self._depth += 1
        self._nodes += 1
        if self._depth > MAX_DEPTH:
            raise self._error(f"the expression nests over {MAX_DEPTH} deep. Split it up.", node)
        builder = _BUILDERS.get(type(node))
        if builder is None:
            raise self._unsupported(node)
        code: _Code = builder(self, node)
        self._depth -= 1
        return code

    def _error(self, message: str, at: ast.expr | int = 0) -> ColangSyntaxError:
        if not isinstance(at, int):  # nodes count UTF-8 bytes
            encoded = self.text.replace("$", _SIGIL).encode(errors="replace")
            at = len(encoded[: at.col_offset].decode(errors="ignore"))
        return ColangSyntaxError(message, self.place.shifted(at))

    def _unsupported(self, node: ast.expr) -> ColangSyntaxError:
        remedy = "Join the parts with +." if isinstance(node, ast.JoinedStr) else "Move it into an action."
        return self._error(f"`{self.text[:80]}` uses Python that Colang does not allow. {remedy}", node)

    def constant(self, node: ast.Constant) -> _Code:
        value = node.value
        if not (value is None or isinstance(value, str | int | float)):
            raise self._unsupported(node)
        return lambda scope: value

    def name(self, node: ast.Name) -> _Code:
        name = node.id
        if name in self._bound:
            return lambda scope: scope.locals[name]
        if name in _CONSTANTS:
            return lambda scope: _CONSTANTS[name]
        if not name.startswith(_SIGIL):
            raise self._error(f'{name} is not defined. Write ${name} for a variable, or "{name}".', node)
        variable = name[1:]
        self.names.add(variable)
        return lambda scope: scope.variables.get(variable)

    def _public(self, node: ast.Attribute) -> str:
        if node.attr.startswith("_"):
            raise self._error(f'.{node.attr} is private. For a key, write ["{node.attr}"].', node)
        return node.attr

    def attribute(self, node: ast.Attribute) -> _Code:
        owner, name = self.build(node.value), self._public(node)
        return lambda scope: sandbox.attribute(owner(scope), name)

    def subscript(self, node: ast.Subscript) -> _Code:
        owner, index = self.build(node.value), self.build(node.slice)

        def run(scope: _Scope) -> Any:
            whole, key = owner(scope), index(scope)
            if isinstance(key, slice):
                scope.charge(len(whole))
            return whole[key]

        return run

    def slice(self, node: ast.Slice) -> _Code:
        bounds = [self.build(part) if part else None for part in (node.lower, node.upper, node.step)]
        return lambda scope: slice(*(bound(scope) if bound else None for bound in bounds))

    def call(self, node: ast.Call) -> _Code:
        arguments = [self.build(argument) for argument in node.args]
        keywords = {keyword.arg: self.build(keyword.value) for keyword in node.keywords if keyword.arg}
        if len(keywords) != len(node.keywords) or "key" in keywords:  # a key would call a value
            raise self._unsupported(node)
        apply = self._callee(node.func)
        return lambda scope: apply(
            scope,
            [argument(scope) for argument in arguments],
            {name: value(scope) for name, value in keywords.items()},
        )

    def _callee(self, node: ast.expr) -> Callable[[_Scope, list[Any], dict[str, Any]], Any]:
        if isinstance(node, ast.Attribute):
            owner, name = self.build(node.value), self._public(node)
            return lambda scope, values, named: sandbox.call_method(owner(scope), name, values, named, scope)
        if not isinstance(node, ast.Name) or node.id.startswith(_SIGIL):
            raise self._unsupported(node)
        if node.id not in self.functions:
            raise self._error(
                f"there is no function {node.id}(). {suggestion(node.id, self.functions)}", node
            )
        function = self.functions[node.id]

        def apply(scope: _Scope, values: list[Any], named: dict[str, Any]) -> Any:
            if function is len:
                return len(*values, **named)
            scope.weigh([values, named])
            result = function(*values, **named)
            scope.weigh(result)
            return result

        return apply

    def unary(self, node: ast.UnaryOp) -> _Code:
        apply, operand = UNARY[type(node.op)], self.build(node.operand)
        return lambda scope: apply(operand(scope))

    def binary(self, node: ast.BinOp) -> _Code:
        if type(node.op) not in BINARY:
            raise self._unsupported(node)
        apply, left, right = BINARY[type(node.op)], self.build(node.left), self.build(node.right)
        return lambda scope: apply(left(scope), right(scope), scope)

    def boolean(self, node: ast.BoolOp) -> _Code:
        *leading, last = (self.build(value) for value in node.values)
        decisive = isinstance(node.op, ast.Or)

        def run(scope: _Scope) -> Any:
            for operand in leading:
                if bool(value := operand(scope)) is decisive:
                    return value
            return last(scope)

        return run

    def comparison(self, node: ast.Compare) -> _Code:
        first = self.build(node.left)
        links = [
            (BINARY[type(op)], self.build(to)) for op, to in zip(node.ops, node.comparators, strict=True)
        ]

        def run(scope: _Scope) -> bool:
            left = first(scope)
            for holds, operand in links:
                right = operand(scope)
                if not holds(left, right, scope):
                    return False
                left = right
            return True

        return run

    def conditional(self, node: ast.IfExp) -> _Code:
        test, body, otherwise = self.build(node.test), self.build(node.body), self.build(node.orelse)
        return lambda scope: body(scope) if test(scope) else otherwise(scope)

    def collection(self, node: ast.List | ast.Tuple | ast.Set) -> _Code:
        make, items = _COLLECTIONS[type(node)], [self.build(item) for item in node.elts]
        return lambda scope: make(_weighed(scope, [item(scope) for item in items]))

    def dictionary(self, node: ast.Dict) -> _Code:
        pairs = [(self.build(k), self.build(v)) for k, v in zip(node.keys, node.values, strict=True) if k]
        if len(pairs) != len(node.keys):
            raise self._unsupported(node)
        return lambda scope: dict(_weighed(scope, [(key(scope), value(scope)) for key, value in pairs]))

    def comprehension(self, node: ast.ListComp | ast.GeneratorExp) -> _Code:
        """Always gives a list: a generator would carry a frame."""
        loop, *more = node.generators
        if more or loop.is_async or not isinstance(loop.target, ast.Name):
            raise self._unsupported(node)
        name, source, nodes_before = loop.target.id, self.build(loop.iter), self._nodes
        self._bound.append(name)
        tests, element = [self.build(test) for test in loop.ifs], self.build(node.elt)
        self._bound.pop()
        cost = sandbox.ITEM_COST * (self._nodes - nodes_before)

        def items(scope: _Scope) -> Iterator[Any]:
            outer = scope.locals
            for item in source(scope):
                scope.charge(cost)
                scope.locals = {**outer, name: item}
                if all(test(scope) for test in tests):
                    yield _weighed(scope, element(scope))
            scope.locals = outer

        return lambda scope: list(items(scope))


def _weighed(meter: Meter, value: Any) -> Any:
    meter.weigh(value)
    return value


_BUILDERS: dict[type, Callable[[_Compiler, Any], _Code]] = {
    ast.Attribute: _Compiler.attribute,
    ast.BinOp: _Compiler.binary,
    ast.BoolOp: _Compiler.boolean,
    ast.Call: _Compiler.call,
    ast.Compare: _Compiler.comparison,
    ast.Constant: _Compiler.constant,
    ast.Dict: _Compiler.dictionary,
    ast.GeneratorExp: _Compiler.comprehension,
    ast.IfExp: _Compiler.conditional,
    ast.List: _Compiler.collection,
    ast.ListComp: _Compiler.comprehension,
    ast.Name: _Compiler.name,
    ast.Set: _Compiler.collection,
    ast.Slice: _Compiler.slice,
    ast.Subscript: _Compiler.subscript,
    ast.Tuple: _Compiler.collection,
    ast.UnaryOp: _Compiler.unary,
}
