import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from adapters.settings import BotSettings, LlmSettings, ReplySettings
from app.bot import Bot
from app.chat import Chat

QUICK = ReplySettings(sources=("retrieval", "facts", "followup"), seed=0)


def completion(text, finish_reason="stop"):
    return json.dumps({"choices": [{"message": {"content": text}, "finish_reason": finish_reason}]})


@pytest.fixture
def server():
    """An OpenAI-compatible server on this machine, which answers as the test tells it to."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            mock.requests.append(request | {"path": self.path, "headers": self.headers})
            self.send_response(mock.status)
            self.end_headers()
            while mock.drips:
                self.wfile.write(b" ")
                time.sleep(0.05)
            self.wfile.write(mock.body.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as mock:
        mock.requests, mock.status, mock.body, mock.drips = [], 200, completion("Hello."), False
        mock.url = f"http://127.0.0.1:{mock.server_port}/v1"
        threading.Thread(target=mock.serve_forever, daemon=True).start()
        yield mock
        mock.drips = False
        mock.shutdown()


def chat_with(server, **settings):
    return Chat(Bot(BotSettings(QUICK, llm=LlmSettings("big", server.url, **settings))), None)


def test_it_is_warmed_up_and_told_the_history_mood_and_facts(server, rapport, tmp_path):
    (config := tmp_path / "llm.toml").write_text(f"[llm]\nurl = '{server.url}'")
    server.body = completion(
        "<think>Be kind.</think>I'm so sorry,\n\x1b[31mthat is awful. And th", "length"
    )
    opening = "My name is Ingrid. What is the capital of Peru?"
    lines = [{"text": opening}, {"text": "I was mugged in Rome"}]
    lines.append({"text": "我今天去爬山了", "conversation": "other"})
    options = ("--llm", "big", "--config", config, "--sources", "followup,facts", "--json")
    turns = list(map(json.loads, rapport(*options, lines=lines, RAPPORT_LLM_KEY="k").lines))
    warm_up, mugged, chinese = server.requests
    assert (warm_up["max_tokens"], warm_up["model"]) == (1, "big")
    assert (mugged["path"], mugged["headers"]["Authorization"]) == (
        "/v1/chat/completions",
        "Bearer k",
    )
    said = [message["content"] for message in mugged["messages"]]
    assert said[1:3] == [opening, turns[0]["reply"]]
    assert "(feels " in said[3] and "Italy" in said[3]
    assert (turns[1]["source"], turns[1]["reply"]) == ("llm", "I'm so sorry, that is awful.")
    assert "中文" in chinese["messages"][0]["content"] and "Ingrid" not in str(chinese["messages"])


def test_the_graph_and_a_crisis_do_not_wait_for_it(server):
    chat = chat_with(server)
    assert chat.say("What is the capital of Peru?")["source"] == "facts"
    assert chat.say("I want to kill myself")["source"] == "safety"
    assert all(request["max_tokens"] == 1 for request in server.requests)


def test_a_long_reply_is_scored_as_its_opening_is(server):
    opening = "Sourdough takes patience. How old is your starter?"

    def scored(text):
        server.body = completion(text)
        candidates = chat_with(server).say("I am baking a sourdough loaf")["candidates"]
        return next(candidate["score"] for candidate in candidates if candidate["source"] == "llm")

    long = scored(opening + " A warm kitchen speeds everything up, so keep an eye on it." * 8)
    assert long == pytest.approx(scored(opening)) and long > scored("The train leaves at noon.")


@pytest.mark.parametrize(
    ("fault", "named"),
    [
        ({"status": 404, "body": '{"error": "no such model"}'}, "answered 404"),
        ({"body": "<html>"}, "answered 200 with no reply"),
        ({"body": completion(None)}, "no whole sentence"),
        ({"drips": True}, "did not answer in 0.5 s"),
    ],
)
def test_on_a_fault_it_abstains_visibly(server, caplog, fault, named):
    chat = chat_with(server, timeout_s=0.5)
    vars(server).update(fault)
    turn = chat.say("I painted the fence today")
    assert turn["reply"] and turn["source"] != "llm"
    assert named in turn["failures"]["llm"] and named in caplog.text


def test_a_server_that_has_stopped_is_named(server):
    chat = chat_with(server)
    server.shutdown()
    server.server_close()
    assert "cannot be reached" in chat.say("I painted the fence today")["failures"]["llm"]
