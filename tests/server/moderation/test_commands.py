"""The operator's commands, run beside a server."""

import asyncio
import json
import time
from functools import partial
from pathlib import Path
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from durak.cli import app
from tests import databases
from tests.databases import query
from tests.server.moderation.helpers import DAY, command
from tests.server.visiting import Guest, ManualClock, eventually, play_on

ACCOUNT = {"username": "Ольга", "password": "six of spades"}


@pytest.fixture
def durak(database):
    return partial(command, database)


async def rankings(server):
    lists = [(await server.get(f"/api/ranking?by={by}"))["players"] for by in ("all", "month")]
    return [{player["id"] for player in players} for players in lists]


async def test_a_ban_ends_play_and_hides_the_player_until_it_is_lifted(server, durak):
    culprit, other = await server.table(private=False)
    await play_on([culprit, other])
    guest = culprit.guest
    await server.ask("POST", "/api/me/account", ACCOUNT, by=guest)
    await server.room(guest, private=False)
    await durak("players", "ban", "ольга")

    assert await server.refusal("GET", "/api/me", by=guest) == (403, "banned")
    assert await server.refusal("POST", "/api/sessions", ACCOUNT) == (403, "banned")
    assert await culprit.ending() == ("banned", 4000)
    assert await (await server.join(culprit.code, guest)).ending() == ("banned", 4000)
    await other.until(lambda: other.room["host"] == other.seat)
    assert await rankings(server) == [{other.guest.id}] * 2

    await durak("players", "unban", guest.id)
    assert (await server.get("/api/me", by=guest))["games"] == 1
    assert await rankings(server) == [{guest.id, other.guest.id}] * 2


@pytest.mark.postgresql
@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
async def test_a_ban_and_a_sign_out_reach_every_server(server_process, connect, durak):
    servers = [await connect(server_process().url) for _ in range(2)]
    banned, leaving = await servers[0].guest(), await servers[0].guest()
    sockets = [await server.join(await server.room(who), who) for who in (banned, leaving) for server in servers]
    await durak("players", "ban", banned.id)
    await servers[0].ask("DELETE", "/api/sessions", by=leaving)
    assert [(await socket.ending())[0] for socket in sockets] == ["banned", "banned", "bad_token", "bad_token"]


async def test_a_reset_name_shows_at_the_table_and_stays_for_thirty_days(serve, durak):
    server = await serve(clock := ManualClock(time.time()))
    rude = await server.guest("Rude")
    socket = await server.join(await server.room(rude), rude)
    await durak("players", "rename", rude.id)
    await socket.until(lambda: socket.room["seats"][0]["name"] not in ("Rude", ""))
    await durak("players", "rename", rude.id, "Polite")
    await socket.until(lambda: socket.room["seats"][0]["name"] == "Polite")
    assert await server.refusal("PATCH", "/api/me", {"name": "Rude"}, by=rude) == (403, "name_locked")
    clock.advance(31 * DAY)
    await server.ask("PATCH", "/api/me", {"name": "Reformed"}, by=rude)


async def test_the_operators_link_sets_a_new_password_once(server, durak):
    guest = await server.guest()
    await server.ask("POST", "/api/me/account", ACCOUNT, by=guest)
    address, secret = (await durak("players", "reset", "Ольга", "--url", "https://durak.example")).strip().split("#")
    assert address == "https://durak.example/link"
    link = {"secret": secret, "player": guest.id}
    assert (await server.ask("POST", "/api/sessions/link/preview", link))["username"] == "Ольга"
    assert await server.refusal("POST", "/api/sessions/link", link) == (400, "bad_password")
    link["password"] = "ace of hearts"
    await server.get("/api/me", by=Guest(**await server.ask("POST", "/api/sessions/link", link)))
    await server.ask("POST", "/api/sessions", ACCOUNT | {"password": "ace of hearts"})
    assert await server.refusal("GET", "/api/me", by=guest) == (401, "bad_token")
    assert await server.refusal("POST", "/api/sessions/link", link) == (410, "link_expired")


async def test_reports_are_listed_as_plain_text_until_they_are_dealt_with(server, durak):
    rude, anna, boris = [await server.guest(name) for name in ("Rude", "Anna", "Boris")]

    def report(by, player, reason, **fields):
        return server.request("POST", "/api/reports", {"player": player.id, "reason": reason} | fields, by=by)

    await report(rude, anna, "conduct")
    for by in (anna, anna, boris):
        assert (await report(by, rude, "name", note="see\x1b[2J\x00\nthis", room="K7MPX3"))[0] == 204
    await server.ask("PATCH", "/api/me", {"name": "Innocent"}, by=rude)
    refused = [report(anna, anna, "name"), report(anna, rude, "name", note="x" * 501), report(anna, rude, "spite")]
    assert [status for status, _ in await asyncio.gather(*refused)] == [400] * 3
    assert (await report(anna, Guest("nobody", "", ""), "name"))[0] == 404

    lines = (await durak("players", "reports")).splitlines()
    assert (lines[0], lines[3], len(lines)) == (f"{rude.id}  'Innocent'", f"{anna.id}  'Anna'", 5)
    assert lines[1].endswith(f"name  by {anna.id}  as 'Rude'  in room K7MPX3  'see[2J this'")
    await durak("players", "rename", rude.id)
    assert await durak("players", "reports", "--dismiss", anna.id) == "There are no open reports.\n"


async def test_stats_count_by_day_and_the_operator_can_export(serve, durak, tmp_path):
    server = await serve(clock := ManualClock(time.time() - DAY))
    regular = await server.guest()
    clock.advance(DAY)
    for guest in (regular, regular, await server.guest()):
        socket = await server.join(await server.room(guest, bots=["greedy"], start=True), guest)
        await play_on([socket])
    days = json.loads(await durak("stats", "--json"))["days"]
    counts = [(day["new_players"], day["returning_players"], day["games"]) for day in days]
    assert len(days) == 30 and [count for count in counts if any(count)] == [(1, 0, 0), (1, 1, 3)]
    assert days[-1]["day"] in await durak("stats")

    file = str(tmp_path / "regular.zip")
    await durak("players", "export", regular.id, file)
    assert len(ZipFile(file).namelist()) == 3
    assert (tmp_path / "regular.zip").stat().st_mode & 0o777 == 0o600
    assert "File exists" in await durak("players", "export", regular.id, file, status=1)
    assert (
        await durak("players", "ban", "nobody", status=1)
        == "No player has the id, sign-in name, tag or name 'nobody'.\n"
    )


def test_a_command_on_a_missing_database_makes_none(tmp_path):
    result = CliRunner().invoke(app, ["stats", "--database", str(tmp_path / "typo.db")])
    assert result.exit_code == 1 and "There is no database" in result.stderr and not list(tmp_path.iterdir())


async def test_a_ban_made_long_before_the_server_starts_takes_full_effect(server_process, connect, serve, database):
    process = server_process()
    host, other = await (await connect(process.url)).table(start=False)
    process.kill()
    await command(database, "players", "ban", host.guest.id)
    query(database, "UPDATE players SET moderated_at = moderated_at - 86400")
    assert (await (await serve()).get(f"/api/rooms/{host.code}"))["host_id"] == other.guest.id


@pytest.mark.postgresql
@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
async def test_a_ban_waits_for_a_game_that_is_paying_its_player(server, database, durak):
    guest = await server.guest()
    with databases.connect(database) as game, databases.connect(database) as watcher:
        with game.transaction():
            game.execute("UPDATE players SET xp = 10")
            banning = asyncio.create_task(durak("players", "ban", guest.id))
            await eventually(lambda: watcher.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
        await banning
    assert await server.refusal("GET", "/api/me", by=guest) == (403, "banned")


async def test_the_first_owner_needs_an_account_and_the_last_goes_only_by_force(server, durak):
    guest = await server.guest("Olga")
    assert "sign-in name" in await durak("players", "role", guest.id, "owner", status=1)
    await server.ask("POST", "/api/me/account", ACCOUNT, by=guest)
    await durak("players", "role", "ольга", "owner")
    assert (await server.get("/api/me", by=guest))["role"] == "owner"
    for arguments in (["role", guest.id, "moderator"], ["ban", guest.id]):
        assert "last owner" in await durak("players", *arguments, status=1)
    await durak("players", "role", guest.id, "player", "--force")
    assert await server.refusal("GET", "/api/moderation/log", by=guest) == (403, "not_staff")


async def test_a_command_takes_a_tag_or_a_name_that_only_one_player_has(server, durak):
    anna, namesake, boris = [await server.guest(name) for name in ("Anna", "anna", "Борис")]
    await server.guest(f"#{anna.id[:8]}")
    refusal = await durak("players", "mute", "ANNA", status=1)
    assert anna.id in refusal and namesake.id in refusal
    assert anna.id in await durak("players", "mute", f"#{anna.id[:8]}", "--hours", "2", "--reason", "spam\x1b[2J")
    assert boris.id in await durak("players", "ban", "борис")
    assert "--hours" in await durak("players", "mute", anna.id, "--hours", "nan", status=1)
    assert await durak("players", "find", "бор") == f"{boris.id}  'Борис'  player  games: 0  banned\n"
    ban, mute = (await durak("players", "log")).splitlines()
    assert f"ban  'Борис' ({boris.id})  by a command" in ban and mute.endswith("'spam[2J'") and "until" in mute


@pytest.mark.parametrize("arguments", [["stats"], ["players", "reports"], ["players", "ban", "anna"]])
async def test_a_command_leaves_an_older_database_untouched(tmp_path, arguments):
    stored = (Path(__file__).parents[1] / "db/data/format-0008.sqlite").read_bytes()
    (backup := tmp_path / "backup.db").write_bytes(stored)
    assert "durak serve" in await command(str(backup), *arguments, status=1)
    assert backup.read_bytes() == stored
