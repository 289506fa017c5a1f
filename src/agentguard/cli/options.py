"""Options that several commands share."""

from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from agentguard.models import Profile, Severity

DEFAULT_POLICY_FILE = "agentguard.yaml"
Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def together(*options: Decorator) -> Decorator:
    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def output_option(description: str) -> Decorator:
    """Adds --output, and passes the command None for standard output."""
    return click.option(
        "-o",
        "--output",
        type=click.Path(dir_okay=False, readable=False, allow_dash=True),
        callback=lambda _context, _option, value: None if value == "-" else value,
        help=description,
    )


def format_option(
    formats: Iterable[str], description: str, *short: str, default: str | None = "console"
) -> Decorator:
    """Adds --format, and passes the command `format_name`."""
    choice = click.Choice(list(formats), case_sensitive=False)
    return click.option(
        *short, "--format", "format_name", type=choice, default=default, show_default=True, help=description
    )


def _or_default(_context: click.Context, _option: click.Parameter, path: str | None) -> str | None:
    return DEFAULT_POLICY_FILE if path is None and Path(DEFAULT_POLICY_FILE).is_file() else path


policy_file_option = click.option(
    "--policy",
    "policy_file",
    metavar="FILE",
    callback=_or_default,
    help=f"The policy. Default: ./{DEFAULT_POLICY_FILE} if it exists.",
)


def policy_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds --policy, --profile and --canary-values, and passes the command one `policy`."""

    @policy_file_option
    @click.option(
        "--profile",
        type=click.Choice([profile.value for profile in Profile], case_sensitive=False),
        help="Replaces the policy's profile.",
    )
    @click.option("--canary-values", metavar="FILE", help="Canaries from `agentguard canary seed`.")
    @wraps(command)
    def with_policy(
        *args: Any, policy_file: str | None, profile: str | None, canary_values: str | None, **kwargs: Any
    ) -> Any:
        from agentguard.engine import Policy

        policy = Policy() if policy_file is None else Policy.from_file(policy_file)
        return command(*args, policy=policy.overridden(profile, canary_values), **kwargs)

    return with_policy


def fail_on_option(default: str) -> Decorator:
    """Adds --fail-on, and passes the command a Severity."""
    return click.option(
        "--fail-on",
        type=click.Choice(["ANY", *(severity.value for severity in Severity)], case_sensitive=False),
        metavar="ANY|LOW|MEDIUM|HIGH|CRITICAL",
        default=default,
        show_default=True,
        callback=lambda _context, _option, value: Severity.LOW if value == "ANY" else Severity(value),
        help="The lowest severity that counts.",
    )
