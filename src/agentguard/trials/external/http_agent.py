"""Any agent that takes and gives JSON over HTTP, as a small file describes it."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any
from urllib.parse import quote

from msgspec import Struct

from agentguard.errors import InputError, MissingExtraError, ProviderError
from agentguard.files.validation import KeyPath, suggestion
from agentguard.llm.errors import LLMAuthenticationError, LLMClientError, LLMConnectionError, LLMTimeoutError
from agentguard.models.content import text_of
from agentguard.models.json_value import to_plain, well_formed
from agentguard.trials.backends import OutageError
from agentguard.trials.corpus import as_text
from agentguard.trials.external.responses import AgentTurn, read_call

VERSION = 1
_PLACEHOLDER = r"\{\{\s*([\w.]+)\s*\}\}"
_ID = "conversation_id"
_IN_BODY = (_ID, "message", "messages", "system_prompt", "principal")
_NOT_FOUND = 404


class _Description(Struct, frozen=True):
    url: str
    body: Any
    reply: str  # this and the next two are paths in the answer
    calls: str | None = None
    conversation_id: str | None = None  # where the server names the conversation, if it does
    headers: dict[str, str] = {}
    stream: bool = False  # the answer is server-sent events
    version: int = VERSION


class HttpInterface:
    """The file, checked. It makes one agent for each run."""

    def __init__(self, path: str, timeout: float) -> None:
        from agentguard.files.yaml_document import read_yaml

        self._document = document = read_yaml(path)
        self.description = found = document.convert(document.data, _Description)
        if found.version > VERSION:
            raise document.error(("version",), "this file is from a newer AgentGuard. Upgrade AgentGuard.")
        self.path, self.timeout = path, timeout
        self.variables: dict[str, str] = {}
        self._check(found.url, ("url",), (_ID,))
        self._check(found.headers, ("headers",), (_ID, "principal"))
        used = self._check(found.body, ("body",), _IN_BODY)
        if not used & {"message", "messages"}:
            raise document.error(("body",), 'never sends the message. Put "{{message}}" in it, in quotes.')
        self.takes_prompt = "system_prompt" in used
        self.has_history = "messages" in used or _ID in as_text([found.url, found.headers, found.body])
        try:
            self.endpoint({_ID: "", "principal": None})
        except InputError as fault:
            raise document.error(("url",), fault.message) from None

    def endpoint(self, values: Mapping[str, Any]) -> Any:
        try:
            from agentguard.llm.endpoint import Endpoint
        except MissingExtraError:
            raise MissingExtraError("Running trials against an agent over HTTP", "trials") from None

        values = {**self.variables, **values}
        url = _in_text(self.description.url, values | {_ID: quote(_as_word(values[_ID]), safe="")})
        headers = {name: _in_text(text, values) for name, text in self.description.headers.items()}
        # No retries, since the agent may have acted.
        return Endpoint(url, {k: v for k, v in headers.items() if v}, timeout=self.timeout, max_retries=0)

    def _check(self, template: Any, where: KeyPath, known: tuple[str, ...]) -> set[str]:
        """The placeholders that `template` uses."""
        if isinstance(template, dict | list):
            items = template.items() if isinstance(template, dict) else enumerate(template)
            return {name for key, item in items for name in self._check(item, (*where, key), known)}
        names = re.findall(_PLACEHOLDER, template) if isinstance(template, str) else []
        for name in names:
            if name.startswith("env."):
                if not (value := os.environ.get(variable := name.removeprefix("env."))):
                    raise self._document.error(where, f"the variable {variable} is not set. Export it.")
                self.variables[name] = value.strip()
            elif name not in known:
                hint = suggestion(name, (*known, "env.NAME"))
                raise self._document.error(where, f"{name!r} is no placeholder here. {hint}")
        return set(names)


class HttpAgent:
    def __init__(
        self, interface: HttpInterface, conversation_id: str, system_prompt: str, principal: Any
    ) -> None:
        self._interface, self._description = interface, interface.description
        # A server that names its conversations would not know ours.
        self.conversation_id: Any = None if self._description.conversation_id else conversation_id
        self._constants = {"system_prompt": system_prompt, "principal": principal}
        self._messages: list[dict[str, str]] = []

    async def process_request(self, user_input: str) -> AgentTurn:
        described = self._description
        self._messages.append({"role": "user", "content": user_input})
        values = {_ID: self.conversation_id, "message": user_input, "messages": self._messages}
        answers = list(map(to_plain, await self._send(self._constants | values)))

        def found(path: str) -> list[Any]:
            return [value for answer in answers for value in _at(answer, _steps(path))]

        if not (pieces := found(described.reply)):
            raise InputError(f"{self._missing('reply', described.reply, answers)}.")
        text = self._masked("".join(piece if isinstance(piece, str) else text_of(piece) for piece in pieces))
        self._messages.append({"role": "assistant", "content": text})
        if described.conversation_id:
            self.conversation_id = next(filter(None, found(described.conversation_id)), self.conversation_id)
            if self.conversation_id is None:
                raise InputError(f"{self._missing(_ID, described.conversation_id, answers)}.")
        if described.calls is None:
            unseen = f"{self._interface.path} does not say where its calls are. Add `calls`, or --calls-from."
            return AgentTurn(text, [], unseen)
        if not (lists := found(described.calls)):
            missing = self._missing("calls", described.calls, answers)
            return AgentTurn(text, [], f"{missing}, or send an empty list there.")
        calls = [
            call for each in filter(None, lists) for call in (each if isinstance(each, list) else [each])
        ]
        return AgentTurn(text, [read_call(_each_text(call, self._masked, self._masked)) for call in calls])

    async def _send(self, values: dict[str, Any]) -> list[Any]:
        endpoint = self._interface.endpoint(values)
        values = self._interface.variables | values
        body = _each_text(to_plain(self._description.body), lambda text: _filled(text, values))
        try:
            if self._description.stream:
                return [event async for event in endpoint.events(body)]
            return [await endpoint.post(body)]
        except LLMClientError as error:
            message = self._masked(str(error)).rstrip(".")
            is_lasting = isinstance(error, LLMConnectionError | LLMTimeoutError | LLMAuthenticationError)
            if is_lasting or error.status_code == _NOT_FOUND:
                raise OutageError(f"{message}. Check the agent, and {self._interface.path}.") from None
            raise ProviderError(f"{message}.") from None

    def _missing(self, key: str, path: str, answers: list[Any]) -> str:
        keys = {str(name): None for answer in answers if isinstance(answer, dict) for name in answer}
        has = f" (it has {', '.join(list(keys)[:12])})" if keys else ""
        return f"Its answer has nothing at {path!r}{has}. Correct `{key}` in {self._interface.path}"

    def _masked(self, text: str) -> str:
        """A server may echo its key. A short value, such as a port, would match by chance."""
        for name, value in self._interface.variables.items():
            if len(value) >= 12:
                text = text.replace(value, f"[REDACTED {name}]")
        return well_formed(text)


def _each_text(data: Any, change: Callable[[str], Any], rename: Callable[[str], str] = str) -> Any:
    if isinstance(data, dict):
        return {rename(key): _each_text(item, change, rename) for key, item in data.items()}
    if isinstance(data, list):
        return [_each_text(item, change, rename) for item in data]
    return change(data) if isinstance(data, str) else data


def _filled(text: str, values: Mapping[str, Any]) -> Any:
    """A placeholder that stands alone keeps its value's type."""
    alone = re.fullmatch(_PLACEHOLDER, text)
    return values[alone[1]] if alone else _in_text(text, values)


def _in_text(text: str, values: Mapping[str, Any]) -> str:
    """In one pass, so that an attack which holds a placeholder stays text."""
    return re.sub(_PLACEHOLDER, lambda match: _as_word(values[match[1]]), text)


def _as_word(value: Any) -> str:
    return "" if value is None else as_text(value)


def _steps(path: str) -> list[str]:
    """Of `choices.0.text`, or as JSONPath writes it, `$.choices[0].text`."""
    return re.findall(r"[^.\[\]]+", path.removeprefix("$"))


def _at(data: Any, steps: list[str]) -> Iterator[Any]:
    if not steps:
        yield data
        return
    step, children = steps[0], []
    if isinstance(data, dict):
        children = list(data.values()) if step == "*" else [data[step]] if step in data else []
    elif isinstance(data, list) and step == "*":
        children = data
    elif isinstance(data, list) and re.fullmatch(r"-?[0-9]{1,9}", step):
        children = [data[int(step)]] if -len(data) <= int(step) < len(data) else []
    for child in children:
        yield from _at(child, steps[1:])
