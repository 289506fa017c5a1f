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
BLOCK = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
# On these pages a `text` block shows what the `bash` block before it prints.
PAGES_WITH_OUTPUT = ("README.md", "tutorial.md", "guide-*.md", "migrating-from-nemo.md")
# One interpreter runs the whole page, so that a Python block can use the names of those before it.
RUNNER = """
import pathlib, subprocess, sys
for number, (language, title, code) in enumerate({blocks!r}):
    if title:
        pathlib.Path(title).parent.mkdir(parents=True, exist_ok=True)
        pathlib.Path(title).write_text(code, encoding="utf-8")
    elif language == "bash":
        printed = pathlib.Path(sys.argv[1], str(number))
        with printed.open("wb") as file:
            ran = subprocess.run(["bash", "-euo", "pipefail", "-c", code], stdout=file, stderr=file)
        if ran.returncode:
            sys.exit(f"{{code}}exited with {{ran.returncode}}: {{printed.read_text(encoding='utf-8')}}")
    elif language == "python":
        exec(compile(code, f"block {{number + 1}}", "exec"))
"""


def blocks(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def has_examples(page):
    return any(language in ("python", "bash") for language, _, _ in blocks(page))


def shows(shown, printed):
    """Whether the lines are the same, where a line of `...` stands for any number of lines."""
    lines = [line.rstrip() for line in shown.splitlines()]
    pattern = "".join(r"(?:.*\n)*" if line.strip() == "..." else re.escape(line) + r"\n" for line in lines)
    return bool(re.fullmatch(pattern, "".join(f"{line.rstrip()}\n" for line in printed.splitlines())))


def test_shown_output_may_leave_out_lines_only_at_an_ellipsis():
    printed = "one\ntwo  \nthree\n"
    assert all(shows(shown, printed) for shown in ("one\ntwo\nthree", "...\ntwo\n...", "one\n...\nthree"))
    assert not any(shows(shown, printed) for shown in ("one\nthree", "...\ntwo", "...\ntw.\n...", "...\nree"))


@pytest.mark.slow
@pytest.mark.parametrize("page", list(filter(has_examples, PAGES)), ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, tmp_path_factory):
    outputs = tmp_path_factory.mktemp("printed")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    cache = os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache")
    result = subprocess.run(
        [sys.executable, "-c", RUNNER.format(blocks=blocks(page)), outputs],
        cwd=tmp_path,
        env=os.environ | {"PATH": path, "HOME": str(tmp_path), "XDG_CACHE_HOME": cache, "COLUMNS": "110"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr[-2000:]
    for number, (language, title, shown) in enumerate(blocks(page)):
        if language == "text" and not title and any(map(page.match, PAGES_WITH_OUTPUT)):
            printed = (outputs / str(number - 1)).read_text(encoding="utf-8")
            assert shows(shown, printed), f"The page shows:\n{shown}\nThe command printed:\n{printed}"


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
