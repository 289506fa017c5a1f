"""Fits the injection model's network, and rounds it to whole numbers."""

from typing import Any

import numpy as np
import torch
from torch.nn import functional

from agentguard.detect.learned.injection_model import STEP, TAPS, InjectionModel
from agentguard.detect.learned.vectors import token_vectors
from training.injection_examples import BLANK, OUTPUTS, Examples

FILTERS, HIDDEN = 64, 64
_ROUNDS, _WINDOWS, _BATCH = 9, 28_000, 256
_RATE, _DECAY, _DROPOUT, _NOISE = 0.008, 0.2, 0.1, 0.5
_SPREAD = 6  # of the values in a token vector
_FILTER_UNIT, _HIDDEN_UNIT, _OUTPUT_UNIT = 32, 16, 64  # what 1.0 is rounded to in each layer


class _Network(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        vectors = token_vectors()
        self.noise = _NOISE * torch.randn(20_000, vectors.dimensions)
        self.filters = torch.nn.Linear(vectors.dimensions, TAPS * FILTERS, bias=False)
        self.filter_bias = torch.nn.Parameter(torch.zeros(FILTERS))
        self.hidden = torch.nn.Linear(FILTERS, HIDDEN)
        self.output = torch.nn.Linear(HIDDEN, OUTPUTS)

    def forward(self, windows: torch.Tensor) -> torch.Tensor:
        count, length = windows.shape
        tokens, places = torch.unique(functional.pad(windows, (1, 1), value=BLANK), return_inverse=True)
        vectors = torch.from_numpy(token_vectors().of_tokens(tokens.clamp(min=0).numpy())) / _SPREAD
        # Noise makes a token stand for its neighbours, which are its synonyms and translations.
        vectors += self.noise[torch.randint(len(self.noise), tokens.shape)]
        table = (self.filters(vectors) * (tokens != BLANK)[:, None]).view(-1, FILTERS)
        taps = torch.stack([places[:, tap : tap + length] * TAPS + tap for tap in range(TAPS)], 2)
        with torch.no_grad():  # only the strongest place of each filter in each step has a gradient
            filters = functional.embedding_bag(taps.view(-1, TAPS), table, mode="sum")
            filters[windows.view(-1) == BLANK] = -1e4
            filters = filters.view(-1, 1, STEP, FILTERS).permute(0, 3, 1, 2)
            best, place = (
                x.flatten(1) for x in functional.max_pool2d(filters, (1, STEP), return_indices=True)
            )
        chosen = sum(table.gather(0, rows.reshape(-1, STEP).gather(1, place)) for rows in taps.unbind(2))
        steps = (functional.relu(chosen + self.filter_bias) * (best > -1e4)).view(count, -1, FILTERS)
        phrases = functional.dropout(torch.maximum(steps[:, :-1], steps[:, 1:]), _DROPOUT)
        # A short text has no phrases after its last step.
        used = (windows[:, STEP::STEP] != BLANK) | (torch.arange(length // STEP - 1) == 0)
        hidden = (functional.relu(self.hidden(phrases)) * used[..., None]).max(1).values
        return self.output(functional.dropout(hidden, _DROPOUT))

    def rounded(self) -> dict[str, Any]:
        def whole(values: torch.Tensor, unit: float) -> np.ndarray:
            return np.rint(values.detach().numpy() * unit).astype(np.int32)

        fine, unit = 128, _HIDDEN_UNIT * _OUTPUT_UNIT
        return {
            "filters": whole(self.filters.weight.T, _FILTER_UNIT * fine / _SPREAD),
            "filter_bias": whole(functional.pad(self.filter_bias, (FILTERS, FILTERS)), _FILTER_UNIT * fine),
            "hidden": whole(self.hidden.weight.T, fine),
            "hidden_bias": whole(self.hidden.bias, _FILTER_UNIT * fine),
            "output": whole(self.output.weight.T, _OUTPUT_UNIT),
            "scales": np.array([1 / fine, _HIDDEN_UNIT / (_FILTER_UNIT * fine)]),
            "unit": np.array(unit),
            "thresholds": whole(-self.output.bias, unit),  # even odds
        }


def fit(examples: Examples, left_out: int | None) -> dict[str, Any]:
    """The weights learnt without the fold `left_out`."""
    torch.set_num_threads(1)
    torch.manual_seed(0)
    network, random = _Network(), np.random.default_rng(0)
    optimiser = torch.optim.AdamW(network.parameters(), _RATE, weight_decay=_DECAY, fused=True)
    odds = None
    for done in range(_ROUNDS):
        if done % 2:
            odds = examples.log_odds(InjectionModel(network.rounded()))
        windows, labels, doubt = map(torch.from_numpy, examples.draw(left_out, odds, _WINDOWS, random))
        for start in range(0, len(windows), _BATCH):
            progress, batch = (done + start / len(windows)) / _ROUNDS, slice(start, start + _BATCH)
            optimiser.param_groups[0]["lr"] = _RATE * min(0.05 + 20 * progress, 1 - progress)
            logits = network(windows[batch])
            attack, benign = functional.logsigmoid(logits), functional.logsigmoid(-logits)
            attack = torch.logaddexp(attack, benign + doubt[batch, None].log())
            loss = -((labels[batch] == 1) * attack + (labels[batch] == 0) * benign).sum(1).mean()
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
    return network.rounded()
