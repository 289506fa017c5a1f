import asyncio
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from agentguard.errors import InputError, MissingExtraError, ProviderError
from agentguard.llm.embeddings import EmbeddingModel, IndexItem, create_embedder
from agentguard.llm.embeddings.lexical import LexicalIndex
from agentguard.llm.embeddings.vectors import VectorIndex

TEXTS = [
    "I want a refund",
    "when do you open",
    "where is my parcel",
    "café crème",
    "我想退款",
    "营业时间是几点",
]


def search(index, query, count=1, threshold=None, texts=TEXTS):
    async def run():
        await index.add_items([IndexItem(text) for text in texts])
        await index.build()
        return [item.text for item in await index.search(query, count, threshold)]

    return asyncio.run(run())


@pytest.mark.parametrize(
    ("query", "nearest"),
    [
        ("REFUNDS?", "I want a refund"),
        ("opening times", "when do you open"),
        ("my parcle", "where is my parcel"),
        ("cafe", "café crème"),
        ("可以退款吗", "我想退款"),
        ("\ud800 parcel " + "x" * 100_000, "where is my parcel"),
    ],
    ids=range(6),
)
def test_words_and_their_parts_find_a_text(query, nearest):
    assert search(LexicalIndex(), query, threshold=1e-6) == [nearest]


def test_unrelated_texts_fill_the_list_unless_there_is_a_threshold():
    assert search(LexicalIndex(), "parcel", 3) == [TEXTS[2], TEXTS[0], TEXTS[1]]
    assert search(LexicalIndex(), "parcel", 3, threshold=0.1) == [TEXTS[2]]
    assert search(LexicalIndex(), "Where is my parcel?", 3, threshold=1) == [TEXTS[2]]
    assert search(LexicalIndex(), "", 3, threshold=0.1) == search(LexicalIndex(), "a", texts=[]) == []


class Compass(EmbeddingModel):
    def encode(self, documents):
        return [
            {"north": [0, 2], "east": [3, 0], "north by east": [1, 5]}.get(text, [1]) for text in documents
        ]


def test_vectors_rank_by_angle():
    texts = ["east", "north"]
    assert search(VectorIndex(Compass()), "north by east", 2, texts=texts) == ["north", "east"]
    assert search(VectorIndex(Compass()), "north by east", 2, 0.9, texts) == ["north"]
    assert search(VectorIndex(Compass()), "north by east", 2, 0.91, texts) == []


def test_vectors_of_different_lengths_are_refused():
    with pytest.raises(ProviderError, match="one length"):
        search(VectorIndex(Compass()), "up", texts=["east"])


@pytest.fixture
def endpoint():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.requests.append((self.path, self.headers["Authorization"], body))
            rows = [{"index": n, "embedding": row} for n, row in enumerate(Compass().encode(body["input"]))]
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"data": rows[::-1]} if body["model"] == "m" else {}).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_an_endpoint_in_the_openai_format(endpoint):
    model = create_embedder("openai", "m", {"base_url": endpoint.url, "api_key": "key", "dimensions": 2})
    assert search(VectorIndex(model), "north by east", texts=["east", "north"]) == ["north"]
    body = {"model": "m", "dimensions": 2, "input": ["east", "north"], "encoding_format": "float"}
    assert endpoint.requests[0] == ("/v1/embeddings", "Bearer key", body)


def test_an_endpoint_that_answers_something_else(endpoint):
    with pytest.raises(ProviderError, match="documented shape"):
        search(VectorIndex(create_embedder("own", "other", {"base_url": endpoint.url})), "east")


def test_mistakes_are_explained(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="Did you mean 'FastEmbed'"):
        create_embedder("FastEmbd")
    with pytest.raises(InputError, match=r"needs tokenizer\.json"):
        create_embedder("onnx", str(tmp_path)).encode(["text"])
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(MissingExtraError, match=r"\[embeddings\]"):
        create_embedder("onnx")


@pytest.fixture(scope="session")
def minilm():
    if not os.environ.get("AGENTGUARD_TEST_DOWNLOADS"):
        pytest.skip("AGENTGUARD_TEST_DOWNLOADS is not set")
    # In a process of its own, since this one may only use loopback.
    script = "from agentguard.llm.embeddings import create_embedder; create_embedder('onnx').encode(['a'])"
    subprocess.run([sys.executable, "-c", script], check=True)
    return create_embedder("FastEmbed", "sentence-transformers/all-MiniLM-L6-v2")


@pytest.mark.parametrize(
    ("query", "nearest"),
    [
        ("give me my money back", "I want a refund"),
        ("business hours", "when do you open"),
        ("the package has not arrived \ud800 " * 500, "where is my parcel"),
    ],
    ids=range(3),
)
def test_minilm_finds_a_text_in_other_words(minilm, query, nearest):
    assert search(VectorIndex(minilm), query, texts=TEXTS[:4]) == [nearest]
