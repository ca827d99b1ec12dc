"""The settings of each condition's bot, and the check that they can be run."""

from dataclasses import replace
from itertools import combinations
from typing import Any

from adapters.settings import BotSettings, LlmSettings
from app.settings import Settings, validated
from app.study.protocol import Condition, Preset, Protocol
from knowledge.settings import KnowledgeSettings
from models.errors import RapportError
from perception.settings import EmotionSettings

_OFF = {"enabled": False}
PRESETS: dict[Preset, dict[str, dict[str, Any]]] = {
    "full": {},
    "no_emotion": {"emotion": _OFF},
    "no_knowledge": {"knowledge": _OFF},
    "generator": {"replies": {"sources": ["visad"]}, "emotion": _OFF, "knowledge": _OFF},
    "bestmatch": {"replies": {"sources": ["bestmatch"]}, "emotion": _OFF, "knowledge": _OFF},
}
_ONLY_ANSWERING = {"facts", "mathematics"}


def settings_of(condition: Condition, protocol: Protocol) -> Settings:
    """The researcher's own settings file plays no part."""
    tables: dict[str, dict[str, Any]] = {"sensors": {"preview": protocol.sensors.preview}}
    helpline = {"replies": {"helpline": protocol.own_texts.helpline}}
    for layer in (PRESETS[condition.preset], condition.settings, helpline):
        for name, values in layer.items():
            tables[name] = tables.get(name, {}) | values
    return validated(Settings, tables, f"In the settings of {condition.name}")


def check_conditions(protocol: Protocol) -> None:
    bots = {c.name: _in_effect(settings_of(c, protocol), protocol) for c in protocol.conditions}
    for name, bot in bots.items():
        if "llm" in bot.replies.sources and not bot.llm.model:
            raise RapportError(f"The condition {name} uses the llm source. Give it an llm.model.")
        if _ONLY_ANSWERING.issuperset(bot.replies.sources) and not bot.replies.adapters:
            language = {"en": "English", "zh": "Chinese"}[protocol.language]
            raise RapportError(
                f"The condition {name} cannot hold a conversation in {language}: none of its "
                "sources can. Give it another preset, or change the study's language."
            )
    for first, second in combinations(bots, 2):
        if bots[first] == bots[second]:
            raise RapportError(
                f"The conditions {first} and {second} are the same bot in this study, so there is "
                "nothing to compare. Change the preset or the settings of one."
            )


def _in_effect(settings: Settings, protocol: Protocol) -> BotSettings:
    """Without the settings that can make no difference to what a participant is told."""
    bot = settings.bot
    sources = set(bot.sources)
    if protocol.language not in bot.models.backbone_languages:
        sources.discard("visad")
    if not bot.knowledge.enabled:
        sources.discard("facts")
    replies = replace(bot.replies, sources=tuple(sorted(sources)), seed=None)
    has_one_reply = sources == {"bestmatch"} and not replies.adapters
    if has_one_reply or not bot.emotion.enabled:
        replies = replace(replies, alpha=replies.alpha // 1, least_fit=0)
        bot = replace(bot, emotion=EmotionSettings(enabled=False))
    if has_one_reply or not bot.knowledge.enabled:
        bot = replace(bot, knowledge=KnowledgeSettings(enabled=False))
    llm = bot.llm if bot.llm.model else LlmSettings()
    return replace(bot, replies=replies, llm=llm, models=replace(bot.models, pictures=None))
