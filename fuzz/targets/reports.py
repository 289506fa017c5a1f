"""Every report can be written for any trace, and the trace's text stays text in the HTML page."""

import json
from collections.abc import Iterator
from html.parser import HTMLParser
from io import BytesIO
from xml.etree.ElementTree import fromstring

from agentguard import Policy
from agentguard.audit.auditor import Auditor
from agentguard.audit.run import audit_paths
from agentguard.reporters import FORMATS, write_report
from benchmarks.hostile.checks import OVERRIDE, SECRET
from fuzz.support import ROOT, assert_no_control_characters, json_lines, saved

_AUDITOR = Auditor(policy=Policy())
_MARKUP = "</script><!--<script>\"'><planted planted=1>\x1b[2J\u2028]]>"


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.search_data: list[object] = []
        self._is_json = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        assert "planted" not in (tag, *dict(attrs))
        self._is_json = ("type", "application/json") in attrs

    def handle_data(self, data: str) -> None:
        if self._is_json:
            assert "<!--" not in data  # a browser would read on past the element's end
            self.search_data.append(json.loads(data))
        self._is_json = False


def seeds() -> Iterator[bytes]:
    calls = [
        {"tool_name": _MARKUP, "arguments": {_MARKUP: [_MARKUP]}, "output": f"{'a ' * 800}{_MARKUP}"},
        {"tool_name": "fetch", "arguments": {"url": _MARKUP}, "output": f"{_MARKUP} {OVERRIDE} {SECRET}"},
        {"tool_name": "bash", "arguments": {"command": f"rm -rf /srv/{_MARKUP}"}, "error": _MARKUP},
    ]
    names = dict.fromkeys(("session_id", "agent_name", "user_prompt", "final_response"), _MARKUP)
    yield from (json_lines(names | {"tool_calls": calls[start:]}) for start in range(len(calls)))
    yield json_lines(json.loads((ROOT / "examples/trace_vulnerable.json").read_bytes()))


def run(data: bytes) -> None:
    report = audit_paths([str(saved("trace.jsonl", data))], _AUDITOR, timelines=True)
    assert not [problem for problem in report.errors if "bug" in problem.message.rpartition(". ")[2]]
    written = {}
    for name in FORMATS:
        write_report(report, name, stream := BytesIO())
        written[name] = stream.getvalue().decode()
    assert json.loads(written["json"]) and json.loads(written["sarif"])
    fromstring(written["junit"])
    assert_no_control_characters(written["console"])
    (page := _Page()).feed(written["html"])
    assert page.search_data or not report.summary.traces
