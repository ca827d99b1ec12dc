"""What a reader of a graph file yields. A language is "en", "zh", another primary tag, or ""."""

from typing import NamedTuple


class Triple(NamedTuple):
    """A fact given by names. Within and across files, one name is one entity."""

    head: str
    relation: str
    tail: str


class Link(NamedTuple):
    """A fact given by IRIs. A blank node's starts with "_:", and holds only within its file."""

    subject: str
    relation: str
    object: str


class Value(NamedTuple):
    """A fact about an IRI whose object is text."""

    subject: str
    relation: str
    text: str
    language: str = ""


class Name(NamedTuple):
    """What an IRI, of an entity or a relation, is called."""

    subject: str
    text: str
    language: str = ""
    is_alias: bool = False


Record = Triple | Link | Value | Name
