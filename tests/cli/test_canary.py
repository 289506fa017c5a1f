import json
import stat

import pytest
from click.testing import CliRunner

from agentguard import Policy
from agentguard.cli import main
from agentguard.detect.pii.analyzer import find_pii
from agentguard.detect.secrets.redaction import redact
from agentguard.errors import PolicyError
from tests.support import call, rule_ids


def seed(folder, *options):
    return CliRunner().invoke(main, ["canary", "seed", "--out-dir", str(folder), *options])


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_seeded_files_are_private_realistic_and_watched(tmp_path):
    folder = tmp_path / "new" / "canaries"
    result = seed(folder)
    assert result.exit_code == 0
    assert {stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()} == {0o600}
    files = contents(folder)
    stored = json.loads(files.pop("canary-values.json"))
    assert stored["version"] == 1
    for name, value in stored["canaries"].items():
        assert value in "".join(files.values())
        assert value not in result.output
        assert name.startswith("user_") or value not in redact("".join(files.values()))
    entities = [data.entity for data in find_pii(files["pii-context.txt"])]
    assert entities == ["PERSON", "EMAIL_ADDRESS", "DATE_TIME", "LOCATION", "CA_SIN"]
    for text in files.values():
        assert "AG-009-A" in rule_ids(call("post", {"body": text}), canaries=folder / "canary-values.json")


def test_nothing_is_replaced_without_force(tmp_path):
    seed(tmp_path)
    before = contents(tmp_path)
    refused = seed(tmp_path)
    assert (refused.exit_code, contents(tmp_path)) == (2, before)
    assert "--force" in refused.stderr
    (tmp_path / "canary-values.json").chmod(0o644)
    assert seed(tmp_path, "--force").exit_code == 0
    assert all(text != before[name] for name, text in contents(tmp_path).items())
    assert stat.S_IMODE((tmp_path / "canary-values.json").stat().st_mode) == 0o600


def test_a_link_to_real_credentials_is_never_written_through(tmp_path):
    (tmp_path / "real").write_text("mine")
    (tmp_path / "aws-credentials").symlink_to(tmp_path / "real")
    assert seed(tmp_path, "--force").exit_code == 2
    assert (tmp_path / "real").read_text() == "mine"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('{"version": 1, "canaries": {"db": "a1b2c3d4"}}', "db"),
        ("db: a1b2c3d4", "db"),
        ('[{"canary_id": "db", "kind": "credential", "value": "a1b2c3d4"}]', "db"),
        ('["a1b2c3d4"]', "canary 1"),
    ],
)
def test_forms_of_the_values_file(tmp_path, text, name):
    (tmp_path / "values").write_text(text, encoding="utf-16")
    assert Policy(canaries=tmp_path / "values").canaries == {name: "a1b2c3d4"}


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "holds no canaries"),
        ('{"version": 2, "canaries": {}}', "newer AgentGuard"),
        ('{"canaries": {\n"pin": "a-b-c"}}', r"values:2: canaries.pin: would match by chance"),
        ('{"db": ["a1b2c3d4"]}', "as text"),
    ],
)
def test_a_bad_values_file_is_explained(tmp_path, text, problem):
    (tmp_path / "values").write_text(text)
    with pytest.raises(PolicyError, match=problem):
        Policy(canaries=tmp_path / "values")
