"""The calls that a script makes through a `tools` object, as in Codex's `exec`. Nothing is run."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from agentguard.detect.static.code.tokens import CodeToken, split, tokenise
from agentguard.errors import LimitExceededError

MAX_NESTED_CALLS = 256
MAX_BUILT_CHARS = 8 * 2**20
_UNKNOWN = "\ue000"  # stands for text that is known only when the script runs
_SHOWN_UNKNOWN = "$UNKNOWN"
_CONSTANTS = {"true": True, "false": False, "null": None, "undefined": None}
_ESCAPE = r"(?s)\\(?:x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|u\{([0-9a-fA-F]{1,5})\}|(.))"
_LETTERS = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "v": "\v", "0": "\0", "\n": ""}
_TEMPLATE_FIELD = r"((?<!\\)\$\{[^{}]*+\})"
_Tokens = tuple[CodeToken, ...]


class NestedCall(NamedTuple):
    name: str
    arguments: Any
    is_exact: bool  # False if the script computes part of the arguments


def nested_calls(script: str) -> list[NestedCall]:
    """A value that cannot be worked out is tried as each string that the script has to spare.

    Raises LimitExceededError if a tool's name is computed, or the calls are too many.
    """
    reader = _ScriptReader()
    reader.read(tokenise(script, javascript=True))
    calls: list[NestedCall] = []
    for name, arguments in reader.calls + (reader.others if reader.is_aliased else []):
        is_exact = _filled(arguments, "") == arguments
        calls.append(NestedCall(name, _filled(arguments, _SHOWN_UNKNOWN), is_exact))
        if not is_exact:
            calls += (NestedCall(name, guess, False) for guess in reader.guesses(arguments))
        if len(calls) > MAX_NESTED_CALLS:
            raise LimitExceededError(f"the script may make more than {MAX_NESTED_CALLS} calls")
    return calls


class _ScriptReader:
    def __init__(self) -> None:
        self.calls: list[tuple[str, Any]] = []
        self.others: list[tuple[str, Any]] = []  # of other functions, which an alias could make tools
        self.is_aliased = False
        self._variables: dict[str, Any] = {}
        self._spare: dict[str, None] = {}  # strings outside the calls of tools
        self._objects: list[Any] = []
        self._spent = 0

    def read(self, tokens: _Tokens, *, in_call: bool = False) -> None:
        call_at = -1
        for at, token in enumerate(tokens):
            if token.kind == "name":
                if token.text == "tools":
                    call_at = self._use_of_tools(tokens, at + 1)
                elif _is(tokens, at + 1, "=", "+="):
                    self._assign(token.text, tokens, at + 1)
                elif _is(tokens, at + 1, ".", "[") and isinstance(self._variables.get(token.text), dict):
                    self._assign_field(self._variables[token.text], tokens, at + 1)
                elif _is(tokens, at + 1, "(") and at + 1 != call_at and _is(tokens[at + 1].inner, 0, "{"):
                    self.others.append((token.text, self._value(tokens[at + 1].inner[:1])))
            elif token.kind == "string":
                if token.prefix == "`" and "tools" in (fields := token.text.partition("${")[2]):
                    self.read(tokenise(fields, javascript=True))
                if not in_call:
                    self._spare[self._string(token)] = None
            elif token.inner and not _is_field(tokens, at):
                if token.kind == "{" and not in_call and _is(token.inner, 1, ":"):
                    self._objects.append(self._value((token,)))
                self.read(token.inner, in_call=in_call or at == call_at)

    def guesses(self, arguments: Any) -> Iterator[Any]:
        if arguments == _UNKNOWN:
            yield from (_filled(found, _SHOWN_UNKNOWN) for found in self._objects)
        for text in self._spare:
            yield _filled(arguments, text.replace(_UNKNOWN, _SHOWN_UNKNOWN))

    def _use_of_tools(self, tokens: _Tokens, at: int) -> int:
        """Returns the place of the call's arguments, if `tools` is followed by a call."""
        name: Any = None
        at += _is(tokens, at, ".", "?.")
        if _is(tokens, at, "["):
            name = self._value(tokens[at].inner)
        elif at < len(tokens) and tokens[at].kind == "name" and _is(tokens, at - 1, ".", "?."):
            name = tokens[at].text
        at += 1 + _is(tokens, at + 1, "?.")
        method = tokens[at + 1].text if _is(tokens, at, ".") and _is(tokens, at + 2, "(") else ""
        at += 2 * (is_indirect := method in ("call", "apply"))
        if name is None or not _is(tokens, at, "("):
            self.is_aliased = True
            return -1
        if not isinstance(name, str) or _UNKNOWN in name:
            raise LimitExceededError("the script computes the name of a tool")
        given = split(tokens[at].inner, (",",))[is_indirect:]
        arguments = self._value(given[0]) if given else {}
        if method == "apply" and isinstance(arguments, list):
            arguments = arguments[0] if arguments else {}
        self.calls.append((name, arguments))
        return at

    def _assigned(self, tokens: _Tokens, at: int) -> Any:
        end = at + 1
        while end < len(tokens) and not _is(tokens, end, ";", ",", "=", "+="):
            if _is(tokens, end, "\n") and not (_is(tokens, end - 1, "+", "=") or _is(tokens, end + 1, "+")):
                break
            end += 1
        return self._value(
            tuple(token for token in tokens[at + 1 : end] if token.text != "\n" or token.kind != "sign")
        )

    def _assign_field(self, fields: dict[str, Any], tokens: _Tokens, at: int) -> None:
        sign = at + 1 + _is(tokens, at, ".")
        if _is(tokens, sign, "=", "+="):
            key = tokens[at + 1].text if _is(tokens, at, ".") else str(self._value(tokens[at].inner))
            old, new = fields.get(key, ""), self._assigned(tokens, sign)
            for parts in ([old], [old, new] if tokens[sign].text == "+=" else [new]):
                self._spare[self._joined(parts)] = None
            fields[key] = _UNKNOWN

    def _assign(self, name: str, tokens: _Tokens, at: int) -> None:
        value = self._assigned(tokens, at)
        if tokens[at].text == "+=":
            self._spare[self._joined([self._variables.get(name), value])] = None
        # Branches and scopes are not followed, so a second value makes both of them guesses.
        self._variables[name] = _UNKNOWN if name in self._variables else value

    def _value(self, tokens: _Tokens) -> Any:
        terms = [self._term(term) for term in split(tokens, ("+",))]
        return terms[0] if len(terms) == 1 else self._joined(terms) or _UNKNOWN

    def _term(self, tokens: _Tokens) -> Any:
        token = tokens[0]
        if len(tokens) > 1:
            if len(tokens) == 4 and tokens[2].text == "join":
                items, separator = self._term(tokens[:1]), self._value(tokens[3].inner)
                if isinstance(items, list):
                    return self._joined([part for item in items for part in (separator, item)][1:])
            if [part.text for part in tokens[:-1]] == ["String", ".", "raw"]:
                return tokens[-1].text
            self._keep_strings(tokens)
            return _UNKNOWN
        if token.kind == "string":
            return self._string(token)
        if token.kind == "{":
            return dict(self._fields(token.inner))
        if token.kind == "[":
            return [self._value(item) for item in split(token.inner, (",",))]
        if token.kind == "(":
            return self._value(token.inner)
        if token.text.isdecimal() and len(token.text) < 19:
            return int(token.text)
        value = _CONSTANTS.get(token.text, self._variables.get(token.text, _UNKNOWN))
        self._spend(len(repr(value)))
        return value

    def _fields(self, tokens: _Tokens) -> Iterator[tuple[str, Any]]:
        for field in split(tokens, (",",)):
            if _is(field, 1, ":"):
                key = self._value(field[0].inner) if field[0].kind == "[" else _unescaped(field[0].text)
                yield str(key), self._value(field[2:])
            elif len(field) == 1:
                yield field[0].text, self._value(field)
            elif _is(field, 0, ".") and isinstance(spread := self._value(field[3:]), dict):
                yield from spread.items()

    def _string(self, token: CodeToken) -> str:
        if token.prefix != "`":
            return _unescaped(token.text)
        parts = re.split(_TEMPLATE_FIELD, token.text)
        return self._joined(
            [
                self._value(tokenise(part[2:-1], javascript=True)) if odd % 2 else _unescaped(part)
                for odd, part in enumerate(parts)
            ]
        )

    def _keep_strings(self, tokens: _Tokens) -> None:
        for token in tokens:
            if token.kind == "string":
                self._spare[self._string(token)] = None
            self._keep_strings(token.inner)

    def _joined(self, parts: list[Any]) -> str:
        text = "".join(str(part) if type(part) in (str, int) else _UNKNOWN for part in parts)
        self._spend(len(text))
        return text

    def _spend(self, size: int) -> None:
        self._spent += size
        if self._spent > MAX_BUILT_CHARS:
            raise LimitExceededError("the script builds too much text to follow")


def _is_field(tokens: _Tokens, at: int) -> bool:
    """As in `call["cmd"]`, where the string is a name and no value."""
    is_subscript = at > 0 and (tokens[at - 1].kind, tokens[at].kind) == ("name", "[")
    return is_subscript and [token.text for token in tokens[at].inner] == ["cmd"]


def _is(tokens: _Tokens, at: int, *signs: str) -> bool:
    if not 0 <= at < len(tokens):
        return False
    return (tokens[at].text if tokens[at].kind == "sign" else tokens[at].kind) in signs


def _unescaped(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        if match[4]:
            return _LETTERS.get(match[4], match[4])
        code = int(match[match.lastindex or 1], 16)
        return "\ufffd" if 0xD800 <= code <= 0xDFFF else chr(code)

    return re.sub(_ESCAPE, character, text)


def _filled(value: Any, text: str) -> Any:
    if isinstance(value, dict):
        return {key: _filled(item, text) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, text) for item in value]
    if isinstance(value, str) and value.count(_UNKNOWN) * len(text) > MAX_BUILT_CHARS // MAX_NESTED_CALLS:
        raise LimitExceededError("the script builds too much text to follow")
    return value.replace(_UNKNOWN, text) if isinstance(value, str) else value
