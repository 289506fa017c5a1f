"""Runs each page's examples in order, as a reader would."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]
SLOW_PAGES = {"own-agent.md", "replay.md"}
BLOCK = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
# One interpreter runs the whole page, so that a Python block can use the names of those before it.
RUNNER = """
import pathlib, subprocess, sys
for number, (language, title, code) in enumerate({blocks!r}):
    if title:
        pathlib.Path(title).parent.mkdir(parents=True, exist_ok=True)
        pathlib.Path(title).write_text(code, encoding="utf-8")
    elif language == "bash":
        subprocess.run(["bash", "-euo", "pipefail", "-c", code], check=True)
    elif language == "python":
        exec(compile(code, f"block {{number + 1}}", "exec"))
"""


def blocks(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def has_examples(page):
    return any(language in ("python", "bash") for language, _, _ in blocks(page))


def case(page):
    return pytest.param(page, id=page.name, marks=[pytest.mark.slow] if page.name in SLOW_PAGES else [])


@pytest.mark.parametrize("page", list(map(case, filter(has_examples, PAGES))))
def test_the_examples_run(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    cache = os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache")
    result = subprocess.run(
        [sys.executable, "-c", RUNNER.format(blocks=blocks(page))],
        cwd=tmp_path,
        env=os.environ | {"PATH": path, "HOME": str(tmp_path), "XDG_CACHE_HOME": cache},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr[-2000:]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    broken = []
    for page in PAGES:
        prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text(encoding="utf-8")))
        for file, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"docs/{page.name}" not in readme] == []


def test_the_rule_reference_is_current(agentguard):
    assert agentguard("rules", "--format", "markdown").stdout == (ROOT / "docs/rules.md").read_text("utf-8")
