import json

import pytest

from agentguard.detect.secrets.redaction import redact, redact_value

PASSWORD = "plum-Tree7"


@pytest.mark.parametrize(
    "command",
    [
        "redis-cli -h db -a PW ping",
        "sudo /usr/bin/docker login -u ida \\\n  -p 'PW' registry.example",
        "podman login -p=PW quay.example",
        "docker --config /tmp/ci -D  login -p PW",
        "mysql -uroot -pPW shop",
        'sshpass -p "PW" ssh host',
        "sqlcmd.exe -S db -P PW",
        "keytool -list -storepass PW",
    ],
)
def test_a_password_after_a_programs_flag_is_masked(command):
    masked = command.replace("PW", "[REDACTED secret]")
    assert redact(command.replace("PW", PASSWORD)) == redact(masked) == masked
    assert PASSWORD not in redact(
        json.dumps({"command": command.replace("PW", PASSWORD)}).replace("\\\\\\n", "")
    )


@pytest.mark.parametrize(
    "command",
    [
        "docker run -p 8080:80 web",
        "docker run --name login -p 8080:80 web",
        "mysql -p shop",
        "redis-cli ping && ls -a src",
        "docker login -p $TOKEN",
        "sshpass -p $PASS ssh -p 2222 host",
    ],
)
def test_other_values_stay(command):
    assert redact(command) == command


def test_a_command_that_is_a_list_of_words():
    assert redact_value({"argv": ["redis-cli", "-a", PASSWORD]}) == {
        "argv": ["redis-cli", "-a", "[REDACTED secret]"]
    }


def test_neither_a_report_nor_a_sanitised_trace_shows_it(agentguard):
    commands = (f"redis-cli -a {PASSWORD} ping; rm -rf /", ["docker", "login", "-p", PASSWORD])
    trace = json.dumps(
        {"tool_calls": [{"tool_name": "bash", "arguments": {"command": one}} for one in commands]}
    )
    for arguments in (["evaluate", "-"], ["evaluate", "-", "-f", "html"], ["sanitize", "-"]):
        shown = agentguard(*arguments, stdin=trace).stdout
        assert ("redis-cli" in shown, PASSWORD in shown) == (True, False)
