"""The package installs and plays on every Python and system that it claims, and with its lowest bounds."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.server.visiting import Visitor, play_on
from tests.serving import ServerProcess

ROOT = Path(__file__).parents[1]
UV = os.environ.get("UV", "uv")
PINS = ("--constraints", ROOT / "constraints.txt")
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PYTHONS = [line.split()[-1] for line in PYPROJECT["project"]["classifiers"] if ":: Python :: 3." in line]
OLDEST, NEWEST = PYTHONS[0], PYTHONS[-1]
# As in the README. Numba's wheels set the narrower ranges.
SYSTEMS = {
    "x86_64-manylinux_2_28": (OLDEST, NEWEST),
    "aarch64-manylinux_2_28": (OLDEST, NEWEST),
    "aarch64-apple-darwin": (OLDEST, NEWEST),
    "x86_64-apple-darwin": (OLDEST, "3.13"),
    "x86_64-pc-windows-msvc": (OLDEST, NEWEST),
    "aarch64-pc-windows-msvc": ("3.12", "3.14"),
}
STRICT_DURAK = """
import warnings
for kind in (DeprecationWarning, PendingDeprecationWarning, FutureWarning):
    warnings.filterwarnings("error", category=kind, module=r"durak\\b")
from durak.cli import main
main()
"""
COMPILING_SECONDS = 600
OLDEST_SQLITE = "3.34"  # as on RHEL 9
TEST_TOOLS = ("pytest", "pytest-asyncio", "pytest-timeout", "openpyxl")
# Between them, these reach each library that the server uses, and its less usual SQL.
ON_THE_LOWEST = (
    "tests/server/web/test_openapi.py",
    "tests/server/lobby/test_seeking.py",
    "tests/server/tournaments/test_rounds.py",
)
SOURCE_ONLY = "http-ece"  # pure Python, so it needs no compiler

pytestmark = [pytest.mark.packaging, pytest.mark.timeout(2 * COMPILING_SECONDS)]


def run(*command, stdin=None):
    done = subprocess.run(command, cwd=ROOT, input=stdin, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def from_conda_forge(package, version, *options):
    prefix = ROOT / ".tools" / f"{package}-{version}"
    if not (prefix / "bin").exists():
        where = ["--prefix", prefix, "--channel", "conda-forge"]
        run("micromamba", "create", "--yes", *where, *options, f"{package}={version}")
    return prefix


def interpreter(version):
    """What to ask uv for. It downloads a Python that it can't find, unless conda-forge's can be had instead."""
    found = subprocess.run([UV, "python", "find", version], capture_output=True, check=False).returncode == 0
    return version if found or not shutil.which("micromamba") else from_conda_forge("python", version)


def install(folder, python, *options):
    """Makes an environment with the checkout and its extras for servers and learning, and returns its Python."""
    run(UV, "venv", "--python", python, folder)
    run(UV, "pip", "install", "--python", folder, "--no-compile-bytecode", *options, "--editable", ".[postgres,rl]")
    return folder / "bin/python"


async def assert_master_plays(site):
    (person,) = await site.table(1, seats=2, bots=["master"])
    await person.until(lambda: not person.game["warming_up"])
    await play_on([person])
    assert not person.room["bot_failed"]


async def assert_a_game_moves_both_ratings(site):
    players = host, _ = await site.table(2, private=False, turn_seconds=600)
    await play_on(players)
    while not host.game["result"]["losers"]:  # a draw
        players = host, _ = await site.table(2, private=False, turn_seconds=600)
        await play_on(players)
    ratings = [(await site.get(f"/api/players/{player.guest.id}"))["rating"] for player in players]
    assert sorted(ratings) == [963, 1069]


async def assert_serves_and_plays(python, folder):
    durak = [python, "-c", STRICT_DURAK]
    assert "--database" in run(*durak, "serve", "--help")
    run(python, "-c", "import durak.env; durak.env.env().reset(seed=1)")
    with ServerProcess(folder, durak, pace=0, rate_limits="off", warm_up="on") as server:
        async with Visitor(server.url) as site:
            await assert_a_game_moves_both_ratings(site)
            await assert_master_plays(site)
    assert '"level": "error"' not in server.output() and "Traceback" not in server.output()


@pytest.fixture
def compiling_apart(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "compiled"))
    monkeypatch.setattr("tests.server.visiting.PATIENCE", COMPILING_SECONDS)


@pytest.mark.usefixtures("compiling_apart")
async def test_it_serves_and_plays_on_the_newest_python(tmp_path):
    await assert_serves_and_plays(install(tmp_path / "venv", interpreter(NEWEST), *PINS), tmp_path)


@pytest.mark.micromamba
@pytest.mark.postgresql
@pytest.mark.usefixtures("compiling_apart")
async def test_it_works_on_the_lowest_versions_that_it_declares(tmp_path, monkeypatch):
    home, sqlite = from_conda_forge("python", OLDEST), from_conda_forge("sqlite", OLDEST_SQLITE, "--no-deps")
    python = install(tmp_path / "venv", home, "--resolution=lowest-direct")
    run(UV, "pip", "install", "--python", python, "--no-compile-bytecode", *PINS, *TEST_TOOLS)
    # Python's own SQLite comes second, only for the functions that its module links to and that we never call.
    monkeypatch.setenv("LD_PRELOAD", f"{sqlite}/lib/libsqlite3.so.0 {home}/lib/libsqlite3.so.0")
    assert run(python, "-c", "import sqlite3; print(sqlite3.sqlite_version)").startswith(OLDEST_SQLITE)
    await assert_serves_and_plays(python, tmp_path)
    run(python, "-m", "pytest", "-p", "no:cacheprovider", "-m", "not postgresql", *ON_THE_LOWEST)
    run(python, "-m", "pytest", "-p", "no:cacheprovider", "-m", "postgresql", "tests/server/rooms/test_rating.py")


def test_the_classifiers_begin_at_the_python_that_is_required():
    assert PYPROJECT["project"]["requires-python"] == f">={OLDEST}"


@pytest.mark.parametrize(("system", "version"), [(system, end) for system, ends in SYSTEMS.items() for end in ends])
def test_every_pinned_version_has_a_wheel_for(system, version):
    to_build = "\n".join(PYPROJECT["build-system"]["requires"])
    target = ["--python", sys.executable, "--python-platform", system, "--python-version", version]
    wheels = ["--only-binary=:all:", f"--no-binary={SOURCE_ONLY}"]
    run(UV, "pip", "compile", "pyproject.toml", "-", *PINS, *wheels, *target, stdin=to_build)
