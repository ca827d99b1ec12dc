"""Which entities of the user's graph a text names. In a large graph, nearly any word is a name."""

from collections.abc import Iterator

from spacy.lang.en.stop_words import STOP_WORDS

from knowledge.linking import Mention, word_edges
from knowledge.names import Unit, units
from knowledge.own.graph import OwnGraph
from knowledge.own.rows import Rank
from knowledge.questions import is_filler
from models.language import fold, is_han, words
from models.word_vectors import WordVectors

_BEARERS, _READINGS = 12, 4
_MAX_MENTIONS = 40
_SMALL_WORDS = "ASKS|IT|THEY|THERE|[你我您]们?|[很也不没就好]"
_QUOTES = ("《", "“", '"', "「")


def link(text: str, graph: OwnGraph, vocabulary: WordVectors) -> list[Mention]:
    """Mentions, which may overlap, with the likeliest to be the subject first."""
    folded, found = fold(text), []
    edges = word_edges(folded)
    for start, end, key in _spans(units(text), graph):
        if folded[start:end].endswith("'s"):
            end -= 2
        written, before = text[start:end], text[:start].rstrip()
        is_marked = before.endswith(_QUOTES) or (
            written[0].isupper() and before[-1:] not in ("", ".", "!", "?") and not text.isupper()
        )
        content = [word for word in words(written) if word not in STOP_WORDS]
        is_small = (not content and " " not in key) or is_filler(folded[start:end], _SMALL_WORDS)
        is_in_a_word = is_han(written) and len(written) <= 2 and not {start, end} <= edges
        if written == "I" or ((is_small or (is_in_a_word and len(written) == 1)) and not is_marked):
            continue
        if not (bearers := _bearers(key, folded[start:end], graph)):
            continue
        is_head = graph.has_facts(bearers[0])
        is_long = len(written) >= 4 if is_han(written) else len(content) >= 2
        is_name = is_marked or is_long or not all(map(vocabulary.is_common, content))
        sure = is_head and is_name and not is_in_a_word and not written.isdigit()
        mention = Mention(start, end, tuple(map(graph.entity, bearers)), sure)
        found.append((not is_head or is_in_a_word, not is_name, start - end, start, mention))
        if len(found) == _MAX_MENTIONS:
            break
    return [entry[-1] for entry in sorted(found, key=lambda entry: entry[:-1])]


def _spans(pieces: list[Unit], graph: OwnGraph) -> Iterator[tuple[int, int, str]]:
    """Every stretch that is a name. Each is lengthened only while some name begins with it."""
    for index, first in enumerate(pieces):
        key = ""
        for place in range(index, len(pieces)):
            key = f"{key} {pieces[place].stem}".lstrip()
            known = graph.store.first_key_from(key)
            if known == key:
                yield first.start, pieces[place].end, key
            elif not known.startswith(f"{key} "):
                break


def _bearers(key: str, written: str, graph: OwnGraph) -> list[int]:
    """Those with facts of their own come first, and then those spelt just as written."""
    order = {}
    for id, rank, name in graph.store.bearers(key, _BEARERS):
        if rank != Rank.RELATION and id not in order:
            is_head = graph.has_facts(id)
            if is_head or graph.has_facts(id, backwards=True):
                order[id] = (not is_head, rank, fold(name) != written)
    return sorted(order, key=order.__getitem__)[:_READINGS]
