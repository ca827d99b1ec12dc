import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from adapters.settings import BotSettings, ReplySettings
from app.bot import Bot
from app.chat import Chat
from models.files import models_folder
from models.settings import ModelSettings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("RAPPORT_FAIL_ON_SKIP"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def model_folders():
    """The real models, downloaded at most once, to where the user's own chats will find them."""
    models = ModelSettings()
    needed = (models.encoder_files, models.backbone_files, models.whisper_files)
    models.face_bundle.export(), models.hand_bundle.export()
    return {model.name: model.folder() for model in needed}


@pytest.fixture(scope="session", autouse=True)
def shared_home(model_folders, tmp_path_factory):
    """No test sees the user's own data."""
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("RAPPORT_MODELS", str(models_folder(to_write=True)))
        environment.setenv("RAPPORT_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("RAPPORT_HOME", str(tmp_path / "home"))
    yield tmp_path / "home"
    shutil.rmtree(tmp_path / "home" / "cache", ignore_errors=True)  # It can be 400 MB.


@pytest.fixture(scope="session")
def converted_models(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def warm(home, converted_models):
    """Spares a test the conversion of the models, which the first such test does."""
    home.mkdir(mode=0o700)
    (home / "cache").symlink_to(converted_models)


@pytest.fixture
def spawn(home):
    """Starts the real command in a terminal."""
    pexpect, children = pytest.importorskip("pexpect"), []

    def spawn(*arguments, **environment):
        child = pexpect.spawn(
            sys.executable,
            [str(ROOT / "run_bot.py"), *map(str, arguments)],
            env=os.environ | {"TERM": "xterm", "NO_COLOR": "1"} | environment,
            encoding="utf-8",
            timeout=180,
            dimensions=(50, 160),
        )
        children.append(child)
        return child

    yield spawn
    for child in children:
        child.close(force=True)


@pytest.fixture(scope="session")
def data():
    folder = os.environ.get("RAPPORT_DATA")
    if not folder or not Path(folder, "dailydialog").is_dir():
        pytest.skip("needs the public data sets: set RAPPORT_DATA")


@pytest.fixture(scope="session")
def bot(shared_home):
    return Bot(BotSettings(ReplySettings(seed=0)))


@pytest.fixture(scope="session")
def graph(bot):
    return bot.resources.knowledge.starter


@pytest.fixture(scope="session")
def generator(bot):
    return bot.resources.generator


@pytest.fixture
def talk(bot):
    """Holds a new conversation, and returns each turn's record."""

    def talk(*texts):
        chat = Chat(bot, None)
        return [chat.say(text) for text in texts]

    return talk


@pytest.fixture
def rapport(home):
    """Runs the real command in a process and a home folder of its own."""

    def run(*arguments, lines=(), status=0, **environment):
        text = "".join(f"{x if isinstance(x, str) else json.dumps(x)}\n" for x in lines)
        result = subprocess.run(
            [sys.executable, ROOT / "run_bot.py", *map(str, arguments)],
            input=text,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            env=os.environ | environment,
            timeout=900,
        )
        assert result.returncode == status, result.stderr
        assert "Traceback" not in result.stderr
        result.lines = [line.rstrip("\n") for line in io.StringIO(result.stdout)]
        return result

    return run
