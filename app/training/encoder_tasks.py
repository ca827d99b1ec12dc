"""The tasks that the sentence network learns together. Each draws a batch and gives its loss."""

import random
from dataclasses import replace

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, normalize

from adapters.starter import followups, scenes
from app import datasets
from app.training import written_data
from app.training.act_task import ActTask
from app.training.batch import Batch, as_typed
from app.training.tunable_bert import TunableBert
from app.training.written_data import in_split
from models.emotions import EMOTIONS, POLARITY_OF_EMOTION
from models.network import CONTEXT_TURNS, Heads

# How well a reply that was written for one mood (row) suits each of the EMOTIONS (column).
SUITS = {
    "neutral": (1.0, 0.45, 0.6, 0.15, 0.15, 0.1, 0.05),
    "happy": (0.6, 1.0, 0.6, 0.0, 0.0, 0.0, 0.0),
    "surprised": (0.7, 0.6, 1.0, 0.2, 0.2, 0.2, 0.15),
    "disgusted": (0.35, 0.0, 0.3, 1.0, 0.85, 0.5, 0.5),
    "angry": (0.3, 0.0, 0.2, 0.85, 1.0, 0.55, 0.55),
    "fearful": (0.3, 0.0, 0.2, 0.5, 0.55, 1.0, 0.7),
    "sad": (0.3, 0.0, 0.15, 0.6, 0.65, 0.75, 1.0),
    "grumbling": (0.9, 0.2, 0.5, 0.8, 0.7, 0.5, 0.45),
    "nobody": (0.1, 0.0, 0.05, 0.0, 0.0, 0.0, 0.0),  # Scorn, blame and anger in return.
}
DIALOGUE_SHARES = {
    "dailydialog": 10,
    "empatheticdialogues": 1.5,
    "personachat": 1.5,
    "opendialkg": 1,
    "xdailydialog": 1,
    "personachat/zh": 0.4,
    "kdconv/film": 0.4,
    "kdconv/music": 0.3,
    "kdconv/travel": 0.4,
    "cdial_toy": 0.5,
}
_SHARPNESS = 20  # Cosines are multiplied by this before a softmax.


class Tasks:
    def __init__(self, backbone: TunableBert, heads: Heads, acts: list[str], size: int) -> None:
        self.heads, self.size = heads, size
        self.marked = written_data.act_examples("train")
        self.acts = ActTask(backbone, heads, acts, self.marked, written_data.scene_acts())
        self.labelled = []  # By source and then by polarity, so that draws can be balanced.
        for texts in (
            datasets.emotion_texts("goemotions", "train"),
            datasets.emotion_texts("smp2020_ewect", "train"),
            written_data.emotion_texts("train"),
        ):
            self.labelled.append([[t for t in texts if _polarity(t) == p] for p in range(3)])
        self.scenes = [
            replace(scene, prompts=tuple(p for p in scene.prompts if in_split(p, "train")))
            for scene in scenes()
            if in_split(scene.name, "train")
        ]
        self.scenes = [scene for scene in self.scenes if len(scene.prompts) > 1]
        self.dialogues = {name: datasets.dialogues(name, "train") for name in DIALOGUE_SHARES}
        self.suited = written_data.replies_by_mood()
        # Real talk, and what the untuned encoder makes of it, for the `anchor` task.
        talk = [t for found in self.dialogues.values() for d in found for t in d.turns]
        self.talk = random.Random(0).sample(talk, size * size * 10)
        with torch.no_grad():
            self.untuned = normalize(backbone.eval().pool(self.talk), dim=-1)

    def batches(self, draw: random.Random, with_empathy: bool) -> dict[str, Batch]:
        batches = {
            "emotion": self.emotion(draw),
            "act": self.acts.batch(draw, self.size),
            "paraphrase": self.paraphrase(draw),
            "anchor": self.anchor(draw),
            "dialogue": self.dialogue(draw),
            "talk": self.small_talk(draw),
            "suit": self.suitability(draw),
        }
        if with_empathy:
            batches["empathy"] = self.empathy(draw)
        return batches

    def emotion(self, draw: random.Random) -> Batch:
        sources = draw.choices(self.labelled, (5, 2.5, 3), k=self.size * 3)
        rows = [draw.choice(draw.choices(source, (1, 1.2, 1))[0]) for source in sources]
        counts = torch.tensor([[row.emotions.count(e) for e in EMOTIONS] for row in rows])

        def loss(_: Tensor, means: Tensor) -> Tensor:
            targets = (counts / counts.sum(1, keepdim=True)).to(means.device)
            return 2 * cross_entropy(self.heads.emotion(means), targets, label_smoothing=0.03)

        return Batch([as_typed(row.text, draw) for row in rows], loss)

    def paraphrase(self, draw: random.Random) -> Batch:
        """Two wordings of a scene belong together. Neighbours in a file are hard negatives."""
        start = draw.randrange(len(self.scenes))
        near = self.scenes[start : start + self.size]
        chosen = {s.name: s for s in draw.sample(near, len(near) // 2 + 1)}
        chosen |= {s.name: s for s in draw.choices(self.scenes, k=self.size // 2)}
        texts = [as_typed(t, draw) for s in chosen.values() for t in draw.sample(s.prompts, 2)]

        def loss(_: Tensor, means: Tensor) -> Tensor:
            meanings = self.heads.meanings(means)
            return 0.5 * _matching_loss(meanings[0::2], meanings[1::2])

        return Batch(texts, loss)

    def anchor(self, draw: random.Random) -> Batch:
        """Keeps the pretrained sense of meaning, so that new subjects stay far from every scene."""
        rows = draw.sample(range(len(self.talk)), self.size)

        def loss(_: Tensor, means: Tensor) -> Tensor:
            return 3 * (1 - (self.heads.meanings(means) * self.untuned[rows]).sum(1)).mean()

        return Batch([self.talk[row] for row in rows], loss)

    def dialogue(self, draw: random.Random) -> Batch:
        """Each turn must pick the next, from among turns of the same data set."""
        names = draw.choices(list(DIALOGUE_SHARES), list(DIALOGUE_SHARES.values()), k=2)
        stretches = []
        for count, name in enumerate(names, 1):
            for dialogue in draw.sample(self.dialogues[name], min(self.size * 2, 100)):
                start = draw.randrange(max(1, len(dialogue.turns) - 7))
                stretches.append(list(dialogue.turns[start : start + 8]))
                if sum(map(len, stretches)) >= self.size * 3 * count:
                    break
        return self._selection(stretches, every_turn=True, weight=1.5)

    def small_talk(self, draw: random.Random) -> Batch:
        """Written replies, often after an unrelated exchange, as when a user changes subject."""
        stretches = []
        for _ in range(self.size):
            scene, example = draw.choice(self.scenes), draw.choice(self.marked)
            replies = followups().get((example.act, example.language))
            if replies and draw.random() < 0.4:
                topic = example.text[slice(*example.topic)] if example.topic else ""
                usable = [r for r in replies if topic or "{topic}" not in r] or replies
                pair = [example.text, draw.choice(usable).replace("{topic}", topic)]
            else:
                pair = [draw.choice(scene.prompts), draw.choice(scene.replies)]
            stretches.append([as_typed(pair[0], draw), pair[1]])
        for index in range(0, self.size, 2):
            before = draw.choices(self.scenes, k=draw.randint(1, 2))
            earlier = [draw.choice(texts) for s in before for texts in (s.prompts, s.replies)]
            stretches[index] = earlier + stretches[index]
        return self._selection(stretches, every_turn=False, weight=0.5)

    def suitability(self, draw: random.Random) -> Batch:
        rows = draw.choices(self.suited, k=self.size)

        def loss(_: Tensor, means: Tensor) -> Tensor:
            targets = torch.tensor([SUITS[mood] for _, mood in rows], device=means.device)
            return 2 * binary_cross_entropy_with_logits(self.heads.suitability(means), targets)

        return Batch([text for text, _ in rows], loss)

    def empathy(self, draw: random.Random) -> Batch:
        """People's first replies in EmpatheticDialogues, to posts labelled by the emotion head."""
        chats = draw.choices(self.dialogues["empatheticdialogues"], k=self.size // 2)

        def loss(_: Tensor, means: Tensor) -> Tensor:
            felt = self.heads.emotions(means[0::2]).detach()
            targets = felt @ torch.tensor([SUITS[e] for e in EMOTIONS], device=means.device)
            return binary_cross_entropy_with_logits(self.heads.suitability(means[1::2]), targets)

        return Batch([turn for chat in chats for turn in chat.turns[:2]], loss)

    def _selection(self, stretches: list[list[str]], every_turn: bool, weight: float) -> Batch:
        texts: list[str] = []
        contexts, replies = [], []
        for turns in stretches:
            first = len(texts)
            texts += turns
            for reply in range(first + 1 if every_turn else len(texts) - 1, len(texts)):
                before = range(reply - 1, reply - 1 - CONTEXT_TURNS, -1)
                contexts.append([row if row >= first else -1 for row in before])
                replies.append(reply)

        def loss(_: Tensor, means: Tensor) -> Tensor:
            padded = torch.cat([means, torch.zeros_like(means[:1])])  # Row -1 is no turn.
            rows = torch.tensor(contexts, device=means.device) % len(padded)
            scores = _SHARPNESS * self.heads.contexts(padded[rows]) @ self.heads.replies(padded).T
            scores = scores.scatter(1, rows, -1e4)  # A context's own turns are not candidates.
            return weight * cross_entropy(scores, torch.tensor(replies, device=means.device))

        return Batch(texts, loss)


def _polarity(text: datasets.Labelled) -> int:
    return POLARITY_OF_EMOTION[EMOTIONS.index(text.emotions[0])]


def _matching_loss(left: Tensor, right: Tensor) -> Tensor:
    scores, rows = _SHARPNESS * left @ right.T, torch.arange(len(left), device=left.device)
    return (cross_entropy(scores, rows) + cross_entropy(scores.T, rows)) / 2
