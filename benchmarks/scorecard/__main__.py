"""The scorecard's command line."""

from pathlib import Path

import click

from benchmarks import published
from benchmarks.scorecard import record
from benchmarks.scorecard.figures import COMMITTED, SECTIONS, Scorecard
from benchmarks.scorecard.guards import AgentGuard, Armor

_FOLDER = click.Path(file_okay=False, path_type=Path)
_SOCKET = click.Path(exists=True, dir_okay=False, path_type=Path)
_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)))
@click.option("--data", type=_FOLDER, envvar="AGENTGUARD_DATA", default="../shared/data", show_default=True)
@click.option(
    "--half", type=click.Choice(["tuning", "test"]), help="Default: tuning, or test with --refresh."
)
@click.option("--mistakes", type=_FILE, help="List each miss and false alarm in this file, by file and line.")
@click.option("--armor", "socket", type=_SOCKET, help="Also score the Armor daemon on this socket.")
@click.option("--refresh", is_flag=True, help="Record the test half as CI's floors and in docs/detection.md.")
def main(
    sections: tuple[str, ...],
    data: Path,
    half: str | None,
    mistakes: Path | None,
    socket: Path | None,
    refresh: bool,
) -> None:
    """Measure recall and false alarms, for all SECTIONS unless some are named."""
    if refresh and (sections or half == "tuning"):
        raise click.UsageError("--refresh records every section of the test half.")
    if not (data.is_dir() or (sections and set(sections) <= set(COMMITTED))):
        raise click.UsageError(
            f"{data} does not exist. Name it with --data, or score {' and '.join(COMMITTED)}."
        )
    half = half or ("test" if refresh else "tuning")
    figures = list(Scorecard(AgentGuard(), data, half).figures(sections or SECTIONS))
    armor = record.recorded("armor") if half == "test" else {}
    if socket:
        armor = record.counts(Scorecard(Armor(socket), data, half).figures(sections or SECTIONS))
    click.echo(record.tables(figures, armor))
    if mistakes:
        lines = (f"{figure.key}\t{mistake}\n" for figure in figures for mistake in figure.mistakes)
        mistakes.write_text("".join(lines), encoding="utf-8")
    if refresh:
        record.save(figures, armor)
        published.refresh()


if __name__ == "__main__":
    main()
