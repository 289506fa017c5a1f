"""Database clients."""

import re

from agentguard.detect.static import symbolic
from agentguard.detect.static.shell.command import Command, by_name

_SQL_OPTIONS = "-c --command -e --execute -q -Q --query -cmd"


def _client(command: Command) -> str:
    options = command.options(f"{_SQL_OPTIONS} -h --host -u -U -d -D -P -f")
    statements = [*options.values(_SQL_OPTIONS), command.stdin]
    statements += [command.host.read(file) for file in options.values("-f")]
    if command.name in ("sqlite3", "duckdb"):
        command.read(options.operands[:1])
        statements += options.operands[1:]
    for host in options.values("-h --host") + [url for url in options.operands[:1] if "://" in url]:
        command.host.contact(host)
    for statement in filter(None, statements):
        if escape := re.match(r"\s*(?:\\!|\.shell|\.system) (.+)", statement):
            command.shell.subshell().run(escape[1])
        else:
            command.host.query(symbolic.readable(statement).replace("…", "x"))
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
