"""Any text is Colang 2.x, or a syntax error with a line."""

import re
from collections.abc import Iterator

from agentguard.colang.diagnostics import ColangSyntaxError
from agentguard.colang.v2.syntax.parser import parse
from fuzz.support import ROOT


def seeds() -> Iterator[bytes]:
    for file in sorted([*ROOT.glob("tests/colang/v2/programs/*"), *ROOT.glob("src/**/v2/library/*.co")]):
        yield from re.findall(rb"(?m)^(?:(?:@|import ).*\n+)*flow .*\n(?:  .*\n|\n)*", file.read_bytes())


def run(data: bytes) -> None:
    try:
        parse(data.decode(errors="replace"))
    except ColangSyntaxError as error:
        assert error.line, error
