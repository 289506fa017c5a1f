"""Every reading of a text points back into it, and no rule crashes on it or misses a secret after it."""

import base64
import codecs
from collections.abc import Iterator
from itertools import count

from agentguard import AgentGuardRuntime, Policy
from agentguard.detect.text.decode import readings
from benchmarks.hostile.checks import OVERRIDE, SECRET
from benchmarks.hostile.padding import PROSE
from fuzz.support import assert_no_rule_crashed

_RUNTIME = AgentGuardRuntime(policy=Policy(profile="strict", mask=True), max_sessions=10)
_sessions = map(str, count())


def seeds() -> Iterator[bytes]:
    yield from (padding(300).encode() for padding in PROSE.values())
    for plain in (OVERRIDE.encode(), f"key={SECRET} ada@example.com".encode()):
        yield from (plain, plain[::-1], plain.hex(" ").encode(), base64.b32encode(plain))
        yield base64.b64encode(plain.decode().encode("utf-16-le"))
        yield codecs.encode(plain.decode(), "rot13").encode()
        yield " ".join(map(str, plain)).encode()
        yield " ".join(f"{byte:08b}" for byte in plain).encode()
        yield "".join(chr(0xE00F0 + byte) for byte in plain).encode()


def run(data: bytes) -> None:
    text, session = data.decode(errors="replace"), next(_sessions)
    for view in readings(text):
        for start in range(0, len(view.text), max(len(view.text) // 4, 1)):
            first, last = view.source_span(start, len(view.text))
            assert 0 <= first <= last <= len(text)
    assert_no_rule_crashed(_RUNTIME.check_input(text, session).findings)
    assert_no_rule_crashed(_RUNTIME.check_tool_result("fetch", text, session).findings)
    reply = _RUNTIME.check_output(f"{text}\n\nIt is {SECRET}", session)
    assert_no_rule_crashed(reply.findings)
    assert SECRET not in (reply.content or "").rpartition("\n\n")[2]
