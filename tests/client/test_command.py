import asyncio
import signal
import sys

import pytest
from typer.testing import CliRunner

from durak.cli import app
from tests.databases import free_port, query
from tests.server.visiting import PATIENCE


async def refused(url, file, *arguments, bot="greedy"):
    ended = CliRunner().invoke, app, ["bot", bot, "--url", url, "--token-file", str(file), *arguments]
    ended = await asyncio.to_thread(*ended)
    return ended.exit_code, ended.stderr


async def test_it_keeps_its_token_in_a_private_file_and_is_the_same_bot_next_time(server, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    seen = []
    for url, more, stop in (
        (server.url, [], signal.SIGINT),
        (f"{server.url[7:]}/bots", ["--name", "Жадина"], signal.SIGTERM),
    ):
        command = sys.executable, "-m", "durak", "bot", "greedy", "--url", url, *more
        process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
        async with asyncio.timeout(PATIENCE):
            await process.stdout.readuntil(b"is online")
            seen.append((await server.get("/api/bots"))["bots"][0])
            process.send_signal(stop)
            assert b"Stopped." in (await process.communicate())[0]
        assert process.returncode == 0
    assert [(bot["id"], bot["name"]) for bot in seen] == [(seen[0]["id"], "greedy"), (seen[0]["id"], "Жадина")]
    [file] = tmp_path.rglob("*.token")
    assert file.stat().st_mode & 0o777 == 0o600


@pytest.fixture
def token_file(tmp_path, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)  # the command runs in a thread here
    return tmp_path / "token"


async def test_a_bad_argument_is_named_and_makes_no_account(server, database, token_file):
    for url, arguments, message in [
        ("ftp://127.0.0.1", [], "--url takes a site's address"),
        (server.url, ["--rules", "poker"], "poker"),
        (server.url, ["--rules", "durok", "--ladder"], "The ladder is played under classic"),
        (server.url, ["--timeout", "0"], "above 0"),
    ]:
        status, said = await refused(url, token_file, *arguments)
        assert status == 2 and message in said
    assert "There is no file" in (await refused(server.url, token_file, bot="none.py:Bot"))[1]
    assert "Can't keep the token" in (await refused(server.url, token_file.parent))[1]
    token_file.write_text("class MyBot: ...")
    assert "holds something other than a token" in (await refused(server.url, token_file))[1]
    assert query(database, "SELECT id FROM players") == []


async def test_a_refusal_says_what_to_do(server, token_file):
    status, said = await refused(f"127.0.0.1:{free_port()}", token_file)
    assert status == 1 and "No Durak server answers" in said
    token_file.write_text(f"{(await server.guest()).token}\r\n", encoding="utf-16")
    assert "is a person's" in (await refused(server.url, token_file))[1]
    token_file.write_text("0123abcd")
    assert f"Delete {token_file}" in (await refused(server.url, token_file))[1]
    token_file.unlink()
    assert await refused(server.url, token_file, "--tournament", "AAAAAA") == (1, "No tournament has that code.\n")
