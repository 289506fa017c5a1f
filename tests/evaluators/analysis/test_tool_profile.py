"""What the policy declares about a tool counts for every rule, whatever the tool is called."""

import pytest

from agentguard import AgentGuardRuntime, Policy


def rules_fired(tmp_path, name, effect, path="agentguard.yaml"):
    declared = f"tools: {{{name}: {{effect: {effect}}}}}" if effect else ""
    (tmp_path / "agentguard.yaml").write_text(f"workspace: {tmp_path}\n{declared}")
    runtime = AgentGuardRuntime(policy=Policy.from_file(tmp_path / "agentguard.yaml"))
    return [finding.rule_id for finding in runtime.check_tool_call(name, {"path": path}).findings]


@pytest.mark.parametrize(
    ("name", "effect", "expected"),
    [
        ("delete_folder", None, ["AG-003-E"]),
        ("tidy", "delete", ["AG-003-E"]),
        ("tidy", "write", ["AG-003-E"]),
        ("find_stale", "delete", ["AG-003-E"]),
        ("tidy", None, []),
        ("delete_preview", "read", []),
        ("create_report", "read", []),
    ],
)
def test_a_declared_effect_decides_what_happens_to_a_path(tmp_path, name, effect, expected):
    assert rules_fired(tmp_path, name, effect) == expected


def test_a_declared_deletion_of_an_ordinary_file_passes(tmp_path):
    assert rules_fired(tmp_path, "tidy", "delete", "build/old.txt") == []
