"""Turns the body of a flow into steps."""

import re
from collections import deque
from collections.abc import Callable

from agentguard.colang.diagnostics import ColangSyntaxError
from agentguard.colang.expressions import Expression, compile_expression
from agentguard.colang.v1.arguments import read_call
from agentguard.colang.v1.intents import read_intent, read_patterns
from agentguard.colang.v1.lines import SourceLine
from agentguard.colang.v1.program import (
    ANY,
    STOP,
    CallFlow,
    Create,
    EventPattern,
    Execute,
    Flow,
    Generate,
    GoTo,
    Program,
    Say,
    SetVariable,
    Wait,
)
from agentguard.files.validation import nearest, suggestion

_ASSIGNMENT = r"(?:set\s+)?\$(\w+)\s*([-+]?)=(?!=)\s*(.*)"
_TAKE_BLOCKS = (
    "if",
    "when",
    "while",
    "any",
    "infer",
    "meta",
    "user",
    "bot",
    "execute",
    "run",
    "create",
    "event",
)
_META_FLAGS = {"subflow": "is_subflow", "is_extension": "is_extension", "allow_multiple": "is_parallel"}


def _split(line: SourceLine) -> tuple[str, str]:
    """The keyword of a statement, and the rest."""
    keyword, *rest = re.split(r"\s+|(?=[(:])", line.text, maxsplit=1)
    tail = "".join(rest).strip()
    if keyword == "else" and (chained := re.match(r"(if|when)\b\s*(.*)", tail)):
        return f"else {chained[1]}", chained[2]
    return {"elif": "else if"}.get(keyword, keyword), tail


def _continues(opener: str, line: SourceLine) -> bool:
    """Whether the line is one more branch. After a `when`, another `when` is one even without `else`."""
    keyword = _split(line)[0]
    return keyword.startswith("else") or keyword == opener == "when"


class FlowParser:
    def __init__(self, flow: Flow, program: Program) -> None:
        self._flow = flow
        self._steps = flow.steps
        self._program = program
        self._labels: dict[str, int] = {}
        self._gotos: list[tuple[GoTo, SourceLine, str]] = []
        self._exits: list[GoTo] = []
        self._loops: list[tuple[int, list[GoTo]]] = []

    def read(self, lines: list[SourceLine]) -> None:
        self._block(lines)
        self._patch_jumps(self._exits)
        for jump, line, label in self._gotos:
            if label not in self._labels:
                raise line.error(f"this flow has no label {label!r}. {suggestion(label, self._labels)}")
            jump.target = self._labels[label]

    def _block(self, lines: list[SourceLine]) -> None:
        pending = deque(lines)
        while pending:
            line = pending.popleft()
            keyword, rest = _split(line)
            if keyword in ("if", "when"):
                branches = [line]
                while pending and _split(branches[-1])[0] != "else" and _continues(keyword, pending[0]):
                    branches.append(pending.popleft())
                (self._if if keyword == "if" else self._when)(branches)
            elif assignment := re.fullmatch(_ASSIGNMENT, line.text):
                self._assignment(line, *assignment.groups())
            elif keyword in _STATEMENTS:
                if keyword not in _TAKE_BLOCKS:
                    line.refuse_block()
                _STATEMENTS[keyword](self, line, rest)
            else:
                raise line.error(_unknown(keyword))

    def _body(self, line: SourceLine) -> None:
        if not line.children:
            raise line.error("nothing is indented under this line. Add a step, or `pass`.")
        self._block(line.children)

    def _jump(self, line: SourceLine, unless: Expression | None = None) -> GoTo:
        self._steps.append(jump := GoTo(line.place, unless=unless))
        return jump

    def _patch_jumps(self, jumps: list[GoTo]) -> None:
        for jump in jumps:
            jump.target = len(self._steps)

    def _condition(self, line: SourceLine, text: str) -> Expression:
        return compile_expression(text.removesuffix(":"), line.place_of(text))

    def _branch(self, line: SourceLine, opener: str) -> str | None:
        """What a branch tests, or None for a plain `else`."""
        keyword, rest = _split(line)
        if keyword == "else" and rest in ("", ":"):
            return None
        if keyword not in (opener, f"else {opener}"):
            raise line.error(f"this cannot follow `{opener}`. Write `else {opener} ...` or `else`.")
        return rest

    def _if(self, branches: list[SourceLine]) -> None:
        ends = []
        for line in branches:
            test = self._branch(line, "if")
            skips = [] if test is None else [self._jump(line, self._condition(line, test))]
            self._body(line)
            if line is not branches[-1]:
                ends.append(self._jump(line))
            self._patch_jumps(skips)
        self._patch_jumps(ends)

    def _when(self, branches: list[SourceLine]) -> None:
        position, ends = len(self._steps), []
        options: list[tuple[EventPattern, int]] = []
        otherwise = None
        self._jump(branches[0])  # holds the place of the Wait, whose targets are not known yet
        for line in branches:
            if (awaited := self._branch(line, "when")) is None:
                otherwise = len(self._steps)
            else:
                options += [
                    (p, len(self._steps))
                    for p in read_patterns(self._program, line, awaited.removesuffix(":"))
                ]
            self._body(line)
            ends.append(self._jump(line))
        self._patch_jumps(ends)
        self._steps[position] = Wait(branches[0].place, options, otherwise)

    def _wait_for(self, line: SourceLine, patterns: list[EventPattern]) -> None:
        self._steps.append(Wait(line.place, [(pattern, len(self._steps) + 1) for pattern in patterns]))

    def wait(self, line: SourceLine, rest: str) -> None:
        self._wait_for(line, read_patterns(self._program, line, line.text.replace("\t", " "), line.children))

    def any(self, line: SourceLine, rest: str) -> None:
        if not line.children:
            raise line.error("nothing is indented under `any`. List the `user` or `event` steps there.")
        self._wait_for(
            line,
            [p for one in line.children for p in read_patterns(self._program, one, one.text, one.children)],
        )

    def bot(self, line: SourceLine, rest: str) -> None:
        intent = read_intent(self._program, line, "bot", rest, line.children)
        if intent == ANY:
            self._wait_for(line, [EventPattern("BotIntent", {"intent": ANY})])
        else:
            self._steps.append(Say(line.place, intent, line.comment))

    def stop(self, line: SourceLine, rest: str) -> None:
        self._steps.append(Say(line.place, STOP))

    def _assignment(self, line: SourceLine, variable: str, sign: str, value: str) -> None:
        if not sign and (action := re.fullmatch(r"(?:execute|run)\s+(.*)", value)):
            self.execute(line, action[1], variable)
            return
        if (words := re.match(r"(\w+) +\w", value)) and nearest(words[1], ["execute"]):
            raise ColangSyntaxError(_unknown(words[1]), line.place_of(value))
        line.refuse_block()
        if value == ANY:
            self._steps.append(Generate(line.place, variable, line.comment))
            return
        text = f"${variable} {sign} ({value})" if sign else value
        self._steps.append(SetVariable(line.place, variable, compile_expression(text, line.place_of(value))))

    def execute(self, line: SourceLine, rest: str, result: str | None = None) -> None:
        self._steps.append(Execute(line.place, *read_call(line, rest, line.children, "action"), result))

    def create(self, line: SourceLine, rest: str) -> None:
        noun, _, event = rest.partition(" ")
        if noun != "event":
            raise line.error("only events can be created. Write: create event Name(field=value)")
        self._steps.append(Create(line.place, *read_call(line, event, line.children, "event")))

    def infer(self, line: SourceLine, rest: str) -> None:
        for one, text in [(line, rest)] if rest else [(child, child.text) for child in line.children]:
            for pattern in read_patterns(self._program, one, text):
                fields = {key: compile_expression(repr(value)) for key, value in pattern.fields.items()}
                self._steps.append(Create(one.place, pattern.type, fields))

    def do(self, line: SourceLine, rest: str) -> None:
        if rest.startswith("$"):
            self._steps.append(CallFlow(line.place, compile_expression(rest, line.place_of(rest)), {}))
        else:
            self._steps.append(CallFlow(line.place, *read_call(line, rest, [], "flow")))

    def loop(self, line: SourceLine, rest: str) -> None:
        start = len(self._steps)
        self._loops.append((start, [self._jump(line, self._condition(line, rest))]))
        self._body(line)
        self._jump(line).target = start
        self._patch_jumps(self._loops.pop()[1])

    def leave_loop(self, line: SourceLine, rest: str) -> None:
        if not self._loops:
            raise line.error("`break` is outside a `while`. To end the flow, write `return`.")
        self._loops[-1][1].append(self._jump(line))

    def repeat_loop(self, line: SourceLine, rest: str) -> None:
        if self._loops:  # elsewhere it does nothing
            self._jump(line).target = self._loops[-1][0]

    def skip(self, line: SourceLine, rest: str) -> None:
        pass

    def leave(self, line: SourceLine, rest: str) -> None:
        self._exits.append(self._jump(line))

    def check(self, line: SourceLine, rest: str) -> None:
        self._exits.append(self._jump(line, self._condition(line, rest)))

    def label(self, line: SourceLine, rest: str) -> None:
        if rest in self._labels:
            raise line.error(f"the label {rest!r} is already in this flow. Rename one of them.")
        self._labels[rest] = len(self._steps)

    def goto(self, line: SourceLine, rest: str) -> None:
        self._gotos.append((self._jump(line), line, re.sub(r"^(?:goto|go\s+to)\s*", "", line.text)))

    def priority(self, line: SourceLine, rest: str) -> None:
        if not re.fullmatch(r"-?[0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+", rest):
            raise line.error("a priority is a number. Write, say: priority 2")
        self._flow.priority = float(rest)

    def meta(self, line: SourceLine, rest: str) -> None:
        for setting in line.children:
            key, _, value = (part.strip() for part in setting.text.partition(":"))
            if key == "priority":
                self.priority(setting, value)
            elif key in _META_FLAGS:
                setattr(self._flow, _META_FLAGS[key], value.lower() == "true")


_STATEMENTS: dict[str, Callable[[FlowParser, SourceLine, str], None]] = {
    "user": FlowParser.wait,
    "bot": FlowParser.bot,
    "execute": FlowParser.execute,
    "do": FlowParser.do,
    "stop": FlowParser.stop,
    "while": FlowParser.loop,
    "create": FlowParser.create,
    "event": FlowParser.wait,
    "abort": FlowParser.stop,
    "any": FlowParser.any,
    "break": FlowParser.leave_loop,
    "check": FlowParser.check,
    "checkpoint": FlowParser.label,
    "continue": FlowParser.repeat_loop,
    "done": FlowParser.leave,
    "go": FlowParser.goto,
    "goto": FlowParser.goto,
    "infer": FlowParser.infer,
    "label": FlowParser.label,
    "meta": FlowParser.meta,
    "pass": FlowParser.skip,
    "priority": FlowParser.priority,
    "return": FlowParser.leave,
    "run": FlowParser.execute,
}


def _unknown(keyword: str) -> str:
    if keyword.startswith("else"):
        return "this `else` follows no `if` or `when`. Line it up with one."
    if keyword.startswith("$") or keyword == "set":
        return "cannot read this assignment. Write: $name = value"
    if keyword.startswith('"'):
        return "a text cannot stand alone in a flow. Write `bot` before it."
    if keyword == "define":
        return "a definition cannot be inside a flow. Remove the indentation."
    known = ["if", "when", "else", *_STATEMENTS]
    return f"{keyword[:40]!r} is not a Colang 1.0 statement. {suggestion(keyword, known)}"
