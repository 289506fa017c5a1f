"""Sends the decision log to an OpenTelemetry collector.

A hook is gone before the SDK has loaded, and must not wait for a network. So it starts this module as a
process of its own, which sends what the collector has not yet accepted.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
import xxhash

from agentguard._version import __version__
from agentguard.errors import InputError, MissingExtraError, ProviderError
from agentguard.runtime.decisions.log import DecisionLog
from agentguard.runtime.decisions.record import LoggedDecision
from agentguard.runtime.stores.files import SessionFiles

# Not OTEL_*: Claude Code keeps those from its hooks, and they say where the agent's own telemetry goes.
ENDPOINT_VARIABLE = "AGENTGUARD_OTLP_ENDPOINT"
HEADERS_VARIABLE = "AGENTGUARD_OTLP_HEADERS"
BATCH_SECONDS = 5
RETRY_SECONDS = 60
_BATCH_LINES = 500
_TIMEOUT_SECONDS = 10
_DUE = "export-due"  # a file that exists while a sender is about to start, or has just failed
_STANDARD_NAMES = {
    "user": "user.name",
    "host": "host.name",
    "session": "gen_ai.conversation.id",
    "tool": "gen_ai.tool.name",
    "agent": "gen_ai.agent.name",
}


def send_soon(log: DecisionLog) -> None:
    if not os.environ.get(ENDPOINT_VARIABLE):
        return
    due = log.folder / _DUE
    with suppress(FileNotFoundError):
        if abs(time.time() - due.stat().st_mtime) < RETRY_SECONDS:
            return
    due.touch()
    import subprocess
    import threading

    null = subprocess.DEVNULL  # an agent waits until its hook's pipes are closed
    sender = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, os.fspath(log.folder.parent)],
        stdin=null,
        stdout=null,
        stderr=null,
        cwd=log.folder,
        start_new_session=True,
    )
    threading.Thread(target=sender.wait, daemon=True).start()  # so that a daemon collects no zombies


def send(log: DecisionLog) -> int:
    """Returns how many decisions were sent. A batch counts only once the collector has accepted it."""
    collector, sent = _Collector(), 0
    while True:
        # Its lock keeps two senders from sending the same lines.
        with SessionFiles(log.folder).locked("export") as entry:
            offsets = msgspec.json.decode(entry.value or b"{}", type=dict[str, int])
            batch = list(islice(_unsent(log, offsets), _BATCH_LINES))
            if batch:
                collector.send(batch)
            entry.value = msgspec.json.encode(offsets)
        if not batch:
            return sent
        sent += len(batch)


def _unsent(log: DecisionLog, offsets: dict[str, int]) -> Iterator[LoggedDecision]:
    """Advances `offsets` as it goes. They know a file by its first line, which rotation leaves as it is."""
    names, paths = set(), log.files()
    for path in paths:
        with suppress(FileNotFoundError), path.open("rb") as file:
            if (first := file.readline()).endswith(b"\n"):
                names.add(name := xxhash.xxh3_128_hexdigest(first))
                yield from _rest(file, name, offsets)
    if paths == log.files():  # else one was rotated meanwhile, and is not gone
        for name in offsets.keys() - names:
            del offsets[name]


def _rest(file: BinaryIO, name: str, offsets: dict[str, int]) -> Iterator[LoggedDecision]:
    from agentguard.runtime.decisions.reading import lines, parsed

    file.seek(offsets.get(name, 0))
    for line in lines(file):
        if line.endswith(b"\n"):  # else it is still being written
            offsets[name] = file.tell()
            with suppress(InputError):  # `agentguard log` names it
                yield parsed(line)


class _Collector:
    def __init__(self) -> None:
        endpoint = os.environ.get(ENDPOINT_VARIABLE, "")
        if not endpoint.startswith(("http://", "https://")):
            raise InputError(f"Set {ENDPOINT_VARIABLE} to a collector's URL, such as http://localhost:4318.")
        try:
            from opentelemetry.exporter.otlp.proto.http.log_exporter import OTLPLogExporter
        except ImportError:
            raise MissingExtraError("Sending decisions to a collector", "otel") from None
        from opentelemetry.util.re import parse_env_headers

        self._exporter = OTLPLogExporter(
            f"{endpoint.rstrip('/').removesuffix('/v1/logs')}/v1/logs",
            headers=parse_env_headers(os.environ.get(HEADERS_VARIABLE, ""), liberal=True),
            timeout=_TIMEOUT_SECONDS,
        )

    def send(self, decisions: list[LoggedDecision]) -> None:
        from opentelemetry.logs import LogRecord, SeverityNumber
        from opentelemetry.sdk.logs import ReadableLogRecord
        from opentelemetry.sdk.logs.export import LogRecordExportResult
        from opentelemetry.sdk.resources import Resource
        from opentelemetry.sdk.util.instrumentation import InstrumentationScope

        resource = Resource({"service.name": "agentguard", "service.version": __version__})
        scope, records = InstrumentationScope("agentguard", __version__), []
        for each in decisions:
            severity = SeverityNumber.INFO if each.action == "allow" else SeverityNumber.WARN
            record = LogRecord(
                timestamp=round(each.time.timestamp() * 1e6) * 1000,
                event_name="agentguard.decision",
                severity_number=severity,
                severity_text=severity.name,
                body=f"{each.action} {each.tool or each.event or ''}".strip(),
                attributes=_attributes(each),
            )
            records.append(ReadableLogRecord(record, resource, scope))
        if self._exporter.export(records) is not LogRecordExportResult.SUCCESS:
            advice = f"They are kept for the next try. Check {ENDPOINT_VARIABLE} and {HEADERS_VARIABLE}."
            raise ProviderError(f"The collector did not accept the decisions. {advice}")


def _attributes(decision: LoggedDecision) -> dict[str, Any]:
    fields = msgspec.to_builtins(decision)
    del fields["time"]
    fields["version"] = fields.pop("agentguard_decision")
    if findings := fields.pop("findings", ()):
        fields["rules"] = [each["rule"] for each in findings]
        fields["severities"] = [each["severity"] for each in findings]
        fields["messages"] = [each["message"] for each in findings]
    return {_STANDARD_NAMES.get(name, f"agentguard.{name}"): value for name, value in fields.items()}


def _send_in_the_background(log: DecisionLog) -> None:
    time.sleep(BATCH_SECONDS)
    (log.folder / _DUE).unlink(missing_ok=True)  # first, so that a later decision starts another sender
    try:
        send(log)
    except Exception:
        (log.folder / _DUE).touch()
        raise


if __name__ == "__main__":
    _send_in_the_background(DecisionLog(Path(sys.argv[1])))
