"""Posts and replies as the added layers take them: words and photographs, by row."""

from collections.abc import Iterable, Sequence

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from models.visad.content_words import MAX_WORDS, content_words
from models.visad.layers import NONE, Posts
from models.visad.mapping import ImageTable, VisualImpression


class Vocabulary:
    """The words that the content-word decoder can predict. The first stands for the end."""

    def __init__(self, words: list[str], images: list[int], table: ImageTable) -> None:
        self.words, self.images, self.table = words, images, table
        self._rows = {word: row for row, word in enumerate(words)}

    def rows(self, word_lists: Iterable[Sequence[str]]) -> Tensor:
        """(B, 8), without the words that it does not have."""
        return _padded([self._rows[w] for w in words if w in self._rows] for words in word_lists)

    def image_rows(self, words: Sequence[str]) -> list[int]:
        """Any word has an impression. Only those outside the vocabulary need the encoder."""
        unknown = list({word: None for word in words if word not in self._rows})
        found = dict(zip(unknown, self.table.nearest(unknown), strict=True))
        return [found[word] if word in found else self.images[self._rows[word]] for word in words]

    def impression(self, row: int) -> VisualImpression:
        return VisualImpression(self.words[row], self.table.names[self.images[row]])

    def posts(self, texts: Sequence[str], states: list[Tensor], is_chat: Sequence[bool]) -> Posts:
        words = [content_words(text) for text in texts]
        rows = iter(self.image_rows([word for some in words for word in some]))
        images = _padded([next(rows) for _ in some] for some in words)
        padded = pad_sequence(states, batch_first=True)
        return Posts(padded, images, self.rows(words), torch.tensor(is_chat))


def _padded(rows: Iterable[list[int]]) -> Tensor:
    return torch.tensor([[*row, *[NONE] * MAX_WORDS][:MAX_WORDS] for row in rows])
