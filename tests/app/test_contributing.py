import json
import re

from tests.conftest import ROOT

# Each example as the module that it names, and the guide's three lines of registration.
SITE = """
import importlib, pathlib, sys
sys.path.insert(0, {root!r})
for package in ("adapters", "perception", "app.importing.graphs"):
    importlib.import_module(package).__path__.append(str(pathlib.Path(__file__).parent))
from adapters.catalogue import SOURCES
from app.importing.graphs import FORMATS, arrows
from perception.catalogue import SENSORS
SOURCES.update({{{}}})
SENSORS.update({{{}}})
FORMATS.update({{{}}})
"""


def test_the_guides_source_sensor_and_format_work(rapport, warm, tmp_path):
    guide = (ROOT / "CONTRIBUTING.md").read_text("utf-8")
    for name, code in re.findall(r"```python\n# \S+/(\S+)\n(.*?)```", guide, re.DOTALL):
        (tmp_path / name).write_text(code, "utf-8")
    site = SITE.format(*re.findall(r'`("\w+": \S+)`', guide), root=str(ROOT))
    (tmp_path / "sitecustomize.py").write_text(site, "utf-8")
    (facts := tmp_path / "facts.txt").write_text("Quillon -> motto -> Onward\n", "utf-8")
    (dial := tmp_path / "valences").write_text("-0.8\n", "utf-8")
    extended = {"PYTHONPATH": str(tmp_path)}

    assert "Added 1 fact" in rapport("knowledge", "add", facts, **extended).stdout
    options = ("--json", "--no-starter", "--sources", "coin", "--sensor", f"dial={dial}")
    lines = [{"text": "Hello"}, {"text": "Please toss a coin"}]
    turn = json.loads(rapport(*options, lines=lines, **extended).lines[-1])
    assert turn["source"] == "coin" and turn["channels"]["dial"]["label"] == "sad" and turn["W"] < 0
    assert "NAME=SOURCE" in rapport("--sensor", "dial=x", status=1).stderr
