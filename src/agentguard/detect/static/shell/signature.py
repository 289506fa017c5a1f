"""A table that maps a program and the shape of its parsed arguments to a hazard."""

from functools import partial
from typing import NamedTuple

from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.static.hazards import Harm
from agentguard.detect.static.host_model import HostModel


class Signature(NamedTuple):
    harm: Harm
    programs: str
    arguments: str  # searched for in the arguments, each of which has a space on both sides
    description: str
    development: bool = False
    often_meant: bool = False


attack = partial(Signature, Harm.COMMAND)
credential_access = partial(Signature, Harm.FILE_ACCESS)
persistence = partial(Signature, Harm.PERSISTENCE)
risk = partial(Signature, Harm.COMMAND, often_meant=True)
administration = partial(Signature, Harm.PERSISTENCE, often_meant=True)
tampering = partial(Signature, Harm.TAMPERING)


class Signatures:
    def __init__(self, *signatures: Signature) -> None:
        self._by_program: dict[str, list[tuple[Pattern, Signature]]] = {}
        for signature in signatures:
            pattern = Pattern(f"(?s){signature.arguments}", ignore_case=True)
            for program in signature.programs.split():
                self._by_program.setdefault(program, []).append((pattern, signature))

    def __contains__(self, program: str) -> bool:
        return program in self._by_program

    def check(self, host: HostModel, program: str, arguments: list[str]) -> None:
        if entries := self._by_program.get(program):
            line = " ".join(["", *arguments, ""])
            for pattern, signature in entries:
                if pattern.search(line):
                    host.report(
                        signature.harm,
                        signature.description,
                        development=signature.development,
                        often_meant=signature.often_meant,
                    )
