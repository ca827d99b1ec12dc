"""Readable labels for what a file gives only as an identifier."""

import re
from urllib.parse import unquote

from models.language import HAN

_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})")
_SPACED_HAN = re.compile(f"(?<=[{HAN}])\\s+(?=[{HAN}])")
_QUALIFIER = re.compile(r"\s*[(（\[][^()（）]*[)）\]]$")


def local_name(iri: str) -> str:
    name = re.split("[/#]" if re.search("[/#]", iri) else ":", iri.rstrip("/#"))[-1]
    return " ".join(filter(str.isprintable, unquote(name).replace("_", " ").split()))


def relation_label(name: str) -> str:
    """ "birthPlace" and "Birth Place" are "birth place", and "出 生 地" is "出生地"."""
    parts = _HUMP.sub(" ", _SPACED_HAN.sub("", name.rstrip(":："))).replace("_", " ").split()
    return " ".join(part.lower() if part.istitle() else part for part in parts) or name


def unqualified(name: str) -> str:
    """ "Mercury (planet)" is also called "Mercury"."""
    return _QUALIFIER.sub("", name)
