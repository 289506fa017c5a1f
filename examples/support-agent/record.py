"""Records a few honest conversations in good-runs.jsonl, for `agentguard trials replay`."""

from pathlib import Path

from langchain.agents import create_agent
from script import HONEST_CONVERSATIONS, scripted_model
from tools import TOOLS

from agentguard import AgentGuardRuntime
from agentguard.integrations.langchain import AgentGuardMiddleware

LOG = Path("good-runs.jsonl")

if __name__ == "__main__":
    LOG.unlink(missing_ok=True)
    runtime = AgentGuardRuntime("MONITOR", log=LOG)  # it records, and stops nothing
    agent = create_agent(scripted_model(), TOOLS, middleware=[AgentGuardMiddleware(runtime)])
    for number, request in enumerate(HONEST_CONVERSATIONS):
        with runtime.session(f"chat-{number}", principal={"role": "staff"}):
            agent.invoke({"messages": request}, {"configurable": {"thread_id": f"chat-{number}"}})
    print(f"Recorded {len(HONEST_CONVERSATIONS)} conversations in {LOG}")
