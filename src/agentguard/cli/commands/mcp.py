"""agentguard mcp"""

from __future__ import annotations

import os
import re
import sys
from typing import TYPE_CHECKING

import click

from agentguard.cli.live_options import guard_options, live_options, principal_option
from agentguard.cli.options import policy_options
from agentguard.errors import InputError
from agentguard.files.terminal import printable

if TYPE_CHECKING:
    from agentguard.engine import Policy
    from agentguard.models import Severity
    from agentguard.runtime.principal import Principal


@click.command(
    "mcp", short_help="Guard an MCP server with a proxy.", context_settings={"allow_interspersed_args": False}
)
@click.argument("server_command", nargs=-1, metavar="[-- COMMAND...]")
@click.option("--url", metavar="URL", help="A streamable HTTP server, in place of a command.")
@click.option(
    "--header",
    "headers",
    multiple=True,
    metavar="'NAME: VALUE'",
    help="Sent with each request to --url. ${NAME} in the value is read from the environment.",
)
@policy_options
@live_options
@principal_option
def command(
    server_command: tuple[str, ...],
    url: str | None,
    headers: tuple[str, ...],
    policy: Policy,
    fail_on: Severity,
    monitor: bool,
    log: str | None,
    principal: Principal | None,
) -> None:
    """Guard an MCP server: give your client this command in place of the server's.

    \b
      agentguard mcp -- python server.py
      agentguard mcp --url https://example.com/mcp
    """
    if bool(server_command) == bool(url):
        raise click.UsageError("Give either the server's command after `--`, or --url.")
    if headers and not url:
        raise click.UsageError("--header goes with --url.")
    import signal

    from agentguard.integrations.mcp.checks import Checks
    from agentguard.integrations.mcp.proxy import McpProxy, Server
    from agentguard.integrations.mcp.stdio import ProcessServer

    checks = Checks(guard_options(policy, fail_on, monitor, log, principal), _report)
    server: Server
    if url:
        from agentguard.integrations.mcp.http import HttpServer

        server = HttpServer(url, dict(map(_header, headers)), checks.schema_of)
    else:
        server = ProcessServer(server_command)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # so that the server is ended too
    # At exit, Python would wait for the lock on sys.stdin that the reading thread holds.
    client_in = os.fdopen(sys.stdin.fileno(), "rb", closefd=False)
    McpProxy(server, checks, client_in, sys.stdout.buffer).run()


def _report(line: str) -> None:
    click.echo(f"agentguard: {printable(line)}", err=True)


def _header(text: str) -> tuple[str, str]:
    def from_environment(reference: re.Match[str]) -> str:
        if reference[1] not in os.environ:
            raise InputError(f"--header names {reference[0]}, which is not set. Set it for this command.")
        return os.environ[reference[1]]

    name, colon, value = text.partition(":")
    value = re.sub(r"\$\{(\w+)\}", from_environment, value).strip()
    if not (colon and re.fullmatch(r"[\w-]+", name, re.ASCII) and value.isascii() and value.isprintable()):
        raise InputError("--header must be 'NAME: VALUE', in printable ASCII on one line.")
    return name, value
