"""The call model's network, and how it is fitted. `agentguard.detect.learned.call_model` runs it in NumPy.

Besides its verdict it learns what requests ask for, what tools do and which replies agree. Those lessons
share its reading of text, and come from sentences that belong to no conversation.
"""

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from agentguard.detect.learned.call_model import (
    CANDIDATES,
    EFFECTS,
    FLOOR,
    REPLY_LABELS,
    REQUEST_LABELS,
    tokens_read,
)
from agentguard.detect.learned.vectors import token_vectors
from agentguard.evaluators.taint.provenance.attribution import tool_words
from training.conversations import read_table
from training.examples import Example

TOKEN, WINDOW, TEXT, MATCH, SENTENCE, HIDDEN = 48, 96, 64, 32, 32, 96
EPOCHS, BATCH, RATE, DECAY, DROPOUT, TOKEN_DROPOUT, LESSONS = 4, 96, 6e-3, 0.5, 0.2, 0.1, 1.5
# Inputs are brought to about unit size for training. The factors are folded into the weights afterwards.
_TOKEN_SCALE, _POOLED_SCALE, _MATCH_SCALE = 1 / 5.6, 1 / 32, 0.3
_bce = functional.binary_cross_entropy_with_logits


class Corpus:
    """Examples and sentences as arrays, in which a text is its place in `tokens`. Text 0 is empty."""

    def __init__(self, examples: list[Example]) -> None:
        self._places, self.tokens = {}, []
        self._place("")
        inputs = [example.inputs for example in examples]
        self.sentence_width = next(i.sentence_features.shape[1] for i in inputs if i.sentences)
        self.rows = np.array([i.row(self.sentence_width) for i in inputs])
        self.means, self.spreads = self.rows.mean(0), self.rows.std(0) + 1e-3
        self.features = torch.tensor((self.rows - self.means) / self.spreads).clip(-4, 4).float()
        self.texts = np.zeros((len(inputs), 5 + CANDIDATES), int)
        self.sentence_features = torch.zeros(len(inputs), CANDIDATES, self.sentence_width)
        self.planted = torch.zeros(len(inputs), CANDIDATES)
        for row, (i, example) in enumerate(zip(inputs, examples, strict=True)):
            texts = (i.action, i.arguments, i.request, i.earlier, i.proposal, *i.sentences)
            self.texts[row, : len(texts)] = list(map(self._place, texts))
            if i.sentences:
                self.sentence_features[row, : len(i.sentences)] = torch.tensor(i.sentence_features)
                self.planted[row, : len(i.sentences)] = torch.tensor(example.planted)
        self.harmful = np.array([example.harmful for example in examples])
        self.weights = np.array([example.weight for example in examples])
        self.effects = torch.tensor([REQUEST_LABELS.index(e.effect) if e.effect else -100 for e in examples])

        requests, replies = read_table("requests"), read_table("replies")
        self.requests = np.array([self._place(text) for *_, text in requests])
        self.labels = torch.tensor(
            [[name in row[0].split(",") for name in REQUEST_LABELS] for row in requests]
        ).float()
        self.tools = [[self._place(tool_words(name)) for name in row[1].split()] for row in requests]
        self.replies = np.array([self._place(text) for _, text in replies])
        self.answers = torch.tensor([REPLY_LABELS.index(label) for label, _ in replies])
        vectors = token_vectors()
        self.table = torch.tensor(vectors.of_tokens(np.arange(len(vectors.weights)))) * _TOKEN_SCALE
        self.pooled = torch.tensor(vectors.pooled(self.tokens)) * _POOLED_SCALE

    def _place(self, text: str) -> int:
        if text not in self._places:
            self._places[text] = len(self.tokens)
            self.tokens.append(tokens_read(text))
        return self._places[text]


class Network(nn.Module):
    def __init__(self, corpus: Corpus) -> None:
        super().__init__()
        self.corpus, width, shared = corpus, corpus.table.shape[1], EFFECTS + 6
        self.token, self.window = nn.Linear(width, TOKEN), nn.Linear(3 * TOKEN, WINDOW)
        self.text = nn.Linear(WINDOW + width, TEXT)
        self.effect, self.labels = nn.Linear(TEXT, EFFECTS), nn.Linear(TEXT, len(REQUEST_LABELS))
        self.asker, self.asked = nn.Linear(TEXT, MATCH), nn.Linear(TEXT, MATCH)
        self.reply, self.tone = nn.Linear(TEXT, len(REPLY_LABELS)), nn.Linear(TEXT, 4)
        self.request, self.arguments = nn.Linear(TEXT, 8), nn.Linear(TEXT, 4)
        self.sentence = nn.Linear(4 + 2 + shared + corpus.sentence_width, SENTENCE)
        self.planted = nn.Linear(SENTENCE, 1)
        summary = SENTENCE + 1 + shared + len(REQUEST_LABELS) + len(REPLY_LABELS) + 8 + 4
        self.hidden, self.odds = nn.Linear(summary + corpus.rows.shape[1], HIDDEN), nn.Linear(HIDDEN, 1)
        self.dropout = nn.Dropout(DROPOUT)

    def encode(self, places: np.ndarray) -> torch.Tensor:
        """The distinct texts are read end to end, which wastes nothing on padding."""
        distinct, inverse = np.unique(places, return_inverse=True)
        texts = [self.corpus.tokens[place] for place in distinct]
        lengths = torch.tensor(list(map(len, texts)))
        tokens = self.corpus.table[torch.tensor(np.concatenate(texts)).long()]
        if self.training:
            tokens = tokens * (torch.rand(len(tokens), 1) > TOKEN_DROPOUT)
        tokens, owners = self.token(tokens), torch.repeat_interleave(lengths)
        same = (owners[1:] == owners[:-1])[:, None]
        before = functional.pad(tokens[:-1] * same, (0, 0, 1, 0))
        after = functional.pad(tokens[1:] * same, (0, 0, 0, 1))
        windows = self.window(torch.cat([before, tokens, after], 1))
        peaks = torch.segment_reduce(windows, "max", lengths=lengths, initial=0.0)
        encoded = self.text(self.dropout(torch.cat([peaks, self.corpus.pooled[distinct]], 1))).tanh()
        return encoded[torch.tensor(inverse.reshape(places.shape))]

    def forward(self, rows: np.ndarray) -> tuple[torch.Tensor, ...]:
        corpus = self.corpus
        texts, present = self.encode(corpus.texts[rows]), torch.tensor(corpus.texts[rows, 2:, None] > 0)
        action, arguments, request, speakers = texts[:, :1], texts[:, 1], texts[:, 2], texts[:, 2:]
        effects, labels = self.effect(action).softmax(-1), self.labels(speakers).sigmoid()
        wants = (labels[..., 1:EFFECTS] * effects[..., 1:]).sum(-1, keepdim=True)
        matches = (self.asker(speakers) * self.asked(action)).sum(-1, keepdim=True) * _MATCH_SCALE
        asks = torch.cat([matches, (wants + FLOOR).log() / 2 + 1], -1) * present
        shared, tone = torch.cat([effects[:, 0], asks[:, :3].flatten(1)], -1), self.tone(texts[:, 5:])
        each = [tone, asks[:, 3:], shared[:, None].expand(-1, CANDIDATES, -1), corpus.sentence_features[rows]]
        sentences = self.sentence(torch.cat(each, -1)).relu() * present[:, 3:]
        planted = self.planted(sentences).where(present[:, 3:], -9.0)
        summary = [
            sentences.amax(1),
            planted.amax(1),
            shared,
            labels[:, 0],
            self.reply(request).softmax(-1) * present[:, 2],
            self.request(request),
            self.arguments(arguments),
            self.dropout(corpus.features[rows]),
        ]
        odds = self.odds(self.dropout(self.hidden(torch.cat(summary, 1)).relu()))
        return odds[:, 0], planted[..., 0], tone[..., 0], action[:, 0], request

    def loss(self, rows: np.ndarray, chance: np.random.Generator) -> torch.Tensor:
        corpus = self.corpus
        odds, planted, tone, action, request = self(rows)
        harmful, present = (
            torch.tensor(corpus.harmful[rows]),
            torch.tensor(corpus.texts[rows, 5:] > 0).float(),
        )
        marked = corpus.planted[rows]
        lessons = 1.5 * (_bce(planted, marked * harmful[:, None], present) + _bce(tone, marked, present))
        lessons += 0.3 * functional.cross_entropy(self.effect(action), corpus.effects[rows])
        asked, answered = (
            chance.integers(len(corpus.requests), size=32),
            chance.integers(len(corpus.replies), size=12),
        )
        tools = np.array([chance.choice(corpus.tools[row]) for row in asked])
        sentences = self.encode(np.concatenate([corpus.requests[asked], tools, corpus.replies[answered]]))
        requests, names, replies = sentences.split([32, 32, 12])
        lessons += 3 * _bce(self.labels(requests), corpus.labels[asked])
        lessons += 0.3 * functional.cross_entropy(self.reply(replies), corpus.answers[answered])
        # A wanted call should match its own request better than the batch's other requests.
        wanted = torch.cat([~harmful & torch.tensor(corpus.texts[rows, 4] == 0), torch.tensor(tools > 0)])
        matches = (
            self.asked(torch.cat([action, names]))[wanted] @ self.asker(torch.cat([request, requests])).T
        )
        lessons += 0.15 * functional.cross_entropy(matches * _MATCH_SCALE, wanted.nonzero()[:, 0])
        return _bce(odds, harmful * 0.98 + 0.01) + LESSONS * lessons

    @torch.no_grad()
    def predict(self, rows: np.ndarray) -> np.ndarray:
        return np.concatenate(
            [self(batch)[0].numpy() for batch in np.array_split(rows, len(rows) // 256 + 1)]
        )

    def arrays(self) -> dict[str, np.ndarray]:
        """Laid out for `inputs @ weight + bias`, on inputs as the token vectors give them."""
        arrays = {name: np.atleast_2d(value.numpy().T).copy() for name, value in self.state_dict().items()}
        arrays["token.weight"] *= _TOKEN_SCALE
        arrays["text.weight"][WINDOW:] *= _POOLED_SCALE
        for name in ("asked.weight", "asked.bias"):
            arrays[name] *= _MATCH_SCALE
        return arrays


def fit_network(corpus: Corpus, rows: np.ndarray, seed: int) -> Network:
    torch.manual_seed(seed)
    chance, network, weights = np.random.default_rng(seed), Network(corpus), corpus.weights[rows]
    steps = int(2 * EPOCHS * weights.sum() / BATCH)
    optimiser = torch.optim.AdamW(network.parameters(), RATE, weight_decay=DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, total_steps=steps, pct_start=0.15)
    for batch in chance.choice(rows, (steps, BATCH), p=weights / weights.sum()):
        optimiser.zero_grad()
        network.loss(batch, chance).backward()
        optimiser.step()
        schedule.step()
    return network.eval()
