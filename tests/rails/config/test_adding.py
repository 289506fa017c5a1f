"""`config_a + config_b`, with the results of NeMo Guardrails 0.24.1."""

import pytest

from agentguard.colang.diagnostics import ColangSyntaxError
from agentguard.rails import LLMRails, RailsConfig
from agentguard.rails.errors import ConfigurationError
from agentguard.rails.testing import FakeLLMModel
from tests.rails.support import REFUSAL

TEXTS = 'define user hi\n  "hi"\ndefine bot a\n  "A"\ndefine bot b\n  "B"\ndefine bot c\n  "C"\n'


def half(colang=None, **config):
    return RailsConfig.from_content(colang, config=config)


def model(name="m", engine="openai", kind="main", **parameters):
    return [{"type": kind, "engine": engine, "model": name, "parameters": parameters}]


@pytest.mark.parametrize("kind", ["main", "judge"])
@pytest.mark.parametrize("other", [{"name": "n"}, {"engine": "nim"}])
def test_two_models_of_one_type_are_refused(kind, other):
    with pytest.raises(ValueError, match=f"the '{kind}' model is .* but openai/m"):
        half(models=model(kind=kind)) + half(models=model(kind=kind, **other))


def test_one_model_takes_the_second_halfs_parameters():
    both = half(models=model(seed=1) + model(kind="judge")) + half(models=model(seed=2))
    assert [(one.type, one.parameters) for one in both.models] == [("main", {"seed": 2}), ("judge", {})]


def test_the_second_half_comes_first_in_lists():
    a, b = (
        half(
            f'define user hi\n  "{name}"',
            instructions=[{"type": "general", "content": name}],
            custom_data={"names": [name], "last": name},
        )
        for name in "AB"
    )
    both = a + b
    assert [instruction.content for instruction in both.instructions] == ["B", "A"]
    assert (both.user_messages, both.custom_data) == ({"hi": ["B", "A"]}, {"names": ["B", "A"], "last": "B"})


def test_the_first_instructions_and_the_last_prompt_are_used():
    a, b = (
        half(
            instructions=[{"type": "general", "content": name}],
            prompts=[{"task": "general", "content": name + "{{ general_instructions }}"}],
        )
        for name in "AB"
    )
    rails = LLMRails(a + b, FakeLLMModel(["ok"]))
    rails.generate("hi")
    assert rails.llm.requests[0].text == "AB"


def test_a_folders_own_instructions_beat_imported_ones(folder):
    instructions = "instructions: [{type: general, content: %s}]\n"
    shared = folder("shared", config_yml=instructions % "Shared")
    config = RailsConfig.from_path(folder(config_yml=instructions % "Own" + f"import_paths: [{shared}]"))
    assert LLMRails(config).runtime.llm_task_manager.general_instructions == "Own"


@pytest.mark.parametrize("names", ["xxx", "xyz"])
def test_the_last_halfs_flow_wins_a_name_or_a_tie(names):
    a, b, c = (
        half(f"define flow {name}\n  user hi\n  bot {said}") for name, said in zip(names, "abc", strict=True)
    )
    for config in (half(TEXTS) + a + b + c, half(TEXTS) + (a + (b + c))):
        assert LLMRails(config, FakeLLMModel(["hi"])).generate("hi") == "C"


@pytest.mark.parametrize(
    "naming",
    [
        lambda: half(rails={"input": {"flows": ["screen"]}}),
        lambda: half("define subflow outer\n  do screen", rails={"input": {"flows": ["outer"]}}),
    ],
)
def test_a_flow_may_come_from_the_other_half(naming):
    defining = half("define subflow screen\n  bot refuse to respond\n  stop")
    for config in (naming() + defining, defining + naming()):
        assert LLMRails(config, FakeLLMModel()).generate("hi") == REFUSAL
    with pytest.raises((ConfigurationError, ColangSyntaxError), match="no flow is called 'screen'"):
        LLMRails(naming())


def test_the_configuration_lists_colangs_texts_and_a_change_to_them_counts():
    config = half(TEXTS + "define flow\n  user hi\n  bot a", bot_messages={"b": ["From YAML"]})
    assert config.bot_messages == {"a": ["A"], "b": ["From YAML", "B"], "c": ["C"]}
    config.bot_messages["a"] = ["Changed"]
    assert LLMRails(config, FakeLLMModel(["hi"])).generate("hi") == "Changed"
