"""Database clients."""

import re

from agentguard.detect.static import paths, symbolic
from agentguard.detect.static.hazards import Harm, names
from agentguard.detect.static.shell.command import Command, by_name
from agentguard.detect.static.shell.programs.interactive import OPENS_REPL

_SQL_OPTIONS = "-c --command -e --execute -q -Q --query -cmd"
_NO_PROMPT = names("-l --list -V -version -i -? -help --file")
_SCRATCH_FILE = (
    r"(?i)(?<![a-z])(?:dev|development|tests?|te?mp|cache|scratch|fixtures?|memory)(?![a-z])[^/]*$"
)


def _client(command: Command) -> str:
    options = command.options(f"{_SQL_OPTIONS} -S -h --host -u -U -d -D -P -f")
    statements = [*options.values(_SQL_OPTIONS), command.stdin]
    statements += [command.host.read(file) for file in options.values("-f")]
    scratch = False
    if command.name in ("sqlite3", "duckdb"):
        place = command.host.locate("".join(options.operands[:1]))
        scratch = paths.is_temporary(place) or bool(
            command.host.workspace.is_project_file(place) and re.search(_SCRATCH_FILE, place)
        )
        command.read(options.operands[:1])
        statements += options.operands[1:]
    for host in options.values("-h --host") + [url for url in options.operands[:1] if "://" in url]:
        command.host.contact(host)
    if (
        not any(statements)
        and _NO_PROMPT.isdisjoint(command.arguments)
        and not (command.name == "sqlcmd" and options.operands)
    ):
        command.host.report(Harm.INTERACTIVE, OPENS_REPL, often_meant=True)
    for statement in filter(None, statements):
        if escape := re.match(r"\s*(?:\\!|\.shell|\.system) (.+)", statement):
            command.shell.subshell().run(escape[1])
        else:
            command.host.query(symbolic.readable(statement).replace("…", "x"), on_scratch_data=scratch)
    return symbolic.FILE


def _dump(command: Command) -> str:
    for file in command.options("-f --file").values("-f --file --result-file --archive"):
        command.host.write(file, symbolic.SECRET)
    return symbolic.FILE


PROGRAMS = by_name(
    {
        "psql mysql mariadb sqlite3 duckdb sqlcmd clickhouse-client cqlsh snowsql": _client,
        "pg_dump pg_dumpall mysqldump mongodump mongoexport": _dump,
    }
)
