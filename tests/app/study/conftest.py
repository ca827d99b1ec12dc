import csv
import os
import shutil
import subprocess
import tempfile
import tomllib
import uuid
from pathlib import Path

import psycopg
import pytest
import tomli_w

from app.study.protocol import FILE, template

QUICK = {"replies": {"sources": ["retrieval", "facts", "followup"]}}


@pytest.fixture
def study(tmp_path):
    """Writes the template with some changes, and quick bots, and returns its folder."""

    def study(name="study", language="en", timing=None, **changes):
        tables = tomllib.loads(template(language))
        tables["conditions"] = [c | {"settings": QUICK} for c in tables["conditions"]]
        tables["timing"] |= {"reply_delay_seconds": 0} | (timing or {})
        (folder := tmp_path / name).mkdir(exist_ok=True)
        (folder / FILE).write_text(tomli_w.dumps(tables | {"seed": 1} | changes), "utf-8")
        return folder

    return study


@pytest.fixture
def exported(rapport, tmp_path):
    """Exports a study, and returns its tables by name."""

    def exported(folder, *options):
        out = tmp_path / f"export-{uuid.uuid4().hex[:6]}"
        rapport("study", "export", folder, "--out", out, *options)
        tables = {"folder": out}
        for file in (out / "data").iterdir():
            with file.open(encoding="utf-8-sig", newline="") as rows:
                tables[file.stem.split("-")[-1].removesuffix("_data")] = list(csv.DictReader(rows))
        return tables

    return exported


@pytest.fixture(scope="session")
def postgres():
    """A real server, which asks for a password, on a socket in a folder of its own."""
    places = os.pathsep.join(
        [*map(str, Path("/usr/lib/postgresql").glob("*/bin")), os.environ["PATH"]]
    )
    if not (pg_ctl := shutil.which("pg_ctl", path=places)):
        pytest.skip("needs PostgreSQL")
    user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "password").write_text("s3cret-word")
        if user:
            shutil.chown(folder, user)

        def control(*arguments):
            command = [pg_ctl, "-s", "-D", f"{folder}/data", *arguments]
            subprocess.run(command, check=True, user=user, cwd=folder)

        control(
            "init", "-o", f"-U lab -E UTF8 --no-locale -A scram-sha-256 --pwfile {folder}/password"
        )
        control("start", "-l", f"{folder}/log", "-o", f"-k {folder} -c listen_addresses=''")
        yield Path(folder)
        control("stop", "-m", "immediate")


@pytest.fixture
def database_url(postgres):
    name = f"study_{uuid.uuid4().hex[:8]}"
    url = f"postgresql://lab:s3cret-word@/{{}}?host={postgres}"
    with psycopg.connect(url.format("postgres"), autocommit=True) as db:
        db.execute(f"CREATE DATABASE {name}")
    return url.format(name)
