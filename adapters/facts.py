"""The `facts` source: answers, recommendations and asides from the knowledge graph."""

import re
from dataclasses import replace

from adapters import own_facts
from adapters.candidate import Candidate, Precedence
from adapters.phrasing import fresh, phrase
from adapters.source import Source
from adapters.turn import Turn
from knowledge.graph import Entity, Fact
from knowledge.grounding import of_the_starter
from knowledge.linking import link
from knowledge.names import name_key
from knowledge.questions import Answer, answer, describe
from knowledge.sentences import name_in_sentence, tell
from knowledge.suggestions import recommendations
from models.language import join_sentences, sentences

_ABOUT_THE_FOCUS = ("ask_more", "wow", "okay")
_AFTER_OWN_NEWS = re.compile(r"(?i)^\W*(?:i|we|my|我)[^,，]*[,，]\s*")
_ASKS_FOR_OTHERS = re.compile(r"(?i)\b(else|other)\b|还(?!记得)|其他|别的")
_KNOWS_IT = re.compile(r"(?i)\b(seen|read|heard|played|tried|know) (it|that)\b|[看读听玩吃去]过了")
_FIRST_FEW = 12  # Each kind's best-known come first in the graph.


class FactsSource(Source):
    name = "facts"

    def propose(self, turn: Turn) -> list[Candidate]:
        knowledge, stock = self.resources.knowledge, self._answers(turn)
        return (
            own_facts.answer(turn, knowledge, self.name, is_contested=bool(stock))
            or stock
            or self._recommendation(turn)
            or own_facts.closest(turn, knowledge, self.name)
            or self._aside(turn)
        )

    def _answers(self, turn: Turn) -> list[Candidate]:
        last = turn.before.last_reply
        focus, asked = of_the_starter(turn.before.focus), last.asked if last else ""
        graph, found = self.resources.knowledge.starter, list[Answer]()
        if turn.answer:
            found = [turn.answer]
        elif len(parts := _clauses(turn.text)) > 1:
            for part in parts:
                if reply := answer(part, graph, focus, asked):
                    found.append(reply)
                    focus = reply.focus
                elif named := [m.entity for m in link(part, graph, focus) if m.sure]:
                    focus = tuple(named)
                elif len(part) > 12:  # It may have brought up something that we do not know.
                    focus = ()
        if not found or (found[0].describes and turn.act == "ask_more"):
            return []
        if _ASKS_FOR_OTHERS.search(turn.text) and found[-1].facts[-1].backwards:
            # "What else did she write?"
            others = tuple(f for f in found[-1].facts if f.end not in turn.before.focus)
            if not others:
                return [Candidate(phrase(turn, "no_others")[0], self.name, 0, Precedence.ANSWER)]
            found[-1] = replace(found[-1], facts=others)
        said = [text for reply in found for text in self._words_for(reply, turn)]
        if len(turn.utterance.parts) > 1 and turn.mood.affect < 0:
            said.insert(0, sentences(phrase(turn, "any_negative")[0])[0])
        return [
            Candidate(
                join_sentences(said, turn.language),
                self.name,
                precedence=Precedence.ANSWER,
                facts=tuple(fact for reply in found for fact in reply.facts),
                focus=found[-1].focus,
                asked=found[-1].asked,
            )
        ]

    def _words_for(self, reply: Answer, turn: Turn) -> list[str]:
        told = tell(reply.facts, turn.language, self.resources.knowledge.starter)
        if reply.verdict is None:
            return [told]
        return [phrase(turn, "verdict_yes" if reply.verdict else "verdict_no")[0], told]

    def _recommendation(self, turn: Turn) -> list[Candidate]:
        graph, before = self.resources.knowledge.starter, turn.before
        request = _clauses(turn.text)[-1]
        last = before.last_reply
        if last and last.request and turn.act != "ask_recommend":
            genres = [
                entity.name(turn.language) for entity in turn.entities if entity.kind == "genre"
            ]
            if genres and turn.act != "dislike":  # "I prefer horror."
                request = f"{last.request} {genres[0]}"
            elif _wants_another(turn):
                request = last.request
        offered = {fact.start for fact in before.told}
        for tier in recommendations(
            request, graph, of_the_starter(turn.entities or before.focus), turn.memory.likes
        ):
            if unseen := [entity for entity in tier if entity not in offered]:
                choice = turn.draw.choice(unseen[:_FIRST_FEW])
                facts = tuple(describe(choice, graph)[:1])
                about = facts[0].end.name(turn.language)
                name = name_in_sentence(choice, turn.language)
                text, template = phrase(turn, "recommendation", name=name, about=about)
                precedence = Precedence.ANSWER
                return [
                    Candidate(
                        text, self.name, 0, precedence, template, facts, (choice,), request=request
                    )
                ]
        return []

    def _aside(self, turn: Turn) -> list[Candidate]:
        """A related fact, one or two hops from what the user brought up."""
        last = turn.before.last_reply
        after_fact = bool(last and last.facts)
        if turn.act != "ask_more" and (turn.mood.affect < 0 or turn.before.is_troubled):
            return []
        if turn.act in _ABOUT_THE_FOCUS:
            if not turn.act_is_clear:
                return []
            subjects = turn.entities or (
                turn.before.focus if after_fact or turn.act == "ask_more" else ()
            )
        else:
            subjects = _topic_entities(turn)
        for subject in subjects:
            for path in self.resources.knowledge.asides(subject, turn.language):
                if _is_news(path, turn):
                    return self._say_aside(turn, subject, path, after_fact)
        return []

    def _say_aside(
        self, turn: Turn, subject: Entity, path: list[Fact], after_fact: bool
    ) -> list[Candidate]:
        slots = {
            "fact": self.resources.knowledge.tell(path, turn.language),
            "topic": name_in_sentence(subject, turn.language),
        }
        asked_for = turn.act == "ask_more"
        occasion = f"aside_{turn.act}"
        replies = [phrase(turn, occasion, **slots)] if asked_for else fresh(turn, occasion, **slots)
        precedence = Precedence.ANSWER if asked_for else Precedence.ORDINARY
        evidence = -1.0 if after_fact else 4.0  # One fact after another is a lecture.
        return [
            Candidate(
                text,
                self.name,
                evidence,
                precedence,
                template,
                tuple(path),
                (subject,),
                is_tailored=not after_fact,
            )
            for text, template in replies[:1]
        ]


def _wants_another(turn: Turn) -> bool:
    is_waved_away = turn.rejects_last_reply and turn.says_little
    return is_waved_away or turn.act in ("ask_more", "no") or bool(_KNOWS_IT.search(turn.text))


def _clauses(text: str) -> list[str]:
    """Sentences, with one's own news split off: "I'm off to Peru, what's the capital?"."""
    first, *rest = sentences(text) or [text]
    opening = _AFTER_OWN_NEWS.match(first)
    return [opening[0], first[opening.end() :], *rest] if opening else [first, *rest]


def _topic_entities(turn: Turn) -> tuple[Entity, ...]:
    """The entity that is the whole topic, as chocolate is not in "my chocolate Labrador"."""
    topic = name_key(turn.utterance.whole.topic or "")
    return tuple(
        mention.entity
        for mention in turn.mentions
        if mention.sure and name_key(turn.text[mention.start : mention.end]) == topic
    )


def _is_news(path: list[Fact], turn: Turn) -> bool:
    told = {fact.triple("en") for fact in turn.before.told}
    return not any(fact.triple("en") in told or fact.end in turn.entities for fact in path)
