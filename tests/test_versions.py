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


def run(*command, stdin=None):
    done = subprocess.run(command, cwd=ROOT, input=stdin, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def interpreter(version):
    """What to ask uv for. It downloads a Python that it can't find, unless conda-forge's can be had instead."""
    prefix = ROOT / ".tools" / f"python-{version}"
    found = subprocess.run([UV, "python", "find", version], capture_output=True, check=False).returncode == 0
    if found or not shutil.which("micromamba"):
        return version
    if not (prefix / "bin/python").exists():
        run("micromamba", "create", "--yes", "--prefix", prefix, "--channel", "conda-forge", f"python={version}")
    return prefix


def install(folder, version, *options):
    """Makes an environment with the checkout and its extras for servers and learning, and returns its Python."""
    run(UV, "venv", "--python", interpreter(version), folder)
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


@pytest.mark.timeout(2 * COMPILING_SECONDS)
@pytest.mark.parametrize(
    ("version", "options", "database"),
    [
        pytest.param(OLDEST, PINS, "sqlite", id="the oldest Python"),
        pytest.param(NEWEST, PINS, "sqlite", id="the newest Python"),
        pytest.param(
            OLDEST, ["--resolution=lowest-direct"], "postgresql", id="the lowest bounds", marks=pytest.mark.postgresql
        ),
    ],
    indirect=["database"],
)
async def test_it_serves_and_plays_with(version, options, database, tmp_path, monkeypatch):
    python = install(tmp_path / "venv", version, *options)
    if (version, options) != ("{}.{}".format(*sys.version_info), PINS):  # otherwise the other tests' cache serves
        monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "compiled"))
    monkeypatch.setattr("tests.server.visiting.PATIENCE", COMPILING_SECONDS)
    durak = [python, "-c", STRICT_DURAK]
    assert "--database" in run(*durak, "serve", "--help")
    run(python, "-c", "import durak.env; durak.env.env().reset(seed=1)")
    with ServerProcess(tmp_path, durak, database=database, pace=0, rate_limits="off", warm_up="on") as server:
        async with Visitor(server.url) as site:
            await assert_a_game_moves_both_ratings(site)
            await assert_master_plays(site)
    assert '"level": "error"' not in server.output() and "Traceback" not in server.output()


def test_the_classifiers_begin_at_the_python_that_is_required():
    assert PYPROJECT["project"]["requires-python"] == f">={OLDEST}"


@pytest.mark.parametrize(("system", "version"), [(system, end) for system, ends in SYSTEMS.items() for end in ends])
def test_every_pinned_version_has_a_wheel_for(system, version):
    to_build = "\n".join(PYPROJECT["build-system"]["requires"])
    target = ["--python", sys.executable, "--python-platform", system, "--python-version", version]
    run(UV, "pip", "compile", "pyproject.toml", "-", *PINS, "--only-binary=:all:", *target, stdin=to_build)
