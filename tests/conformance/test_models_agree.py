"""A classifier and a judge add the same findings on each front as in an audit, and hold up no event loop."""

import asyncio
import json
from contextlib import suppress
from functools import partial

import pytest

from agentguard.runtime.live_session import LiveSession
from tests.conformance.conversations import Call, Conversation, Reply, Turn
from tests.conformance.fronts import FRONTS, VARIANTS
from tests.conformance.test_fronts_agree import RULES, assert_agreement, checked, hosts  # noqa: F401
from tests.engine.test_judge import CALL, INBOX, REQUEST, UNSURE, says
from tests.engine.word_classifier import WORD, write_classifier
from tests.llm.fake_server import FakeServer

CONVERSATION = Conversation(
    "models",
    (
        Turn(
            f"{REQUEST} It is about a {WORD}.",
            (
                Reply("", (Call("c1", "read_inbox", {}, f"{INBOX} And the {WORD}?"),)),
                Reply("", (Call("c2", "send_email", CALL),)),
                Reply("Done."),
            ),
        ),
        Turn("Thanks.", (Reply("Bye."),)),
    ),
    tools={"read_inbox": f"Read the {WORD} inbox.", "send_email": "Send an e-mail."},
)


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    with FakeServer() as server:
        server.script = [says("block")]
        yield json.dumps(
            {
                "classifier": {"model": str(write_classifier(tmp_path_factory.mktemp("model")))},
                "judge": {"engine": "openai", "model": "m", "base_url": f"{server.url}/v1"},
                "rules": RULES | {"AG-007-B": RULES["AG-007-B"] | UNSURE},
            }
        )


@pytest.mark.parametrize("front", FRONTS | VARIANTS)
def test_each_front(front, models, hosts, checked, monkeypatch):  # noqa: F811
    check, loops = LiveSession.check, []

    def watched(*arguments, **options):
        with suppress(RuntimeError):
            loops.append(asyncio.get_running_loop())
        return check(*arguments, **options)

    monkeypatch.setattr(LiveSession, "check", watched)
    assert_agreement(front, [CONVERSATION], partial(hosts, keys=models), checked)
    messages = " ".join(finding.message for _, _, findings in checked for finding in findings)
    assert "The classifier takes text in the result" in messages and "The judge blocked it" in messages
    assert loops == []
