import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import ifaddr
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from durak.server.config import Config
from durak.server.db.opening import open_backend
from durak.server.db.schema import metadata
from durak.server.errors import StartupError
from durak.server.network import home_address
from durak.server.run import announce
from tests.databases import free_port, query
from tests.serving import PATIENCE, environment


def only_line_of_a_failed_start(*flags, **settings):
    command = [sys.executable, "-m", "durak", "serve", *map(str, flags)]
    ended = subprocess.run(command, env=environment(**settings), capture_output=True, text=True, timeout=PATIENCE)
    assert ended.returncode == 1
    (line,) = (ended.stdout + ended.stderr).splitlines()
    return line


def make_sqlite(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def make_ours(path):
    open_backend(str(path)).close()


def make_newer(path):
    make_ours(path)
    make_sqlite(path, "UPDATE alembic_version SET version_num = '9999'")


def make_cut_short(path):
    make_ours(path)
    os.truncate(path, 5000)


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_busy_port_gets_one_line_and_no_database_is_made(server_process, tmp_path):
    port = server_process().port
    assert f"Port {port} is in use" in only_line_of_a_failed_start("--port", port, database=tmp_path / "new.db")
    assert not (tmp_path / "new.db").exists()


def test_a_database_from_a_newer_release_gets_one_line(tmp_path):
    make_newer(path := tmp_path / "durak.db")
    assert "newer release" in only_line_of_a_failed_start("--database", f"sqlite:///{path}", port=0)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda path: path.write_text("Dear diary" * 100), "not a database"),
        (lambda path: make_sqlite(path, "CREATE TABLE recipes (name)"), "another program"),
        (make_newer, "newer release"),
        (make_cut_short, "malformed"),
    ],
)
def test_a_database_that_cannot_be_used_is_left_untouched(tmp_path, make, reason):
    make(path := tmp_path / "durak.db")
    before = path.read_bytes()
    with pytest.raises(StartupError, match=reason):
        open_backend(str(path))
    assert path.read_bytes() == before


@pytest.mark.parametrize("location", ["sqlite://", "mysql://me:secret@127.0.0.1/durak", "://", "."])
def test_a_place_that_is_no_database_is_refused_without_its_password(location):
    with pytest.raises(StartupError) as refusal:
        open_backend(location)
    assert "secret" not in str(refusal.value)


def test_a_postgresql_that_does_not_answer_gets_one_line_without_its_password():
    with pytest.raises(StartupError, match="Can't open the database") as refusal:
        open_backend(f"postgresql://me:secret@127.0.0.1:{free_port()}/durak?password=secret")
    assert "secret" not in str(refusal.value) and "\n" not in str(refusal.value)


def test_the_migrations_build_the_schema_and_a_newer_one_is_refused(database):
    for _ in range(2):
        with closing(open_backend(database)) as backend, backend.reader.connect() as connection:
            assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    query(database, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StartupError, match="newer release"):
        open_backend(database)


def test_sqlite_opens_in_any_folder_and_syncs_every_commit(tmp_path):
    for _ in range(2):
        backend = open_backend(str(tmp_path / "Мои игры 100% #1" / "durak.db"))
        with closing(backend), backend.writer.connect() as connection:
            assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


def test_a_flag_wins_over_its_variable_and_a_bad_value_is_named():
    config = Config.read({"DURAK_PORT": "1", "DURAK_HOST": "::", "DURAK_RATE_LIMITS": "off"}, port="2")
    assert (config.port, config.host, config.rate_limits) == (2, "::", False)
    for variable, value in [("PORT", "70000"), ("PACE", "nan"), ("TRUSTED_PROXIES", "me"), ("PUBLIC_URL", "x.example")]:
        with pytest.raises(StartupError, match=f"DURAK_{variable} must be .*{value}"):
            Config.read({f"DURAK_{variable}": value})


def test_durak_alone_serves_this_machine_opens_the_browser_and_stops_quietly(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.new && mv {opened}.new {opened}\n')
    browser.chmod(0o755)
    variables = environment(port=0, host="0.0.0.0", database=tmp_path / "durak.db") | {"BROWSER": str(browser)}
    command = [sys.executable, "-m", "durak"]
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as durak:
        deadline = time.monotonic() + PATIENCE
        while not opened.exists() and time.monotonic() < deadline:
            time.sleep(0.02)
        durak.terminate()
        output = durak.communicate(timeout=PATIENCE)[0]
    url = opened.read_text().strip()
    assert url.startswith("http://127.0.0.1:") and url in output and "durak serve --host 0.0.0.0" in output
    assert durak.returncode == 0 and "Traceback" not in output


def adapters(**addresses):
    return [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in addresses.items()]


def test_the_address_for_phones_is_the_home_networks():
    assert home_address(adapters(lo="127.0.0.1", docker0="172.17.0.1", tun0="10.8.0.2", en0="10.0.0.7")) == "10.0.0.7"
    assert home_address(adapters(lo="127.0.0.1", en1="169.254.3.3")) is None


def test_serving_the_network_prints_the_address_and_a_qr_code(monkeypatch, capsys):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(lo="127.0.0.1", wlan0="192.168.1.5"))
    announce(Config(host="0.0.0.0", port=8123))
    output = capsys.readouterr().out
    assert "http://192.168.1.5:8123" in output and output.count("█") > 100
