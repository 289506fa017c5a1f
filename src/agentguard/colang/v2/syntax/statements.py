"""Turns the indented lines of a flow into instructions."""

from collections import deque
from itertools import pairwise

from agentguard.colang.diagnostics import ColangSyntaxError
from agentguard.colang.expressions import Expression, compile_expression
from agentguard.colang.v2.functions import FUNCTIONS
from agentguard.colang.v2.syntax.docstrings import assignable
from agentguard.colang.v2.syntax.expressions import constant, expression, string_value
from agentguard.colang.v2.syntax.program import (
    Abort,
    Assign,
    Branch,
    FlowDefinition,
    Group,
    Jump,
    Kind,
    Log,
    NewInstance,
    Priority,
    Return,
    Term,
    Verb,
)
from agentguard.colang.v2.syntax.terms import is_call, read_group, settle
from agentguard.colang.v2.syntax.tokens import MAX_NESTING, Token, TokenLine

_VERBS = {verb.value: verb for verb in Verb}
_BLOCKS = ("if", "elif", "else", "while", "when")


class BodyReader:
    def __init__(self, flow: FlowDefinition, lines: deque[TokenLine]) -> None:
        self._flow = flow
        self._body = flow.body
        self._lines = lines
        self._loops: list[tuple[int, list[Jump]]] = []  # each loop's start, and its jumps to its end
        self._instructions = ""  # the latest docstring, which a bare `...` follows
        self._depth = 0

    def block(self, header: TokenLine) -> None:
        header.accept(":")
        header.close()
        if not self._lines or self._lines[0].indent <= header.indent:
            if header.comment_indent > header.indent:
                return
            raise header.error("expected an indented block after this line.", header.tokens[0])
        if self._depth > MAX_NESTING:
            raise header.error(
                f"blocks nest over {MAX_NESTING} deep. Move some into a flow.", header.tokens[0]
            )
        self._depth += 1
        indent = self._lines[0].indent
        while self._lines and self._lines[0].indent > header.indent:
            line = self._lines.popleft()
            if line.indent != indent:
                raise line.error(f"expected this line to start in column {indent}, like the one before it.")
            self._statement(line)
        self._depth -= 1

    def _statement(self, line: TokenLine) -> None:
        first, second = line.peek(), line.peek(1)
        if first.kind == "variable" and second.text in ("=", "+=", "-="):
            self._assignment(line)
        elif first.kind == "string" and second.kind == "end":
            self._instructions = string_value(line.take(), line.place(first))
            self._flow.docstring = self._flow.docstring or self._instructions
        elif first.text == "(" and _is_expression(line):
            self._body.append(Assign(None, self._value(line)))
        elif first.kind == "name" and second.text == ":" and first.text not in _BLOCKS:
            line.position = 2
            if first.text == "start_new_flow_instance":
                self._body.append(NewInstance())
        elif not (self._control(line) or self._command(line)):
            self._group(line, _VERBS[line.take().text] if first.text in _VERBS else Verb.AWAIT)
        line.close()

    def _control(self, line: TokenLine) -> bool:
        token = line.take()
        match token.text:
            case "if":
                self._conditional(line)
            case "while":
                self._loop(line)
            case "when":
                self._when(line)
            case "break" | "continue":
                self._leave_loop(line, token)
            case "else" | "elif" | "or" | "orwhen":
                raise line.error(f"expected an `if` or `when` in this column before `{token.text}`.", token)
            case _:
                line.position -= 1
                return False
        return True

    def _command(self, line: TokenLine) -> bool:
        token = line.take()
        match token.text:
            case "return":
                self._body.append(Return(self._value(line) if line.peek().kind != "end" else None))
            case "stop" if line.peek().kind != "end":
                self._group(line, Verb.SEND, member="Stop")
            case "abort" | "stop":
                self._body.append(Abort())
            case "global":
                self._flow.globals.add(line.expect("variable", "a $variable").text[1:])
            case "priority":
                self._body.append(Priority(self._value(line)))
            case "log" | "print" if line.peek().kind != "name" or line.peek(1).text == "(":
                self._body.append(Log(self._value(line), token.text == "print"))
            case "...":
                self._generate_flow(line, token)
            case word if word != "pass" or line.peek().kind != "end":
                line.position -= 1
                return False
        return True

    def _value(self, line: TokenLine, *ends: str) -> Expression:
        return expression(line.take_until(*ends), line)

    def _assignment(self, line: TokenLine) -> None:
        variable, sign, following = line.take(), line.take(), line.peek()
        name = variable.text[1:]
        if sign.text != "=":
            if not (tokens := line.take_until()):
                raise line.expected("a value")
            operator, opening, closing = (sign._replace(text=text) for text in (sign.text[0], "(", ")"))
            self._body.append(Assign(name, expression([variable, operator, opening, *tokens, closing], line)))
        elif line.accept("..."):
            place = line.place(following)
            wanted = self._value(line) if line.peek().kind != "end" else constant(self._instructions, place)
            arguments = {"instructions": wanted, "var_name": constant(name, place)}
            self._single(Term(Verb.AWAIT, Kind.ACTION, "GenerateValueAction", place, arguments, result=name))
        elif following.text in _VERBS or is_call(line):
            verb = _VERBS[line.take().text] if following.text in _VERBS else Verb.AWAIT
            for term in self._group(line, verb):
                if term.verb is Verb.AWAIT:
                    term.result = name
                else:
                    term.alias = name
        else:
            self._body.append(Assign(name, self._value(line)))

    def _generate_flow(self, line: TokenLine, token: Token) -> None:
        """Asks for steps and runs them, and asks again for as long as they end by awaiting something."""
        place = line.place(token)

        def code(text: str) -> Expression:
            return compile_expression(text, place)

        self._body.append(Assign("_steps", constant(None, place)))
        again = len(self._body)
        asked = {"instructions": constant(self._instructions, place), "earlier": code("$_steps")}
        self._single(Term(Verb.AWAIT, Kind.ACTION, "GenerateFlowAction", place, asked, result="_plan"))
        given, name = {"0": code("$_plan.variables")}, code("$_plan.flow_name")
        self._single(Term(Verb.AWAIT, Kind.REFERENCE, name.text, place, given, name, alias="_steps"))
        for variable in assignable(self._instructions):
            before, after = f"$_plan.variables.get({variable!r})", f"$_steps.context.get({variable!r})"
            self._body.append(Assign(variable, code(f"${variable} if {after} == {before} else {after}")))
        self._body.append(Jump(again, code("$_plan.is_last")))

    def _single(self, term: Term) -> None:
        self._body.append(Group([Branch([term], len(self._body) + 1)]))

    def _group(self, line: TokenLine, verb: Verb, member: str | None = None) -> list[Term]:
        branches = _branches(line, verb, len(self._body) + 1, member)
        if len(branches) > 1 and verb in (Verb.ACTIVATE, Verb.DEACTIVATE):
            raise line.error(f"expected `and` between the flows to {verb}, but found `or`.", line.tokens[0])
        line.close("`and`, `or`, `as` or ")
        self._body.append(Group(branches, is_scoped=verb is Verb.AWAIT and len(branches) > 1))
        return [term for branch in branches for term in branch.terms]

    def _conditional(self, line: TokenLine) -> None:
        exits = []
        branch: TokenLine | None = line
        while branch:
            skip = self._jump(self._value(branch, ":"))
            self.block(branch)
            exits.append(self._jump())
            skip.target = len(self._body)
            branch = self._next(line, "elif") or self._next(line, "else", "if")
        if otherwise := self._next(line, "else"):
            self.block(otherwise)
        self._patch_jumps(exits)

    def _loop(self, line: TokenLine) -> None:
        start = len(self._body)
        self._loops.append((start, [self._jump(self._value(line, ":"))]))
        self.block(line)
        self._body.append(Jump(start))
        self._patch_jumps(self._loops.pop()[1])

    def _leave_loop(self, line: TokenLine, token: Token) -> None:
        if not self._loops:
            raise line.error(f"expected a `while` around `{token.text}`.", token)
        start, exits = self._loops[-1]
        if token.text == "break":
            exits.append(self._jump())
        else:
            self._body.append(Jump(start))

    def _when(self, line: TokenLine) -> None:
        group, exits = Group([], is_scoped=True), []
        self._body.append(group)
        case: TokenLine | None = line
        while case:
            group.branches += _branches(case, Verb.AWAIT, len(self._body))
            self.block(case)
            exits.append(self._jump())
            case = (
                self._next(line, "or", "when")
                or self._next(line, "orwhen")
                or self._next(line, "else", "when")
            )
        if otherwise := self._next(line, "else"):
            group.otherwise = len(self._body)
            self.block(otherwise)
        self._patch_jumps(exits)

    def _next(self, opening: TokenLine, *words: str) -> TokenLine | None:
        """The next line, read past `words`, if it starts with them in the column of `opening`."""
        if not self._lines or self._lines[0].indent != opening.indent:
            return None
        if tuple(token.text for token in self._lines[0].tokens[: len(words)]) != words:
            return None
        self._lines[0].position = len(words)
        return self._lines.popleft()

    def _jump(self, unless: Expression | None = None) -> Jump:
        self._body.append(jump := Jump(0, unless))
        return jump

    def _patch_jumps(self, jumps: list[Jump]) -> None:
        for jump in jumps:
            jump.target = len(self._body)


def _branches(line: TokenLine, verb: Verb, target: int, member: str | None = None) -> list[Branch]:
    branches = [Branch(terms, target) for terms in read_group(line, verb)]
    for branch in branches:
        for term in branch.terms:
            term.member = member or term.member
            settle(term)
    return branches


def _is_expression(line: TokenLine) -> bool:
    """Whether a line that starts with a bracket computes a value, where others wait for a group."""
    first = next(token for token in line.tokens if token.text != "(")
    if first.kind == "name" and first.text not in FUNCTIONS:
        return False
    try:
        is_event = any(a.text == "." and b.text[0].isupper() for a, b in pairwise(line.tokens))
        return not is_event and bool(expression(line.tokens, line))
    except ColangSyntaxError:
        if first.kind == "name":
            return False
        raise
