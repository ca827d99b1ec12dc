import hashlib
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from models.settings import ModelSettings
from tests.devices import NO_NETWORK


@pytest.fixture
def mirror(model_folders):
    """A hub on this machine that serves the real models."""
    bundles = {b.name: b.file() for b in (ModelSettings().face_bundle, ModelSettings().hand_bundle)}

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            model, _, revision_and_file = self.path[1:].partition("/resolve/")
            revision, _, name = revision_and_file.partition("/")
            if self.path.endswith(".task"):
                model, self.file = "bundles", bundles[self.path.split("/")[1]]
            else:
                self.file = model_folders[model] / name
            found = self.file.is_file() and model in server.offers
            self.send_response(200 if found else 404)
            self.send_header("X-Repo-Commit", revision)
            self.send_header("ETag", hashlib.sha256(self.path.encode()).hexdigest())
            self.send_header("Content-Length", self.file.stat().st_size if found else 0)
            self.end_headers()
            return found

        def do_GET(self):
            if self.do_HEAD() and self.file.name not in server.drops:
                with self.file.open("rb") as content:
                    shutil.copyfileobj(content, self.wfile)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.offers, server.drops = set(), set()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_it_downloads_once_from_a_mirror_and_then_works_offline(rapport, home, mirror, tmp_path):
    fresh = {"RAPPORT_MODELS": "", "HF_HUB_CACHE": str(tmp_path / "empty")}
    fresh["HF_ENDPOINT"] = f"http://127.0.0.1:{mirror.server_port}"
    question, reply = ["What is the capital of Peru?"], ["The capital of Peru is Lima."]
    assert "doctor --download" in rapport("doctor", status=1, **fresh).stdout
    assert "HF_ENDPOINT" in rapport(lines=question, status=1, **fresh).stderr
    mirror.offers.add(ModelSettings().encoder)
    partly = rapport(lines=[*question, "I planted some tulips"], **fresh)
    assert len(partly.lines) == 2 and partly.stderr.count("without the generator") == 1
    mirror.offers.add(ModelSettings().backbone)
    first = rapport(lines=question, **fresh)
    assert first.lines == reply and "Downloading" in first.stderr and "100%" in first.stderr

    (config := tmp_path / "mirror.toml").write_text(
        f"models.bundle_host = '{fresh['HF_ENDPOINT']}'"
    )
    refused = rapport("--camera", "--config", config, status=1, **fresh).stderr.splitlines()[-1]
    assert f"face_landmarker.task as {home / 'models' / 'face_landmarker.task'}" in refused
    mirror.offers |= {"bundles", ModelSettings().whisper}
    (home / "models" / "hand_landmarker.task").write_bytes(b"cut off")
    rapport("doctor", "--download", "--config", config, **fresh)
    assert (home / "models" / "hand_landmarker.task").stat().st_size > 10**6

    (tmp_path / "sitecustomize.py").write_text(NO_NETWORK)
    offline = fresh | {"PYTHONPATH": str(tmp_path)}
    said = rapport("--json", lines=[{"text": "I planted some tulips"}], **offline)
    assert '"source": "visad"' in said.stdout and said.stderr == ""

    copied = shutil.move(home / "models", tmp_path / "from another machine")
    elsewhere = offline | {"RAPPORT_MODELS": str(copied), "RAPPORT_HOME": str(tmp_path / "other")}
    assert "answers" in rapport("doctor", "--download", **elsewhere).stdout
    shutil.rmtree(copied)


def test_a_download_or_a_copy_that_was_cut_off_is_fetched_again(
    rapport, home, warm, mirror, tmp_path
):
    fresh = {"RAPPORT_MODELS": "", "HF_HUB_CACHE": str(tmp_path / "empty")}
    fresh["HF_ENDPOINT"] = f"http://127.0.0.1:{mirror.server_port}"
    mirror.offers, mirror.drops = {ModelSettings().encoder}, {"model.safetensors"}
    assert "Could not download" in rapport(status=1, **fresh).stderr.splitlines()[-1]
    (folder,) = (home / "models").iterdir()
    for name in ("tokenizer.json", "model.safetensors"):
        with (ModelSettings().encoder_files.folder() / name).open("rb") as whole:
            (folder / name).write_bytes(whole.read(100_000))
    mirror.drops = set()
    assert rapport("--sources", "mathematics", lines=["6 * 7"], **fresh).lines == ["6 × 7 = 42"]
    shutil.rmtree(folder)


def test_with_no_network_the_first_use_says_what_to_do(rapport, mirror, tmp_path):
    mirror.shutdown()
    mirror.server_close()
    fresh = {"RAPPORT_MODELS": "", "HF_HUB_CACHE": str(tmp_path / "empty")}
    fresh["HF_ENDPOINT"] = f"http://127.0.0.1:{mirror.server_port}"
    begun, failed = rapport(status=1, **fresh).stderr.splitlines()
    assert begun.startswith("Downloading") and "Check the connection" in failed
