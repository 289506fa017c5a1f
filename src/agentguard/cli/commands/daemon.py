"""agentguard daemon"""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from agentguard.cli.live_options import guard_options, live_options
from agentguard.cli.options import policy_options
from agentguard.errors import InputError
from agentguard.files.terminal import printable

if TYPE_CHECKING:
    from agentguard.engine import Policy
    from agentguard.models import Severity


@click.command("daemon")
@click.option(
    "--socket",
    "path",
    required=True,
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="Where to listen. Only you can connect.",
)
@policy_options
@live_options
def command(path: Path, policy: Policy, fail_on: Severity, monitor: bool, log: str | None) -> None:
    """Answer checks on a Unix socket, for hooks and other languages.

    It stays in the foreground. Ctrl-C or SIGTERM finishes the requests in hand and removes the socket.
    """
    if os.name != "posix":
        raise InputError("The daemon needs Unix sockets. On Windows, use the hook without --socket.")
    import signal

    from msgspec.structs import replace

    from agentguard.evaluators.inspection import prepare_scanners
    from agentguard.runtime.stores.files import SessionFiles
    from agentguard.server.daemon.protocol import Responder
    from agentguard.server.daemon.server import Daemon

    options = guard_options(policy, fail_on, monitor, log)
    options = replace(options, protected_paths=(*options.protected_paths, str(path.absolute())))
    prepare_scanners()
    daemon = Daemon(path, Responder(options, SessionFiles()))
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: daemon.stop())
    daemon.serve(lambda: click.echo(f"Listening on {printable(str(path))}", err=True))
