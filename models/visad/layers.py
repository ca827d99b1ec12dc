"""The layers that VisAD adds to its pretrained parts: equations 5 to 16.

As in the paper, the two attentions of the response decoder come after its self-attention, so the
backbone runs whole beneath them. Their gates start at zero, where they change nothing.
"""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import pad, scaled_dot_product_attention

from models.network import mlp
from models.visad import mapping
from models.visad.content_words import MAX_WORDS
from models.visad.variant import Variant

NONE = -1  # Pads a row of words or of photographs.
END = 0  # The word that ends a reply's content words.
_WIDTH, _HEADS = 192, 4
_NEXT_CHANCE, _LEAST_CHANCE = 0.03, 0.01  # Words go on while one is this likely; none is less so.
_HALF_STRENGTH = 5.0  # The surprisal, in nats, at which a word's impression counts by half.
_PACE = (24, 4)  # Multiplies each gate, so that it can open within a short run.


@dataclass(frozen=True)
class Posts:
    states: Tensor  # (B, T, D) from the BERT encoder, zeros past each post's end.
    images: Tensor  # (B, 8) rows of the image table: the PVIs.
    words: Tensor  # (B, 8) rows of the vocabulary.
    is_chat: Tensor  # (B)


class Memory(NamedTuple):
    """What one attention of the response decoder looks at."""

    keys: Tensor  # (B, N, _WIDTH)
    values: Tensor  # (B, N, any width)
    present: Tensor  # (B, N)


def attend(queries: Tensor, memory: Memory) -> Tensor:
    """Multi-head attention, from (B, T, _WIDTH) to (B, T, the values' width)."""
    q, k, v = (torch.unflatten(x, -1, (_HEADS, -1)).transpose(1, 2) for x in (queries, *memory[:2]))
    heads = scaled_dot_product_attention(q, k, v, memory.present[:, None, None])
    return heads.transpose(1, 2).flatten(2)


class TransformerBlock(nn.Module):
    """TB(Q, K, K): attention, then a feed-forward network."""

    def __init__(self) -> None:
        super().__init__()
        self.attention = nn.MultiheadAttention(_WIDTH, _HEADS, batch_first=True)
        self.feed_forward = mlp(_WIDTH, 2 * _WIDTH, _WIDTH)
        self.norms = nn.ModuleList([nn.LayerNorm(_WIDTH), nn.LayerNorm(_WIDTH)])

    def forward(self, x: Tensor, other: Tensor, present: Tensor) -> Tensor:
        # As a key padding mask, this would have torch import its symbolic algebra: a second's wait.
        hidden = (~present).repeat_interleave(_HEADS, 0)[:, None].expand(-1, x.shape[1], -1)
        mixed = self.attention(x, other, other, need_weights=False, attn_mask=hidden)[0]
        x = self.norms[0](x + mixed)
        output: Tensor = self.norms[1](x + self.feed_forward(x))
        return output


class ImpressionEmbedding(nn.Module):
    """Equations 5 and 12. The first place is always there, and stands for no impression."""

    def __init__(self) -> None:
        super().__init__()
        self.image = nn.Sequential(nn.Linear(mapping.WIDTH, _WIDTH), nn.LayerNorm(_WIDTH))
        self.places = nn.Parameter(torch.randn(1 + MAX_WORDS, _WIDTH) / 10)

    def forward(self, vectors: Tensor) -> tuple[Tensor, Tensor]:
        present = pad(vectors.any(-1), (1, 0), value=True)
        return pad(self.image(vectors), (0, 0, 1, 0)) + self.places, present


class CoAttentionEncoder(nn.Module):
    def __init__(self, text_width: int) -> None:
        super().__init__()
        self.text = nn.Sequential(nn.Linear(text_width, _WIDTH), nn.LayerNorm(_WIDTH))
        self.impressions = ImpressionEmbedding()
        self.text_block, self.image_block = TransformerBlock(), TransformerBlock()

    def forward(self, states: Tensor, vectors: Tensor) -> Memory:
        """Equations 7 to 9: the unified representation U."""
        text, has_token = self.text(states), states.any(-1)
        images, has_image = self.impressions(vectors)
        both = self.text_block(text, images, has_image), self.image_block(images, text, has_token)
        unified = torch.cat(both, dim=1)
        return Memory(unified, unified, torch.cat([has_token, has_image], dim=1))


class ContentWordDecoder(nn.Module):
    def __init__(self, vocabulary: int) -> None:
        super().__init__()
        self.meaning = nn.Linear(mapping.WIDTH, _WIDTH, bias=False)
        self.own = nn.Parameter(torch.randn(vocabulary, _WIDTH) / 50)
        self.bias = nn.Parameter(torch.zeros(vocabulary))
        self.starts = nn.Parameter(torch.randn(2, _WIDTH))  # One for each register.
        self.places = nn.Parameter(torch.randn(1 + MAX_WORDS, _WIDTH) / 10)
        self.layer = nn.TransformerDecoderLayer(_WIDTH, _HEADS, 2 * _WIDTH, batch_first=True)
        self.echo = nn.Linear(_WIDTH, 1)  # A reply often takes up a word of the post.

    def embeddings(self, word_vectors: Tensor) -> Tensor:
        table: Tensor = self.meaning(word_vectors) + self.own
        return table

    def forward(self, words: Tensor, table: Tensor, posts: Posts, unified: Memory) -> Tensor:
        """Equation 10: logits (B, K + 1, V) of the word after none, one, ... all of (B, K)."""
        start = self.starts[posts.is_chat.long(), None]
        x = torch.cat([start, 8 * table[words]], dim=1) + self.places[: words.shape[1] + 1]
        future = torch.ones(x.shape[1], x.shape[1], dtype=torch.bool, device=x.device).triu(1)
        x = self.layer(x, unified.values, future, memory_key_padding_mask=~unified.present)
        in_post = torch.zeros(len(x), len(table), device=x.device)
        in_post.scatter_(1, posts.words.clamp_min(END), 1.0)[:, END] = 0
        logits: Tensor = x @ table.T + self.bias + self.echo(x) * in_post[:, None]
        return logits


class AddedLayers(nn.Module):
    image_vectors: Tensor
    word_vectors: Tensor
    word_images: Tensor

    def __init__(
        self, variant: Variant, widths: tuple[int, int], image_vectors: Tensor, vocabulary: int
    ) -> None:
        """`widths` are those of the BERT encoder and of the backbone."""
        super().__init__()
        self.variant, (text_width, width) = variant, widths
        self.register_buffer("image_vectors", image_vectors, persistent=False)
        self.register_buffer("word_vectors", torch.zeros(vocabulary, mapping.WIDTH))
        self.register_buffer("word_images", torch.zeros(vocabulary, dtype=torch.long))
        self.encoder = CoAttentionEncoder(text_width)
        self.word_decoder = ContentWordDecoder(vocabulary)
        self.impressions = ImpressionEmbedding()
        # An impression's value: a direction among the backbone's states that favours its words.
        self.naming = mlp(mapping.WIDTH, 768, width)
        self.queries = nn.ModuleList(
            nn.Sequential(nn.LayerNorm(width), nn.Linear(width, _WIDTH)) for _ in range(2)
        )
        self.output = nn.Linear(_WIDTH, width)
        self.gates = nn.Parameter(torch.zeros(2))

    def encode(self, posts: Posts) -> Memory:
        return self.encoder.forward(posts.states, _rows(self.image_vectors, posts.images))

    def images_of(self, words: Tensor) -> Tensor:
        return self.word_images[words].masked_fill(words <= END, NONE)

    def cues(self, words: Tensor) -> Tensor:
        """The vectors (..., d) that stand for a reply's words: their RVIs, but for 2DE-CW."""
        if self.variant == Variant.content_words:
            return _rows(self.word_vectors, words.masked_fill(words == END, NONE))
        return _rows(self.image_vectors, self.images_of(words))

    def name(self, cues: Tensor) -> Tensor:
        directions: Tensor = self.naming(cues * mapping.WIDTH**0.5)
        return directions

    def impression_memory(self, posts: Posts, unified: Memory, words: Tensor) -> Memory:
        """Equation 13, from the reply's content words (B, 8)."""
        if self.variant.attends_to_reply:
            cues, strengths = self.cues(words), self._strengths(posts, unified, words)
        else:
            cues = _rows(self.image_vectors, posts.images) * (self.variant != Variant.one_decoder)
            strengths = torch.ones_like(words)
        keys, present = self.impressions(cues)
        return Memory(keys, pad(self.name(cues) * strengths[..., None], (0, 0, 1, 0)), present)

    @torch.no_grad()
    def _strengths(self, posts: Posts, unified: Memory, words: Tensor) -> Tensor:
        """A word that the post makes likely is no news to the backbone, and would count twice."""
        table = self.word_decoder.embeddings(self.word_vectors)
        logits = self.word_decoder(words[:, :-1], table, posts, unified)
        surprisals = -logits.log_softmax(-1).gather(2, words.clamp_min(END)[..., None])[..., 0]
        return torch.sigmoid(surprisals - _HALF_STRENGTH)

    def predict_words(self, posts: Posts, unified: Memory, noise: Tensor | None = None) -> Tensor:
        """Content words (B, 8), each the likeliest once `noise` (B, V) is added to the logits."""
        words = posts.words[:, :0]
        table = self.word_decoder.embeddings(self.word_vectors)
        while self.variant.predicts_words and words.shape[1] < MAX_WORDS:
            logits = self.word_decoder(words, table, posts, unified)[:, -1]
            chances = logits.softmax(-1).scatter(1, pad(words.clamp_min(END), (1, 0)), 0.0)
            ends = (chances.amax(-1) < _NEXT_CHANCE) | (words == NONE).any(1)
            if ends.all():
                break
            scores = chances.masked_fill(chances < _LEAST_CHANCE, 0).log()
            best = (scores if noise is None else scores + noise).argmax(-1)
            words = torch.cat([words, best.masked_fill(ends, NONE)[:, None]], dim=1)
        return pad(words, (0, MAX_WORDS - words.shape[1]), value=NONE)

    def forward(self, states: Tensor, impressions: Memory, unified: Memory) -> Tensor:
        """Equations 15 and 16, on the backbone's final states (B, T, D)."""
        on_impressions, on_post = (
            gate * pace for gate, pace in zip(self.gates, _PACE, strict=True)
        )
        states = states + on_impressions * attend(self.queries[0](states), impressions)
        output: Tensor = states + on_post * self.output(attend(self.queries[1](states), unified))
        return output


def _rows(table: Tensor, rows: Tensor) -> Tensor:
    return table[rows] * (rows != NONE)[..., None]
