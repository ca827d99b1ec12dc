"""Replies to 100 everyday posts, from Rapport and its rivals, and the tally of their labels.

    python -m benchmarks.everyday collect > replies.jsonl   # Needs spaCy's en_core_web_sm.
    python -m benchmarks.everyday tally                     # Reads everyday/labelled.jsonl.

everyday/README.md says how the replies were labelled.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.chat import stock_chatterbot
from benchmarks.timing import RAPPORT

FOLDER = Path(__file__).with_suffix("")
INSTRUCTION = "You are a friendly chatbot. Reply in one or two sentences."


def untouched_backbone(posts: list[str]) -> list[str]:
    """Its likeliest replies under its own chat template, cut back to whole sentences."""
    import torch
    from transformers import pipeline

    from models.language import sentences
    from models.settings import ModelSettings

    models = ModelSettings()
    write = pipeline(
        "text-generation", models.backbone, revision=models.backbone_revision, dtype=torch.float32
    )
    write.tokenizer.padding_side = "left"
    system = {"role": "system", "content": INSTRUCTION}
    chats = [[system, {"role": "user", "content": post}] for post in posts]
    outputs = write(chats, max_new_tokens=60, do_sample=False, batch_size=25)
    texts = [output[0]["generated_text"][-1]["content"] for output in outputs]
    return [" ".join(s for s in sentences(text) if s[-1] in '.!?"') or text for text in texts]


def collect() -> None:
    posts = (FOLDER / "posts.txt").read_text("utf-8").splitlines()
    lines = "".join(json.dumps({"text": p, "conversation": n}) + "\n" for n, p in enumerate(posts))
    command = [*RAPPORT, "--json", "--no-log", "--seed", "1"]
    output = subprocess.run(command, input=lines, capture_output=True, encoding="utf-8", check=True)
    turns = map(json.loads, output.stdout.splitlines())
    with tempfile.TemporaryDirectory() as home:
        stock = stock_chatterbot(home)
        for post, turn, backbone in zip(posts, turns, untouched_backbone(posts), strict=True):
            replies = {"rapport": turn["reply"], "backbone": backbone}
            replies["chatterbot"] = stock.get_response(post).text
            print(json.dumps({"post": post, "source": turn["source"], "replies": replies}))


def tally() -> None:
    rows = [json.loads(x) for x in (FOLDER / "labelled.jsonl").read_text("utf-8").splitlines()]
    print("winning sources:", dict(Counter(row["source"] for row in rows)))
    for bot in rows[0]["replies"]:
        labels = [label[bot] for row in rows for label in row["labels"]]
        sensible = sum(label["sensible"] for label in labels) / len(labels)
        both = sum(label["sensible"] and label["specific"] for label in labels) / len(labels)
        print(f"{bot:12}sensible {sensible:.1%}, sensible and specific {both:.1%}")
    for rival in ("backbone", "chatterbot"):
        ranks = [(x["rapport"]["rank"], x[rival]["rank"]) for row in rows for x in row["labels"]]
        counts = Counter("win" if a < b else "loss" if a > b else "tie" for a, b in ranks)
        shares = (f"{key} {counts[key] / len(ranks):.1%}" for key in ("win", "loss", "tie"))
        print(f"against {rival:12}{', '.join(shares)}")


if __name__ == "__main__":
    {"collect": collect, "tally": tally}[sys.argv[1]]()
