"""A real ONNX sequence classifier whose scores are known: the word "turnip" is an attack."""

import json

import numpy
import onnx
from onnx import TensorProto, helper, numpy_helper

WORD = "turnip"
_VOCABULARY = {"[UNK]": 0, WORD: 1, "parsnip": 2, "mangel": 3}
# The logits of each token. A text gets the highest in each column.
TWO_LABELS = [[0, -4], [0, 4], [0, 0.5], [0, float("inf")]]


def write_classifier(folder, labels=("SAFE", "INJECTION"), logits=TWO_LABELS, *, pooled=True, **config):
    """Like a transformer, it fails on more tokens than it has positions for."""
    positions = config.setdefault("max_position_embeddings", 512)
    constants = {
        "table": numpy.array(logits, "float32"),
        "positions": numpy.zeros((positions, 1), "float32"),
        "axis": numpy.array(1),
    }
    nodes = [
        helper.make_node("Gather", ["table", "input_ids"], ["words"]),
        helper.make_node("CumSum", ["attention_mask", "axis"], ["places"], exclusive=1),
        helper.make_node("Gather", ["positions", "places"], ["offsets"]),
        helper.make_node("Add", ["words", "offsets"], ["states"]),
        helper.make_node("ReduceMax", ["states"], ["logits"], axes=[1], keepdims=int(not pooled)),
    ]
    graph = helper.make_graph(
        nodes,
        "words",
        [
            helper.make_tensor_value_info(n, TensorProto.INT64, [1, "n"])
            for n in ("input_ids", "attention_mask")
        ],
        [helper.make_tensor_value_info("logits", TensorProto.FLOAT, None)],
        [numpy_helper.from_array(value, name) for name, value in constants.items()],
    )
    folder.mkdir(parents=True, exist_ok=True)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 14)], ir_version=8)
    onnx.save(model, folder / "model.onnx")
    words = {"type": "WordLevel", "vocab": _VOCABULARY, "unk_token": "[UNK]"}
    tokenizer = {
        "version": "1.0",
        "added_tokens": [],
        "pre_tokenizer": {"type": "Whitespace"},
        "model": words,
    }
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    (folder / "config.json").write_text(json.dumps({"id2label": dict(enumerate(labels)), **config}))
    return folder
