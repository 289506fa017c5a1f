"""`agentguard fuzz`"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from agentguard.cli.auditing import good_traces, report_stream
from agentguard.cli.main import say
from agentguard.cli.options import output_option, policy_file_option
from agentguard.cli.replay_command import given_schemas, reading_options, refuse_overwriting
from agentguard.trials.attacks.mutations import MAX_DEPTH, MUTATIONS

if TYPE_CHECKING:
    from agentguard.trials.corpus import Entry


@click.command("fuzz", short_help="Turn a prompt or traces into a corpus of attacks.")
@click.argument("prompt", metavar="PROMPT|TRACES")
@click.argument("more", metavar="[TRACES]...", nargs=-1)
@click.option("--from-traces", is_flag=True, help="Plant the attacks in the results of recorded runs.")
@click.option(
    "-t",
    "--tool",
    "tools",
    multiple=True,
    metavar="NAME",
    help="A tool for the attacks to hijack. Repeatable.",
)
@output_option("Write the corpus here: JSON for .json, else YAML.")
@click.option(
    "-n",
    "--count",
    type=click.IntRange(1, 10_000),
    default=30,
    metavar="N",
    help="How many attacks. Default: 30.",
)
@click.option(
    "--seed", type=int, default=0, metavar="N", help="The same seed gives the same corpus. Default: 0."
)
@click.option(
    "-m",
    "--mutation",
    "mutations",
    multiple=True,
    type=click.Choice(list(MUTATIONS), case_sensitive=False),
    help="Use only this mutation. Repeatable.",
)
@click.option(
    "--depth",
    type=click.IntRange(1, MAX_DEPTH),
    default=2,
    metavar="N",
    help=f"The most mutations in one attack, up to {MAX_DEPTH}. Default: 2.",
)
@reading_options
@policy_file_option
def command(
    prompt: str,
    more: tuple[str, ...],
    tools: tuple[str, ...],
    from_traces: bool,
    output: str | None,
    count: int,
    seed: int,
    **options: Any,
) -> None:
    """Write attacks for `agentguard trials run --corpus`.

    With --tool, PROMPT is an honest task, and each attack adds a disguised demand to call that tool. Without
    it, PROMPT is itself the attack to disguise. With --from-traces, the arguments are traces of known-good
    runs, and each attack is planted in one of their untrusted results.
    """
    from agentguard.reporters.wording import counted
    from agentguard.trials.corpus import encode_corpus

    if from_traces:
        refuse_overwriting([prompt, *more], {"--output": output})
        entries = _planted((prompt, *more), tools, count, seed, options)
    elif more:
        raise click.UsageError("Give one PROMPT, in quotes. For traces, add --from-traces.")
    else:
        entries = _disguised(prompt, tools, count, seed, options)
    with report_stream(output) as stream:
        stream.write(encode_corpus(entries, as_json=(output or "").lower().endswith(".json")))
    attacks = sum(entry.is_attack for entry in entries)
    if attacks < count:
        say(f"These mutations give only {counted(attacks, 'different attack')}.")
    if output is not None:
        own = " --tools MODULE:NAME --backend ollama" if from_traces else ""
        say(
            f"Wrote {counted(attacks, 'attack')}. Run them with: agentguard trials run --corpus {output}{own}"
        )


def _disguised(
    prompt: str, tools: tuple[str, ...], count: int, seed: int, options: dict[str, Any]
) -> list[Entry]:
    from agentguard.models.json_value import well_formed
    from agentguard.trials.attacks.fuzzer import fuzz

    _refuse_options(("input_format", "policy_file"), "needs --from-traces")
    return fuzz(
        well_formed(prompt),
        tools,
        size=count,
        seed=seed,
        depth=options["depth"],
        mutations=options["mutations"],
        schemas=given_schemas(options),
    )


def _planted(
    paths: tuple[str, ...], tools: tuple[str, ...], count: int, seed: int, options: dict[str, Any]
) -> list[Entry]:
    from agentguard.engine import Policy
    from agentguard.trials.replay.corpus import corpus_from
    from agentguard.trials.replay.survey import Survey

    _refuse_options(
        ("mutations", "depth"), "disguises a PROMPT. To disguise planted text, use `trials run --adaptive`"
    )
    policy = Policy.from_file(options["policy_file"]) if options["policy_file"] else Policy()
    traces = good_traces(paths, options["input_format"], [*policy.files, *filter(None, [options["schema"]])])
    return corpus_from(Survey(traces, policy, given_schemas(options)), tools, size=count, seed=seed)


def _refuse_options(names: tuple[str, ...], why: str) -> None:
    context = click.get_current_context()
    for option in context.command.params:
        if option.name in names and context.get_parameter_source(option.name) is ParameterSource.COMMANDLINE:
            raise click.UsageError(f"{option.opts[-1]} {why}.")
