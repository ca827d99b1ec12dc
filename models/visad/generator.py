"""VisAD put together: from a dialogue to content words, their impressions, and replies."""

import math
import threading
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from models import tensors
from models.encoder import SentenceEncoder
from models.errors import RapportError
from models.settings import ModelSettings
from models.visad.backbone import LanguageModel
from models.visad.content_words import content_words
from models.visad.draft import Draft, whole_sentences
from models.visad.layers import NONE, AddedLayers, Memory, Posts
from models.visad.mapping import ImageTable, VisualImpression
from models.visad.prompt import Message, Pair, Prompts, Register
from models.visad.sampling import Sampler, gumbel
from models.visad.variant import Variant
from models.visad.vocabulary import Vocabulary

CHAT_TOKENS, PAPER_TOKENS = 30, 50  # The longest reply in chat, and in the paper's experiments.
_PROMPT_TOKENS = 400
_ENOUGH_TOKENS = 22  # From here, the last reply of a batch is not waited for.
_WORD_TEMPERATURE = 0.5


@dataclass(frozen=True)
class Foundation:
    """The parts on which the added layers are trained."""

    encoder: SentenceEncoder
    prompts: Prompts
    backbone: LanguageModel

    @staticmethod
    def load(settings: ModelSettings, encoder: SentenceEncoder, tuned: bool = True) -> Foundation:
        adapters = settings.weights_file("backbone")
        if (trained_on := tensors.metadata(adapters)["backbone"]) != settings.backbone:
            raise RapportError(
                f"The generator was trained on {trained_on}, not {settings.backbone}. Change "
                "models.backbone back, or run `rapport train backbone` and `rapport train visad`."
            )
        folder = settings.backbone_files.folder()
        prompts = Prompts(folder)
        backbone = LanguageModel(folder, adapters if tuned else None, prompts.opening)
        return Foundation(encoder, prompts, backbone)

    def new_layers(self, variant: Variant, table: ImageTable, vocabulary: int) -> AddedLayers:
        widths = self.encoder.backbone.width, self.backbone.head.shape[1]
        return AddedLayers(variant, widths, table.vectors, vocabulary)

    def reply_states(self, pairs: Sequence[Pair]) -> list[tuple[Tensor, Tensor]]:
        """For each reply, its tokens (T) and the backbone's states (T, D) that precede them."""
        bodies = [self.prompts.body(Message(pair.reply), pair.register) for pair in pairs]
        prompts = [self.prompts.prompt([Message(pair.post)], pair.register) for pair in pairs]
        rows = [prompt + body[:-1] for prompt, body in zip(prompts, bodies, strict=True)]
        return [
            (torch.tensor(body), states[-len(body) :].clone())
            for body, states in zip(bodies, self.backbone.states(rows), strict=True)
        ]


class Generator:
    def __init__(self, foundation: Foundation, vocabulary: Vocabulary, layers: AddedLayers) -> None:
        self.foundation, self.vocabulary = foundation, vocabulary
        self.layers = layers.eval().requires_grad_(False)
        self._prompts, self._backbone = foundation.prompts, foundation.backbone
        self._lock = threading.Lock()  # The backbone holds one dialogue at a time.

    @staticmethod
    def load(settings: ModelSettings, encoder: SentenceEncoder) -> Generator:
        table = ImageTable.shared(settings, encoder)
        weights, about = tensors.load(settings.weights_file("visad"))
        if (about["mapping"], about["backbone"]) != (table.fingerprint, settings.backbone):
            raise RapportError(
                "The generator's layers were trained on another mapping or backbone. "
                "Run `rapport train visad`."
            )
        foundation = Foundation.load(settings, encoder)
        layers = foundation.new_layers(Variant(about["variant"]), table, len(about["words"]))
        layers.load_state_dict(weights)
        vocabulary = Vocabulary(about["words"], layers.word_images.tolist(), table)
        return Generator(foundation, vocabulary, layers)

    def replies(
        self,
        messages: Sequence[Message],
        count: int,
        seed: int,
        words: Sequence[str] | None = None,
        must_ask: bool = False,
        give_up_at: float = -math.inf,
    ) -> list[Draft]:
        """Different replies to one chat. Given `words`, their impressions replace the predicted.

        A reply ends when a sentence after its first falls under the log probability `give_up_at`.
        """
        draw = torch.Generator().manual_seed(seed)
        posts = self._posts([messages[-1].text] * count, "chat")
        unified = self.layers.encode(posts)
        if words is None:
            noise = _WORD_TEMPERATURE * gumbel(count, len(self.vocabulary.words), draw=draw)
            rows = self.layers.predict_words(
                posts, unified, noise * (torch.arange(count) > 0)[:, None]
            )
        else:
            rows = self.vocabulary.rows([words] * count)
        while len(prompt := self._prompts.prompt(messages, "chat")) > _PROMPT_TOKENS:
            messages = messages[2:]
        earlier = [self._prompts.ids(message.text) for message in messages[1::2]]
        never = [self._prompts.ends["chat"]] * must_ask  # Only a question can then end it.
        samplers = [Sampler(draw, earlier, min(row / 2, 1), never) for row in range(count)]
        with self._lock:
            states = self._backbone.start(prompt).expand(count, -1)
            return self._decode(states, posts, unified, rows, samplers, "chat", give_up_at)

    def reply_to_each(self, texts: list[str], register: Register, seed: int) -> list[Draft]:
        """One sampled reply to each of a few separate posts."""
        posts, draw = self._posts(texts, register), torch.Generator().manual_seed(seed)
        unified = self.layers.encode(posts)
        rows = self.layers.predict_words(posts, unified)
        prompts = [self._prompts.prompt([Message(text)], register) for text in texts]
        with self._lock:
            states = torch.stack([row[-1] for row in self._backbone.start_apart(prompts)])
            samplers = [Sampler(draw) for _ in texts]
            return self._decode(states, posts, unified, rows, samplers, register, rivals=False)

    def surprisals(self, pairs: list[Pair]) -> list[list[float]]:
        """Each reply's -log p (equation 18): with predicted impressions, then with its own."""
        posts = self._posts([pair.post for pair in pairs], pairs[0].register)
        unified = self.layers.encode(posts)
        true = self.vocabulary.rows(content_words(pair.reply) for pair in pairs)
        predicted = self.layers.predict_words(posts, unified)
        memories = [
            self.layers.impression_memory(posts, unified, rows) for rows in (predicted, true)
        ]
        with self._lock:
            read = self.foundation.reply_states(pairs)

        def surprisal(row: int, memory: Memory) -> float:
            ids, states = read[row]
            states = self.layers(states[None], _of(memory, [row]), _of(unified, [row]))[0]
            return -float(
                self._backbone.logits(states).log_softmax(-1).gather(1, ids[:, None]).sum()
            )

        return [[surprisal(row, memory) for memory in memories] for row in range(len(pairs))]

    def _posts(self, texts: list[str], register: Register) -> Posts:
        states = self.foundation.encoder.states(texts)
        return self.vocabulary.posts(texts, states, [register == "chat"] * len(texts))

    def _decode(
        self,
        states: Tensor,
        posts: Posts,
        unified: Memory,
        words: Tensor,
        samplers: list[Sampler],
        register: Register,
        give_up_at: float = -math.inf,
        rivals: bool = True,
    ) -> list[Draft]:
        """Equation 17, step by step. `rivals` answer one post, so each opens differently."""
        impressions = self.layers.impression_memory(posts, unified, words)
        plans = [
            [self.vocabulary.impression(w) for w in row if w != NONE] for row in words.tolist()
        ]
        live, limit = list(range(len(samplers))), CHAT_TOKENS if rivals else PAPER_TOKENS
        for step in range(1, limit + 1):
            states = self.layers(states[:, None], _of(impressions, live), _of(unified, live))[:, 0]
            picked: list[int] = []
            for row, scores in zip(
                live, self._backbone.logits(states).log_softmax(-1), strict=True
            ):
                picked.append(samplers[row].pick(scores, picked if rivals and step == 1 else ()))
                if self.layers.variant.attends_to_reply:
                    self._fade(impressions.values[row, 1:], plans[row], samplers[row].ids)
            live = [row for row in live if not self._is_last(samplers[row].ids[-1], register)]
            live = [row for row in live if self._unfinished(samplers[row]) >= give_up_at]
            straggles = rivals and len(live) == 1 < len(samplers) and step >= _ENOUGH_TOKENS
            if not live or straggles or step == limit:
                break
            states = self._backbone.read([samplers[row].ids[-1] for row in live], live)
        return [
            Draft(
                self._prompts.text(sampler.ids),
                whole_sentences(sampler.ids, sampler.log_probabilities, self._prompts),
                tuple(plan),
            )
            for sampler, plan in zip(samplers, plans, strict=True)
        ]

    def _fade(self, values: Tensor, plan: list[VisualImpression], said: list[int]) -> None:
        """An impression whose word has been said is spent, or the reply would harp on it."""
        text = self._prompts.text(said).lower()
        for place, impression in enumerate(plan):
            if impression.word in text:
                values[place] = 0

    def _unfinished(self, sampler: Sampler) -> float:
        """The log probability of a later sentence so far; 0 during the first."""
        done = whole_sentences(sampler.ids, sampler.log_probabilities, self._prompts)
        return sum(sampler.log_probabilities[sum(s.tokens for s in done) :]) if done else 0

    def _is_last(self, token: int, register: Register) -> bool:
        """Rapport says nothing after a question, so its end need not be waited for."""
        asks = register == "chat" and self._prompts.text([token]) == "?"
        return asks or token == self._prompts.ends[register]


def _of(memory: Memory, rows: list[int]) -> Memory:
    return memory if len(rows) == len(memory.keys) else Memory(*(part[rows] for part in memory))
