"""Facts as sentences."""

import re
from collections.abc import Sequence
from itertools import groupby

from knowledge.graph import Entity, Fact, KnowledgeGraph
from knowledge.schema import group_of, steps
from models.language import Language, join_sentences

_EXAMPLES = 4  # How many answers are listed where the graph holds only a sample of them.
_YEARS = ("released", "born", "died", "built", "founded", "invented", "discovered")
_MEASURES = ("height", "length", "depth", "weight", "boiling_point")


def name_in_sentence(entity: Entity, language: Language) -> str:
    if language == "zh" and group_of(entity.kind) == "work":
        return f"《{entity.zh}》"
    return entity.name(language)


def capitalise(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def listed(names: Sequence[str], language: Language) -> str:
    comma, last = (", ", " and ") if language == "en" else ("、", "和")
    return last.join(filter(None, [comma.join(names[:-1]), names[-1]]))


def tell(facts: Sequence[Fact], language: Language, graph: KnowledgeGraph) -> str:
    """A sentence for each run of facts that share an entity and a relation."""
    runs = groupby(facts, lambda fact: (fact.start, fact.relation, fact.backwards))
    said, previous = [], None
    for (subject, _, _), run in runs:
        sentence = _sentence(list(run), language, graph)
        said.append(_with_pronoun(sentence, subject, language) if subject == previous else sentence)
        previous = subject
    return join_sentences(said, language)


def _with_pronoun(sentence: str, subject: Entity, language: Language) -> str:
    """Do not open two sentences running with the same name. The graph has no genders."""
    if group_of(subject.kind) == "person":
        return sentence
    name = re.escape(capitalise(name_in_sentence(subject, language)))
    if language == "zh":
        return re.sub(f"^{name}(?=[的是有在以])", "它", sentence)
    pronoun = "They" if "plural" in subject.flags else "It"
    return re.sub(rf"^{name}(?= (?:is|are|was|were|has|have|can|\w+ed)\b)", pronoun, sentence)


def _sentence(facts: list[Fact], language: Language, graph: KnowledgeGraph) -> str:
    subject, relation, backwards = facts[0].start, facts[0].relation, facts[0].backwards
    # Some answers need more words than a template has, such as a disputed capital.
    head = facts[0].end if backwards else subject
    wording = graph.follow(head, f"{relation}_in_words")
    if wording and (not backwards or relation == "capital"):
        return wording[0].end.name(language)
    if backwards and relation == "author":  # Books and their characters do not make one list.
        facts = [fact for fact in facts if fact.end.kind != "character"] or facts
    if backwards and len(facts) > _EXAMPLES:  # The best-connected are the best-known.
        facts = sorted(facts, key=lambda fact: -len(graph.facts_into(fact.end)))
    names = [_value(fact, language) for fact in facts]
    answers = listed(names, language)
    if backwards and len(names) > _EXAMPLES:
        some = names[:_EXAMPLES]
        answers = listed([*some, "others"], "en") if language == "en" else "、".join(some) + "等"
    form = 1 if "plural" in subject.flags else 2 if graph.follow(subject, "died") else 0
    if relation == "holder" and not backwards and " first " in subject.en:
        form += 2  # A first is in the past.
    several = len(facts) > 1 or "plural" in facts[0].end.flags
    step = steps()[relation, backwards]
    kinds = {f.end.kind if backwards else head.kind for f in facts}
    template = step.kind_templates.get(" ".join(kinds), step.templates)[language]
    template = re.sub(r"\[(.*?)\]", lambda m: (m[1].split("|") * 2)[form], template)
    template = re.sub(r"<(.*?)>", lambda m: m[1].split("|")[several], template)
    place = group_of(subject.kind) == "place"
    in_or_from = {"en": ("from", "in"), "zh": ("来自", "在")}[language][place]
    centre = graph.follow(subject, "orbits")
    sentence = template.format(
        s=name_in_sentence(subject, language),
        o=answers,
        kind=facts[0].end.kind,
        in_or_from=in_or_from,
        centre=centre[0].end.name(language) if centre else {"en": "Earth", "zh": "地球"}[language],
    )
    sentence = re.sub(r"是约(?=[\d零])", "约为", sentence).replace("有零颗", "没有")
    return capitalise(sentence.replace("..", "."))


def _value(fact: Fact, language: Language) -> str:
    value = name_in_sentence(fact.end, language)
    if language == "zh" and fact.relation in _YEARS:
        return f"公元前{value.removesuffix(' BC')}年" if value.endswith(" BC") else f"{value}年"
    if fact.relation in _YEARS and value.isdigit() and int(value) < 1000:
        return f"AD {value}"
    if language == "zh" and fact.relation in _MEASURES:  # 高连基座93米 becomes 高93米（连基座）.
        return re.sub(r"^([^\d约可零]+)([\d约可].*)", r"\2（\1）", value)
    return value.removeprefix("the ") if fact.relation == "ingredient" else value
