"""The heads of the sentence network: a small one for each thing read from the BERT encoder.

Every head but `topic` reads one mean-pooled vector per sentence. So a sentence is encoded once,
whether it is later used as an utterance, as context or as a candidate reply.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from models.emotions import EMOTIONS, POLARITY_OF_EMOTION

CONTEXT_TURNS = 6
_RECENT_TURNS = 3  # The context head sees these one by one, and the earlier ones as a mean.


def mlp(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(inputs, hidden), nn.GELU(), nn.Dropout(0.1), nn.Linear(hidden, outputs)
    )


class Heads(nn.Module):
    emotion_scale: Tensor
    emotion_bias: Tensor
    act_scale: Tensor

    def __init__(self, width: int, acts: int) -> None:
        super().__init__()
        self.emotion = mlp(width, 256, len(EMOTIONS))
        self.suitability = mlp(width, 128, len(EMOTIONS))  # Of a reply, to each emotion.
        self.act = mlp(width, 384, acts)
        self.topic = mlp(width, 128, 2)  # Per token: does the topic start here, or end here?
        self.paraphrase = nn.Linear(width, width)
        self.context = mlp(width * (_RECENT_TURNS + 1), 512, width)
        self.reply = mlp(width, 512, width)
        # Calibration, fitted on validation data after training.
        self.register_buffer("emotion_scale", torch.ones(()))
        self.register_buffer("emotion_bias", torch.zeros(len(EMOTIONS)))
        self.register_buffer("act_scale", torch.ones(()))

    def emotions(self, vectors: Tensor) -> Tensor:
        logits: Tensor = self.emotion(vectors) * self.emotion_scale + self.emotion_bias
        return logits.softmax(-1)

    def acts(self, vectors: Tensor) -> Tensor:
        logits: Tensor = self.act(vectors) * self.act_scale
        return logits.softmax(-1)

    def meanings(self, vectors: Tensor) -> Tensor:
        """Unit vectors that are close when two sentences say the same thing."""
        return normalize(vectors + self.paraphrase(vectors), dim=-1)

    def contexts(self, turns: Tensor) -> Tensor:
        """Unit vectors from (B, CONTEXT_TURNS, D): newest turn first, zeros where there is none."""
        earlier = turns[:, _RECENT_TURNS:]
        count = earlier.any(-1).sum(1, keepdim=True).clamp_min(1)
        features = torch.cat([turns[:, :_RECENT_TURNS].flatten(1), earlier.sum(1) / count], dim=1)
        return normalize(turns[:, 0] + self.context(features), dim=-1)

    def replies(self, vectors: Tensor) -> Tensor:
        """Unit vectors that are close to those of the contexts that they answer."""
        return normalize(vectors + self.reply(vectors), dim=-1)


def polarities(emotions: Tensor) -> Tensor:
    """Probabilities of EMOTIONS (..., 7) summed into those of POLARITIES (..., 3)."""
    return emotions @ torch.eye(3, device=emotions.device)[list(POLARITY_OF_EMOTION)]
