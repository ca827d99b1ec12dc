"""Readable labels for what a file gives only as an identifier."""

import re
from functools import lru_cache
from urllib.parse import unquote

from models.language import HAN

_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})")
_SPACED_HAN = re.compile(f"(?<=[{HAN}])\\s+(?=[{HAN}])")
_QUALIFIER = re.compile(r"\s*[(（\[][^()（）]*[)）\]]$")
_ALIAS = re.compile(
    r"(?i)alias(?:es)?|aka|also (?:known as|called)|"
    r"(?:nick|other |alternat\w+ |full |short )names?|"
    r"[别又简俗全原本][名称]|[昵尊爱]称|[绰外]号|[艺笔学]名|其[他它]名称|[中英外]文[名别]称?名?"
)
_DESCRIPTION = re.compile(
    r"(?i)(?:short )?desc(?:ription)?|abstract|comment|summary|definition|information|about|"
    r"baidu ?card|[简介描概][介绍述]|定义|释义"
)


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


@lru_cache(maxsize=50_000)
def is_alias_label(relation: str) -> bool:
    """Whether a relation, by name or IRI, gives other names of its subject."""
    return bool(_ALIAS.fullmatch(relation_label(local_name(relation))))


def is_description_label(label: str) -> bool:
    return bool(_DESCRIPTION.fullmatch(label))
