import json
import os
import re
import tarfile
from pathlib import Path

import pytest
from PIL import Image

from app import datasets
from app.captions import photographs
from app.evaluation.visad import samples
from app.training.visad.talks import punctuated
from models.errors import RapportError
from models.language import wording
from models.settings import ModelSettings


@pytest.fixture(scope="session", autouse=True)
def image_encoder():
    return ModelSettings().image_encoder_files.folder()


@pytest.fixture
def coco(data, tmp_path):
    source, folder = Path(os.environ["RAPPORT_DATA"], "coco_sample"), tmp_path / "coco"
    with tarfile.open(source / "train2017.tar") as archive:
        archive.extractall(folder, filter="data")
    name = "captions_train2017.json.xz"
    (folder / name).write_bytes((source / "annotations" / name).read_bytes())
    return folder


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("Flickr8k.token.txt", "a_1.jpg#0\tA dog, running .\na_1.jpg#1\tA pup .\nlost.jpg#0\tx"),
        ("flickr8kenc.caption.txt", "a_1.jpg#enc#0 A dog, running .\r\na_1.jpg#enc#1 A pup .\r\n"),
        ("captions.txt", '\ufeffimage,caption\n\na_1.jpg,"A dog, running ."\na_1.jpg;A pup .\n'),
        ("results_20130124.token", "a_1.jpg#0\tA dog, running .\na_1.jpg#1\tA pup .\n"),
        (
            "results.csv",
            "image_name| n| comment\na_1.jpg| 0| A dog, running .\na_1.jpg| 1  A pup .",
        ),
    ],
)
def test_the_flickr_layouts_read_alike(tmp_path, name, content):
    with pytest.raises(RapportError, match="no captioned photographs"):
        photographs(tmp_path)
    (tmp_path / "images").mkdir()
    (tmp_path / "images" / "a_1.jpg").touch()
    (tmp_path / name).write_bytes(content.encode())
    (tmp_path / "test.txt").write_text("a_1\n")
    (photograph,) = photographs(tmp_path)
    assert (photograph.captions, photograph.split) == (("A dog, running .", "A pup ."), "test")


def test_a_tiny_run_of_the_whole_pipeline_gives_a_generator_that_chats(rapport, coco, tmp_path):
    out, config = tmp_path / "weights", tmp_path / "own.toml"
    config.write_text(f"[models]\nweights = '{out}'")
    rapport("train", "mapping", "--steps", 30, "--out", out, "--photographs", coco)
    stale = rapport("--config", config, lines=["I planted some tulips", "red ones"])
    assert len(stale.lines) == 2 and stale.stderr.count("Run `rapport train visad`") == 1
    for part in ("backbone", "visad"):
        assert f"{part}: 100%" in rapport("train", part, "--steps", 5, "--out", out).stderr
    recall = rapport("eval", "impressions", "--config", config, "--photographs", coco)
    assert re.search(r"caption, en +\d+ +[\d.]+%", recall.stdout)
    lines = [{"text": text} for text in ("I planted some tulips", "What could I cook?", "Thanks")]
    turns = rapport("--json", "--config", config, "--sources", "visad", lines=lines).lines
    assert "visad" in {json.loads(turn)["source"] for turn in turns}


def test_the_papers_metrics_are_reported_beside_the_papers(data, rapport):
    lines = rapport("eval", "visad", "--limit", 20).lines
    rows = {line[:24].strip(): line[24:].split() for line in lines[1:7]}
    assert rows["dailydialog, the paper"][1] == "17.81"
    for name in ("dailydialog, clean", "dailydialog, leaky", "personachat, clean"):
        pairs, predicted, true, *_ = map(float, rows[name])
        assert pairs == 20 and 5 < true < predicted < 40


def test_every_ablation_trains_and_beats_the_untouched_backbone(data, rapport):
    lines = rapport("eval", "ablations", "--limit", 5).lines[1:-1]
    perplexity = {line[:24].strip(): float(line[24:].split()[1]) for line in lines}
    untouched = perplexity.pop("untouched backbone")
    assert set(perplexity) == {"VisAD", "1DE-orig", "1DE-PVI", "2DE-PVI", "2DE-CW"}
    assert max(perplexity.values()) < untouched


def test_the_clean_pairs_are_not_in_the_training_split(data):
    trained = datasets.training_pairs("dailydialog")
    clean, leaky = (
        [(wording(pair.post), wording(pair.reply)) in trained for pair in pairs]
        for pairs in samples("dailydialog", "test", 1000)
    )
    assert len(clean) == len(leaky) == 1000 and sum(clean) == 0 and sum(leaky) > 150


def test_data_sets_get_their_punctuation_back():
    assert (
        punctuated("yes sir.It's $ 5. 50 ( cash ). i know") == "Yes sir. It's $5.50 (cash). I know"
    )


def test_why_lists_impressions_and_draws_those_that_the_user_has(rapport, bot, tmp_path):
    dog, beach = bot.resources.image_table.impressions(["dog", "beach"])
    (folder := tmp_path / "pictures" / "nested").mkdir(parents=True)
    Image.new("RGB", (60, 40), "red").save(folder / dog.image)
    (config := tmp_path / "pictures.toml").write_text(f"[models]\npictures = '{folder.parent}'")
    lines = ["my dog dug up the beach", "/why"]
    shown = rapport("--config", config, "--sources", "visad", lines=lines, COLUMNS="300").stdout
    assert f"dog → {dog.image}" in shown and f"beach → {beach.image}" in shown
    assert "Reply's words" in shown and "Planned words" in shown and "▀" * 24 in shown
