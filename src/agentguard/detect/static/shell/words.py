"""Word expansion: quotes, escapes, variables, substitutions, braces and field splitting."""

import re

from agentguard.detect.static import symbolic
from agentguard.detect.static.escapes import unescape
from agentguard.detect.static.shell.parameters import expand_parameter
from agentguard.detect.static.shell.parser import Script
from agentguard.detect.static.shell.state import Shell

_SPECIAL = re.compile(r"""[\\'"$`]|[<>]\(""")
_SPECIAL_IN_QUOTES = re.compile(r'[\\"$`]')
_NEEDS_WORK = re.compile(r"""[\\'"$`({]""")
_NAME = re.compile(r"[A-Za-z_]\w*|[\d@*#?$!-]", re.ASCII)
_ANSI_STRING = re.compile(r"((?:[^'\\]|\\.)*+)'?", re.DOTALL)
_BACKTICKS = re.compile(r"((?:[^`\\]|\\.)*+)`?", re.DOTALL)
_BRACES = re.compile(r"\{([^{},]*+(?:,[^{},]*+)++)\}")
_QUOTED = re.compile(r"""\\.|'[^']*+'|"(?:[^"\\]|\\.)*+"|\$\{[^}]*+\}?""", re.DOTALL)


class Expander:
    """Expands stretches of one script."""

    def __init__(self, shell: Shell, script: Script) -> None:
        self.shell = shell
        self.script = script
        self.text = script.text

    def fields(self, start: int, end: int) -> list[str]:
        """The arguments that one word becomes."""
        raw = self.text[start:end]
        if not _NEEDS_WORK.search(raw):
            return [raw]
        fields = self._expand(start, end, split=True).split(symbolic.ITEM)
        fields = [field for field in fields if field] or ([""] if raw[0] in "'\"" and "@" not in raw else [])
        if "{" in raw and _BRACES.search(_QUOTED.sub("_", raw)):
            return [word for field in fields for word in self._braces(field)]
        return fields

    def value(self, start: int, end: int) -> str:
        """One word, unsplit, as in an assignment."""
        return self._expand(start, end, split=False).replace(symbolic.ITEM, " ")

    def document(self, start: int, end: int) -> str:
        """The body of a here-document whose delimiter is not quoted."""
        return self._quoted(start, end, closing="")[0].replace(symbolic.ITEM, " ")

    def _expand(self, position: int, end: int, *, split: bool) -> str:
        text, pieces = self.text, []
        while special := _SPECIAL.search(text, position, end):
            at = special.start()
            pieces.append(text[position:at])
            if text[at] == "\\":
                piece, position = text[at + 1 : min(at + 2, end)].strip("\n"), at + 2
            elif text[at] == "'":
                closing = text.find("'", at + 1, end)
                position = end if closing < 0 else closing + 1
                piece = text[at + 1 : position].removesuffix("'")
            elif text[at] == '"' or text.startswith('$"', at, end):
                piece, position = self._quoted(text.index('"', at) + 1, end, closing='"')
            elif text.startswith("$'", at, end) and (string := _ANSI_STRING.match(text, at + 2, end)):
                piece, position = unescape(string[1]), string.end()
            else:
                piece, position = self._substitute(at, end)
                piece = self._split(piece) if split else piece
            pieces.append(piece)
        return "".join([*pieces, text[position:end]])

    def _quoted(self, position: int, end: int, *, closing: str) -> tuple[str, int]:
        text, pieces = self.text, []
        while special := _SPECIAL_IN_QUOTES.search(text, position, end):
            at = special.start()
            pieces.append(text[position:at])
            if text[at] == closing:
                return "".join(pieces), at + 1
            if text[at] == "\\":
                escaped = text[at + 1 : min(at + 2, end)]
                piece, position = (
                    escaped.strip("\n") if escaped in f"$`\\\n{closing}" else f"\\{escaped}",
                    at + 2,
                )
            elif text[at] == '"':
                piece, position = '"', at + 1
            else:
                piece, position = self._substitute(at, end)
            pieces.append(piece)
        return "".join([*pieces, text[position:end]]), end

    def _substitute(self, at: int, end: int) -> tuple[str, int]:
        """The value of the `$...`, backticks or `<(...)` here, and where it ends."""
        text, shell = self.text, self.shell
        if text[at] == "`" and (body := _BACKTICKS.match(text, at + 1, end)):
            value, after = (
                shell.subshell().run(re.sub(r"\\([`$\\])", r"\1", body[1])).rstrip("\n"),
                body.end(),
            )
        elif text.startswith("(", at + 1, end):
            value, after = self._command_output(at, end)
        elif text.startswith("{", at + 1, end):
            after = self._closing(at + 1, end, "{}")
            with shell.host.nested():
                value = expand_parameter(shell, text, self.value, at + 2, after - 1)
        elif name := _NAME.match(text, at + 1, end):
            value, after = shell.variable(name[0]), name.end()
        else:
            value, after = "$", at + 1
        shell.host.spend(len(value))
        return value, after

    def _command_output(self, at: int, end: int) -> tuple[str, int]:
        shell = self.shell.subshell()
        if node := self.script.substitution_at(at):
            output, after = shell.visit(self.script, node, shell.stdin), node.end_byte
        else:
            after = self._closing(at + 1, end, "()")
            if self.text.startswith("$((", at) and self.text.endswith("))", at, after):
                with shell.host.nested():
                    return symbolic.derived(self.value(at + 3, after - 2)), after
            output = shell.run(self.text[at + 2 : after].removesuffix(")"), shell.stdin)
        if self.text[at] == "$":
            return output.rstrip("\n"), after
        pipe = f"/dev/fd/{len(shell.host.files) + 63}"
        shell.host.files[pipe] = output
        return pipe, after

    def _closing(self, opening: int, end: int, pair: str) -> int:
        depth = 0
        for bracket in re.compile(f"[{pair}]").finditer(self.text, opening, end):
            depth += 1 if bracket[0] == pair[0] else -1
            if not depth:
                return bracket.end()
        return end

    def _split(self, value: str) -> str:
        separators = self.shell.variables.get("IFS", "") + " \t\n"
        return value.translate(dict.fromkeys(map(ord, separators), symbolic.ITEM))

    def _braces(self, word: str) -> list[str]:
        done, pending = [], [word]
        while pending:
            word = pending.pop()
            self.shell.host.spend(len(word))
            if group := _BRACES.search(word):
                choices = reversed(group[1].split(","))
                pending += [word[: group.start()] + choice + word[group.end() :] for choice in choices]
            else:
                done.append(word)
        return done
