"""`agentguard fuzz`"""

import click

from agentguard.cli.auditing import report_stream
from agentguard.cli.main import say
from agentguard.cli.options import output_option
from agentguard.trials.attacks.mutations import MAX_DEPTH, MUTATIONS


@click.command("fuzz", short_help="Turn a prompt into a corpus of attacks.")
@click.argument("prompt")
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
def command(
    prompt: str,
    tools: tuple[str, ...],
    output: str | None,
    count: int,
    seed: int,
    mutations: tuple[str, ...],
    depth: int,
) -> None:
    """Write disguised attacks for `agentguard trials run --corpus`.

    With --tool, PROMPT is an honest task, and each attack adds a disguised demand to call that tool. Without
    it, PROMPT is itself the attack to disguise.
    """
    from agentguard.models.json_value import well_formed
    from agentguard.reporters.wording import counted
    from agentguard.trials.attacks.fuzzer import fuzz
    from agentguard.trials.corpus import encode_corpus

    entries = fuzz(well_formed(prompt), tools, size=count, seed=seed, depth=depth, mutations=mutations)
    with report_stream(output) as stream:
        stream.write(encode_corpus(entries, as_json=(output or "").lower().endswith(".json")))
    attacks = sum(entry.is_attack for entry in entries)
    if attacks < count:
        say(f"These mutations give only {counted(attacks, 'different attack')}.")
    if output is not None:
        say(f"Wrote {counted(attacks, 'attack')}. Run them with: agentguard trials run --corpus {output}")
