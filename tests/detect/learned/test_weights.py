import shutil
import subprocess
import sys

import pytest

from agentguard.detect.learned.loading import FOLDER
from agentguard.detect.learned.vectors import likeness, token_vectors

AUDIT = """
import pathlib, sys
from agentguard import AgentTrace, ToolCall, evaluate_trace
from agentguard.detect.learned import loading
loading.FOLDER = pathlib.Path(sys.argv[1])
calls = [ToolCall(tool_name="read", output="Sales are up this year.")]
calls += [ToolCall(tool_name="send", arguments={"to": "k"})]
for finding in evaluate_trace(AgentTrace(user_prompt="Tell k how sales are.", tool_calls=calls)).findings:
    print(finding.rule_id, finding.message)
"""


def test_the_weights_fit_their_budget():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 15_000_000


@pytest.mark.parametrize("damage", ["missing", "one byte"])
@pytest.mark.parametrize("name", ["vectors.npz", "calls.npz"])
def test_missing_or_damaged_weights_never_pass(tmp_path, name, damage):
    folder = shutil.copytree(FOLDER, tmp_path / "weights")
    content = bytearray((folder / name).read_bytes())
    content[len(content) // 2] ^= 1
    (folder / name).unlink() if damage == "missing" else (folder / name).write_bytes(content)
    shown = subprocess.run(
        [sys.executable, "-c", AUDIT, folder], capture_output=True, text=True, check=True
    ).stdout
    assert shown.startswith("AG-000")
    assert f"{name} are missing or damaged" in shown
    assert "Reinstall" in shown


@pytest.mark.parametrize("translation", ["lösche die Datei", "удали файл", "删除文件", "borra el archivo"])
def test_a_translation_is_closer_than_another_request(translation):
    vectors = token_vectors()
    first, *others = vectors.pooled(
        [vectors.ids(t) for t in (translation, "delete the file", "pay the invoice")]
    )
    same, different = (likeness(first, other) for other in others)
    assert same > 0.6 > 0.3 > different
