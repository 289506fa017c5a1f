"""The append-only log that `agentguard evaluate` reads."""

import os
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from agentguard.adapters.event_log import LOG_VERSION, LogRecord
from agentguard.detect.secrets.redaction import redact, redact_value
from agentguard.errors import InputError
from agentguard.evaluators.rail_block import RailBlock
from agentguard.models import CHECK_FAILED, Event, Profile, Verdict
from agentguard.models.answers import ModelAnswers
from agentguard.runtime.options import Origin

_FLAGS = os.O_WRONLY | os.O_APPEND | os.O_CREAT | getattr(os, "O_BINARY", 0)
_NOT_REPLAYED = (CHECK_FAILED, RailBlock.id)
_NOT_TEXT = ("timestamp", "usage", "step_id", "latency_ms", "line")


class LogRecorder:
    """Each line is one write to a freshly opened file, so processes can share a log and it can be rotated."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = os.fspath(Path(path).absolute())
        self._end = 0  # where the file ends if our last line is still its last
        self._append(b"")  # fail now rather than at the first call

    def record(self, origin: Origin, event: Event, verdict: Verdict, answers: ModelAnswers | None) -> None:
        fields = {name: getattr(event, name) for name in event.__struct_fields__ if name not in _NOT_TEXT}
        clean = replace(event, **{name: redact_value(value) for name, value in fields.items()})
        # A replay cannot find again what is not in the line, such as content that could not be read.
        partial = clean != event or any(finding.rule_id in _NOT_REPLAYED for finding in verdict.findings)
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
        self._append(msgspec.json.encode(record) + b"\n")

    def _append(self, line: bytes) -> None:
        try:
            if not line:
                Path(self.path).parent.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(self.path, _FLAGS, 0o600)
            try:
                size = os.fstat(descriptor).st_size
                if line and size not in (0, self._end) and self._is_torn(size):
                    line = b"\n" + line
                end = size + len(line) if line else 0
                while line:
                    line = line[os.write(descriptor, line) :]
                self._end = end
            finally:
                os.close(descriptor)
        except OSError as cause:
            message = f"the log cannot be written ({cause.strerror}). Free space or choose another path."
            raise InputError(message, self.path) from None

    def _is_torn(self, size: int) -> bool:
        """A full disk or a killed writer leaves half a line, and a record joined to it could not be read."""
        try:
            with Path(self.path).open("rb", buffering=0) as log:
                log.seek(size - 1)
                return log.read(1) not in (b"\n", b"")
        except OSError:  # a log that we may only write to; an empty line does no harm
            return True
