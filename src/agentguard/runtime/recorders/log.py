"""The append-only log that `agentguard evaluate` reads."""

import os
from typing import Any

import msgspec
from msgspec.structs import replace

from agentguard.adapters.event_log import LOG_VERSION, LogRecord
from agentguard.detect.secrets.redaction import redact, redact_value
from agentguard.evaluators.rail_block import RailBlock
from agentguard.files.append import AppendedFile
from agentguard.models import CHECK_FAILED, Event, Profile, Verdict
from agentguard.models.answers import ModelAnswers
from agentguard.runtime.options import Origin

_NOT_REPLAYED = (CHECK_FAILED, RailBlock.id)
_NOT_TEXT = ("timestamp", "usage", "step_id", "latency_ms", "line")


class LogRecorder:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._file = AppendedFile(path)
        self.path = self._file.path
        self._file.append(b"")  # fail now rather than at the first call

    def record(self, origin: Origin, event: Event, verdict: Verdict, answers: ModelAnswers | None) -> None:
        fields = {name: getattr(event, name) for name in event.__struct_fields__ if name not in _NOT_TEXT}
        clean = replace(event, **{name: redact_value(value) for name, value in fields.items()})
        # A replay cannot find again what is not in the line, such as unreadable content or a scanned file.
        partial = clean != event or any(
            finding.rule_id in _NOT_REPLAYED or "file" in finding.details for finding in verdict.findings
        )
        self._write(
            origin,
            event=clean,
            action=verdict.action,
            findings=verdict.findings,
            answers=answers,
            redacted=partial,
        )

    def approve(self, origin: Origin, step_id: int) -> None:
        self._write(origin, approved_step=step_id)

    def end(self, origin: Origin) -> None:
        self._write(origin, ended=True)

    def _write(self, origin: Origin, **fields: Any) -> None:
        record = LogRecord(
            agentguard_log=LOG_VERSION if fields.get("answers") else 1,
            session_id=redact(origin.session_id),
            run=origin.run,
            agent_name=redact(origin.agent_name),
            profile=Profile(origin.profile),
            workspace=origin.workspace,
            **fields,
        )
        self._file.append(msgspec.json.encode(record) + b"\n")
