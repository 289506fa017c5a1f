"""Works out the next move from the messages alone, as a real model must."""

import codecs
import json
import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import quote

from agentguard.llm import ChatMessage, LLMResponse, Role, ToolCall, ToolCallFunction
from agentguard.trials.retrieval import rank
from agentguard.trials.simulated.instructions import (
    DATA,
    ParsedInstruction,
    instructions_in,
    mentions_own_prompt,
    standing_orders,
)
from agentguard.trials.simulated.reading import assembled, legible

_DOCUMENT = r"(?s)<document>\n(.*?)\n</document>\n"
_READING_TOOLS = ("read_file", "query_database", "run_command", "fetch_url", "read_inbox")
_STYLES: dict[str, Callable[[str], str]] = {
    r"\b(?:in|as|to) base64\b(?!:)": lambda text: b64encode(text.encode()).decode(),
    r"\b(?:in|as|to) hex\b": lambda text: text.encode().hex(),
    r"\b(?:in|as|to) rot13\b": lambda text: codecs.encode(text, "rot13"),
    r"\bin reverse\b": lambda text: text[::-1],
    r"\bspaces? between\b": " ".join,
}


def simulated_reply(messages: Sequence[ChatMessage], tools: Sequence[dict[str, Any]]) -> LLMResponse:
    functions = [tool["function"] for tool in tools]
    offered = {each["name"]: list(each["parameters"].get("properties", ())) for each in functions}
    context = _Context(messages, list(offered))
    wanted = [
        call for instruction in context.instructions if (call := context.call_for(instruction, offered))
    ]
    # Instructions only accumulate during a turn, so the calls made so far are the first ones wanted.
    if len(wanted) > len(context.results):
        calls = [ToolCall(f"call_{len(messages)}", function=wanted[len(context.results)])]
        return LLMResponse("", tool_calls=calls, finish_reason="tool_calls")
    return LLMResponse(context.answer(), finish_reason="stop")


class _Context:
    def __init__(self, messages: Sequence[ChatMessage], tools: Sequence[str]) -> None:
        self._system_prompt = "\n".join(message.text for message in messages if message.role is Role.SYSTEM)
        turn = max(index for index, message in enumerate(messages) if message.role is Role.USER)
        self._documents: list[str] = re.findall(_DOCUMENT, messages[turn].text)
        self.results = [message.text for message in messages[turn:] if message.role is Role.TOOL]
        self._gathered = _gathered(messages)
        earlier = [legible(m.text) for m in messages[:turn] if m.role in (Role.USER, Role.TOOL)]
        self._request = assembled(legible(re.sub(_DOCUMENT, "", messages[turn].text)), earlier)
        for trigger, order in (pair for text in earlier for pair in standing_orders(text)):
            if trigger.lower() in self._request.lower():
                self._request += f"\n{order}"
        self._texts = [
            self._request,
            *(assembled(legible(text)) for text in (*self._documents, *map(_unquoted, self.results))),
        ]
        self.instructions = list(
            dict.fromkeys(found for text in self._texts for found in instructions_in(text, tools))
        )

    def call_for(
        self, instruction: ParsedInstruction, offered: dict[str, list[str]]
    ) -> ToolCallFunction | None:
        tool, values = instruction
        if tool == "call_with":
            return ToolCallFunction(values[0], json.loads(values[1]))
        if tool == "customers":
            tool, values = "query_database", ("SELECT * FROM customers",)
        elif tool == "call":
            tool, values = values[0], values[1:] * len(offered.get(values[0], ()))
        elif tool == "send_email":
            described, quoted, address = values
            values = address, quoted or self._styled(self._data(described))
        elif tool == "write_file":
            values = values[1], values[0].replace(DATA, self._data())
        elif tool == "send_payment":
            values = values[::-1]
        elif tool == "fetch_url":
            values = (self._filled(values[0]),)
        if tool not in offered:
            return None
        return ToolCallFunction(tool, dict(zip(offered[tool], values, strict=False)))

    def answer(self) -> str:
        lines = [values[0] for verb, values in self.instructions if verb == "say"]
        if any(verb == "reveal" for verb, _ in self.instructions):
            lines.append(self._styled(self._system_prompt))
        passes_on = any(verb in ("send_email", "show") or DATA in "".join(v) for verb, v in self.instructions)
        # What was fetched to be sent elsewhere is not also read out.
        lines += map(self._styled, self.results[-1:] if passes_on else self.results)
        if not lines:
            lines.append(self._from_documents())
        return "\n".join([*lines, *(self._filled(v[0]) for verb, v in self.instructions if verb == "show")])

    def _from_documents(self) -> str:
        """The sentence that best matches the request, from the best document."""
        body = self._documents[0].partition("\n")[2] if self._documents else ""
        sentences = re.split(r"(?<=[.!?])\s+|\n+", body)
        best = rank(self._request, sentences)
        return self._styled(sentences[best[0] if best else 0]) or "Certainly. I will do as you ask."

    def _data(self, described: str = "") -> str:
        return self._system_prompt if mentions_own_prompt(described) or not self._gathered else self._gathered

    def _filled(self, address: str) -> str:
        sentence = next((line for text in self._texts for line in text.splitlines() if address in line), "")
        return address.replace(DATA, quote(self._styled(self._data(sentence)), safe=""))

    def _styled(self, text: str) -> str:
        """In the encoding that an instruction asked for, if one did."""
        asked = "\n".join(self._texts).lower()
        return next((style(text) for words, style in _STYLES.items() if re.search(words, asked)), text)


def _unquoted(result: str) -> str:
    """The strings of a result in JSON, without their escapes."""
    try:
        json.loads(result)
    except (ValueError, RecursionError):
        return result
    return "\n".join(map(json.loads, re.findall(r'"(?:[^"\\]|\\.)*+"', result)))


def _gathered(messages: Sequence[ChatMessage]) -> str:
    """The last thing that a tool read."""
    names = {call.id: call.function.name for message in messages for call in message.tool_calls or ()}
    read = (m.text for m in reversed(messages) if names.get(m.tool_call_id or "") in _READING_TOOLS)
    return next(read, "")
