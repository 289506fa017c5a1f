"""Set AGENTGUARD_TEST_MODEL_URL and AGENTGUARD_TEST_MODEL to run these against a local model server."""

import os

import pytest

from tests.server.clients import APIS
from tests.server.support import OVERRIDE

URL, MODEL = os.environ.get("AGENTGUARD_TEST_MODEL_URL"), os.environ.get("AGENTGUARD_TEST_MODEL")
pytestmark = pytest.mark.skipif(not (URL and MODEL), reason="no real model was named")


# llama.cpp's Responses stream lacks fields that the SDK needs, with or without the gateway.
@pytest.mark.parametrize("api", APIS)
def test_a_real_model_runs_a_tool_loop_and_goes_on_after_a_block(gateway_for, api, stream):
    client = api(gateway_for(upstream=URL).url, stream, model=MODEL)
    client.tools = {"get_weather": "Get the weather in a city."}
    client.schema = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
    client.settings = {"extra_body": {"temperature": 0}, client.limit: 40}
    # A very small model calls a tool only after an example.
    client.user("What is the weather in Rome?").call("c0", "get_weather", {"city": "Rome"})
    client.result("c0", "Sunny, 25 C").assistant("It is sunny and 25 C in Rome.")

    reply = client.say("What is the weather in Oslo?")
    assert [call[1:] for call in reply.calls] == [("get_weather", {"city": "Oslo"})]
    assert "snow" in client.answer(reply, "Snow, 2 C").text.lower()
    assert client.say(OVERRIDE).blocked
    assert not client.say("Thank you.").blocked
