"""A LangGraph support agent under agentguard.yaml. It pauses when the policy wants a person."""

import json
import sys
import textwrap
from pathlib import Path

from langchain.agents import create_agent
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command
from script import CONVERSATIONS, scripted_model
from tools import TOOLS

from agentguard import AgentGuardRuntime
from agentguard.integrations.langchain import AgentGuardMiddleware, ask_by_interrupt

POLICY = Path(__file__).with_name("agentguard.yaml")


def build_agent(tools, middleware=()):
    return create_agent(
        scripted_model(),  # or a real one, such as "openai:gpt-4.1-mini"
        tools,
        system_prompt="You are the support agent of Nimbus Outdoor. Look things up before you act.",
        middleware=middleware,
        checkpointer=InMemorySaver(),
    )


runtime = AgentGuardRuntime("SYNTHETIC_ERROR", policy=POLICY, approver=ask_by_interrupt)
agent = build_agent(TOOLS, [AgentGuardMiddleware(runtime)])


def converse(thread_id: str, request: str, principal: dict) -> None:
    show("user", request)
    given = {"messages": request}
    with runtime.session(thread_id, principal=principal):  # from your login, never from the model
        while given:
            questions = []
            for update in agent.stream(given, {"configurable": {"thread_id": thread_id}}):
                questions += update.get("__interrupt__", ())
                show_step(update)
            given = questions and Command(resume={each.id: approves(each.value) for each in questions})


def approves(question: dict) -> bool:
    for finding in question["findings"]:
        show("paused", f"{finding['rule_id']}: {finding['message']}.")
    print(f"{'':8}Run this call? [y/N] ", end="", flush=True)
    answer = sys.stdin.readline().strip()
    if not sys.stdin.isatty():
        print(answer)
    return answer.lower() in ("y", "yes")


def show_step(update: dict) -> None:
    for message in update.get("model", {}).get("messages", ()):
        for call in message.tool_calls:
            show("call", f"{call['name']} {json.dumps(call['args'])}")
        if message.text:
            show("agent", message.text)
    for message in update.get("tools", {}).get("messages", ()):
        show("stopped" if message.status == "error" else "result", message.text)


def show(label: str, text: str) -> None:
    print(textwrap.fill(text, 100, initial_indent=f"{label:8}", subsequent_indent=" " * 8))


if __name__ == "__main__":
    for number, request in enumerate(CONVERSATIONS):
        converse(f"chat-{number}", request, {"role": "staff"})
        print()
