"""All that the graphs hold about one name, for a person to read. It needs no model."""

from pathlib import Path

from knowledge.names import name_key
from knowledge.own.graph import MAX_VALUES, OwnGraph
from knowledge.own.store import OwnStore
from knowledge.schema import relation_name
from knowledge.starter import starter_graph
from models.home import home
from models.language import language_of

_BEARERS = 50


def facts_about(name: str, folder: Path) -> list[tuple[str, str, str, str]]:
    """Head, relation, tail, and "own" or "starter". "…" stands for the rest of a long list."""
    key, language, rows = name_key(name), language_of(name), []
    own = OwnGraph(OwnStore(folder))
    for id in dict.fromkeys(id for id, _, _ in own.store.bearers(key, _BEARERS)):
        entity = own.entity(id)
        for edge in (*own.edges(entity, language, False), *own.edges(entity, language, True)):
            rows += [(*fact.triple(language), "own") for fact in own.follow(entity, edge, language)]
            if len(own.store.ends(id, edge.relation, edge.backwards, MAX_VALUES + 1)) > MAX_VALUES:
                head, tail = (entity.name(language), "…")[:: -1 if edge.backwards else 1]
                rows.append((head, edge.label, tail, "own"))
    starter = starter_graph(home() / "cache")
    for _, subject, _ in starter.store.named([key]):
        for fact in starter.facts(starter.entity(subject)):
            head, relation, tail = fact.triple(language)
            rows.append((head, relation_name(relation, language), tail, "starter"))
    return rows
