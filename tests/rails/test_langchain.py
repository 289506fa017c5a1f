import asyncio
import json

import pytest
from langchain_core.language_models import FakeListChatModel, GenericFakeChatModel
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import RunnableLambda

from agentguard.errors import InputError
from agentguard.rails import LLMRails
from agentguard.rails.runnable import RunnableRails
from tests.rails.support import REFUSAL, configured, entities, regexes, streamed

RAILS = {
    "input": ["regex check input", "mask sensitive data on input"],
    "output": ["regex check output"],
    "settings": regexes("MARK") | entities("EMAIL_ADDRESS"),
}


def test_a_langchain_model_serves_as_the_main_model_and_the_judge():
    rails = LLMRails(
        configured(input=["self check input"]), FakeListChatModel(responses=["no", "Hi", "no", "Yo", "yes"])
    )
    assert (rails.generate("a"), streamed(rails), rails.generate("c")) == ("Hi", (["Y", "o"], None), REFUSAL)


def test_rails_wrap_the_model_of_a_chain():
    model = FakeListChatModel(responses=["no", "Hi", "yes"])
    guarded = RunnableRails(configured(input=["self check input"])) | model
    chain = ChatPromptTemplate.from_template("Say {what}") | guarded | StrOutputParser()
    assert [chain.invoke({"what": "hi"}), asyncio.run(chain.ainvoke({"what": "boo"}))] == ["Hi", REFUSAL]


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"input": "bo@example.org", "n": 1}, {"output": "<EMAIL_ADDRESS>", "n": 1}),
        ({"input": "MARK", "n": 1}, {"output": REFUSAL}),
        ({"input": "mark", "n": 1}, {"output": REFUSAL}),
    ],
)
def test_rails_wrap_a_whole_chain(given, expected):
    chain = RunnableLambda(lambda values: {"output": values["input"].upper(), "n": values["n"]})
    assert (RunnableRails(configured(**RAILS)) | chain).invoke(given) == expected


def test_text_and_messages_keep_their_shape_and_batches_stay_apart():
    assert (RunnableRails(configured(**RAILS)) | str.title).batch(["a b", "MARK", "c"]) == [
        "A B",
        REFUSAL,
        "C",
    ]
    echo = RunnableRails(configured(**RAILS)) | (lambda messages: AIMessage(messages[-1].content))
    assert echo.invoke([HumanMessage("bo@example.org")]).content == "<EMAIL_ADDRESS>"
    with pytest.raises(InputError, match="Set input_key"):
        echo.invoke({"question": "hi"})


def test_a_wrapped_models_tool_calls_are_checked():
    calls = [
        AIMessage("", tool_calls=[{"id": "1", "name": "sh", "args": {"command": text}}])
        for text in ("ls", "rm -rf /")
    ]
    config = configured(tool_output=["agentguard check tool calls"])
    guarded = RunnableRails(config) | GenericFakeChatModel(messages=iter(calls))
    first, second = guarded.invoke("list"), guarded.invoke("tidy")
    assert (first.tool_calls[0]["args"], second.content, second.tool_calls) == (
        {"command": "ls"},
        REFUSAL,
        [],
    )


def test_a_thinking_model_judges_without_what_anthropic_refuses():
    seen = []

    class Thinker(FakeListChatModel):
        thinking: dict | None = None
        temperature: float | None = None
        max_tokens: int = 9000

        def _call(self, *arguments, **options):
            seen.append((self.thinking, self.temperature, self.max_tokens))
            return "no"

    thinking = {"type": "enabled", "budget_tokens": 2000}
    LLMRails(configured(input=["self check input"]), Thinker(responses=[], thinking=thinking)).generate("a")
    assert seen == [(None, None, 1024), (thinking, None, 9000)]


def test_a_span_has_the_models_reason_for_stopping(tmp_path):
    cut = AIMessage("Half", response_metadata={"stop_reason": "max_tokens"})
    tracing = {
        "enabled": True,
        "enable_content_capture": True,
        "adapters": [{"filepath": str(tmp_path / "t")}],
    }
    LLMRails(configured(tracing=tracing), GenericFakeChatModel(messages=iter([cut]))).generate("a")
    attributes = json.loads((tmp_path / "t").read_text())["spans"][-1]["attributes"]
    assert attributes["gen_ai.response.finish_reasons"] == ["length"]
    assert json.loads(attributes["gen_ai.output.messages"])[0]["finish_reason"] == "length"
