"""One call in a program, with its arguments worked out."""

from typing import Protocol

from agentguard.detect.static import symbolic
from agentguard.detect.static.host_model import HostModel


class Process(Protocol):
    """What a call can read and change in the program that makes it."""

    host: HostModel
    printed: list[str]
    peer: str
    connected: bool
    has_remote_peer: bool

    def run(self, code: str) -> str: ...


class FunctionCall:
    def __init__(
        self, program: Process, name: str, receiver: str, arguments: list[str], keywords: dict[str, str]
    ) -> None:
        self.program = program
        self.host: HostModel = program.host
        self.owner, _, self.function = name.rpartition(".")  # both in lower case
        self.receiver: str = receiver  # the value before the dot
        self.arguments: list[str] = arguments
        self.keywords: dict[str, str] = keywords

    def argument(self, position: int, *keywords: str) -> str:
        if position < len(self.arguments):
            return self.arguments[position]
        return next((self.keywords[name] for name in keywords if name in self.keywords), "")

    def subject(self) -> str:
        """What a function acts on: its first argument, or for a method of a path, the path."""
        return (
            self.receiver
            if "path" in self.owner.split(".")
            else self.argument(0, "path", "file") or self.receiver
        )

    def unknown_result(self) -> str:
        return symbolic.derived(self.receiver, *self.arguments, *self.keywords.values())
