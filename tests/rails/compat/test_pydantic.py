"""The Pydantic methods of responses, options, logs and configurations, against Pydantic itself."""

import json
from typing import Any

import pydantic
import pytest

from agentguard.errors import InputError
from agentguard.rails import GenerationOptions, GenerationResponse, LLMRails, RailsConfig
from agentguard.rails.testing import FakeLLMModel
from tests.rails.support import REFUSAL, configured, railed, regexes


class RailsOptions(pydantic.BaseModel):
    input: Any = True
    output: Any = True
    retrieval: Any = True
    dialog: bool = True
    tool_input: Any = True
    tool_output: Any = True


class LogOptions(pydantic.BaseModel):
    activated_rails: bool = False
    llm_calls: bool = False
    internal_events: bool = False
    colang_history: bool = False


class Options(pydantic.BaseModel):
    rails: RailsOptions = RailsOptions()
    llm_params: Any = None
    llm_output: bool = False
    output_vars: Any = None
    log: LogOptions = LogOptions()


@pytest.mark.parametrize(
    "how",
    [
        {},
        {"exclude_none": True},
        {"exclude_unset": True, "by_alias": True},
        {"exclude_defaults": True},
        {"include": {"log", "llm_output"}},
        {"exclude": {"log"}},
        {"include": {"rails": {"input": {1}}, "log": True}, "exclude": {"log": {"llm_calls"}}},
        {"exclude": {"llm_params": {"tools": {"__all__": {"name"}}}}},
    ],
)
def test_a_dump_is_pydantics(how):
    given = {
        "rails": {"input": ["a", "b"]},
        "llm_params": {"seed": None, "tools": [{"name": "x", "type": "y"}]},
        "log": {"llm_calls": True},
    }
    ours, expected = GenerationOptions.model_validate(given), Options(**given).model_dump(**how)
    assert ours.dict(**how) == ours.model_dump(mode="json", **how) == expected
    assert json.loads(ours.json(**how)) == json.loads(ours.model_dump_json(**how)) == expected


def test_a_response_and_its_log_go_to_json_and_back():
    response = railed("Hi").generate("hello", options={"log": {"activated_rails": True, "llm_calls": True}})
    assert response.dict()["response"] == dict(response)["response"] == "Hi"
    assert "request_id" not in response.log.dict(exclude_none=True)["llm_calls"][0]
    assert GenerationResponse.parse_raw(response.json()).dict() == response.dict()
    assert GenerationResponse.parse_obj(response.dict()).log.llm_calls[0].completion == "Hi"
    assert "response" in GenerationResponse.model_json_schema()["properties"]


def test_a_copy_leaves_the_original_alone():
    options = GenerationOptions.parse_obj({"rails": ["input"]})
    changed = options.copy(update={"llm_output": True}, deep=True)
    changed.rails.output = True
    assert (options.llm_output, options.rails.output, changed.llm_output) == (False, False, True)


def test_a_configuration_runs_after_a_round_trip():
    config = configured(
        "define flow\n  user a\n  bot b", input=["regex check input"], settings=regexes("MARK")
    )
    for again in (RailsConfig.model_validate(config.dict()), config.copy(deep=True)):
        assert (again.colang, LLMRails(again, FakeLLMModel()).generate("MARK")) == (config.colang, REFUSAL)


def test_bad_data_is_named():
    with pytest.raises(InputError, match="llm_output"):
        GenerationOptions.model_validate({"llm_output": "often"})
