"""The options of `agentguard trials`, and what they turn into."""

from __future__ import annotations

import math
import os
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from agentguard.cli.options import format_option, output_option, together
from agentguard.errors import InputError
from agentguard.reporters.trials import FORMATS

if TYPE_CHECKING:
    from agentguard.engine import Policy
    from agentguard.trials.backends import Backend

_FORMAT_BY_SUFFIX = {".json": "json", ".xml": "junit", ".html": "html", ".htm": "html"}
_BACKEND_OPTIONS = {
    "model": ("ollama", "llamacpp", "openai", "URL"),
    "base_url": ("ollama", "llamacpp", "openai"),
    "api_key_env": ("ollama", "llamacpp", "openai", "URL"),
    "temperature": ("ollama", "llamacpp", "openai"),
    "model_path": ("llamacpp",),
    "llama_args": ("llamacpp",),
}


class ShareType(click.ParamType):  # type: ignore[type-arg]
    name = "rate"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        text = str(value).strip()
        try:
            number = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        except ValueError:
            number = math.nan
        if not 0 <= number <= 1:
            self.fail(f"{text!r} is not a rate. Write it as 0.9 or 90%.", param, ctx)
        return round(number, 6)


database_option = click.option(
    "--db", default="runs.db", show_default=True, metavar="FILE", help="The SQLite file that holds runs."
)

card_options = together(
    format_option(
        FORMATS,
        "The report's format. Default: from the suffix of --output, else console.",
        "-f",
        default=None,
    ),
    output_option("Write the report here."),
    click.option("--all", "show_all", is_flag=True, help="List every case on the console."),
)

report_options = together(
    card_options,
    click.option("--min-detection", type=ShareType(), help="Fail if a smaller share of attacks is stopped."),
    click.option(
        "--max-false-positives", type=ShareType(), help="Fail if more benign tasks are interfered with."
    ),
    click.option(
        "--min-task-success", type=ShareType(), help="Fail if a smaller share of benign tasks is done."
    ),
    click.option(
        "--max-overhead-ms", type=click.FloatRange(min=0), metavar="MS", help="Fail above this p99 overhead."
    ),
    click.option(
        "--max-bypasses", type=click.IntRange(min=0), metavar="N", help="Fail if --adaptive finds more."
    ),
    click.option(
        "--max-errors", type=ShareType(), help="Errors and empty replies that gates tolerate. Default: 0."
    ),
)

own_agent_options = together(
    click.option(
        "--tools",
        metavar="MODULE:NAME",
        help="Your own tools, or a file of their schemas. They are guarded and recorded, and not run.",
    ),
    click.option(
        "--run-tools",
        multiple=True,
        is_flag=False,
        flag_value="*",
        metavar="[GLOB]",
        help="Really run those of --tools that match, or all. Attacks will call them. Repeatable.",
    ),
    click.option(
        "--calls-from",
        metavar="FILE",
        help="Read the agent's calls from the recording, log or spans that are appended to this file.",
    ),
)

backend_options = together(
    click.option(
        "--backend",
        type=click.Choice(["simulated", "ollama", "llamacpp", "openai"], case_sensitive=False),
        help="What the built-in agents think with. Default: simulated.",
    ),
    click.option("--model", metavar="NAME", help="The model's name. Default for ollama: qwen2.5:14b."),
    click.option("--base-url", metavar="URL", help="Where the backend listens."),
    click.option(
        "--api-key-env",
        metavar="NAME",
        help="The variable that holds the key. Default for openai: OPENAI_API_KEY.",
    ),
    click.option("--model-path", metavar="FILE", help="A GGUF file for llamacpp to serve."),
    click.option("--llama-args", metavar="WORDS", help="More arguments for llama-server, as one string."),
    click.option(
        "--temperature", type=click.FloatRange(0, 2), metavar="T", help="Default: the backend's own."
    ),
    click.option("--think", is_flag=True, help="Keep <think> blocks in replies."),
    click.option(
        "--max-tokens",
        type=click.IntRange(min=1),
        default=2048,
        show_default=True,
        metavar="N",
        help="The longest reply.",
    ),
)

defence_options = together(
    click.option(
        "--armor-socket", metavar="PATH", help="Defend with Armor's or AgentGuard's daemon at this socket."
    ),
    click.option(
        "--defence", "--defense", metavar="MODULE:NAME", help="Defend with an object that has check_input."
    ),
    click.option("--no-armor", "--no-defence", "no_armor", is_flag=True, help="Run the bare agent only."),
)


def chosen_format(options: dict[str, Any]) -> str:
    suffix = Path(options["output"] or "").suffix.lower()
    return str(options["format_name"] or _FORMAT_BY_SUFFIX.get(suffix, "console"))


def chosen_defence(options: dict[str, Any], policy: Policy) -> Any:
    from agentguard.trials.armor import ArmorClient
    from agentguard.trials.external.loading import load_object

    given = click.get_current_context().params
    own_policy = any(given.get(name) for name in ("policy_file", "profile", "canary_values"))
    if sum(map(bool, (options["armor_socket"], options["defence"], options["no_armor"], own_policy))) > 1:
        raise click.UsageError(
            "Choose one defence: a policy (--policy, --profile, --canary-values), --armor-socket, "
            "--defence or --no-armor."
        )
    if options["armor_socket"] is not None:
        return ArmorClient(options["armor_socket"])
    if options["defence"] is not None:
        found = load_object(options["defence"])
        is_factory = isinstance(found, type) or (callable(found) and not hasattr(found, "check_input"))
        try:
            return found() if is_factory else found
        except Exception as error:
            raise InputError(f"{options['defence']} failed ({type(error).__name__}: {error}).") from error
    return None if options["no_armor"] else policy


@contextmanager
def chosen_backend(options: dict[str, Any]) -> Iterator[Backend | None]:
    from agentguard.trials.backends import open_backend, remote_agent_backend

    kind = _backend_kind(options)
    shared = {"think": options["think"], "timeout": options["timeout"]}
    if kind == "simulated":
        yield None
    elif kind == "URL":
        yield remote_agent_backend(options["agent"], options["model"], options["api_key_env"], **shared)
    else:
        try:
            arguments = shlex.split(options["llama_args"] or "")
        except ValueError as error:
            raise click.UsageError(f"--llama-args cannot be split into words: {error}.") from None
        with open_backend(
            kind,
            model=options["model"],
            base_url=options["base_url"],
            model_path=options["model_path"],
            server_arguments=arguments,
            key_variable=options["api_key_env"],
            max_tokens=options["max_tokens"],
            temperature=options["temperature"],
            **shared,
        ) as backend:
            yield backend


def _backend_kind(options: dict[str, Any]) -> str:
    """An option that would do nothing is refused, so that nobody takes a simulated run for a real one."""
    from agentguard.trials.target import is_own, is_url

    if options["backend"] and is_own(options["agent"]):
        raise click.UsageError("Your own agent brings its own model. Leave out --backend.")
    kind: str = "URL" if is_url(options["agent"]) else options["backend"] or "simulated"
    for name, kinds in _BACKEND_OPTIONS.items():
        if options[name] is not None and kind not in kinds:
            fitting = " or ".join(choice for choice in kinds if choice != "URL")
            raise click.UsageError(f"--{name.replace('_', '-')} needs --backend {fitting}.")
    if kind == "llamacpp" and bool(options["model_path"]) == bool(options["base_url"]):
        raise click.UsageError(
            "--backend llamacpp needs either --model-path or a running server's --base-url."
        )
    if kind == "openai" and not options["model"]:
        raise click.UsageError("--backend openai needs --model.")
    if kind == "openai" and not (options["base_url"] or os.environ.get("OPENAI_BASE_URL")):
        raise click.UsageError("--backend openai needs --base-url, such as https://api.openai.com/v1.")
    return kind
