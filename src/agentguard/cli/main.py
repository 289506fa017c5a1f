"""Finds the commands, and turns errors into messages and exit codes."""

import atexit
import gc
import importlib
import os
import sys
from pathlib import Path
from typing import Any

import click

from agentguard._version import __version__
from agentguard.cli import commands
from agentguard.errors import AgentGuardError
from agentguard.files.terminal import printable

EXIT_FINDINGS = 1
EXIT_ERROR = 2
EXIT_INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


class _Commands(click.Group):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        # Looking for cycles among what was imported, above all at exit, is up to a third of a short run.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        atexit.register(gc.freeze)
        return super().__call__(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(file.stem for file in Path(commands.__path__[0]).glob("[a-z]*.py"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """Click suggests only among commands that are already loaded, and none of ours is."""
        name, names = args[0], self.list_commands(ctx)
        if name not in names and not name.startswith("-") and not ctx.resilient_parsing:
            from agentguard.files.validation import nearest

            meant = nearest(name, names)
            hint = f"Did you mean {meant!r}?" if meant else f"Use one of: {', '.join(names)}."
            ctx.fail(f"No such command {name!r}. {hint}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            sys.exit(EXIT_INTERRUPTED)
        except AgentGuardError as error:
            _fail(str(error))
        except Exception as error:  # Python's own exit code, 1, would read as "findings"
            if os.environ.get("AGENTGUARD_DEBUG"):
                sys.excepthook(type(error), error, error.__traceback__)
            _fail(f"{type(error).__name__}: {error}. This is a bug; AGENTGUARD_DEBUG=1 shows where.")


def say(message: str, *, keep_lines: bool = False) -> None:
    """Write to standard error, without secrets or control characters."""
    from agentguard.detect.secrets.redaction import redact

    click.echo(printable(redact(message), keep_lines=keep_lines), err=True)


def _fail(message: str) -> None:
    say(f"error: {message}", keep_lines=True)
    sys.exit(EXIT_ERROR)


@click.group(cls=_Commands, name="agentguard", context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="agentguard")
def main() -> None:
    """Audit, enforce and prove one security policy for LLM agents."""
