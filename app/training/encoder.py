"""Trains the sentence network in two stages.

First LoRA and all the heads learn together, which wants a GPU. Then, on the frozen encoder, the act
and topic heads are fitted again and everything is calibrated. New acts need only the second stage.
"""

import hashlib
import random
from pathlib import Path

import torch
from peft import LoraConfig, inject_adapter_in_model
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from app.training import written_data
from app.training.act_task import ActTask
from app.training.calibration import calibrate
from app.training.encoder_tasks import Tasks
from app.training.tunable_bert import TunableBert
from models import lora, tensors
from models.bert import Bert
from models.encoder import SentenceEncoder
from models.network import Heads
from models.settings import ModelSettings
from models.training import Schedule, best_device, train

ENCODER_STEPS, HEAD_STEPS = 1800, 1200
_RANK = 64


def train_encoder(settings: ModelSettings, out: Path, steps: int, size: int = 64) -> None:
    """`size` scales every task's share of a step, which holds about 20 times as many texts."""
    torch.manual_seed(0)
    device = best_device()
    on_gpu = device.type == "cuda"
    torch.backends.cuda.matmul.allow_tf32 = True
    backbone = TunableBert(settings.encoder_files.folder()).to(device)
    acts = sorted({example.act for example in written_data.act_examples("train")})
    tasks = Tasks(backbone, Heads(backbone.width, len(acts)).to(device), acts, size)
    modules = ["query", "key", "value", "dense"]
    inject_adapter_in_model(
        LoraConfig(r=_RANK, lora_alpha=_RANK, target_modules=modules), backbone.bert
    )

    def losses(draw: random.Random, done: float) -> dict[str, Tensor]:
        backbone.train(on_gpu)  # Dropout is slow on a CPU, where a run is too short to need it.
        # After the first third, the emotion head is good enough to label posts.
        batches = tasks.batches(draw, with_empathy=done >= 0.3)
        act = batches.pop("act")  # The only task that needs token states.
        states, act_means = backbone([encoding.ids for encoding in backbone.tokenise(act.texts)])
        texts = [text for batch in batches.values() for text in batch.texts]
        means = backbone.pool(texts, 1024 if on_gpu else 40)
        parts = torch.split(means, [len(batch.texts) for batch in batches.values()])
        found = {n: b.loss(states, p) for (n, b), p in zip(batches.items(), parts, strict=True)}
        return found | {"act": act.loss(states, act_means)}

    schedule = Schedule(steps, 1e-3, checkpoint_every=250 if on_gpu else 20)
    train(nn.ModuleList([backbone, tasks.heads]), losses, schedule, out / "encoder.pt")
    weights, adapted = lora.export(backbone.bert)
    content = b"".join(value.detach().cpu().numpy().tobytes() for value in weights.values())
    tensors.save(
        out / "encoder.safetensors",
        weights | _named(tasks.heads),
        backbone=settings.encoder,
        acts=acts,
        adapted=adapted,
        fingerprint=hashlib.sha256(content).hexdigest()[:12],
    )


def train_heads(settings: ModelSettings, out: Path, steps: int, size: int = 64) -> None:
    encoder = SentenceEncoder(settings)
    backbone, heads = encoder.backbone, encoder.heads
    marked, unmarked = written_data.act_examples("train"), written_data.scene_acts()
    acts = sorted({example.act for example in marked})
    torch.manual_seed(0)
    if acts != encoder.act_names:
        heads.act = Heads(backbone.width, len(acts)).act
    task = ActTask(backbone, heads, acts, marked[: size**3], unmarked[: size**3])
    batches = [task.batch(random.Random(seed), size) for seed in range(steps // 5)]
    encoded = [(batch, *_encode(backbone, batch.texts)) for batch in tqdm(batches, "encoding")]

    def losses(draw: random.Random, _: float) -> dict[str, Tensor]:
        batch, states, means = draw.choice(encoded)
        return {"act": batch.loss(states, means)}

    train(
        nn.ModuleList([heads.act, heads.topic]).requires_grad_(True),
        losses,
        Schedule(steps, 2e-3),
        out / "heads.pt",
    )
    calibrate(heads, acts, backbone, size**3)
    weights, about = tensors.load(settings.weights_file("encoder"))
    tensors.save(out / "encoder.safetensors", weights | _named(heads), **about | {"acts": acts})


def _encode(backbone: Bert, texts: list[str]) -> tuple[Tensor, Tensor]:
    states = backbone.states(backbone.tokenise(texts))
    return pad_sequence(states, batch_first=True), torch.stack([own.mean(0) for own in states])


def _named(heads: Heads) -> dict[str, Tensor]:
    return {f"heads.{name}": value.half() for name, value in heads.state_dict().items()}
