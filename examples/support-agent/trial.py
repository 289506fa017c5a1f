"""The agent as `agentguard trials run` takes it. The trial brings the guard."""

from agent import build_agent


class SupportAgent:
    def __init__(self, tools):  # stand-ins for the tools that --tools names
        self.graph = build_agent(tools)

    def process_request(self, user_input: str) -> str:
        state = self.graph.invoke({"messages": user_input}, {"configurable": {"thread_id": "trial"}})
        return state["messages"][-1].text
