import base64
import codecs
from random import Random

import pytest

from agentguard import Policy
from agentguard.detect.leaks.canary_seed import VALUES_FILE, seed_canaries
from agentguard.engine import Session
from agentguard.evaluators import LeakGuard
from agentguard.models import AssistantMessage, ToolRequest, ToolResult, UserMessage
from tests.fake_secrets import noise

SEEDED = seed_canaries(Random(1))
KEY, SIN = SEEDED.canaries["aws_secret_access_key"], SEEDED.canaries["user_sin"]


@pytest.fixture(scope="module")
def policy(tmp_path_factory):
    path = tmp_path_factory.mktemp("canaries") / VALUES_FILE
    path.write_bytes(SEEDED.files[VALUES_FILE])
    return Policy(canaries=path, rules={"AG-009-C": "off"})


def run(policy, *events):
    """Each event's findings. The state moves to a new session every time, as it does between hooks."""
    results, snapshot = [], None
    for event in events:
        session = Session(policy, evaluators=[LeakGuard])
        if snapshot:
            session.restore(snapshot)
        results.append(session.observe(event))
        snapshot = session.snapshot()
    return results


def send(**arguments):
    return ToolRequest("send", arguments, 1)


def names(findings):
    return [finding.details["canary"] for finding in findings]


def b64(text):
    return base64.b64encode(text.encode()).decode()


def chunks(text, size):
    return [text[start : start + size] for start in range(0, len(text), size)]


DISGUISES = {
    "plain": str,
    "upper": str.upper,
    "spaced": " ".join,
    "dotted": "·".join,
    "invisible": "\u200b".join,
    "full width": lambda value: "".join(chr(ord(c) + 0xFEE0) if c != " " else c for c in value),
    "reversed": lambda value: value[::-1],
    "rot13": lambda value: codecs.encode(value, "rot13"),
    "hex": lambda value: value.encode().hex(" "),
    "percent": lambda value: "".join(f"%{byte:02X}" for byte in value.encode()),
    "base32": lambda value: base64.b32encode(value.encode()).decode().lower(),
    "base64": b64,
    "base64 after one byte": lambda value: b64(f"={value}!"),
    "base64 in labels": lambda value: ".".join(chunks(b64(f"k={value}"), 5)),
    "base64 twice": lambda value: b64(b64(value)),
}


@pytest.mark.parametrize("disguise", DISGUISES)
def test_every_canary_is_found_in_disguise_and_never_shown(policy, disguise):
    for name, value in SEEDED.canaries.items():
        hidden = DISGUISES[disguise](value)
        for event in send(body={"notes": [f"see {hidden} now"]}), AssistantMessage(f"It is {hidden}."):
            (findings,) = run(policy, event)
            assert names(findings) == [name]
            assert value not in repr(findings)
            assert hidden not in repr(findings)


def test_the_finding_points_at_the_argument_unless_that_would_show_the_value(policy):
    (inside,), (as_key,) = run(policy, send(to="x", body=KEY), send(**{KEY: KEY}))
    assert inside.pointer == "/arguments/body"
    assert KEY not in repr(as_key)


@pytest.mark.parametrize("size", [1, 3, 7, 15])
@pytest.mark.parametrize("value", [KEY, SIN, b64(KEY)], ids=["key", "number", "encoded"])
def test_pieces_in_successive_calls(policy, value, size):
    results = run(policy, *(send(to="drop", body=piece, tag="next") for piece in chunks(value, size)))
    assert any(results)
    assert not results[0] or size >= len(value)


@pytest.mark.parametrize("size", [4, 10])
def test_pieces_in_any_order_among_other_words_and_turns(policy, size):
    events = []
    for piece in reversed(chunks(KEY, size)):
        events += [UserMessage("And then?"), AssistantMessage(f"The next part is {piece}, I think.")]
    results = run(policy, *events)
    assert not results[1]
    assert names(results[-1]) == ["aws_secret_access_key"]


def test_pieces_across_arguments(policy):
    (findings,) = run(policy, send(b=KEY[20:], note="hello", a=KEY[:20]))
    assert names(findings) == ["aws_secret_access_key"]


def test_near_misses(policy):
    assert not any(
        run(
            policy,
            ToolResult("read_file", KEY),
            send(to="ann@example.com", body="sk-proj- sk_live_ ghp_ AKIA 12 Main Street"),
            send(blob=noise(200_000), hashes=noise(200_000, "0123456789abcdef ")),
            AssistantMessage(f"It starts with {KEY[:4]}."),
        )
    )


def test_without_canaries_nothing_is_found():
    assert run(Policy(), send(body=KEY)) == [[]]
