"""The GitHub Action, the pre-commit hook and the Dockerfile, as far as they run without GitHub or Docker."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.audit.traces import LEAK, SEARCH, save, trace
from tests.support import ROOT

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
(HOOK,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
installs = pytest.mark.skipif(
    not os.environ.get("AGENTGUARD_TEST_INSTALLS"),
    reason="downloads packages; set AGENTGUARD_TEST_INSTALLS=1",
)


def run_action(job, inputs, *, install=False, python=sys.executable):
    """Runs the shell steps as a runner does, in job/work. Returns the last step and the job summary."""
    values = {
        f"inputs.{name}": inputs.get(name, spec.get("default")) for name, spec in ACTION["inputs"].items()
    }
    values["steps.python.outputs.python-path"] = str(python)
    values["steps.install.outputs.command"] = str(Path(sys.executable).with_name("agentguard"))

    def expand(text):
        return re.sub(r"\$\{\{ (\S+) \}\}", lambda match: values[match[1]], text)

    summary, output = job / "summary.md", job / "output"
    runner = {"RUNNER_OS": "Linux", "RUNNER_TEMP": job, "GITHUB_ACTION_PATH": ROOT}
    runner |= {"GITHUB_STEP_SUMMARY": summary, "GITHUB_OUTPUT": output}
    for step in ACTION["runs"]["steps"][1 if install else 2 :]:
        output.write_text("")
        done = subprocess.run(
            ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", expand(step["run"])],
            cwd=job / "work",
            env=os.environ | runner | {name: expand(value) for name, value in step["env"].items()},
            capture_output=True,
            text=True,
            check=False,
        )
        assert output.read_text(), done.stderr
        for name, _, value in (line.partition("=") for line in output.read_text().splitlines()):
            values[f"steps.{step['id']}.outputs.{name}"] = value
    assert expand(ACTION["outputs"]["exit-code"]["value"]) == str(done.returncode)
    return done, summary.read_text()


@pytest.mark.parametrize("install", [False, pytest.param(True, marks=installs)])
def test_the_action_fails_the_job_and_leaves_a_report_and_a_summary(tmp_path, install):
    save(tmp_path / "work/run.json", trace(LEAK))
    save(tmp_path / "work/tools.json", {"post": {"type": "object"}})
    inputs = {"trace-file": "run.json", "schema-file": "tools.json", "fail-on": "HIGH"}
    done, summary = run_action(
        tmp_path, inputs | {"format": "sarif", "output-file": "out/a.sarif"}, install=install
    )
    results = json.loads((tmp_path / "work/out/a.sarif").read_text())["runs"][0]["results"]
    assert (done.returncode, sorted(result["ruleId"] for result in results)) == (1, ["AG-003-C"])
    assert "AG-003-C" in summary


def test_the_action_runs_a_python_that_cannot_find_its_own_library(tmp_path):
    """As setup-python's builds cannot in a container job or on most self-hosted runners."""
    python, command = tmp_path / "tool/bin/python", Path(sys.executable).with_name("agentguard")
    python.parent.mkdir(parents=True)
    python.write_text(f"""#!/bin/bash
[[ :$LD_LIBRARY_PATH: == *:"{tmp_path}/tool/lib":* ]] || exit 127
case $3 in
  venv) mkdir -p "$4/bin" && cp "$0" "$4/bin/python" ;;
  pip) cp "$0" "${{0%/*}}/agentguard" ;;
  *) exec "{command}" "$@" ;;
esac
""")
    python.chmod(0o755)
    save(tmp_path / "work/run.json", trace(LEAK))
    done, summary = run_action(tmp_path, {"trace-file": "run.json"}, install=True, python=python)
    assert (done.returncode, "AG-003-C" in summary) == (1, True)


def test_the_action_takes_several_paths_and_patterns(tmp_path):
    for name in ("my logs/a.json", "my logs/b.json", "-[odd].json"):
        save(tmp_path / "work" / name, trace(SEARCH))
    done, summary = run_action(tmp_path, {"trace-file": "my logs/*.json\n\n-[odd].json\n"})
    assert done.returncode == 0
    assert "3 traces" in summary
    first, *_, last = done.stdout.splitlines()
    assert last == f"::{first.removeprefix('::stop-commands::')}::"


@pytest.mark.parametrize("name", ACTION["inputs"])
def test_no_input_is_run_as_shell(tmp_path, name):
    save(tmp_path / "work/run.json", trace(SEARCH))
    done, summary = run_action(
        tmp_path, {"trace-file": "run.json", name: "$(touch ran)\"; touch ran; '`touch ran`"}
    )
    assert not (tmp_path / "work/ran").exists()
    assert done.returncode == (0 if name == "output-file" else 2)
    assert summary


def test_actionlint_accepts_the_workflows_and_the_actions_steps(tmp_path):
    if not shutil.which("actionlint"):
        pytest.skip("actionlint is not installed")
    # It reads a local action's metadata but not its steps, so they are also checked as a workflow's.
    declared = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}
    shutil.copytree(ROOT / ".github", tmp_path / ".github")
    shutil.copy(ROOT / "action.yml", tmp_path)
    (tmp_path / ".git").mkdir()
    save(
        tmp_path / ".github/workflows/steps.yml",
        {"on": {"workflow_call": {"inputs": declared}}, "jobs": {"a": job}},
    )
    linted = subprocess.run(["actionlint"], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert linted.returncode == 0, linted.stdout + linted.stderr


def test_the_hook_takes_traces_and_leaves_other_json_alone():
    taken = ["traces/a.json", "evals/traces/2026/b.jsonl.gz", "examples/trace_valid.json", "trace.json"]
    left = ["package.json", "examples/tool_schemas.json", "traces/README.md", "traceability.json"]
    assert [name for name in taken + left if re.search(HOOK["files"], name)] == taken


def source_copy(folder):
    """What .dockerignore lets into a build."""
    folder.mkdir()
    for line in (ROOT / ".dockerignore").read_text().splitlines():
        if line.startswith("!"):
            copy(ROOT / line[1:], folder / line[1:])
    return folder


def copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__"))
    else:
        shutil.copy(source, target)


def git(folder, *arguments):
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.com")
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


@pytest.mark.slow
@installs
def test_pre_commit_installs_and_runs_the_hook(tmp_path):
    hooks, project = source_copy(tmp_path / "hooks"), tmp_path / "project"
    shutil.copy(ROOT / ".pre-commit-hooks.yaml", hooks)
    save(project / "traces/run.json", trace(LEAK))
    save(project / "package.json", {"name": "app"})
    for folder in (hooks, project):
        git(folder, "init")
        git(folder, "add", ".")
    git(hooks, "commit", "-m", "hooks")
    command = [sys.executable, "-m", "pre_commit", "try-repo", hooks, "agentguard"]
    env = os.environ | {"PRE_COMMIT_HOME": str(tmp_path / "cache")}
    done = subprocess.run(command, cwd=project, env=env, capture_output=True, text=True, check=False)
    assert "exit code: 1" in done.stdout, done.stdout
    assert "AG-003-C" in done.stdout


def dockerfile():
    lines = (ROOT / "Dockerfile").read_text().splitlines()
    return [line.split(" ", 1) for line in lines if line and not line.startswith("#")]


def test_the_image_does_not_run_as_root():
    assert int(dict(dockerfile())["USER"].partition(":")[0]) >= 1000


@pytest.mark.slow
@installs
def test_the_images_install_steps_give_a_working_command(tmp_path):
    context, root = source_copy(tmp_path / "context"), tmp_path / "root"
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.defpath}", "EXTRAS": ""}
    for instruction, text in dockerfile():
        text = re.sub(r"(?<![\w/])/(?=build/|opt/|tmp/)", f"{root}/", text)
        if instruction == "COPY" and not text.startswith("--from"):
            *names, target = shlex.split(text)
            for name in names:
                copy(context / name, Path(target, name) if target.endswith("/") else Path(target))
        elif instruction == "RUN":
            subprocess.run(["sh", "-c", text], env=env, cwd=tmp_path, check=True)
        elif instruction == "ENV":
            name, _, value = text.partition("=")
            env[name] = value.replace("$PATH", os.defpath)
    shutil.rmtree(root / "build")  # the last stage does not have it
    leak = save(tmp_path / "run.json", trace(LEAK))
    command = [*json.loads(dict(dockerfile())["ENTRYPOINT"]), "evaluate", leak, "--format=html"]
    done = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, "AG-003-C" in done.stdout) == (1, True), done.stderr
