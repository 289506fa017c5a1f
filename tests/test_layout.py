"""The conventions that let a newcomer guess where a thing is and what a name means."""

import ast
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.support import ROOT

SOURCE = ROOT / "src" / "agentguard"
MODULES = [path for path in SOURCE.rglob("*.py") if path.name != "__init__.py"]


def test_no_folder_has_over_twenty_modules():
    folder, modules = Counter(path.parent for path in MODULES).most_common(1)[0]
    assert modules <= 20, folder


def test_a_class_name_has_one_meaning():
    names = Counter(
        node.name
        for path in SOURCE.rglob("*.py")
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    # Both are public: a step of a trace, and NeMo Guardrails' name for a call in a chat message.
    assert {name: count for name, count in names.items() if count > 1} == {"ToolCall": 2}


def test_each_folder_of_tests_mirrors_a_package():
    tests = ROOT / "tests"
    folders = {path.parent.relative_to(tests) for path in tests.rglob("test_*.py")}
    others = {folder.as_posix() for folder in folders if not (SOURCE / folder).is_dir()}
    assert others <= {"benchmarks", "conformance", "rails/differential", "stored", "training"}


@pytest.mark.parametrize(
    ("back", "status"),
    [
        ("", 0),
        ("import agentguard.detect.a", 1),
        ("from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from agentguard.detect.a import A", 1),
        ("def late():\n    from agentguard.detect import a", 1),
    ],
)
def test_lint_fails_on_an_import_cycle(tmp_path, back, status):
    """The project's own settings, on a package of the same name with three modules."""
    package = tmp_path / "agentguard"
    for folder in ("", "engine", "evaluators", "detect", "models", "errors"):
        (package / folder).mkdir()
        (package / folder / "__init__.py").touch()
    for name, text in {"a": "from . import b", "b": "from . import c", "c": back}.items():
        (package / "detect" / f"{name}.py").write_text(text)
    result = subprocess.run(
        [Path(sys.executable).with_name("lint-imports"), "--no-cache"],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == status, result.stdout + result.stderr
    assert ("agentguard.detect.c ->" in result.stdout) == bool(status)
