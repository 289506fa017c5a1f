"""Walks a syntax tree in the order that a shell would run it."""

import re
from collections.abc import Sequence

from tree_sitter import Node

from agentguard.detect.static import symbolic
from agentguard.detect.static.hazards import Harm, names
from agentguard.detect.static.shell import fallback, windows
from agentguard.detect.static.shell.parser import Script
from agentguard.detect.static.shell.simple import Redirect, run_simple, with_redirects
from agentguard.detect.static.shell.state import Shell
from agentguard.detect.static.shell.words import Expander

_WORDS = names(
    "word string concatenation expansion arithmetic_expansion translated_string regex extglob_pattern"
)
_BRANCHING = names("if_statement case_statement while_statement c_style_for_statement")
_SIMPLE = names("command declaration_command unset_command variable_assignment variable_assignments")


class Walker:
    def __init__(self, shell: Shell, script: Script) -> None:
        self.shell = shell
        self.host = shell.host
        self.script = script
        self.expander = Expander(shell, script)

    def run(self, stdin: str) -> str:
        root, folder = self.script.root, self.host.cwd
        output = self._sequence(root.children, stdin)
        if root.has_error:
            # The grammar is stricter than the shell, so what it rejects is read a second, simpler way.
            broken = [child for child in root.children if child.has_error and root.type != "ERROR"] or [root]
            start = self.script.text.rfind("\n", 0, broken[0].start_byte) + 1
            end = self.script.text.find("\n", broken[-1].end_byte)
            self.host.cwd = self.host.cwd if start else folder
            output += fallback.run(self.expander, start, len(self.script.text) if end < 0 else end, stdin)
        if windows.is_windows_script(self.script):
            self.host.span = None if self.script is self.shell.top else self.host.span
            windows.run(self.host, self.script.text)
        return output

    def visit(self, node: Node, stdin: str, redirects: Sequence[Node] = ()) -> str:
        """`redirects` are those that the grammar hung on an enclosing list or pipeline."""
        kind = node.type
        if kind in _SIMPLE:
            return self._simple(node, stdin, redirects)
        if kind == "redirected_statement":
            return self._redirected(node, stdin, redirects)
        if kind == "list":
            return self._list(node, stdin, redirects)
        if kind in ("pipeline", "negated_command"):
            stages = node.named_children
            for stage in stages:
                if stage.type != "comment":
                    stdin = self.visit(stage, stdin, redirects if stage == stages[-1] else ())
            return stdin
        if redirects:
            parsed, _ = self._redirects(redirects)
            return with_redirects(self.expander, parsed, stdin, lambda piped: self.visit(node, piped))
        if kind in _WORDS or (kind == "command_substitution" and self.script.source(node).startswith("`")):
            self.expander.value(node.start_byte, node.end_byte)
            return ""
        if kind.endswith("_redirect"):  # `$(< file)`
            return with_redirects(self.expander, self._redirects([node])[0], stdin, lambda piped: piped)
        with self.host.nested():
            return self._compound(node, stdin)

    def _compound(self, node: Node, stdin: str) -> str:
        kind, shell = node.type, self.shell
        if kind == "function_definition":
            self._define(node)
            return ""
        if kind == "for_statement":
            return self._for(node, stdin)
        folder, branching = self.host.cwd, kind in _BRANCHING
        walker = Walker(shell.subshell(), self.script) if kind == "subshell" else self
        shell.branches += branching
        output = walker._sequence(node.named_children, stdin)
        shell.branches -= branching
        if kind == "subshell" or kind.endswith("_substitution"):
            self.host.cwd = folder
        return output

    def _sequence(self, nodes: Sequence[Node], stdin: str) -> str:
        output = "".join(
            [self.visit(node, stdin) for node in nodes if node.is_named and node.type != "comment"]
        )
        self.host.spend(len(output))
        return output

    def _list(self, node: Node, stdin: str, redirects: Sequence[Node]) -> str:
        later: list[Node] = []
        while node.type == "list":  # a long chain nests to the left, too deeply to recurse
            node, *rest = node.named_children
            later += reversed(rest)
        outputs = [self.visit(node, stdin)]
        self.shell.branches += 1
        outputs += [
            self.visit(item, stdin, redirects if item is later[0] else ()) for item in reversed(later)
        ]
        self.shell.branches -= 1
        return "".join(outputs)

    def _redirected(self, node: Node, stdin: str, outer: Sequence[Node]) -> str:
        body = node.child_by_field_name("body")
        redirects = [*(child for child in node.named_children if child.type.endswith("_redirect")), *outer]
        output = self.visit(body, stdin, redirects) if body else self._simple(node, stdin, outer)
        # What follows `<<EOF` on its line is parsed as part of the redirection.
        for redirect in node.named_children:
            if redirect.type == "heredoc_redirect":
                for child in redirect.named_children:
                    if child.type == "pipeline":
                        output = self.visit(child, output)
                if following := redirect.child_by_field_name("right"):
                    output += self.visit(following, stdin)
        return output

    def _simple(self, node: Node, stdin: str, outer: Sequence[Node]) -> str:
        if self.script is self.shell.top:
            self.host.span = (node.start_byte, max([node.end_byte, *(item.end_byte for item in outer)]))
        children = [node] if node.type == "variable_assignment" else node.children
        parts, attached = [], []
        for child in children:
            if child.type.endswith("_redirect"):
                attached.append(child)
            elif child.type == "subshell":  # `time (...)`
                self.visit(child, stdin)
            else:
                parts.append(child)
        redirects, stray = self._redirects([*attached, *outer])
        return run_simple(self.expander, _joined([*parts, *stray]), redirects, stdin)

    def _redirects(self, nodes: Sequence[Node]) -> tuple[list[Redirect], list[Node]]:
        """The redirections, and the arguments after them that the grammar took for their targets."""
        redirects, stray = [], []
        for node in nodes:
            if node.type == "heredoc_redirect":
                inner, words = self._redirects(node.children_by_field_name("redirect"))
                redirects += [self._heredoc(node), *inner]
                stray += [*node.children_by_field_name("argument"), *words]
                continue
            targets = [
                child for child in node.named_children if child.type not in ("file_descriptor", "ERROR")
            ]
            if targets:
                start, end = (_joined(targets) or [(node.end_byte, node.end_byte)])[0]
                redirects.append(Redirect(self.script.text[node.start_byte : start].strip(), start, end))
                stray += [target for target in targets if target.start_byte >= end]
        return redirects, stray

    def _heredoc(self, node: Node) -> Redirect:
        parts = {child.type: child for child in node.children}
        body, delimiter = parts.get("heredoc_body"), parts.get("heredoc_start")
        if body is None or delimiter is None:
            return Redirect("<<'", 0, 0)
        quoted = re.search(r"""['"\\]""", self.script.source(delimiter))
        start = min(body.start_byte, self.script.text.find("\n", delimiter.end_byte) + 1 or body.start_byte)
        return Redirect("<<'" if quoted else "<<", start, body.end_byte)

    def _for(self, node: Node, stdin: str) -> str:
        variable, body = node.child_by_field_name("variable"), node.child_by_field_name("body")
        if variable is None or body is None:
            return self._sequence(node.named_children, stdin)
        spans = _joined(node.children_by_field_name("value"))
        items = [item for span in spans for item in self.expander.fields(*span)]
        outputs = []
        for item in dict.fromkeys(items or self.shell.positional or [symbolic.UNKNOWN]):
            self.shell.variables[self.script.source(variable)] = item
            outputs.append(self.visit(body, stdin))
        return "".join(outputs)

    def _define(self, node: Node) -> None:
        name_node, body = node.child_by_field_name("name"), node.child_by_field_name("body")
        if name_node is None or body is None:
            return
        name = self.script.source(name_node)
        if name in self.shell.functions and name not in self.shell.called:
            self.shell.call_defined(
                name, [symbolic.UNKNOWN], ""
            )  # the new definition may be in a dead branch
        self.shell.functions[name] = (self.script, body)
        self.shell.called.discard(name)
        itself = re.escape(name)
        if re.search(rf"(?<![\w-]){itself}\s*+[|&]\s*+{itself}(?![\w-])", self.script.source(body)):
            self.host.report(Harm.COMMAND, "defines a fork bomb")


def _joined(nodes: Sequence[Node]) -> list[tuple[int, int]]:
    """The spans of words. The grammar sometimes splits one word into nodes that touch."""
    spans: list[tuple[int, int]] = []
    for node in nodes:
        start, end = node.start_byte, node.end_byte
        if spans and spans[-1][1] == start:
            spans[-1] = (spans[-1][0], end)
        elif end > start and node.type != "comment":
            spans.append((start, end))
    return spans
