"""What the server and its commands do to files: who may read them, and which they leave alone."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from durak.cli import app
from durak.server.db import copying, migrations
from durak.server.db.opening import open_backend
from durak.server.db.private import new_file
from durak.server.errors import StartupError
from tests.databases import query

DATA = Path(__file__).with_name("data")
REVISION = "SELECT version_num FROM alembic_version"


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.fixture
def older(tmp_path):
    return shutil.copyfile(DATA / "format-0008-in-play.sqlite", tmp_path / "older.db")


def durak(*arguments):
    ended = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    return ended.exit_code, ended.output


def modes_in(folder):
    return {path.name: path.stat().st_mode & 0o777 for path in folder.iterdir()}


def test_a_new_database_is_private_before_anything_is_written_to_it(tmp_path, monkeypatch):
    folder, at_first, upgrade = tmp_path / "new", {}, migrations.upgrade
    monkeypatch.setattr(
        migrations, "upgrade", lambda connection: (at_first.update(modes_in(folder)), upgrade(connection))
    )
    open_backend(str(folder / "durak.db")).close()
    assert at_first == dict.fromkeys(["durak.db", "durak.db-wal", "durak.db-shm", "durak.db-lock"], 0o600)
    assert modes_in(tmp_path) == {"new": 0o700}


def test_an_existing_database_is_made_private_with_the_files_beside_it(older, tmp_path):
    Path(f"{older}-lock").touch()
    with closing(sqlite3.connect(older)) as crashed:
        crashed.executescript("PRAGMA journal_mode = WAL; UPDATE players SET xp = xp + 1")
        assert list(modes_in(tmp_path).values()) == [0o644] * 4
        with closing(open_backend(str(older))):
            assert list(modes_in(tmp_path).values()) == [0o600] * 4


def test_backups_copies_and_exports_are_private(older, tmp_path):
    (out := tmp_path / "out").mkdir()
    assert durak("db", "backup", out / "backup.db", "--database", older)[0] == 0
    assert durak("db", "copy", older, out / "copy.db")[0] == 0
    assert durak("players", "export", "anna", out / "anna.zip", "--database", out / "copy.db")[0] == 0
    modes = modes_in(out)
    assert {"backup.db", "copy.db", "anna.zip"} <= set(modes) and set(modes.values()) == {0o600}


def test_a_file_that_could_not_be_finished_is_not_left_and_one_that_exists_is_kept(tmp_path):
    with pytest.raises(StartupError, match="No space"), new_file(tmp_path / "half"):
        raise OSError(28, "No space left on device")
    (kept := tmp_path / "kept").write_text("mine")
    with pytest.raises(StartupError, match="exists"), new_file(kept):
        pass
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("command", ["stats", "players reports", "players ban anna", "players export anna"])
def test_a_command_leaves_an_older_database_untouched_and_says_what_to_do(older, tmp_path, command):
    before = older.read_bytes()
    status, output = durak(*command.split(), "--database", older)
    assert status == 1 and "earlier release" in output and "`durak serve` upgrades it" in output
    assert older.read_bytes() == before and list(tmp_path.iterdir()) == [older]


def test_an_older_database_is_backed_up_and_copied_untouched_but_is_no_target(older, tmp_path):
    before = older.read_bytes()
    assert durak("db", "backup", tmp_path / "backup.db", "--database", older)[0] == 0
    assert durak("db", "copy", older, tmp_path / "copy.db")[0] == 0
    assert query(tmp_path / "backup.db", REVISION) == [("0008",)]
    assert query(tmp_path / "copy.db", REVISION) == [(migrations.REVISIONS[-1],)]
    assert "earlier release" in durak("db", "copy", tmp_path / "copy.db", older)[1]
    assert older.read_bytes() == before


@pytest.mark.postgresql
def test_commands_neither_create_nor_upgrade_the_tables_of_postgresql(postgres, tmp_path):
    url = postgres.emptied()
    assert "holds no site" in durak("stats", "--database", url)[1]
    query(url, "CREATE TABLE alembic_version AS SELECT '0001' AS version_num")
    for command in ["stats", "--database", url], ["db", "copy", url, tmp_path / "copy.db"]:
        assert "earlier release" in durak(*command)[1]
    assert query(url, REVISION) == [("0001",)] and not list(tmp_path.iterdir())


def test_a_database_that_holds_a_nul_is_copied(older, database):
    query(older, "UPDATE chat SET command = 'a' || char(0) || number")
    copying.copy(str(older), database)
    assert sorted(query(database, "SELECT command, text FROM chat")) == [("a�1", "Привет! 🃏"), ("a�2", "Hallo")]


def test_a_database_that_is_being_served_is_not_copied(older, tmp_path, monkeypatch):
    monkeypatch.setattr("durak.server.db.sqlite.LOCK_SECONDS", 0)
    with closing(open_backend(str(older))):
        assert "A server is already using" in durak("db", "copy", older, tmp_path / "copy.db")[1]


@pytest.mark.parametrize(
    "command",
    [
        "db backup LONG --database OLDER",
        "db backup --database LONG",
        "db copy LONG new.db",
        "db copy OLDER LONG",
        "stats --database LONG",
        "static LONG",
    ],
)
def test_a_file_name_that_is_too_long_gets_one_line_and_leaves_nothing(older, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    status, output = durak(*({"LONG": "x" * 300, "OLDER": older}.get(word, word) for word in command.split()))
    assert status != 0 and output.count("\n") == 1 and "name too long" in output
    assert list(tmp_path.iterdir()) == [older]


def test_a_backup_may_have_the_longest_name_that_a_file_can(older, tmp_path):
    assert durak("db", "backup", tmp_path / ("x" * 255), "--database", older)[0] == 0
    assert durak("db", "backup", tmp_path / "no folder/backup.db", "--database", older)[1].endswith("or directory.\n")
    assert "no database" in durak("stats", "--database", "~no-such-user/durak.db")[1]
