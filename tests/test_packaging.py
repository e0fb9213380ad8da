"""Installed outside the checkout, with no Node of its own, `durak` serves the whole game."""

import os
import re
import subprocess
import tarfile
from pathlib import Path
from urllib.parse import urljoin

import aiohttp
import pytest

from tests.serving import ServerProcess

ROOT = Path(__file__).parents[1]
UV = os.environ.get("UV", "uv")
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
LINK = re.compile(r"""(?<=["'`(])(?:\./|/?assets/|/)[\w-]+\.(?:js|css|svg|png|woff2|webmanifest)(?=["'`)])""")

pytestmark = pytest.mark.packaging


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def clone(tmp_path):
    """A repository of the working tree as it stands, without anything built."""
    clone = tmp_path / "clone"
    run("git", "init", clone, cwd=tmp_path)
    run("git", "--git-dir", clone / ".git", "--work-tree", ROOT, "add", ".", cwd=ROOT)
    settings = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"]
    run("git", *settings, "commit", "--message", "Snapshot", cwd=clone)
    run("git", "checkout", ".", cwd=clone)
    return clone


def install(requirement, folder):
    """Installs into a new environment, and returns its `durak` command."""
    run(UV, "venv", "venv", cwd=folder)
    options = ["--python", "venv", "--no-compile-bytecode", "--constraints", ROOT / "constraints.txt"]
    run(UV, "pip", "install", *options, requirement, cwd=folder)
    return folder / "venv" / SCRIPTS / "durak"


async def assert_serves_the_client(http):
    """Follows every reference from the page down to the card pictures."""
    found, queue = set(), ["/"]
    while queue:
        response = await http.get(path := queue.pop())
        assert response.status == 200, path
        assert (response.content_type == "text/html") == (path == "/"), path
        text = (await response.read()).decode(errors="replace")
        paths = {urljoin(path if link.startswith(".") else "/", link) for link in LINK.findall(text)}
        queue += paths - found
        found |= paths
    assert {".js", ".css", ".svg", ".woff2", ".webmanifest"} <= {Path(path).suffix for path in found}


async def assert_plays_a_game(http):
    token = (await (await http.post("/api/players", json={})).json())["token"]
    room = {"preset": "transfer", "seats": 2, "private": True, "bots": ["greedy"], "start": True}
    created = await http.post("/api/rooms", json=room, headers={"Authorization": f"Bearer {token}"})
    async with http.ws_connect(f"/api/rooms/{(await created.json())['code']}/socket") as socket:
        await socket.send_json({"type": "join", "token": token})
        while True:
            message = await socket.receive_json(timeout=60)
            game = message.get("game")
            if game and game["result"]:
                return
            if game and game["turn"] == game["seat"]:
                move = {"game": game["id"], "bout": game["bout"], "move": game["legal_moves"][0]}
                await socket.send_json({"type": "move", "id": str(message["seq"]), **move})


async def assert_serves_the_game(durak, folder):
    with ServerProcess(folder, command=[durak], pace=0, rate_limits="off") as server:
        async with aiohttp.ClientSession(server.url) as http:
            await assert_serves_the_client(http)
            await assert_plays_a_game(http)


async def test_a_wheel_built_from_the_sdist_serves_the_game(clone, tmp_path):
    dist = tmp_path / "dist"
    run(UV, "build", "--out-dir", dist, cwd=clone)
    with tarfile.open(next(dist.glob("*.tar.gz"))) as sdist:
        assert not [name for name in sdist.getnames() if "node_modules" in name]
    await assert_serves_the_game(install(next(dist.glob("*.whl")), tmp_path), tmp_path)


async def test_an_install_from_a_git_url_serves_the_game(clone, tmp_path):
    await assert_serves_the_game(install(f"pydurak @ git+{clone.as_uri()}", tmp_path), tmp_path)
