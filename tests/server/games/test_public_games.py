import gzip
from datetime import UTC, datetime
from importlib import import_module

import aiohttp
import pytest

from durak import records
from durak.protocol.errors import Refused
from durak.server.games import public_games
from tests.server.bot_accounts.helpers import bot_account
from tests.server.lobby.helpers import change_site
from tests.server.moderation.helpers import command
from tests.server.tournaments.evenings import DAY, ban, download, evening
from tests.server.visiting import ManualClock, play_on

NEW_YEAR = datetime(2027, 1, 1, tzinfo=UTC)
on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


@pytest.fixture
async def server(serve, monkeypatch):
    monkeypatch.setattr("os.nice", lambda _: None)  # the command runs in this process here
    monkeypatch.setattr(import_module("durak.cli.games"), "GAMES_AT_A_TIME", 2)
    monkeypatch.setattr("durak.server.games.downloads.GAMES_AT_A_TIME", 2)
    return await serve(ManualClock(NEW_YEAR.timestamp() - DAY))


async def played(server, *guests, private=False, resigned=True, **fields):
    code = await server.room(guests[0], private=private, turn_seconds=60, **fields)
    sockets = [await server.join(code, guest) for guest in guests]
    await sockets[0].do("start")
    await (sockets[0].do("resign") if resigned else play_on(sockets))
    return sockets[0].game["id"]


def ids(path):
    return [record.metadata["id"] for record in records.load_all(path)]


async def test_an_export_holds_every_finished_public_game_and_nothing_else(server, database, tmp_path):
    anna, gone, rude = [await server.guest(name) for name in ("Аня", "Deleted", "Rude")]
    old = await played(server, anna, gone)
    server.context.clock.advance(DAY)
    new = [await played(server, anna, rude) for _ in range(3)]  # all at the same moment
    await played(server, anna, rude, private=True)
    await server.table(2, private=False)
    await server.ask("DELETE", "/api/me", by=gone)
    await ban(server, rude)
    file, recent = tmp_path / "games.jsonl.gz", tmp_path / "recent.jsonl"
    assert "Wrote 4 games" in await command(database, "games", "export", str(file))
    assert ids(file) == [old, *sorted(new)]
    assert {record.players for record in records.load_all(file)} == {("Аня", "")}
    assert gone.id.encode() not in gzip.decompress(file.read_bytes())
    assert file.stat().st_mode & 0o777 == 0o600
    await command(database, "games", "export", str(recent), "--since", "2027-01-01")
    assert ids(recent) == sorted(new)
    assert recent.read_bytes().startswith(b"{")


@on_sqlite
async def test_an_export_that_cant_be_made_says_why_and_leaves_no_file(server, database, tmp_path):
    file = tmp_path / "games.jsonl"
    assert "year first" in await command(database, "games", "export", str(file), "--since", "31.01.2027", status=2)
    assert "no database" in await command(str(tmp_path / "none.db"), "games", "export", str(file), status=1)
    assert not file.exists()
    assert "exists" in await command(database, "games", "export", database, status=1)
    assert "Wrote 0 games" in await command(database, "games", "export", str(file))
    assert ids(file) == []


async def test_a_record_says_who_played_and_when(server):
    async def record_of(game):
        return records.loads(await download(server, f"/api/games/{game}/record"))

    anna, boris, bot = await server.guest(), await server.guest(), await bot_account(server)
    rated = await record_of(game := await played(server, anna, boris, resigned=False))
    assert rated.result and rated.metadata == {
        "id": game,
        "date": datetime(2026, 12, 31, tzinfo=UTC),
        "player_ids": [anna.id, boris.id],
        "ratings": [1000, 1000],
        "bots": [],
    }
    rating = (await server.get("/api/me", by=anna))["rating"]
    game = await played(server, anna, bot, seats=3, bots=["greedy"], resigned=False)
    await server.ask("DELETE", "/api/me", by=bot)
    metadata = (await record_of(game)).metadata
    assert [metadata[key] for key in ("player_ids", "ratings", "bots")] == [[anna.id, "", ""], [rating, "", ""], [1, 2]]
    for private in False, True:
        made = await evening(server, 4, private=private, rounds=1)
        metadata = (await record_of((await made.settle_round())["games"][0]["game"])).metadata
        assert metadata.get("tournament") == (None if private else made.code)


async def test_an_owner_offers_each_month_for_download(server, tmp_path, monkeypatch):
    anna, boris = await server.guest("Anna"), await server.guest("Boris")
    december = [await played(server, anna, boris) for _ in range(3)]
    server.context.clock.advance(DAY)
    await played(server, anna, boris)
    await played(server, anna, boris, private=True)
    for path in "/api/downloads", "/api/downloads/2026-12.jsonl.gz":
        assert await server.refusal("GET", path) == (404, "no_downloads")
    await change_site(server, downloads=True)
    months = [{"month": "2027-01", "games": 1}, {"month": "2026-12", "games": 3}]
    assert await server.get("/api/downloads") == {"months": months}
    (file := tmp_path / "month.gz").write_bytes(await download(server, "/api/downloads/2026-12.jsonl.gz"))
    assert ids(file) == sorted(december)
    await server.ask("DELETE", "/api/me", by=boris)
    again = gzip.decompress(await download(server, "/api/downloads/2026-12.jsonl.gz"))
    assert b"Anna" in again and b"Boris" not in again
    assert await server.refusal("GET", "/api/downloads/2026-13.jsonl.gz") == (404, "not_found")

    def fail(*_):
        raise Refused("storage_failed")

    monkeypatch.setattr(public_games, "next_games", fail)
    with pytest.raises(aiohttp.ClientError):
        await download(server, "/api/downloads/2026-12.jsonl.gz")
    await change_site(server, members_only=True)
    assert await server.refusal("GET", "/api/downloads/2026-12.jsonl.gz") == (403, "members_only")
