"""Writes this version's home folder and study: `python -m tests.stored.write VERSION`."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import tomllib
from contextlib import closing
from pathlib import Path

import tomli_w

from app.study.protocol import FILE, template
from models.files import models_folder

HERE = Path(__file__).parent
SETTINGS = {
    "replies": {"alpha": 0.3, "sources": ["retrieval", "facts", "followup"], "starter": False},
    "knowledge": {"hops": 1, "starter": False},
}
FILES = {
    "corpus": "When does the library open?\tAt nine.\n图书馆几点开门？\t九点。\n",
    "knowledge": "Quillon\tmotto\tOnward\n青岚\t作者\t林溪\n",
}
CHAT = ["My cat died", "/teach Where is the spare key? => Under the pot.", "/new", "我喜欢爬山"]
VISIT = ["yes", "2", "1", "", "I keep bees", "你好", "/quit", "4", "5"]
VISIT += ["", "hello", "/quit", "2", ""]


def write(scratch):
    home, study = scratch / "home", scratch / "study"
    environment = os.environ | {"RAPPORT_HOME": str(home), "RAPPORT_MODELS": str(models_folder())}

    def rapport(*arguments, lines=()):
        command = [sys.executable, HERE.parents[1] / "run_bot.py", *arguments]
        text = "".join(f"{line}\n" for line in lines)
        subprocess.run(command, input=text, encoding="utf-8", env=environment, check=True)

    protocol = tomllib.loads(template("en"))
    protocol["conditions"] = [c | {"settings": SETTINGS} for c in protocol["conditions"]]
    protocol["timing"]["reply_delay_seconds"] = 0
    for file, tables in ((home / "settings.toml", SETTINGS), (study / FILE, protocol)):
        file.parent.mkdir()
        file.write_text(tomli_w.dumps(tables, multiline_strings=True), "utf-8")
    for command, text in FILES.items():
        (file := scratch / f"{command}.tsv").write_text(text, "utf-8")
        rapport(command, "add", file)
        rapport(command, "add", file, "--study", study)
    rapport(lines=CHAT)
    for participant in ("P01", "P02"):
        rapport("study", "run", study, "--participant", participant, lines=VISIT)


def anonymise(database, scratch):
    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        query = "SELECT name FROM sqlite_master WHERE name IN ('source', 'imported_file')"
        for (table,) in db.execute(query).fetchall():
            db.execute(f"UPDATE {table} SET path = replace(path, ?, '/files')", [str(scratch)])
        db.execute("VACUUM")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        write(scratch := Path(folder).resolve())
        for database in scratch.rglob("*.sqlite3"):
            anonymise(database, scratch)
        derived = shutil.ignore_patterns("cache", "*.index", "*.lock", ".locks", "*.md", "*.tsv")
        shutil.copytree(scratch, HERE / sys.argv[1], ignore=derived)
