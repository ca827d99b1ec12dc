"""The rdflib graph, seen as entities and the facts about them."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from pathlib import Path
from urllib.parse import quote, unquote

from rdflib import RDF, RDFS, Graph, Literal, Namespace, URIRef
from rdflib.term import Node

from knowledge.store import SQLiteStore
from models.language import Language

ENTITY = Namespace("urn:rapport:entity:")
RELATION = Namespace("urn:rapport:relation:")
KIND = Namespace("urn:rapport:kind:")
FLAG = URIRef("urn:rapport:flag")

_MAX_EDGES = 400  # In each direction, so that a hub costs no more than another entity.


@dataclass(frozen=True)
class Entity:
    """A thing or, with neither a node nor `own`, a plain value such as a year."""

    node: Node | None
    en: str
    zh: str
    kind: str = field(default="", compare=False)
    flags: frozenset[str] = field(default=frozenset(), compare=False)
    own: int | None = None
    """Its id in the user's own graph."""

    def name(self, language: Language) -> str:
        return self.en if language == "en" else self.zh


@dataclass(frozen=True)
class Fact:
    """A triple, walked from `start` to `end`: against its direction if `backwards`."""

    start: Entity
    relation: str
    end: Entity
    backwards: bool = False

    @property
    def is_own(self) -> bool:
        return self.start.own is not None

    def triple(self, language: Language) -> tuple[str, str, str]:
        head, tail = (self.end, self.start) if self.backwards else (self.start, self.end)
        return head.name(language), self.relation, tail.name(language)


def node(namespace: Namespace, name: str) -> URIRef:
    return namespace[quote(name, safe="")]


def _local_name(term: Node) -> str:
    return unquote(str(term).rpartition(":")[2])


class KnowledgeGraph:
    def __init__(self, path: Path | str = ":memory:") -> None:
        self.store = SQLiteStore(path)
        self.rdf = Graph(self.store, bind_namespaces="none")
        self.entity = lru_cache(maxsize=20_000)(self._entity)
        self.facts = lru_cache(maxsize=5_000)(self._facts)
        self.facts_into = lru_cache(maxsize=5_000)(self._facts_into)
        self.of_kind = lru_cache(maxsize=100)(self._of_kind)

    def follow(self, entity: Entity, relation: str, backwards: bool = False) -> list[Fact]:
        facts = self.facts_into(entity) if backwards else self.facts(entity)
        return [fact for fact in facts if fact.relation == relation]

    def neighbours(self, entity: Entity) -> set[Entity]:
        """The entities that this one points to."""
        return {fact.end for fact in self.facts(entity) if fact.end.node is not None}

    def _entity(self, subject: Node) -> Entity:
        labels = list(self.rdf.objects(subject, RDFS.label)) or [Literal(_local_name(subject))]
        kind = self.rdf.value(subject, RDF.type)
        flags = frozenset(map(str, self.rdf.objects(subject, FLAG)))
        return Entity(subject, *_names(labels), _local_name(kind) if kind else "", flags)

    def _facts(self, entity: Entity) -> tuple[Fact, ...]:
        if entity.node is None:
            return ()
        facts, translated = [], dict[str, list[Node]]()
        for predicate, value in islice(self.rdf.predicate_objects(entity.node), _MAX_EDGES):
            if str(predicate) not in RELATION:
                continue
            if not isinstance(value, Literal):
                facts.append(Fact(entity, _local_name(predicate), self.entity(value)))
            elif value.language:  # One value, given in each language.
                translated.setdefault(_local_name(predicate), []).append(value)
            else:
                facts.append(Fact(entity, _local_name(predicate), Entity(None, *_names([value]))))
        values = [Fact(entity, name, Entity(None, *_names(v))) for name, v in translated.items()]
        return (*facts, *values)

    def _facts_into(self, entity: Entity) -> tuple[Fact, ...]:
        if entity.node is None:
            return ()
        edges = islice(self.rdf.subject_predicates(entity.node), _MAX_EDGES)
        return tuple(Fact(entity, _local_name(p), self.entity(s), True) for s, p in edges)

    def _of_kind(self, kind: str) -> tuple[Entity, ...]:
        subjects = self.rdf.subjects(RDF.type, node(KIND, kind))
        return tuple(map(self.entity, islice(subjects, _MAX_EDGES)))


def _names(literals: list[Node]) -> tuple[str, str]:
    tagged = {getattr(literal, "language", None): str(literal) for literal in reversed(literals)}
    return tagged.get("en", str(literals[0])), tagged.get("zh", str(literals[0]))
