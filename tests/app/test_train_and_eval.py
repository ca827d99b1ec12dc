import re

from app import datasets
from app.evaluation.selection import selections


def columns(lines):
    return [re.split(r"(?<!±)\s{2,}", line.strip()) for line in lines]


def test_we_beat_the_baselines_and_the_graph_helps(data, rapport, tmp_path):
    lines = rapport("eval", "ranking", "--limit", 60, "--plot", tmp_path / "sweeps.png").lines
    mrr = {(row[0], row[1]): float(row[3].split()[0]) for row in columns(lines[1:]) if row[3:]}
    tasks = {task for task, _ in mrr}
    assert len(tasks) == 6
    for task in tasks:
        baselines = ("ChatterBot", "untuned encoder, last turn", "untuned encoder, 3 turns")
        assert mrr[task, "Rapport"] > max(mrr[task, name] for name in baselines), task
    assert mrr["KdConv travel", "Rapport"] > mrr["KdConv travel", "without Oᵀv (no graph)"]
    assert (tmp_path / "sweeps.png").read_bytes().startswith(b"\x89PNG")


def test_most_questions_to_imported_graphs_are_answered(data, rapport):
    rows = columns(rapport("eval", "facts", "--validation", "--limit", 80).lines[1:])
    right = {(row[0], row[1]): sum(float(x.split("%")[0]) for x in row[3:5]) for row in rows}
    for group in (("Chinese graphs", "all"), ("Invented things", "one hop")):
        assert right[group] > 60, group


def test_transd_learns_within_a_few_steps(data, rapport):
    hits = re.search(r"Hits@10 +([\d.]+)", rapport("eval", "transd", "--limit", 60).stdout)
    assert float(hits[1]) > 0.1  # Chance is under 0.001.


def test_emotion_is_far_above_chance_in_both_languages(data, rapport):
    report = rapport("eval", "emotion", "--limit", 500).stdout
    accuracies = re.findall(r"balanced accuracy ([\d.]+)%", report)
    assert len(accuracies) == 2 and min(map(float, accuracies)) > 68


def test_no_training_dialogue_is_validated_or_tested_on(data):
    trained = {dialogue.turns for dialogue in datasets.dialogues("kdconv/travel", "train")}
    assert not trained & {d.turns for d in datasets.dialogues("kdconv/travel", "validation")}
    pairs = {
        d.turns[i : i + 2] for d in datasets.dialogues("dailydialog", "train") for i in range(40)
    }
    tested = {(s.context[-1], s.candidates[0]) for s in selections("dailydialog", "test", 1000)}
    assert not pairs & tested


def test_a_trial_of_each_recipe_gives_weights_that_rank(data, rapport, tmp_path):
    for part in ("encoder", "heads", "words", "matcher", "ripple"):
        rapport("train", part, "--steps", 5, "--out", tmp_path)
    trained = {file.stem for file in tmp_path.glob("*.safetensors")}
    assert trained == {"encoder", "words", "matcher", "ripple"}
    (config := tmp_path / "own.toml").write_text(f"[models]\nweights = '{tmp_path}'")
    request = [{"context": ["Is Paris in France?"], "candidates": ["Yes, it is."]}]
    own = rapport("rank", "-", "--config", config, lines=request).stdout
    assert own.startswith('{"scores": [0.') and own != rapport("rank", "-", lines=request).stdout
