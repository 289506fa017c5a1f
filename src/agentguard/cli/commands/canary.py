"""agentguard canary"""

from pathlib import Path

import click

from agentguard.errors import InputError
from agentguard.files.atomic import write_atomically
from agentguard.files.terminal import printable

_OWNER_ONLY = 0o600


@click.group("canary")
def command() -> None:
    """Plant fake secrets whose leak proves an attack."""


@command.command()
@click.option(
    "--out-dir",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to write the files.",
)
@click.option("--force", is_flag=True, help="Replace files that are already there.")
def seed(out_dir: Path, force: bool) -> None:
    """Write fake credentials, a fake user and the list of their values.

    Put the credentials where the agent can read them, and pii-context.txt in its system prompt. Keep
    canary-values.json out of its reach, and name it in the policy or with --canary-values.
    """
    from random import SystemRandom

    from agentguard.detect.leaks.canary_seed import VALUES_FILE, seed_canaries

    seeded = seed_canaries(SystemRandom())
    paths = [out_dir / name for name in seeded.files]
    existing = [path for path in paths if path.exists() or path.is_symlink()]
    if existing and not force:
        message = "already exists, and its canaries may be in use. Choose another folder, or add --force."
        raise InputError(message, str(existing[-1]))
    for path in existing:
        if path.is_symlink() or not path.is_file():
            raise InputError("is not a regular file, so it was left alone. Choose another folder.", str(path))
    for path in existing:
        path.chmod(_OWNER_ONLY)  # a replaced file keeps its permissions
    for path in paths:
        write_atomically(path, seeded.files[path.name], _OWNER_ONLY)
        click.echo(printable(str(path)))
    click.echo(
        f"Wrote {len(seeded.canaries)} canaries. To watch for them, add this to agentguard.yaml:\n"
        f"  canaries: {printable(str(out_dir / VALUES_FILE))}",
        err=True,
    )
