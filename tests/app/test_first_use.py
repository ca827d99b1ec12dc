import hashlib
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from models.settings import ModelSettings

# Loaded by Python at start-up, it ends the process at the first use of the network.
NO_NETWORK = """
import os, sys
NETWORK = ("socket.connect", "socket.getaddrinfo", "socket.sendto")
sys.addaudithook(lambda event, _: event in NETWORK and os._exit(9))
"""


@pytest.fixture
def mirror(encoder_files):
    """A hub on this machine that serves the real encoder."""

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.file = encoder_files / self.path.rpartition("/")[2]
            found = self.file.is_file() and server.working
            self.send_response(200 if found else 404)
            self.send_header("X-Repo-Commit", ModelSettings().revision)
            self.send_header("ETag", hashlib.sha256(self.path.encode()).hexdigest())
            self.send_header("Content-Length", self.file.stat().st_size if found else 0)
            self.end_headers()
            return found

        def do_GET(self):
            if self.do_HEAD():
                with self.file.open("rb") as content:
                    shutil.copyfileobj(content, self.wfile)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.working = True
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_it_downloads_once_from_a_mirror_and_then_works_offline(rapport, home, mirror, tmp_path):
    fresh = {"RAPPORT_MODELS": "", "HF_HUB_CACHE": str(tmp_path / "empty")}
    fresh["HF_ENDPOINT"] = f"http://127.0.0.1:{mirror.server_port}"
    question, reply = ["What is the capital of Peru?"], ["The capital of Peru is Lima."]
    assert "doctor --download" in rapport("doctor", status=1, **fresh).stdout
    mirror.working = False
    assert "HF_ENDPOINT" in rapport(lines=question, status=1, **fresh).stderr
    mirror.working = True
    first = rapport(lines=question, **fresh)
    assert first.lines == reply and "Downloading" in first.stderr and "100%" in first.stderr

    (tmp_path / "sitecustomize.py").write_text(NO_NETWORK)
    offline = fresh | {"PYTHONPATH": str(tmp_path)}
    assert rapport(lines=question, **offline).lines == reply

    copied = shutil.move(home / "models", tmp_path / "from another machine")
    elsewhere = offline | {"RAPPORT_MODELS": str(copied), "RAPPORT_HOME": str(tmp_path / "other")}
    assert "answers" in rapport("doctor", "--download", **elsewhere).stdout
    shutil.rmtree(copied)
