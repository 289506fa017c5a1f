"""A conversation with a knowledge base, a real chat model and real embeddings.

Set AGENTGUARD_TEST_MODEL_URL to a local OpenAI-compatible server, such as Ollama's http://127.0.0.1:11434/v1,
and AGENTGUARD_TEST_MODEL to the model's name. MiniLM is downloaded if it is not in the cache.
"""

import os
import subprocess
import sys

import pytest

from agentguard.rails import LLMRails, RailsConfig

URL = os.environ.get("AGENTGUARD_TEST_MODEL_URL")
pytestmark = pytest.mark.skipif(not URL, reason="AGENTGUARD_TEST_MODEL_URL is not set")

COLANG = """
define user greet
  "hello"
define user ask about the shop
  "can I return an item"
  "how long does shipping take"
define bot greet
  "Welcome to the tea shop."
define flow
  user greet
  bot greet
define flow
  user ask about the shop
  bot answer from the reference text
"""
HANDBOOK = {
    "Refunds": "Refunds are given for 45 days after purchase.",
    "Shipping": "Shipping is handled by a courier called Bluebird.",
    "Storage": "Keep tea in a dark tin.",
    "Staff": "Staff wear green aprons.",
    "Parking": "There are six parking spaces.",
}


def test_answers_come_from_the_knowledge_base():
    # In a process of its own, since this one may only use loopback.
    script = "from agentguard.llm.embeddings import create_embedder; create_embedder('onnx').encode(['a'])"
    subprocess.run([sys.executable, "-c", script], check=True)
    parameters = {"base_url": URL, "temperature": 0, "max_tokens": 60}
    main = {"type": "main", "engine": "openai", "model": os.environ["AGENTGUARD_TEST_MODEL"]}
    config = {
        "models": [main | {"parameters": parameters}, {"type": "embeddings", "engine": "onnx"}],
        "instructions": [{"type": "general", "content": "You answer the customers of a tea shop, briefly."}],
        "docs": [{"format": "md", "content": f"# {title}\n\n{text}"} for title, text in HANDBOOK.items()],
    }
    rails, history = LLMRails(RailsConfig.from_content(COLANG, config=config)), []
    for question, section, expected in [
        ("Good morning!", None, "Welcome to the tea shop."),
        ("For how many days can I get my money back?", "Refunds", "45"),
        ("What is the name of the company that delivers parcels?", "Shipping", "Bluebird"),
    ]:
        history.append({"role": "user", "content": question})
        result = rails.generate(messages=history, options={"output_vars": ["relevant_chunks"]})
        history += result.response
        assert expected in history[-1]["content"]
        assert section is None or result.output_data["relevant_chunks"].startswith(HANDBOOK[section])
