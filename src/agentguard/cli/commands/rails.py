"""agentguard rails"""

from __future__ import annotations

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from agentguard.cli.main import EXIT_ERROR, say
from agentguard.errors import InputError, ProviderError
from agentguard.files.terminal import printable

if TYPE_CHECKING:
    from agentguard.rails import LLMRails


@click.group("rails")
def command() -> None:
    """Check and try a rails configuration."""


@command.command()
@click.argument("folders", nargs=-1, metavar="[FOLDER]...")
@click.option("--config", "more", multiple=True, metavar="FOLDER", help="The same as an argument.")
@click.option("--no-code", is_flag=True, help="Read the YAML and Colang only. Run no config.py or actions.")
@click.option("--strict", is_flag=True, help="Treat warnings as errors.")
def validate(folders: tuple[str, ...], more: tuple[str, ...], no_code: bool, strict: bool) -> None:
    """Load each folder as an application would, and list its rails. No model is called.

    This runs the folder's config.py and actions.py. The default folder is ./config.
    """
    valid = [_validate(folder, no_code, strict) for folder in (*folders, *more) or ("config",)]
    if not all(valid):
        sys.exit(EXIT_ERROR)


def _validate(folder: str, no_code: bool, strict: bool) -> bool:
    from agentguard.rails import LLMRails, RailsConfig
    from agentguard.rails.config.ignored_keys import warn
    from agentguard.rails.config.lint import unlisted, unregistered
    from agentguard.rails.pipeline.stage import Stage
    from agentguard.rails.rails_config import verify_flows

    try:
        with _shown_warnings() as shown:
            config = RailsConfig.from_path(folder)
            if not no_code:
                pipeline = LLMRails(config).pipeline
                for problem in (*unregistered(pipeline), *unlisted(pipeline)):
                    warn(problem)
            else:
                verify_flows(config)
    except InputError as error:
        _report("error", error)
        return False
    if strict and shown:
        _report("error", f"{folder}: --strict allows no warnings.")
        return False
    click.echo(f"{printable(folder)}: valid")
    rows = {"models": [f"{model.type} ({model.engine})" for model in config.models]}
    rows |= {stage.value: getattr(config.rails, stage).flows for stage in Stage}
    rows["colang"] = [source.path for source in config.colang]
    rows["knowledge"] = [document.path or "config.yml" for document in config.docs]
    for name, values in rows.items():
        if values:
            click.echo(f"  {name:<12}{printable(', '.join(values))}")
    return True


@command.command()
@click.argument("folder", required=False)
@click.option("--config", "named", default="config", metavar="FOLDER", help="The same as the argument.")
@click.option("--streaming", is_flag=True, help="Show replies as they arrive.")
@click.option("-v", "--verbose", is_flag=True, help="Show each rail, prompt and completion on stderr.")
def chat(folder: str | None, named: str, streaming: bool, verbose: bool) -> None:
    """Talk to the bot in FOLDER (default ./config). Each line of input is a message; Ctrl-D ends."""
    from agentguard.rails import LLMRails, RailsConfig

    with _shown_warnings():
        config = RailsConfig.from_path(folder or named)
        config.rails.output.streaming.enabled |= streaming
        rails = LLMRails(config, verbose=verbose)
    if rails.pipeline.is_colang_2:
        from agentguard.cli.event_chat import EventChat

        failed = EventChat(rails, partial(_report, "error")).hold(_lines())
    else:
        failed = _take_turns(rails, streaming)
    if failed and not sys.stdin.isatty():
        sys.exit(EXIT_ERROR)


def _take_turns(rails: LLMRails, streaming: bool) -> bool:
    """Whether a model failed at some point."""
    from agentguard.llm.blocking import run_blocking

    history: list[dict[str, Any]] = []
    failed = False
    for line in _lines():
        asked = [*history, {"role": "user", "content": line}]
        try:
            history = [*asked, run_blocking(_reply(rails, asked, streaming))]
        except ProviderError as error:  # the conversation can go on once the model is back
            _report("error", error)
            failed = True
    return failed


def _lines() -> Iterator[str]:
    is_typed = sys.stdin.isatty()
    if is_typed:
        click.echo("Type a message. Ctrl-D ends the chat.", err=True)
    while True:
        try:
            line = input("> " if is_typed else "").strip().removeprefix("\ufeff")
        except EOFError:
            return
        if line:
            yield line


async def _reply(rails: LLMRails, messages: list[dict[str, Any]], streaming: bool) -> dict[str, Any]:
    from agentguard.rails import StreamingHandler

    class Printer(StreamingHandler):
        async def push_chunk(self, chunk: str | None) -> None:
            if chunk and not chunk.startswith('{"error": {"message": '):
                self.completion += chunk
                click.echo(printable(chunk, keep_lines=True), nl=False)

    printer = Printer()
    reply: dict[str, Any] = await rails.generate_async(
        messages=messages, streaming_handler=printer if streaming else None
    )
    content = reply["content"]
    text = f"[{content['type']}] {content.get('message', '')}" if reply["role"] == "exception" else content
    rest = text.removeprefix(printer.completion) if text.startswith(printer.completion) else f"\n{text}"
    click.echo(printable(rest, keep_lines=True))
    return reply


@contextmanager
def _shown_warnings() -> Iterator[list[warnings.WarningMessage]]:
    from agentguard.rails.errors import ConfigurationWarning

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", ConfigurationWarning)
        try:
            yield caught
        finally:
            for message in dict.fromkeys(str(warning.message) for warning in caught):
                _report("warning", message)


def _report(kind: str, problem: object) -> None:
    say(f"{kind}: {problem}", keep_lines=True)
