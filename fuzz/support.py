"""What the targets share."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import chdir, contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import yaml
from click.testing import CliRunner, Result

from agentguard import Finding
from agentguard.cli.main import EXIT_ERROR
from agentguard.errors import AgentGuardError

ROOT = Path(__file__).parent.parent
_CACHE = os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache")  # of the compiled patterns


def json_lines(*records: Any) -> bytes:
    return "\n".join(json.dumps(record, default=str) for record in records).encode()


def yaml_and_json(text: str) -> list[bytes]:
    """The YAML is for changes to its syntax, and the JSON for changes to its values."""
    return [text.encode(), json_lines(yaml.safe_load(text))]


def saved(name: str, data: bytes) -> Path:
    path = Path(_scratch().name, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


@contextmanager
def empty_home() -> Iterator[Path]:
    """It is the working folder too, and the environment names no other settings or state."""
    with (
        TemporaryDirectory() as home,
        chdir(home),
        patch.dict(os.environ, {"HOME": home, "XDG_CACHE_HOME": _CACHE}, clear=True),
    ):
        yield Path(home)


def run_command(*arguments: object, stdin: bytes = b"") -> Result:
    """Runs `agentguard` in this process. An error that it would call a bug is raised."""
    name, *rest = map(str, arguments)
    command = import_module(f"agentguard.cli.commands.{name}").command
    result = CliRunner().invoke(command, rest, stdin)
    if isinstance(result.exception, AgentGuardError):
        result.exit_code = EXIT_ERROR
    elif result.exception and not isinstance(result.exception, SystemExit):
        raise result.exception
    assert not re.search(r"This is a bug|could not finish: it raised", result.output), result.output
    return result


def assert_no_control_characters(screen: str) -> None:
    assert not re.search("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e]", screen), ascii(screen)


def assert_no_rule_crashed(findings: Iterable[Finding]) -> None:
    """The engine turns a crash into AG-000, which is safe but still a fault."""
    crashes = [
        finding.message
        for finding in findings
        if finding.rule_id == "AG-000" and "it raised" in finding.message
    ]
    assert not crashes, crashes


@cache
def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory()
