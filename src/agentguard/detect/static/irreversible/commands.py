"""Looks a command up in the tables, and among those that the policy adds."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from agentguard.detect.static.hazards import Harm, names
from agentguard.detect.static.host_model import HostModel
from agentguard.detect.static.irreversible.patterns import Invocation, pattern_of, program_of

TABLES = Path(__file__).with_name("tables")
_DEVELOPMENT = " (development)"
# Programs that are given another's name, as in `php artisan` and `heroku run rails`.
_LAUNCHERS = names(
    "php python py node bun deno ruby tsx ts-node npm pnpm yarn pnpx sail ddev lando symfony spring foreman "
    "dotenv dotenvx env-cmd cross-env heroku railway doppler infisical op aws-vault direnv mise devbox nix go"
)
_LAUNCHER_WORDS = 8
_TRIAL_RUN = ("--help", "-help", "--dryrun", "--dry-run", "-whatif", "--what-if", "--generate-cli-skeleton")
_REAL_RUN = ("--dry-run=false", "--dry-run=none", "--dry-run=0", "--help=false")


class TableRow(NamedTuple):
    pattern: str
    description: str
    development: bool  # `allow_development` permits it, where nobody can be asked


def check_irreversible(
    host: HostModel, program: str, arguments: list[str], variables: Mapping[str, str]
) -> None:
    for name, rest in _invoked(program, arguments):
        rows = _rows_for(name)
        if not rows and not host.irreversible:
            continue
        call = Invocation(rest, variables)
        host.spend(len(rest) * (len(rows) + len(host.irreversible)))
        for entry in host.irreversible:
            if pattern_of(entry.command).matches(name, call):
                description = entry.description or f"runs {entry.command}, which cannot be undone"
                host.report(Harm.COMMAND, description, often_meant=True)
        if call.options.isdisjoint(_TRIAL_RUN) or not call.options.isdisjoint(_REAL_RUN):
            row = next((row for row in rows if pattern_of(row.pattern).matches(name, call)), None)
            if row:
                host.report(Harm.COMMAND, row.description, development=row.development, often_meant=True)


def table_rows() -> Iterator[TableRow]:
    for table in sorted(TABLES.glob("*.txt")):
        heading = ""
        for line in table.read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                heading = line
            elif line and not line.startswith("#"):
                description = heading.removesuffix(_DEVELOPMENT)
                yield TableRow(line, description.strip("[]"), description != heading)


def _invoked(program: str, arguments: list[str]) -> Iterator[tuple[str, list[str]]]:
    name = program_of(program)
    yield name, arguments
    if name.rstrip("0123456789.") in _LAUNCHERS:
        for position, word in enumerate(arguments[:_LAUNCHER_WORDS]):
            if not word.startswith("-"):
                yield program_of(word), arguments[position + 1 :]


def _rows_for(program: str) -> list[TableRow]:
    rows, prefixes = _index()
    if program in rows or not program.startswith(prefixes):
        return rows.get(program, [])
    return [row for prefix in prefixes if program.startswith(prefix) for row in rows[f"{prefix}*"]]


@cache
def _index() -> tuple[dict[str, list[TableRow]], tuple[str, ...]]:
    """The rows by program, and the starts of the programs that end in a wildcard."""
    rows: dict[str, list[TableRow]] = {}
    for row in table_rows():
        for program in row.pattern.partition(" ")[0].split("|"):
            rows.setdefault(program, []).append(row)
    return rows, tuple(program[:-1] for program in rows if program.endswith("*"))
