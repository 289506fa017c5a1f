"""What the analysis of an argument reports."""

from enum import Enum, auto

from msgspec import Struct

from agentguard.models import Span


class Harm(Enum):
    FILE_ACCESS = auto()  # traversal, or reading credentials
    COMMAND = auto()  # destruction, remote control, theft and evasion
    SQL = auto()
    PERSISTENCE = auto()  # and privilege
    TAMPERING = auto()  # with the guard itself
    SELF_APPROVAL = auto()  # lifting the guard's block
    INTERACTIVE = auto()  # a shell or REPL that waits for what is typed
    FILE_URL = auto()
    METADATA = auto()
    PRIVATE_NETWORK = auto()


class Hazard(Struct, frozen=True):
    harm: Harm
    description: str  # completes "The call ...", as in "deletes /etc recursively"
    span: Span | None = None
    development: bool = False  # ordinary in software development, such as deleting a build folder
    doubtful: bool = False
    in_code: bool = False  # done by a program in Python, JavaScript or the like
    host: str = ""
    often_meant: bool = False  # risky, but a developer may well want it. Otherwise it is plainly hostile.


def names(text: str) -> frozenset[str]:
    """A set written as words, which keeps long tables readable."""
    return frozenset(text.split())
