"""Log lines, spans and metrics for each live check. None holds any content."""

import sys
import time
from contextlib import suppress
from functools import cache
from typing import Any

from agentguard._version import __version__
from agentguard.detect.secrets.redaction import redact
from agentguard.files.terminal import printable
from agentguard.models import Event, Verdict
from agentguard.models.verdict import causes
from agentguard.runtime.options import Origin


def report(origin: Origin, event: Event | None, verdict: Verdict, started: float) -> None:
    # A host that has set up no SDK has nowhere to send them, and should not pay for them.
    if "opentelemetry.sdk" in sys.modules:
        with suppress(Exception):  # the host's span processors run in here
            _export(origin, event, verdict, started)
    if verdict.findings:
        log(origin, verdict)


def log(origin: Origin, verdict: Verdict) -> None:
    """The operator's account of a verdict, with its remedy."""
    if "logging" not in sys.modules:
        return
    import logging

    # A block reaches the caller anyway. What was let through despite a reason is what needs saying.
    level = logging.WARNING if verdict.reason and not verdict.blocked else logging.INFO
    logger = logging.getLogger("agentguard")
    if logger.isEnabledFor(level):
        acting = causes(verdict)
        others = (f"{f.rule_id}: {f.message.rstrip('.')}." for f in verdict.findings if f not in acting)
        found = " ".join([verdict.reason, *others]).lstrip()
        session = printable(redact(origin.session_id))
        logger.log(level, "%s in session %s: %s", verdict.action, session, printable(found))


@cache
def _instruments() -> tuple[Any, Any, Any, Any]:
    from opentelemetry import metrics, trace

    meter = metrics.get_meter("agentguard", __version__)
    return (
        trace.get_tracer("agentguard", __version__),
        meter.create_counter("agentguard.checks", "{check}", "Live checks, by event and action"),
        meter.create_counter("agentguard.findings", "{finding}", "Findings, by rule and severity"),
        meter.create_histogram(
            "agentguard.check.duration",
            "s",
            "Time spent on one check",
            explicit_bucket_boundaries_advisory=[5e-5, 1e-4, 2.5e-4, 5e-4, 1e-3, 5e-3, 0.025, 0.1, 1],
        ),
    )


def _export(origin: Origin, event: Event | None, verdict: Verdict, started: float) -> None:
    tracer, checks, findings, duration = _instruments()
    kind = str(event.__struct_config__.tag) if event else "unknown"
    labels = {"agentguard.event": kind, "agentguard.action": verdict.action.value}
    checks.add(1, labels)
    duration.record(max(time.time() - started, 0), labels)
    for finding in verdict.findings:
        findings.add(1, {"agentguard.rule": finding.rule_id, "agentguard.severity": finding.severity.value})
    span = tracer.start_span(f"agentguard.check {kind}", attributes=labels, start_time=int(started * 1e9))
    if span.is_recording():
        span.set_attribute("gen_ai.conversation.id", redact(origin.session_id))
        if tool_name := getattr(event, "tool_name", None):
            span.set_attribute("gen_ai.tool.name", redact(tool_name))
        if verdict.findings:
            span.set_attribute("agentguard.rules", [finding.rule_id for finding in verdict.findings])
    span.end()
