import re

from app import datasets
from app.evaluation.selection import selections


def test_we_beat_both_baselines_on_both_data_sets(data, rapport):
    rows = [
        re.split(r"\s{2,}", line) for line in rapport("eval", "ranking", "--limit", 100).lines[1:]
    ]
    for name in ("dailydialog", "kdconv/travel"):
        mrr = {ranker: float(value) for data_set, ranker, _, value, _ in rows if data_set == name}
        baselines = [value for ranker, value in mrr.items() if not ranker.startswith("Rapport")]
        assert len(baselines) == 3 and mrr["Rapport"] > max(baselines)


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
    for part in ("encoder", "heads", "words", "ripple"):
        rapport("train", part, "--steps", 5, "--out", tmp_path)
    assert {file.stem for file in tmp_path.glob("*.safetensors")} == {"encoder", "words", "ripple"}
    (config := tmp_path / "own.toml").write_text(f"[models]\nweights = '{tmp_path}'")
    request = [{"context": ["Is Paris in France?"], "candidates": ["Yes, it is."]}]
    own = rapport("rank", "-", "--config", config, lines=request).stdout
    assert own.startswith('{"scores": [0.') and own != rapport("rank", "-", lines=request).stdout
