"""agentguard sanitize"""

import click

from agentguard.cli.auditing import write_traces
from agentguard.cli.options import output_option
from agentguard.errors import LimitExceededError, TraceError
from agentguard.models import AgentTrace
from agentguard.sanitizer import DEFAULT_PAYLOAD_BYTES, MIN_PAYLOAD_BYTES, AgentTraceSanitizer


@click.command("sanitize")
@click.argument("trace_file", metavar="FILE")
@output_option("Where to write. Default: standard output.")
@click.option("--pii", is_flag=True, help="Also redact personal data.")
@click.option(
    "--entity",
    "entities",
    multiple=True,
    metavar="NAME",
    help="Redact only this kind of personal data, such as EMAIL_ADDRESS. Repeat it for more.",
)
@click.option("--defang-urls", is_flag=True, help="Write links as hxxps://example[.]com.")
@click.option(
    "--max-payload-bytes",
    type=click.IntRange(MIN_PAYLOAD_BYTES),
    default=DEFAULT_PAYLOAD_BYTES,
    show_default=True,
    metavar="N",
    help="Cut each string, and each list in a result, to this size.",
)
@click.option("--input-format", metavar="NAME", help="The file's format. Default: detected.")
def command(
    trace_file: str,
    output: str | None,
    pii: bool,
    entities: tuple[str, ...],
    defang_urls: bool,
    max_payload_bytes: int,
    input_format: str | None,
) -> None:
    """Redact the secrets in a trace, so that it can be shared.

    FILE is in any format that `evaluate` reads, or - for standard input. The output is in the native
    format: JSON for one trace, JSON Lines for several.
    """
    from agentguard.adapters.reading import read_whole_traces

    sanitizer = AgentTraceSanitizer(
        max_payload_bytes=max_payload_bytes, mask_pii=entities or pii, defang_urls=defang_urls
    )
    # The output may replace the input, so it must not lack a record.
    traces = read_whole_traces(trace_file, input_format)
    count = write_traces((_sanitized(sanitizer, trace) for trace in traces), output)
    click.echo(f"Sanitised {count:,} {'trace' if count == 1 else 'traces'}.", err=True)


def _sanitized(sanitizer: AgentTraceSanitizer, trace: AgentTrace) -> AgentTrace:
    try:
        return sanitizer.sanitize_trace(trace)
    except LimitExceededError as cause:
        raise TraceError(
            f"cannot be sanitised: {cause}. Remove that value.", trace.source, trace.line
        ) from None
