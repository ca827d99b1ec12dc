"""The commands that the other benchmarks do not time, at a usual size and at ten times it."""

import json
import shutil
import subprocess
import uuid
from pathlib import Path

from app import datasets
from app.evaluation.selection import selections
from app.log.store import Log
from benchmarks.timing import RAPPORT, WITHOUT_GENERATOR, new_home, time_command, time_turns


def time_log(home: Path, conversations: int) -> None:
    """Each conversation is one real turn, twenty times over."""
    time_turns(["I went for a walk"], *WITHOUT_GENERATOR)
    log = Log()
    record = log.records()[-1]
    for key in (uuid.uuid4().hex for _ in range(conversations)):
        for turn in range(1, 21):
            log.add(key, record | {"turn": turn}, turn)
    size = f"{20 * conversations:,} turns"
    time_command(f"log list, {size}", "log", "list", runs=5)
    time_command(f"log show, {size}", "log", "show")
    time_command(f"log export, {size}", "log", "export", "--out", home / f"{conversations}.csv")
    time_command(f"log delete, {size}", "log", "delete", "--all", "--yes")


def time_rank(home: Path, count: int) -> None:
    lines = [json.dumps(vars(task)) for task in selections("dailydialog", "test", count)]
    (file := home / "rank.jsonl").write_text("\n".join(lines), "utf-8")
    time_command(f"rank, {count} contexts", "rank", file)


def time_study(home: Path, participants: int) -> None:
    """In Chinese, where no generator slows the simulation."""
    plan, done, size = home / "plan", home / f"study-{participants}", f"{participants} people"
    shutil.rmtree(plan, ignore_errors=True)
    subprocess.run([*RAPPORT, "study", "init", plan], check=True, capture_output=True)
    protocol = (plan / "protocol.toml").read_text("utf-8")
    (plan / "protocol.toml").write_text(
        protocol.replace('language = "en"', 'language = "zh"'), "utf-8"
    )
    options = ("--participants", participants, "--minutes", 1, "--out", done)
    time_command(f"study simulate, {size}", "study", "simulate", plan, *options)
    time_command(f"study status, {size}", "study", "status", done, runs=5)
    for command, name in (("export", "tables"), ("report", "report.html"), ("backup", "copy")):
        time_command(f"study {command}, {size}", "study", command, done, "--out", done / name)


def main() -> None:
    clips = sorted(path for path in datasets.data_path("talking_heads/clean").rglob("*.*"))
    with new_home() as home:
        time_command("--help", "--help", runs=5)
        time_command("doctor, new home folder", "doctor")
        time_command("doctor", "doctor")
        for command in ("knowledge", "corpus"):
            time_command(f"{command} list", command, "list", runs=5)
        time_command("perceive, new home folder", "perceive", clips[0])
        for times in (1, 10):
            time_log(home, 50 * times)
            time_rank(home, 50 * times)
            time_command(f"perceive, {times} of the videos", "perceive", *clips[:times])
            time_study(home, 4 * times)
        for command in ("power", "check"):
            time_command(f"study {command}", "study", command, home / "plan")


if __name__ == "__main__":
    main()
