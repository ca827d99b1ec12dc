import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from hypothesis import strategies as st

from app.importing import dialogues, graphs
from app.importing.upload import Upload
from models.errors import RapportError

SYNTAX = [
    *"\"'\n\t,;[]{}:@!%#<>\0\ufeff中",
    *["\\ud800", "null", "&a ", "*a", "- ", "---\n", "<<(", "|||", "_:", '"@id"', "sep="],
]
EDITS = st.lists(
    st.tuples(
        st.integers(0, 2000),
        st.integers(0, 8),
        st.sampled_from(SYNTAX).map(str.encode) | st.binary(max_size=3),
    ),
    min_size=1,
    max_size=4,
)


@pytest.fixture(scope="session")
def shared_home():
    """Readers need neither models nor a home folder."""


@pytest.fixture(scope="session")
def upload(tmp_path_factory):
    folder = tmp_path_factory.mktemp("uploads")

    def upload(content, name="file", encoding=None):
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return Upload(folder / name, encoding)

    return upload


@pytest.fixture(scope="session")
def read_damaged(upload):
    """Gives an edited sample to both readers, which may only read it or refuse it."""

    def read_damaged(data, samples):
        name = data.draw(st.sampled_from(sorted(samples)))
        sample = samples[name]
        content = bytearray(sample.encode() if isinstance(sample, str) else sample)
        for place, length, new in data.draw(EDITS):
            start = place % (len(content) + 1)
            content[start : start + length] = new
        for read, formats in (
            (graphs.read_graph, graphs.FORMATS),
            (dialogues.read_dialogues, dialogues.FORMATS),
        ):
            for format in (None, data.draw(st.sampled_from(sorted(formats)))):
                with suppress(RapportError):
                    list(read(upload(content, name), format))

    return read_damaged


@pytest.fixture(params=["server", "disk"])
def link(request, tmp_path):
    """Offers content at an address, and fails the test if the server is asked for it."""
    path, asked = tmp_path / "linked", []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(path.read_bytes())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()

        def link(content):
            path.write_text(content)
            url = f"http://127.0.0.1:{server.server_port}/linked"
            return url if request.param == "server" else path.as_uri()

        yield link
        server.shutdown()
    assert not asked
