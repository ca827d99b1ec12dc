"""Choosing written replies and filling their slots."""

import re

from adapters.starter import followups
from adapters.turn import Turn
from knowledge.sentences import capitalise

_SLOT = re.compile(r"\{(\w+)\}")


def fresh(turn: Turn, occasion: str, **slots: str | None) -> list[tuple[str, str]]:
    """(Text, template) for each reply not yet used whose slots can be filled, in random order."""
    templates = [t for t in _usable(turn, occasion, slots) if t not in turn.before.said]
    turn.draw.shuffle(templates)
    return [(_fill(template, slots), template) for template in templates]


def phrase(turn: Turn, occasion: str, **slots: str | None) -> tuple[str, str]:
    """One reply, whatever happens: an unused one, or else the one used longest ago."""
    if unused := fresh(turn, occasion, **slots):
        return unused[0]
    last_used = {template: when for when, template in enumerate(turn.before.said)}
    template = min(_usable(turn, occasion, slots), key=last_used.__getitem__)
    return _fill(template, slots), template


def _usable(turn: Turn, occasion: str, slots: dict[str, str | None]) -> list[str]:
    templates = followups().get((occasion, turn.language), [])
    return [t for t in templates if all(slots.get(name) for name in _SLOT.findall(t))]


def _fill(template: str, slots: dict[str, str | None]) -> str:
    def value(slot: re.Match[str]) -> str:
        text = slots[slot[1]] or ""
        opens_sentence = template[: slot.start()].rstrip()[-1:] in ("", ".", "!", "?")
        return capitalise(text) if opens_sentence else text

    return _SLOT.sub(value, template)
