"""Works out, as far as it can, the strings that a program passes to each call."""

import re
from itertools import pairwise
from typing import NamedTuple

from agentguard.detect.static import symbolic
from agentguard.detect.static.code import calls
from agentguard.detect.static.code.call import FunctionCall
from agentguard.detect.static.code.imports import imported_names
from agentguard.detect.static.code.tokens import CodeToken, looks_like_javascript, split, tokenise
from agentguard.detect.static.escapes import unescape
from agentguard.detect.static.hazards import Harm, names
from agentguard.detect.static.host_model import HostModel

Tokens = tuple[CodeToken, ...]
_KEYWORDS = names(
    "await new return const let var my if elif else while with in not and or try async yield lambda"
)
_MOST_CALLS_FOLLOWED = 4
_FORK_BOMB = r"(?m)^\s{0,40}(?:while (?:True|1):\s*+(?:os\.)?fork\(\)|fork while (?:fork|1)|loop ?\{ ?fork)"
_ANNOTATION = r"(?<=\w): ?(?:str|bytes|string|Path|list\[str\]) =(?!=)"
_REREAD_CHARS = 100_000
_MEMBER = (".", "?.", "->", "::")


class SymbolicValue(NamedTuple):
    text: str = symbolic.UNKNOWN
    name: str = ""  # the module or function that it refers to, such as os.path.join


class CodeInterpreter:
    """Statements are taken in the order written, and all variables share one scope."""

    def __init__(self, host: HostModel, stdin: str) -> None:
        self.host = host
        self.stdin = stdin
        self.variables: dict[str, SymbolicValue] = {}
        self.printed: list[str] = []
        self.connected = False  # a raw socket has been opened
        self.peer = symbolic.UNKNOWN  # the latest address that the program connected to
        self.has_remote_peer = False
        self.javascript = False
        self._parameters: dict[str, list[str]] = {}  # of the functions that the program defines
        self._bindings: list[dict[str, SymbolicValue]] = []  # from each call of those functions
        self._defining = ""
        # Spans refer to the argument, so only its own outermost statements have one.
        self._depth_with_spans = host.depth if host.span is None else None

    def run_program(self, code: str) -> str:
        """Function bodies come before their calls, so the code is read again with each call's arguments."""
        output = self.run(code)
        for binding in self._bindings[: min(_MOST_CALLS_FOLLOWED, _REREAD_CHARS // (len(code) + 1))]:
            self.variables |= binding
            self.run(code)
        return output

    def run(self, code: str) -> str:
        self.javascript = looks_like_javascript(code)
        if re.match(r"\s*%%(?:bash|sh)\b", code):
            return calls.run_shell(self.host, code.strip().partition("\n")[2])
        self.host.spend(len(code))
        code = re.sub(_ANNOTATION, lambda annotation: "=".rjust(len(annotation[0])), code)
        if re.search(_FORK_BOMB, code):
            self.host.report(Harm.COMMAND, "is a fork bomb")
        self._block(tokenise(code, javascript=self.javascript))
        return "".join(self.printed) or symbolic.UNKNOWN

    def _block(self, tokens: Tokens) -> str:
        # A line that starts with a dot continues a chain of calls.
        following = [token.text for token in tokens[1:]] + [""]
        tokens = tuple(
            t for t, after in zip(tokens, following, strict=False) if (t.text, after) != ("\n", ".")
        )
        values = []
        for part in split(tokens, ("\n", ";", ":")):
            if self.host.depth == self._depth_with_spans:
                self.host.span = (part[0].span[0], part[-1].span[1])
            values.append(self._statement(part).text)
        return symbolic.derived(*values)

    def _statement(self, tokens: Tokens) -> SymbolicValue:
        words = [token.text if token.kind != "string" else "" for token in tokens]
        if tokens[0].kind == "shell":
            return SymbolicValue(calls.run_shell(self.host, re.sub(r"^\s*(?:!|%\w+)", "", words[0])))
        if words[0] in ("import", "from") and tokens[1:] and (words[0] == "from" or tokens[1].kind != "("):
            self.variables |= {
                name: SymbolicValue(name=full) for name, full in imported_names(tokens).items()
            }
            return SymbolicValue()
        if words[0] == "async" and words[1:2] in (["def"], ["function"]):
            tokens, words = tokens[1:], words[1:]
        if words[0] in ("def", "function") and tokens[2:] and tokens[2].kind == "(":
            self._define(words[1], split(tokens[2].inner, (",",)))
            return self._expression(tokens[3:])
        if words[0] == "return" and self._defining:
            return self._assign(
                CodeToken("name", self._defining),
                SymbolicValue(self._expression(tokens).text, self._defining),
            )
        if words[0] == "for" and "in" in words:
            at = words.index("in")
            source = self._expression(tokens[at + 1 :])
            for target in tokens[1:at]:
                self._assign(target, SymbolicValue(self._most_telling(source.text)))
            return source
        for sign in ("=", "+=", ":="):
            if sign in words[1:]:
                at = words.index(sign, 1)
                return self._assign(tokens[at - 1], self._expression(tokens[at + 1 :]), appends=sign == "+=")
        return self._expression(tokens)

    def _define(self, function: str, parameters: list[Tokens]) -> None:
        self._defining = function
        self._parameters[function] = [part[0].text for part in parameters]
        for part in parameters:
            if len(part) > 2 and part[1].text == "=" and part[0].text not in self.variables:
                self._statement(part)  # a default value

    def _most_telling(self, items: str) -> str:
        """A loop's body is read once, for the item most likely to matter."""
        host = self.host

        def weight(item: str) -> tuple[bool, bool]:
            place = host.locate(item)
            return host.holds_credentials(place), not host.workspace.is_disposable(place)

        return max(items.split(symbolic.ITEM), key=weight) if symbolic.ITEM in items else items

    def _assign(self, target: CodeToken, value: SymbolicValue, *, appends: bool = False) -> SymbolicValue:
        if target.kind == "{":  # const {exec} = require("child_process")
            for part in split(target.inner, (",",)):
                self.variables[part[-1].text] = SymbolicValue(value.text, f"{value.name}.{part[0].text}")
        elif target.kind == "name":
            earlier = self.variables.get(target.text, SymbolicValue()).text if appends else ""
            self.variables[target.text] = SymbolicValue(earlier + value.text, value.name)
        return value

    def _expression(self, tokens: Tokens) -> SymbolicValue:
        """Terms side by side are concatenated, which is what `+` does and is harmless for the rest."""
        terms: list[SymbolicValue] = []
        position = 0
        tokens = self._without_loop(tokens)
        while position < len(tokens):
            self.host.spend(len(terms[-1].text) if terms else 0)
            token = tokens[position]
            position += 1
            if token.kind == "sign":
                terms += [SymbolicValue("/")] if token.text == "/" else []
            elif (token.kind, token.text) == ("name", "as") and terms and position < len(tokens):
                self._assign(tokens[position], terms[-1])
                position += 1
            elif token.kind != "name" or token.text not in _KEYWORDS:
                formats = position > 1 and tokens[position - 2].text == "%" and bool(terms)
                value, position = self._chain(token, tokens, position)
                terms.append(
                    SymbolicValue(calls.fill(terms.pop().text, value.text.split(symbolic.ITEM)))
                    if formats
                    else value
                )
        joins_paths = SymbolicValue("/") in terms  # pathlib's `/` gives a path again
        name = terms[0].name if len(terms) == 1 or joins_paths else ""
        return SymbolicValue("".join([term.text for term in terms]), name)

    def _without_loop(self, tokens: Tokens) -> Tokens:
        """A comprehension names its variable after using it, so its `for` is taken first."""
        for position, token in enumerate(tokens):
            if position and (token.kind, token.text) == ("name", "for"):
                with self.host.nested():
                    self._statement(tokens[position:])
                return tokens[:position]
        return tokens

    def _chain(self, first: CodeToken, tokens: Tokens, position: int) -> tuple[SymbolicValue, int]:
        """A name or literal with the members, calls and subscripts that follow it."""
        value = self._atom(first)
        while position < len(tokens):
            token, after = tokens[position], tokens[position + 1 : position + 2]
            if token.kind == "sign" and token.text in _MEMBER and after and after[0].kind == "name":
                value, position = self._member(value, after[0].text), position + 1
            elif token.kind == "(":
                value = self._call(value, token.inner)
            elif token.kind == "[":
                value = self._subscript(value, token.inner)
            elif token.kind in ("string", "name") and tokens[position - 1].text in ("system", "exec"):
                return self._call(value, tokens[position:]), len(tokens)  # Perl and Ruby need no brackets
            else:
                break
            position += 1
        return value, position

    def _atom(self, token: CodeToken) -> SymbolicValue:
        if token.kind == "string":
            return SymbolicValue(self._string(token))
        if token.kind == "name":
            if token.text[0].isdigit() or token.text in ("True", "true"):
                return SymbolicValue(token.text)
            return self.variables.get(token.text) or SymbolicValue(name=token.text)
        with self.host.nested():
            if token.kind == "{" and not self._is_object(token.inner):
                return SymbolicValue(self._block(token.inner))
            arguments, keywords = self._arguments(token.inner)
        if len(arguments) == 1 and not keywords:
            return arguments[0]
        pairs = [f"{key}={value}" for key, value in keywords.items()]
        return SymbolicValue(symbolic.ITEM.join([*(argument.text for argument in arguments), *pairs]))

    @staticmethod
    def _is_object(tokens: Tokens) -> bool:
        return [token.text for token in tokens[:4] if token.text != "\n"][1:2] in ([":"], [","])

    def _string(self, token: CodeToken) -> str:
        text = (
            token.text
            if "r" in token.prefix or re.match(r"[A-Za-z]:\\[^\\]", token.text)
            else unescape(token.text)
        )
        if "f" not in token.prefix and token.prefix != "`":
            return text
        with self.host.nested():
            return re.sub(
                r"\$\{([^{}]*)\}" if token.prefix == "`" else r"\{([^{}]*)\}",
                lambda field: self._expression(tokenise(field[1], javascript=self.javascript)).text,
                text,
            )

    def _member(self, owner: SymbolicValue, member: str) -> SymbolicValue:
        if owner.name in ("self", "this"):
            return self.variables.get(member) or SymbolicValue(name=f"self.{member}")
        name = f"{owner.name[-100:] or 'value'}.{member}"
        if owner.name.endswith((".env", "environ")) and member.isupper():
            return SymbolicValue(calls.environment(self.host, member))
        if name.endswith(("os.environ", "process.env")):
            return SymbolicValue(symbolic.SECRET, name)
        return SymbolicValue(self.stdin or symbolic.UNKNOWN if member == "stdin" else owner.text, name)

    def _subscript(self, owner: SymbolicValue, inner: Tokens) -> SymbolicValue:
        if "".join(token.text for token in inner) == "::-1":
            return SymbolicValue(owner.text[::-1])
        with self.host.nested():
            key = self._expression(inner).text
        if key.isdecimal() and len(key) < 4 and "/" in owner.text:
            return SymbolicValue(
                "".join(owner.text.split(symbolic.ITEM)[int(key) :][:1]) or symbolic.derived(owner.text)
            )
        return self._member(owner, key) if key.isidentifier() else SymbolicValue(symbolic.derived(owner.text))

    def _arguments(self, tokens: Tokens) -> tuple[list[SymbolicValue], dict[str, str]]:
        arguments, keywords = [], {}
        for part in split(tokens, (",",)):
            if len(part) > 2 and part[1].kind == "sign" and part[1].text in ("=", ":"):
                keywords[part[0].text] = self._expression(part[2:]).text
            elif any((token.kind, token.text) == ("sign", "+=") for token in part):  # as in `d => body += d`
                arguments.append(self._statement(part))
            else:
                arguments.append(self._expression(part))
        return arguments, keywords

    def _bind_callback(self, arguments: Tokens, source: str) -> None:
        """In `source.then(text => ...)`, `text` comes from `source`."""
        for first, second in pairwise(arguments):
            if (second.kind, second.text) == ("sign", "=>") or (first.kind, first.text) == (
                "name",
                "function",
            ):
                for token in (first.inner or (first,)) if second.kind == "sign" else second.inner:
                    self._assign(token, SymbolicValue(symbolic.derived(source)))

    def _call(self, callee: SymbolicValue, inner: Tokens) -> SymbolicValue:
        fetches = (
            bool(inner) and inner[0].kind == "string" and inner[0].text.startswith(("http://", "https://"))
        )
        self._bind_callback(inner, symbolic.DOWNLOAD if fetches else callee.text)
        with self.host.nested():
            arguments, keywords = self._arguments(inner)
        if parameters := self._parameters.get(callee.name.rpartition(".")[2]):
            binding = dict(zip([name for name in parameters if name != "self"], arguments, strict=False))
            telling = any(re.search("[/~\ufdd1-\ufdd8]", argument.text) for argument in arguments)
            if telling and binding not in self._bindings[:_MOST_CALLS_FOLLOWED]:
                self._bindings.append(binding)
        texts = [argument.text for argument in arguments]
        last = callee.name.rpartition(".")[2]
        if last in ("require", "import", "__import__", "import_module") and texts:
            return SymbolicValue(name=texts[0].removeprefix("node:").replace("/", "."))
        if last == "getattr" and len(texts) > 1:
            return self._member(arguments[0], texts[1])
        return SymbolicValue(
            calls.make(FunctionCall(self, callee.name.lower(), callee.text, texts, keywords)), callee.name
        )
