"""The task of hearing an utterance's act, and pointing at its topic."""

import random
from collections import defaultdict
from dataclasses import replace

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from app.training.batch import Batch, as_typed
from app.training.tunable_bert import TunableBert
from app.training.written_data import ActExample
from models.bert import Bert
from models.network import Heads

_IGNORED = -100  # A target that cross_entropy leaves out.


class ActTask:
    def __init__(
        self,
        backbone: Bert | TunableBert,
        heads: Heads,
        acts: list[str],
        marked: list[ActExample],
        unmarked: list[ActExample],
    ) -> None:
        self._backbone, self._heads, self._acts = backbone, heads, acts
        self._marked, self._unmarked = marked, unmarked
        self._topics = defaultdict(list)
        for example in marked:
            if example.topic:
                topic = example.text[slice(*example.topic)]
                self._topics[example.act, example.language].append(topic)

    def batch(self, draw: random.Random, size: int) -> Batch:
        rows = [self._with_another_topic(e, draw) for e in draw.choices(self._marked, k=size)]
        rows += draw.choices(self._unmarked, k=size // 2)
        texts = [as_typed(row.text, draw) for row in rows]
        encodings = self._backbone.tokenise(texts)
        edges = []
        for row, encoding in zip(rows, encodings, strict=True):
            start, end = row.topic or (0, 0)
            inside = [i for i, (a, b) in enumerate(encoding.offsets) if a < end and b > start]
            inside = inside or [0 if row.topic_is_marked else _IGNORED]
            edges.append((inside[0], inside[-1]))

        def loss(states: Tensor, means: Tensor) -> Tensor:
            truth = torch.tensor([self._acts.index(row.act) for row in rows], device=means.device)
            act = cross_entropy(self._heads.act(means), truth, label_smoothing=0.05)
            lengths = torch.tensor([len(encoding) for encoding in encodings])
            padding = (torch.arange(states.shape[1]) >= lengths[:, None]).to(means.device)
            pointers = self._heads.topic(states).masked_fill(padding[..., None], -1e4)
            return 0.5 * (act + cross_entropy(pointers, torch.tensor(edges, device=means.device)))

        return Batch(texts, loss)

    def _with_another_topic(self, example: ActExample, draw: random.Random) -> ActExample:
        """Half the time, swap in another example's topic, so that the frame is what is learnt."""
        if not example.topic or draw.random() < 0.5:
            return example
        start, end = example.topic
        topic = draw.choice(self._topics[example.act, example.language])
        text = example.text[:start] + topic + example.text[end:]
        return replace(example, text=text, topic=(start, start + len(topic)))
