"""`rapport train mapping`: the word-image mapping, from captioned photographs."""

import hashlib
import random
from collections import Counter
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout

from app.captions import Photograph, photographs
from app.training.visad.image_features import image_features
from models import tensors
from models.encoder import SentenceEncoder
from models.settings import ModelSettings
from models.training import Schedule, best_device, train
from models.visad.content_words import content_words
from models.visad.mapping import Projection, hinge

STEPS = 600
_MARGIN = 0.4
_IMAGES, _WORDS_PER_IMAGE = 192, 4  # In a step. Each image is a negative for the others' words.


def caption_words(photograph: Photograph) -> list[str]:
    return sorted({word for caption in photograph.captions for word in content_words(caption)})


def train_mapping(settings: ModelSettings, out: Path, steps: int, folder: Path | None) -> None:
    torch.manual_seed(0)
    every, encoder, device = photographs(folder), SentenceEncoder(settings), best_device()
    features = image_features([photograph.path for photograph in every], settings).to(device)
    trained = {row: caption_words(p) for row, p in enumerate(every) if p.split == "train"}
    counts = Counter(word for words in trained.values() for word in words)
    index = {word: row for row, word in enumerate(counts)}
    vectors = encoder.vectors(list(counts)).to(device)
    shows = torch.zeros(len(index), len(every), dtype=torch.bool, device=device)
    for row, words in trained.items():
        shows[[index[word] for word in words], row] = True
    # Otherwise "dog" and "man" would take most of the steps.
    weights = {row: [counts[word] ** -0.5 for word in words] for row, words in trained.items()}
    usable = [row for row, words in trained.items() if words]
    for_words, for_images = Projection(vectors.shape[1]), Projection(features.shape[1])

    def losses(draw: random.Random, _: float) -> dict[str, Tensor]:
        rows = draw.sample(usable, min(_IMAGES, len(usable)))
        drawn = (draw.choices(trained[row], weights[row], k=_WORDS_PER_IMAGE) for row in rows)
        words = [index[word] for some in drawn for word in some]
        similarities = for_words(vectors[words]) @ for_images(dropout(features[rows], 0.3)).T
        own = torch.arange(len(words), device=device)[:, None] // _WORDS_PER_IMAGE
        negatives = ~shows[words][:, rows]
        return {
            "hinge": hinge(similarities.gather(1, own), similarities, _MARGIN)[negatives].mean()
        }

    both = nn.ModuleList([for_words, for_images]).to(device)
    train(both, losses, Schedule(steps, 2e-3), out / "mapping.pt")
    table = tensors.quantise(for_images(features).detach().cpu(), "images.")
    tensors.save(
        out / "mapping.safetensors",
        table | {name: value.half() for name, value in for_words.state_dict().items()},
        names=[photograph.path.name for photograph in every],
        encoder=encoder.fingerprint,
        fingerprint=hashlib.sha256(table["images.rows"].numpy().tobytes()).hexdigest()[:12],
    )
