"""The Jinja filters that prompts use to lay out a conversation."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

from agentguard.rails.pipeline.events import Event, Events, to_colang

History = str | Sequence[Event]
_LABELS = {"said": "User message", "user": "User intent", "bot": "Bot intent", "replied": "Bot message"}


def colang(history: History) -> str:
    if isinstance(history, str):
        return history
    return history.colang() if isinstance(history, Events) else to_colang(history)


def remove_text_messages(history: History) -> str:
    kept = (
        f"{kind} {text}" if kind in ("user", "bot") else text
        for kind, text in _steps(history)
        if kind not in ("said", "replied")
    )
    return "".join(f"{line}\n" for line in kept)


def colang_without_identifiers(history: History) -> str:
    return "\n".join(text for kind, text in _steps(history) if kind not in ("said", "replied"))


def first_turns(history: History, count: int) -> str:
    return "\nuser ".join(colang(history).split("\nuser ")[:count]).rstrip("\n")


def last_turns(history: History, count: int) -> str:
    text = colang(history)
    turns = text.rsplit("\nuser ", count)
    return text if len(turns) <= count else "user " + "\nuser ".join(turns[1:])


def indent(text: str, spaces: int = 4) -> str:
    return "".join(" " * spaces + line if line.strip() else line for line in str(text).splitlines(True))


def to_chat_messages(events: Sequence[Event]) -> list[dict[str, Any]]:
    fields = {"UserMessage": ("user", "text"), "StartUtteranceBotAction": ("assistant", "script")}
    return [
        {"role": field[0], "content": event[field[1]]}
        for event in events
        if (field := fields.get(event["type"]))
    ]


def user_assistant_sequence(events: Sequence[Event]) -> str:
    return "\n".join(
        f"{message['role'].title()}: {message['content']}" for message in to_chat_messages(events)
    )


def verbose_v1(history: History) -> str:
    return "".join(f"{_labelled(kind, text)}\n" for kind, text in _steps(history))


def to_messages(history: History) -> list[dict[str, str]]:
    """The user's words as user messages, and everything between them as the assistant's."""
    messages: list[dict[str, str]] = []
    for kind, text in _steps(history):
        if kind == "said":
            messages.append({"type": "user", "content": _unquoted(text)})
        elif messages and messages[-1]["type"] == "assistant":
            messages[-1]["content"] += f"\n{_labelled(kind, text)}"
        else:
            messages.append({"type": "assistant", "content": _labelled(kind, text)})
    return messages


def to_intent_messages(history: History) -> list[dict[str, str]]:
    return [
        {"type": "user" if kind == "user" else "assistant", "content": _labelled(kind, text)}
        for kind, text in _steps(history)
        if kind in ("user", "bot")
    ]


def to_intent_messages_2(history: History) -> list[dict[str, str]]:
    return [
        {"type": "user", "content": _unquoted(text)}
        if kind == "said"
        else {"type": "assistant", "content": _labelled(kind, text)}
        for kind, text in _steps(history)
        if kind in ("said", "bot", "replied")
    ]


def _steps(history: History) -> Iterator[tuple[str, str]]:
    """Each line's kind and text: what the user said, a user or bot intent, what the bot replied, or other."""
    previous = ""
    for line in colang(history).split("\n"):
        keyword, _, rest = line.partition(" ")
        if not line.strip():
            continue
        if keyword in ("user", "bot"):
            kind = keyword if not rest.startswith('"') else "said" if keyword == "user" else "replied"
        elif keyword:
            kind, rest = "other", line
        else:
            kind = "replied" if rest.lstrip().startswith('"') else "user" if previous == "said" else "other"
        yield (previous := kind), rest.strip()


def _labelled(kind: str, text: str) -> str:
    return f"{_LABELS[kind]}: {text}" if kind in _LABELS else text


def _unquoted(text: str) -> str:
    return text.removeprefix('"').removesuffix('"').replace("\\n", "\n")


def co_v2(history: History) -> str:
    """In a 2.x task, the history is Colang already."""
    return colang(history)


def to_messages_v2(history: History) -> list[dict[str, str]]:
    """A message for each run of lines about the user, and for each about the bot."""
    runs = groupby(
        colang(history).splitlines(), lambda line: "user" if line.startswith("user") else "assistant"
    )
    return [{"type": kind, "content": "\n".join(lines)} for kind, lines in runs]


FILTERS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        co_v2,
        colang,
        colang_without_identifiers,
        first_turns,
        indent,
        last_turns,
        remove_text_messages,
        to_chat_messages,
        to_intent_messages,
        to_intent_messages_2,
        to_messages,
        to_messages_v2,
        user_assistant_sequence,
        verbose_v1,
    )
}
