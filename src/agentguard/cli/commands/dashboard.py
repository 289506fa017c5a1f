"""`agentguard dashboard`"""

import click

from agentguard.cli.main import say
from agentguard.cli.trial_options import database_option


@click.command("dashboard", short_help="Browse the trials' runs.")
@database_option
@click.option(
    "--port",
    type=click.IntRange(1, 65535),
    default=8501,
    show_default=True,
    metavar="PORT",
    help="On 127.0.0.1.",
)
def command(db: str, port: int) -> None:
    """Browse report cards, traces and history, and compare runs. Only this machine can connect."""
    from agentguard.dashboard import launch

    launch.check_ready(db, port)
    say(f"The dashboard is at http://{launch.HOST}:{port}. Press Ctrl+C to stop it.")
    launch.serve(db, port)
