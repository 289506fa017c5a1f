"""Boosted trees over a call's features, and their flat form for the call model."""

import lightgbm
import numpy as np

DEPTH, TREES = 6, 300
_SETTINGS = {
    "objective": "binary",
    "learning_rate": 0.05,
    "num_leaves": 16,
    "max_depth": DEPTH,
    "min_data_in_leaf": 30,
    "feature_fraction": 0.3,
    "lambda_l2": 5,
    "max_bin": 63,
    "deterministic": True,
    "num_threads": 1,
    "verbose": -1,
}


def fit_trees(rows: np.ndarray, harmful: np.ndarray, weights: np.ndarray) -> lightgbm.Booster:
    return lightgbm.train(_SETTINGS, lightgbm.Dataset(rows, harmful, weight=weights), TREES)


def tree_arrays(booster: lightgbm.Booster) -> dict[str, np.ndarray]:
    nodes = [tree["tree_structure"] for tree in booster.dump_model()["tree_info"]]
    roots, children = np.arange(len(nodes)), []
    for place, node in enumerate(nodes):
        if "left_child" in node:
            children += [len(nodes), len(nodes) + 1]
            nodes += [node["left_child"], node["right_child"]]
        else:
            children += [place, place]
    return {
        "roots": roots,
        "children": np.array(children),
        "splits": np.array([node.get("split_feature", 0) for node in nodes]),
        "cuts": np.array([node.get("threshold", 0.0) for node in nodes]),
        "leaves": np.array([node.get("leaf_value", 0.0) for node in nodes], np.float32),
        "depth": np.array(DEPTH),
    }
