"""The `retrieval` source: replies to the stored prompts that mean most nearly the same."""

from dataclasses import replace
from typing import Any

import torch
from chatterbot import ChatBot
from spacy.lang.en.stop_words import STOP_WORDS

from adapters import acts
from adapters.candidate import Candidate, Precedence
from adapters.dialogues import CORPUS, TAUGHT, Dialogues, Prompt
from adapters.source import Source
from adapters.turn import Turn
from knowledge.names import name_key
from knowledge.schema import pattern
from models.emotions import EMOTIONS
from models.language import fold, language_of, wording, words
from models.network import polarities

_NEAREST = 12
_MAX_CANDIDATES = 5
_PER_PROMPT = 3
# Cosines between meanings: the least that is offered, the point of even odds, and the least at
# which two questions of fact are the same question.
_LEAST, _EVEN, _SAME = 0.76, 0.82, 0.85
_SURELY = 0.9  # From here, a request is taken to be the stored one.
_RUNNER_UP = 0.06  # A prompt this far behind the best is about something else.
_STEEPNESS = 25
_PARTICLES = {*"的了吗呢啊呀吧嘛是在有我你他她它们很也都就还又这那个不没好", "请问", "什么", "一下"}


class RetrievalSource(Source):
    name = "retrieval"

    def __init__(self, chatbot: ChatBot, **options: Any) -> None:
        super().__init__(chatbot, **options)
        self._dialogues = Dialogues(chatbot.storage)
        self._prompts: list[Prompt] = []
        self._meanings = self.resources.encoder.vectors([])
        self._indexed_to = 0

    def propose(self, turn: Turn) -> list[Candidate]:
        self._refresh()
        matches = self._matches(turn)
        taught = (p.key for p, close in matches if p.origin == TAUGHT and close >= _SAME)
        for key in (wording(turn.text), *taught):
            for text, origin in self._dialogues.replies(key):
                if origin == TAUGHT:
                    return [Candidate(text, self.name, precedence=Precedence.TAUGHT)]
        found: dict[str, Candidate] = {}
        # A bare "ok" is a prompt only as the answer to "How are you?".
        if turn.act in acts.BARE and not acts.OPENING.issuperset(turn.before.acts[-1:]):
            return []
        for prompt, closeness in matches:
            if closeness < matches[0][1] - _RUNNER_UP:
                break
            for text in self._replies(turn, prompt):
                evidence = _STEEPNESS * (closeness - _EVEN) - 3 * (prompt.origin == CORPUS)
                found.setdefault(text, Candidate(text, self.name, evidence))
        if found and turn.act == "ask_fact":  # The same question always gets the same answer.
            return [replace(next(iter(found.values())), precedence=Precedence.STORED_ANSWER)]
        best = list(found.values())[:_MAX_CANDIDATES]
        if best and turn.act.startswith("ask_") and matches[0][1] >= _SURELY:
            # What was asked for must not lose to a well-turned "I can't".
            return [replace(candidate, precedence=Precedence.STORED_ANSWER) for candidate in best]
        return best

    def _refresh(self) -> None:
        """Index what has been stored since the last turn, by us or by a ChatterBot trainer."""
        newest = self._dialogues.newest_id()
        if newest > self._indexed_to:
            encoder, new = self.resources.encoder, self._dialogues.prompts(self._indexed_to)
            meanings = encoder.heads.meanings(encoder.vectors([prompt.text for prompt in new]))
            self._prompts += new
            self._meanings = torch.cat([self._meanings, meanings])
        self._indexed_to = newest

    def _matches(self, turn: Turn) -> list[tuple[Prompt, float]]:
        """Stored prompts that could stand for the utterance, the closest first."""
        encoder = self.resources.encoder
        heard = encoder.vectors([turn.text])
        cosines = self._meanings @ encoder.heads.meanings(heard)[0]
        values, rows = cosines.topk(min(_NEAREST * 2, len(cosines)))
        near = [
            (self._prompts[row], value)
            for value, row in zip(values.tolist(), rows.tolist(), strict=True)
            if value >= _LEAST and language_of(self._prompts[row].text) == turn.language
        ][:_NEAREST]
        vectors = encoder.vectors([prompt.text for prompt, _ in near])
        # "I passed" and "I didn't pass" are near in meaning; so are telling and asking.
        felt = torch.tensor([turn.utterance.whole.emotions[name] for name in EMOTIONS])
        same_mood = polarities(encoder.heads.emotions(vectors)).sqrt() @ polarities(felt).sqrt()
        their_acts = encoder.heads.acts(vectors)
        same_act = their_acts.sqrt() @ torch.tensor([*turn.utterance.whole.acts.values()]).sqrt()
        if not self.resources.settings.emotion.enabled:
            same_mood = torch.ones_like(same_mood)
        penalties = 0.15 * (2 - same_mood - same_act) + 0.1 * turn.carries_on_trouble
        factual = their_acts.argmax(1) == encoder.act_names.index("ask_fact")
        matches = [
            (prompt, cosine - penalty)
            for (prompt, cosine), penalty, fact in zip(
                near, penalties.tolist(), factual, strict=True
            )
            if self._can_stand_for(turn, prompt, cosine - penalty, bool(fact))
        ]
        return sorted(matches, key=lambda match: -match[1])

    def _can_stand_for(self, turn: Turn, prompt: Prompt, closeness: float, factual: bool) -> bool:
        if not factual and turn.act != "ask_fact" and prompt.origin not in (CORPUS, TAUGHT):
            return closeness >= _LEAST
        # A near miss would state a fact about something else. So each word that carries meaning
        # must be in some stored wording of the question.
        if closeness < _SAME:
            return False
        heard = _key_words(turn.text)
        if prompt.origin in (CORPUS, TAUGHT):
            return heard == _key_words(prompt.text)
        return heard <= _key_words(" ".join(self._dialogues.wordings(prompt.key)))

    def _replies(self, turn: Turn, prompt: Prompt) -> list[str]:
        rows = self._dialogues.replies(prompt.key)
        replies = list(dict.fromkeys(text for text, origin in rows if origin == prompt.origin))
        if turn.act == "ask_fact":
            return replies[-1:]
        # A reply must not pick up a word of the stored prompt that the user did not say.
        unsaid = content_words(prompt.text) - content_words(turn.text)
        replies = [r for r in replies if r not in turn.before.said and not unsaid & set(words(r))]
        return turn.draw.sample(replies, min(_PER_PROMPT, len(replies)))


def content_words(text: str) -> set[str]:
    return {word for word in words(text) if word not in STOP_WORDS and "'" not in word} - _PARTICLES


def _key_words(text: str) -> set[str]:
    """Unlike content words, these keep "first", "not", "who" and numbers."""
    return {name_key(word) for word in words(pattern("FILLER").sub(" ", fold(text)))}
