"""What must hold before a participant sits down, and the summary for an ethics board."""

from pathlib import Path
from urllib.parse import urlsplit

from jinja2 import Template

from app.study.conditions import check_conditions, settings_of
from app.study.freeze import fingerprints
from app.study.results.tables import check_column_names
from app.study.store import Study

ETHICS = "ethics.md"


def check(study: Study) -> dict[str, str]:
    """Refuse a study that cannot be run as designed, and return its fingerprints."""
    protocol = study.protocol
    check_conditions(protocol)
    check_column_names(protocol)
    study.check_unchanged(marks := fingerprints(protocol, study.folder))
    if not study.is_pilot:
        (study.folder / ETHICS).write_text(_ethics(study), "utf-8")
    return marks


def fetch_models(study: Study) -> None:
    sensors = study.protocol.sensors
    for condition in study.protocol.conditions:
        settings = settings_of(condition, study.protocol)
        settings.models.fetch(sensors.camera, sensors.microphone)


def _ethics(study: Study) -> str:
    protocol, database = study.protocol, study.database
    llms = (settings_of(condition, protocol).llm for condition in protocol.conditions)
    template = Path(__file__).with_name(f"{ETHICS}.jinja").read_text("utf-8")
    page: str = Template(template, trim_blocks=True, keep_trailing_newline=True).render(
        p=protocol,
        is_local=database.is_local,
        place=Path(database.name).resolve() if database.is_local else database.name,
        servers=sorted({str(urlsplit(llm.url).hostname) for llm in llms if llm.model}),
    )
    return page
