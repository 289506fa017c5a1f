import os

import pytest

from tests.server.clients import Chat
from tests.server.rails_api.test_rails_api import REFUSAL, ask, said
from tests.server.upstream import Say

COLANG = """
import core
import guardrails
import llm
flow main
  activate llm continuation
  $count = 0
  while True
    when user said "count"
      $count += 1
      bot say "counted"
      bot say "{$count}"
    or when user said "weather"
      $sky = await ForecastAction(city="Oslo")
      bot say $sky
flow input rails $text
  if "turnip" in $text
    bot refuse to respond
    abort
"""
TOOLS = {"tools": [{"type": "function", "function": {"name": "ForecastAction", "parameters": {}}}]}
YAML = """
colang_version: 2.x
models:
  - {type: main, engine: openai, model: house, parameters: {base_url: UPSTREAM, api_key: k}}
"""


@pytest.fixture(scope="module")
def served(gateway_for, model_server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("served") / "flows"
    folder.mkdir()
    (folder / "main.co").write_text(COLANG)
    (folder / "config.yml").write_text(YAML.replace("UPSTREAM", f'"{model_server.url}/v1"'))
    return gateway_for(upstream=None, config=str(folder.parent), default_config_id="flows")


def test_a_conversation_keeps_its_flows(served, upstream, stream):
    upstream.script += [Say("user chatted"), Say('bot action: bot say "Indeed."')]
    client, texts = Chat(served.url, stream), []
    for text in ("count", "A turnip?", "Nice day.", "count"):
        client.user(text)
        texts.append(client.send().text)
    assert texts == ["counted\n1", REFUSAL, "Indeed.", "counted\n2"]
    assert not upstream.saw("turnip")

    client.user("weather")
    [(call_id, *call)] = client.send(extra_body=TOOLS).calls
    assert call == ["ForecastAction", {"city": "Oslo"}]
    client.result(call_id, "Rain.")
    assert client.send(extra_body=TOOLS).text == "Rain."


def test_a_thread_keeps_its_flows(served):
    fields = {"config_id": "flows", "thread_id": os.urandom(8).hex()}
    assert [said(ask(served, "count", **fields)) for _ in range(2)] == ["counted\n1", "counted\n2"]


@pytest.mark.parametrize(("text", "status"), [("A leek?", "passed"), ("A turnip?", "blocked")])
def test_checks_run_the_rail_flows(served, text, status):
    assert ask(served, text, "/v1/checks", config_id="flows").json()["status"] == status


@pytest.mark.parametrize(("text", "reason"), [("count", "stop"), ("A turnip?", "content_filter")])
def test_a_rail_flow_that_aborts_is_a_block(served, text, reason):
    assert ask(served, text, config_id="flows").json()["choices"][0]["finish_reason"] == reason
