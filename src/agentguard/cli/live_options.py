"""Options of the commands that guard a running agent."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from agentguard.cli.options import fail_on_option
from agentguard.runtime.principal import PRINCIPAL_VARIABLE, Principal, parse_principal

if TYPE_CHECKING:
    from agentguard.engine import Policy
    from agentguard.models import Severity
    from agentguard.runtime.options import GuardOptions


def live_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds --fail-on, --monitor and --log."""
    log = click.option("--log", metavar="FILE", help="Append each event here, for `agentguard evaluate`.")
    monitor = click.option("--monitor", is_flag=True, help="Report findings, and stop nothing.")
    return fail_on_option("HIGH")(monitor(log(command)))


def principal_option(command: Callable[..., Any]) -> Callable[..., Any]:
    return click.option(
        "--principal",
        metavar="JSON",
        envvar=PRINCIPAL_VARIABLE,
        callback=lambda _context, _option, text: parse_principal(text, "--principal"),
        help="Whom the agent acts for, as the policy's conditions read it.",
    )(command)


def guard_options(
    policy: Policy, fail_on: Severity, monitor: bool, log: str | None, principal: Principal | None = None
) -> GuardOptions:
    from agentguard.runtime.options import GuardOptions

    logs = []
    if log is not None:
        from agentguard.runtime.recorders.log import LogRecorder

        logs.append(LogRecorder(log))
    return GuardOptions(
        policy=policy,
        fail_on=fail_on,
        monitor=monitor,
        principal=principal,
        recorders=tuple(logs),
        protected_paths=tuple(recorder.path for recorder in logs),
    )
