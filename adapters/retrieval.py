"""The `retrieval` source: replies to the stored prompts that mean most nearly the same."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from chatterbot import ChatBot
from spacy.lang.en.stop_words import STOP_WORDS

from adapters import acts
from adapters.candidate import Candidate, Precedence
from adapters.claims import claims_a_life, invents
from adapters.dialogues import CORPUS, INDEXES, STORAGE, TAUGHT, Dialogues, Prompt
from adapters.paraphrase import gist, is_paraphrase
from adapters.prompt_search import Near, PromptSearch
from adapters.source import Source
from adapters.turn import Turn
from knowledge.names import name_key
from knowledge.schema import pattern
from models.emotions import EMOTIONS
from models.language import fold, language_of, words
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
_DOUBT = 3  # Log odds against a reply that was not written for this bot.
_COMPARED = 5  # Of the user's own prompts, word by word.
# A line in a record of chats is taken as the user's own question only if it has this many words
# that carry meaning, and this few replies.
_ENOUGH_WORDS, _FEW_REPLIES = 3, 3
_OVERHEARD = 30  # Of the replies to such a line, how many are looked at.
_PARTICLES = {*"的了吗呢啊呀吧嘛是在有我你他她它们很也都就还又这那个不没好", "请问", "什么", "一下"}


class RetrievalSource(Source):
    name = "retrieval"

    def __init__(self, chatbot: ChatBot, **options: Any) -> None:
        super().__init__(chatbot, **options)
        resources, engine = self.resources, chatbot.storage.engine
        is_ours = Path(engine.url.database or "") == resources.folder / STORAGE
        self._dialogues = Dialogues(engine)
        self._search = PromptSearch(
            self._dialogues,
            resources.encoder,
            resources.folder / INDEXES if is_ours else None,
            resources.settings.replies.starter,
        )

    def propose(self, turn: Turn) -> list[Candidate]:
        near = self._search.nearest(turn.text)
        return self._taught(turn, near) or self._own(turn, near) or self._others(turn, near)

    def _taught(self, turn: Turn, near: list[Near]) -> list[Candidate]:
        taught = [n for n in near if n.prompt.origin.name == TAUGHT]
        replies = self._dialogues.replies(same.prompt) if (same := self._same(turn, taught)) else []
        return [Candidate(text, self.name, precedence=Precedence.TAUGHT) for text in replies]

    def _own(self, turn: Turn, near: list[Near]) -> list[Candidate]:
        """The replies to the same prompt in the user's corpus, unless they answer its context."""
        own = [n for n in near if n.prompt.origin.is_own]
        same = self._same(turn, [n for n in own if not n.is_chat]) or self._same(
            turn, [n for n in own if n.is_chat and _is_asked_afresh(turn, n)]
        )
        if not same or (turn.act in acts.BARE and not gist(same.prompt.text).words):
            return []
        replies = self._dialogues.replies(same.prompt)
        if same.is_chat and len(replies) > _FEW_REPLIES:
            return []
        unsaid = [reply for reply in replies if reply not in turn.before.said] or replies
        chosen = turn.draw.sample(unsaid, min(_PER_PROMPT, len(unsaid)))
        return [Candidate(text, self.name, precedence=Precedence.OWN) for text in chosen]

    def _same(self, turn: Turn, near: list[Near]) -> Near | None:
        encoder = self.resources.encoder
        for found in near[:_COMPARED]:
            if is_paraphrase(turn.text, found.prompt.text, found.cosine, encoder):
                return found
        return None

    def _others(self, turn: Turn, near: list[Near]) -> list[Candidate]:
        """From the starter set, and from the user's records of chats."""
        # A bare "ok" is a prompt only as the answer to "How are you?".
        if turn.act in acts.BARE and not acts.OPENING.issuperset(turn.before.acts[-1:]):
            return []
        starter = [n for n in near if n.prompt.origin.name.startswith("starter")]
        chats = [n for n in near if n.is_chat and n.prompt.origin.is_own]
        return self._starter(turn, self._matches(turn, starter)) + self._overheard(turn, chats)

    def _starter(self, turn: Turn, matches: list[tuple[Prompt, float]]) -> list[Candidate]:
        found: dict[str, Candidate] = {}
        for prompt, closeness in matches:
            if closeness < matches[0][1] - _RUNNER_UP:
                break
            replies = self._dialogues.replies(prompt)
            evidence = _STEEPNESS * (closeness - _EVEN) - _DOUBT * (prompt.origin.name == CORPUS)
            for text in replies[:1] if turn.act == "ask_fact" else _usable(turn, prompt, replies):
                found.setdefault(
                    text, Candidate(text, self.name, evidence, is_tailored=evidence > -1)
                )
        if found and turn.act == "ask_fact":  # The same question always gets the same answer.
            return [replace(next(iter(found.values())), precedence=Precedence.STORED_ANSWER)]
        best = list(found.values())[:_MAX_CANDIDATES]
        if best and turn.act.startswith("ask_") and matches[0][1] >= _SURELY:
            # What was asked for must not lose to a well-turned "I can't".
            return [replace(candidate, precedence=Precedence.STORED_ANSWER) for candidate in best]
        return best

    def _overheard(self, turn: Turn, near: list[Near]) -> list[Candidate]:
        """What a person once replied in some other chat, if the bot could truly say it too."""
        if turn.act == "ask_fact" or not (same := self._same(turn, near)):
            return []
        replies = [
            reply
            for reply in self._dialogues.replies(same.prompt, _OVERHEARD)
            if not claims_a_life(reply) and not invents(reply, turn.text, may_name=False)
        ]
        if _is_fragment(turn.text):  # Any substance in the reply came from the lines before.
            replies = [reply for reply in replies if len(gist(reply).words) <= 1]
        evidence = _STEEPNESS * (same.cosine - 1) - _DOUBT
        return [Candidate(r, self.name, evidence) for r in _usable(turn, same.prompt, replies)[:2]]

    def _matches(self, turn: Turn, near: list[Near]) -> list[tuple[Prompt, float]]:
        """Starter prompts that could stand for the utterance, the closest first."""
        encoder = self.resources.encoder
        near = [
            n for n in near if n.cosine >= _LEAST and language_of(n.prompt.text) == turn.language
        ]
        if not (near := near[:_NEAREST]):
            return []
        vectors = torch.stack([n.vector for n in near])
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
            (n.prompt, n.cosine - penalty)
            for n, penalty, fact in zip(near, penalties.tolist(), factual, strict=True)
            if self._can_stand_for(turn, n.prompt, n.cosine - penalty, bool(fact))
        ]
        return sorted(matches, key=lambda match: -match[1])

    def _can_stand_for(self, turn: Turn, prompt: Prompt, closeness: float, factual: bool) -> bool:
        if not factual and turn.act != "ask_fact" and prompt.origin.name != CORPUS:
            return closeness >= _LEAST
        # A near miss would state a fact about something else. So each word that carries meaning
        # must be in some stored wording of the question.
        if closeness < _SAME:
            return False
        heard = _key_words(turn.text)
        if prompt.origin.name == CORPUS:
            return heard == _key_words(prompt.text)
        return heard <= _key_words(" ".join(self._dialogues.wordings(prompt)))


def _usable(turn: Turn, prompt: Prompt, replies: list[str]) -> list[str]:
    """A reply must not pick up a word of the stored prompt that the user did not say."""
    unsaid = content_words(prompt.text) - content_words(turn.text)
    replies = [r for r in replies[::-1] if r not in turn.before.said and not unsaid & set(words(r))]
    return turn.draw.sample(replies, min(_PER_PROMPT, len(replies)))


def _is_asked_afresh(turn: Turn, line: Near) -> bool:
    """Whether the utterance is this line of a chat, and says enough to need no lines before it."""
    if line.cosine == 1:
        return not _is_fragment(turn.text)
    return line.cosine >= _SURELY and len(gist(turn.text).words) >= _ENOUGH_WORDS


def _is_fragment(text: str) -> bool:
    """Both a short text and one that points back ("that", "it") need more to stand alone."""
    leans = len(words(text)) < 4 or pattern("IT|THEY").search(fold(text))
    return len(gist(text).words) < (_ENOUGH_WORDS if leans else _ENOUGH_WORDS - 1)


def content_words(text: str) -> set[str]:
    return {word for word in words(text) if word not in STOP_WORDS and "'" not in word} - _PARTICLES


def _key_words(text: str) -> set[str]:
    """Unlike content words, these keep "first", "not", "who" and numbers."""
    return {name_key(word) for word in words(pattern("FILLER").sub(" ", fold(text)))}
