"""The encoder at full precision, in the form that LoRA is trained on."""

from pathlib import Path

import torch
from tokenizers import Encoding
from torch import Tensor, nn
from transformers import BertModel
from transformers.utils import logging

from models.bert import tokenizer


class TunableBert(nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        self.tokenizer = tokenizer(folder)
        self.bert = BertModel.from_pretrained(folder, add_pooling_layer=False)
        self.width: int = self.bert.config.hidden_size

    def tokenise(self, texts: list[str]) -> list[Encoding]:
        encodings: list[Encoding] = self.tokenizer.encode_batch(texts)
        return encodings

    def forward(self, ids: list[list[int]]) -> tuple[Tensor, Tensor]:
        """Token states (B, T, D) and their means (B, D)."""
        length = max(map(len, ids))
        padded = torch.tensor([row + [-1] * (length - len(row)) for row in ids])
        padded = padded.to(self.bert.device)
        mask = padded >= 0
        states = self.bert(padded.clamp_min(0), attention_mask=mask).last_hidden_state.float()
        return states, (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)

    def read(self, ids: Tensor, places: Tensor, sees: Tensor, marks: Tensor) -> Tensor:
        """As `Bert.read`, for a batch."""
        words = self.bert.embeddings.word_embeddings(ids) + marks
        embedded = self.bert.embeddings(None, torch.zeros_like(ids), places, words)
        states: Tensor = self.bert.encoder(embedded, attention_mask=sees[:, None]).last_hidden_state
        return states

    def pool(self, texts: list[str], batch_size: int = 64) -> Tensor:
        """A vector (N, D) for each text. Texts of like length share a batch, to save padding."""
        ids = [encoding.ids for encoding in self.tokenise(texts)]
        order = sorted(range(len(ids)), key=lambda index: len(ids[index]))
        starts = range(0, len(order), batch_size)
        means = [self([ids[i] for i in order[start : start + batch_size]])[1] for start in starts]
        return torch.cat(means)[torch.tensor(order).argsort()]
