"""Prometheus metrics. No label holds anything that a caller wrote."""

import os
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest, multiprocess

from agentguard.server.middleware.request_context import RequestContext

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # where workers pool their figures
_SECONDS = (0.001, 0.005, 0.025, 0.1, 0.5, 1, 2.5, 10, 30, 120)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        requests = Counter(
            "agentguard_requests", "Requests finished", ("route", "status", "action"), registry=registry
        )
        seconds = Histogram(
            "agentguard_request_seconds",
            "Time to the last byte",
            ("route",),
            buckets=_SECONDS,
            registry=registry,
        )
        self._requests, self._seconds = cache(requests.labels), cache(seconds.labels)
        self._findings = Counter("agentguard_findings", "Findings", ("rule", "severity"), registry=registry)
        self._errors = Counter("agentguard_errors", "Failures, by their code", ("code",), registry=registry)
        self.active = Gauge(
            "agentguard_requests_active",
            "Requests in progress",
            multiprocess_mode="livesum",
            registry=registry,
        )

    def count(self, route: str, context: RequestContext, seconds: float) -> None:
        self._requests(route, context.status, context.action.value).inc()
        self._seconds(route).observe(seconds)
        if context.error:
            self._errors.labels(context.error).inc()
        for finding in context.findings:
            self._findings.labels(finding.rule_id, finding.severity.value).inc()

    def text(self) -> bytes:
        if SHARED_FOLDER not in os.environ:
            return generate_latest(self._registry)
        pooled = CollectorRegistry()
        multiprocess.MultiProcessCollector(pooled)  # type: ignore[no-untyped-call]
        return generate_latest(pooled)
