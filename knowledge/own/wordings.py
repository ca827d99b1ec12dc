"""A question as the relation matcher reads it, with a mark in place of its subject."""

import re

from knowledge.schema import pattern
from models.language import sentences
from models.matcher import SUBJECT


def last_clause(text: str) -> str:
    """In "I've been there, how much is a ticket?", only the end is asked."""
    clauses = re.split(r"，|, ", (sentences(text) or [text])[-1])
    return clauses[-1] if len(clauses[-1]) > 4 else "，".join(clauses[-2:])


def about_the_focus(folded: str) -> str:
    """With its first pronoun as the subject. Some questions leave even that out."""
    found = pattern("THERE").search(folded) or pattern("THEY|IT").search(folded)
    if not found:
        return folded
    owns = found[0] in ("its", "his", "their") or (
        found[0] == "her" and folded[found.end() :][:1] == " "
    )
    return folded[: found.start()] + SUBJECT + "'s" * owns + folded[found.end() :]
