"""Which report answers which `rapport eval`."""

from collections.abc import Iterator
from pathlib import Path

from adapters.settings import BotSettings
from app.datasets import Split
from app.evaluation import emotion, facts, impressions, perception, ranking, transd, visad


def report(
    measure: str,
    settings: BotSettings,
    split: Split,
    limit: int | None,
    photographs: Path | None,
    plot: Path | None,
) -> Iterator[str]:
    if measure == "impressions":
        return impressions.report(settings.models, split, photographs)
    if measure == "ranking":
        return ranking.report(settings, split, limit, plot)
    reports = {
        "facts": facts.report,
        "transd": transd.report,
        "emotion": emotion.report,
        "visad": visad.report,
        "ablations": visad.ablations,
        "perception": perception.report,
        "face": perception.faces,
        "gestures": perception.gestures,
        "voice": perception.voices,
    }
    return reports[measure](settings, split, limit)
