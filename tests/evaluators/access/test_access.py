"""AG-010: the policy's allow and deny lists."""

import pytest

from agentguard import AgentGuardRuntime, Policy, Severity
from tests.evaluators.actions_support import ids, judge


def refused(key, value, name=None, **lists):
    tools = {"t": {"arguments": {name or key: lists}}}
    found = ids("t", {key: value}, "coding-agent", tools=tools)
    assert "AG-000" not in found
    return "AG-010-B" in found


def test_tools_are_allowed_by_name():
    tools = {"*": {"action": "block"}, "read_*": {}, "refund": {"action": "ask"}}
    assert ids("read_wiki", {}, tools=tools) == set()
    assert ids("send", {}, tools=tools) == {"AG-010-A"}
    [question] = judge("refund", {}, tools=tools)
    assert (question.severity, question.details) == (Severity.LOW, {"action": "ask"})


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("bo@example.com", False),
        ('"Lee, Bo" <BO@Example.com>; al@example.com', False),
        (["bo@example.com", "al@example.com"], False),
        ("eve@example.org, bo@example.com", True),
        ("eve@example.org bo@example.com", True),
        (["bo@example.com", "eve@example.org"], True),
        ('"bo@example.com" <eve@example.org>', True),
        ("eve@example.org@example.com", True),
        ("bo@example.com.example.org", True),
        ("everyone, bo@example.com", True),
        ({"eve@example.org": None}, True),
        ("everyone", True),
    ],
)
def test_every_address_must_be_allowed(value, expected):
    assert refused("to", value, allow=["*@example.com"]) is expected


@pytest.mark.parametrize(
    ("pattern", "url", "expected"),
    [
        ("example.com", "https://EXAMPLE.com.:8443/a", False),
        ("example.com", "https://example.com@example.org/", True),
        ("example.com", "https://example.org\\@example.com/", True),
        ("*.example.com", "https://api.example.com/", False),
        ("*.example.com", "https://example.org/.example.com", True),
        ("https://example.com/api", "https://example.com/api/v1?a=1", False),
        ("https://example.com/api/*", "https://example.com/api/%2e%2e/admin", True),
        ("https://example.com/api", "https://example.com/apiary", True),
        ("https://example.com", "http://example.com/", True),
        ("example.com:443", "https://example.com:444/", True),
        ("192.0.2.0/24", "http://0xc0000207/", False),
        ("example.com", "file:///tmp/a", True),
    ],
)
def test_urls_are_compared_after_parsing(pattern, url, expected):
    assert refused("url", url, allow=[pattern]) is expected


def test_paths_are_compared_after_resolving():
    assert not refused("path", "/home/dev/app/src/a/b.py", allow=["src"])
    assert refused("path", "src/../secrets/a", allow=["src/*"])
    assert refused("path", "src/%2e%2e/a", allow=["src"])
    assert refused("path", "src2/a", allow=["src"])
    assert refused("path", "a/./B.PEM", deny=["*.pem"])
    assert not refused("path", "a/b.txt", deny=["*.pem"])


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("git push", True),
        ("git -C app push", True),
        ("true && git push", True),
        ("sudo /usr/bin/git 'pu'sh origin", True),
        ("sh -c 'git push'", True),
        ("git $VERB", True),
        ("git -c alias.p=push p", True),
        (["git", "push"], True),
        ("python -c 'import os; os.system(\"git push\")'", True),
        ("rm x -f -r", True),
        ("git stash push", False),
        ("git commit -m push", False),
        ("echo git push", False),
        ("rm -f x", False),
    ],
)
def test_denied_commands(command, expected):
    assert refused("command", command, deny=["git push", "rm -rf"]) is expected


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("git status -s && /bin/ls | ls 2>/dev/null", False),
        ("ls > out/a.txt", False),
        ("git status; git push", True),
        ("ls $(make)", True),
        ("ls > a.txt", True),
        ("ls > out/../a.txt", True),
        ("./ls", True),
        ("PATH=. ls", True),
        ("$X", True),
        ("git -c a=b status", True),
    ],
)
def test_every_command_must_be_allowed(command, expected):
    assert refused("command", command, allow=["git status", "ls", "> out/*"]) is expected


def test_nested_arguments_and_plain_values():
    assert refused("message", {"to": [{"email": "eve@example.org"}]}, "to", allow=["*@example.com"])
    assert refused("payload", '{"to": "eve@example.org"}', "payload.to", allow=["*@example.com"])
    assert not refused("message", {"cc": "eve@example.org"}, "to", allow=["*@example.com"])
    assert refused("amount", 7, allow=["5"])
    assert refused("force", True, deny=["true"])
    assert refused("cabin", " Business", deny=["business"])
    assert refused("cabin", "economy", allow=[])


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [("git push", True), ("git status", False), ('{"command": "git push",', True)],
)
def test_lists_hold_when_the_arguments_have_no_readable_names(arguments, expected):
    policy = Policy(tools={"bash": {"arguments": {"command": {"deny": ["git push"]}}}})
    assert AgentGuardRuntime(policy=policy).check_tool_call("bash", arguments).blocked is expected
