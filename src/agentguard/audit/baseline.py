"""Findings that a team has accepted, so that the gate fails only on new ones."""

import json
import os
from collections import Counter, defaultdict
from itertools import product
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Struct

from agentguard.detect.secrets.redaction import redact
from agentguard.errors import InputError
from agentguard.files.atomic import write_atomically
from agentguard.files.text import MAX_TYPED_FILE_BYTES, read_text
from agentguard.models import CHECK_FAILED, Finding

BASELINE_VERSION = 2
_REMEDY = "Write it again with --write-baseline."

_ANYWHERE = "*"  # version 1 did not record destinations
# A model words these findings, so their messages change with its weights and tell no two apart.
_LEARNED = ("AG-007-A", "AG-007-B", "AG-007-D", "AG-008-A", "AG-008-B")

Identity = tuple[str, str, str, str]
Found = tuple[Finding, str]  # with its destination


def identity(finding: Finding, destination: str) -> Identity:
    """What makes two findings occurrences of the same problem."""
    return finding.rule_id, finding.tool_name or "", finding.message, destination


def _comparable(rule_id: str, tool_name: str, message: str, destination: str) -> Identity:
    return rule_id, tool_name, "" if rule_id in _LEARNED else message, destination


class _Entry(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    rule_id: str
    tool_name: str = ""
    message: str
    destination: str = ""
    count: Annotated[int, msgspec.Meta(ge=0)] = 1


class _BaselineFile(Struct, forbid_unknown_fields=True):
    version: int
    files: dict[str, list[_Entry]]


class _FindingCounts:
    """Occurrences by trace file. Paths count from the baseline's folder, so any working folder will do."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._folder = Path(path).absolute().parent
        self._counts: defaultdict[str, Counter[Identity]] = defaultdict(Counter)

    def _name(self, source: str) -> str:
        if source.startswith("<"):  # standard input
            return source
        try:
            name = Path(os.path.relpath(source, self._folder))
        except ValueError:  # on another Windows drive
            name = Path(source).absolute()
        return redact(name.as_posix())


class Baseline(_FindingCounts):
    """A baseline that was read. Each occurrence in it excuses one finding."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        # Traces are often recorded again under new names, so a vanished file's entries serve any file.
        self._unclaimed: Counter[Identity] = Counter()
        content = _read(path)
        for name, entries in content.files.items():
            exists = os.path.exists(os.path.normpath(self._folder / name))  # noqa: PTH110  (never raises)
            counts = self._counts[name] if exists else self._unclaimed
            for entry in entries:
                destination = entry.destination if content.version > 1 else _ANYWHERE
                counts[_comparable(entry.rule_id, entry.tool_name, entry.message, destination)] += entry.count

    def new_findings(self, source: str, findings: list[Found]) -> list[Found]:
        own = self._counts.get(self._name(source), Counter())
        return [found for found in findings if not self._excuse(own, *found)]

    def _excuse(self, own: Counter[Identity], finding: Finding, destination: str) -> bool:
        keys = [_comparable(*identity(finding, place)) for place in (destination, _ANYWHERE)]
        for counts, key in product((own, self._unclaimed), keys):
            if counts[key] and finding.rule_id != CHECK_FAILED:
                counts[key] -= 1
                return True
        return False


class BaselineDraft(_FindingCounts):
    """A baseline being written. It accepts every finding, except checks that could not finish."""

    def new_findings(self, source: str, findings: list[Found]) -> list[Found]:
        if accepted := [identity(*found) for found in findings if found[0].rule_id != CHECK_FAILED]:
            self._counts[self._name(source)].update(accepted)
        return [found for found in findings if found[0].rule_id == CHECK_FAILED]

    def save(self) -> None:
        """Sorted, and one entry a line, so that a change reads well in a review."""
        files = [
            f"\n    {_json(name)}: [\n{_entry_lines(counts)}\n    ]"
            for name, counts in sorted(self._counts.items())
        ]
        content = f'{{\n  "version": {BASELINE_VERSION},\n  "files": {{{",".join(files)}\n  }}\n}}\n'
        if len(content) > MAX_TYPED_FILE_BYTES:
            raise InputError(
                f"would be over the {MAX_TYPED_FILE_BYTES // 2**20} MB limit. "
                "Keep a baseline for each folder, or tune the noisiest rules in the policy.",
                self.path,
            )
        write_atomically(self.path, content)


def _entry_lines(counts: Counter[Identity]) -> str:
    entries = (
        _Entry(rule_id=rule_id, tool_name=tool_name, message=message, destination=destination, count=count)
        for (rule_id, tool_name, message, destination), count in sorted(counts.items())
    )
    return ",\n".join(f"      {_json(entry)}" for entry in entries)


def _json(value: object) -> str:
    return json.dumps(msgspec.to_builtins(value))  # ASCII, so that nothing invisible hides from a reviewer


def _read(path: str) -> _BaselineFile:
    if not Path(path).exists():
        raise InputError("no such baseline. Create it with --write-baseline.", path)
    try:
        data = json.loads(read_text(path))
        version = data.get("version") if isinstance(data, dict) else None
        if isinstance(version, int) and version > BASELINE_VERSION:
            raise InputError("this baseline is from a newer AgentGuard. Upgrade AgentGuard.", path)
        return msgspec.convert(data, _BaselineFile)
    except json.JSONDecodeError as error:
        raise InputError(f"is not valid JSON ({error.msg}). {_REMEDY}", path, error.lineno) from None
    except (msgspec.ValidationError, RecursionError) as error:
        raise InputError(f"is not a baseline ({error}). {_REMEDY}", path) from None
