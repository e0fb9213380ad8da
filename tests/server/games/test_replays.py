"""Finished games: who can find them, and what their records and replays hold."""

import hashlib

import pytest

from durak import Game, records
from durak.server.games import summaries
from tests.game.playing import finished
from tests.server.visiting import ManualClock, play_on

ENDING = {"hands": ["6C AS", "7C"], "talon": "", "trump": "S", "attacker": 0}


async def played(server, people=2, **fields):
    sockets = await server.table(people, **fields)
    await play_on(sockets)
    return sockets


async def short_game(server, guest):
    socket = await server.join(await server.room(guest, bots=["greedy"], position=ENDING), guest)
    await play_on([socket])
    return socket.game["id"]


async def send_record(server, content):
    async with server.http.post("/api/replays", data=content) as response:
        return response.status, await response.json()


async def download(server, game_id):
    async with server.http.get(f"/api/games/{game_id}/record") as response:
        assert response.headers["Content-Disposition"] == f'attachment; filename="{game_id}.durak"'
        return await response.text()


@pytest.mark.parametrize("part", ["", "/record", "/deal"])
async def test_a_game_opens_only_once_it_is_over(server, part):
    sockets = await server.table()
    path = f"/api/games/{sockets[0].game['id']}{part}"
    assert await server.refusal("GET", path, by=sockets[0].guest) == (404, "game_not_found")
    assert (await server.get(f"/api/players/{sockets[0].guest.id}/games", by=sockets[0].guest))["games"] == []
    await play_on(sockets)
    async with server.http.get(path) as response:
        assert response.status == 200


async def test_the_revealed_deal_matches_what_every_seat_was_given(server):
    sockets = await server.table(3)
    at_the_deal = [socket.game for socket in sockets]
    await play_on(sockets)
    deal = await server.get(f"/api/games/{sockets[0].game['id']}/deal")
    digest = hashlib.sha256(" ".join([deal["salt"], *deal["deck"]]).encode()).hexdigest()
    for game in at_the_deal:
        assert game["commitment"] == digest
        assert set(game["hand"]) == set(deal["deck"][(game["seat"] - deal["dealer"] - 1) % 3 : 18 : 3])
    assert records.loads(await download(server, sockets[0].game["id"])).commitment == digest


async def test_a_replay_shows_each_seat_what_it_saw(server):
    sockets = await played(server, 2, preset="durok", seats=3, bots=[None, "greedy"], options={"deck": 24})
    replay = await server.get(f"/api/games/{sockets[0].game['id']}")
    assert [seat["name"] for seat in replay["seats"]] == [seat["name"] for seat in sockets[0].room["seats"]]
    assert (replay["preset"], replay["options"]) == ("durok", {"deck": 24})
    for socket in sockets:
        for game in filter(None, (message.get("game") for message in socket.messages)):
            frame = dict(replay["frames"][game["last_moves"][-1]["number"] if game["last_moves"] else 0])
            assert frame.pop("hands")[game["seat"]] == game["hand"]
            assert (frame.pop("result") is None) == (game["result"] is None)
            assert frame == {name: game[name] for name in frame}


async def test_a_downloaded_record_opens_as_the_same_replay(server):
    game_id = (await played(server))[0].game["id"]
    stored, text = await server.get(f"/api/games/{game_id}"), await download(server, game_id)
    status, opened = await send_record(server, text.replace("\n", "\r\n").encode("utf-16"))
    assert status == 200
    assert all(opened[part] == stored[part] for part in ("frames", "position", "deal", "record"))


async def test_a_replays_link_has_the_address_that_others_can_reach(serve):
    server = await serve(public_url="https://durak.example")
    game_id = await short_game(server, await server.guest())
    assert (await server.get(f"/api/games/{game_id}"))["url"] == f"https://durak.example/g/{game_id}"


async def test_a_private_game_is_listed_to_its_player_alone(server):
    private, public = (await played(server))[0], (await played(server, private=False))[0]
    stranger = await server.guest()

    async def listed(socket, **viewer):
        return [game["id"] for game in (await server.get(f"/api/players/{socket.guest.id}/games", **viewer))["games"]]

    assert await listed(private, by=private.guest) == [private.game["id"]]
    assert await listed(private) == await listed(private, by=stranger) == []
    assert await listed(public) == await listed(public, by=stranger) == [public.game["id"]]
    assert len(bytes.fromhex(private.game["id"])) >= 12
    assert await server.refusal("GET", "/api/players/nobody/games") == (404, "player_not_found")


async def test_pages_list_each_game_once_though_they_ended_together(serve, monkeypatch):
    monkeypatch.setattr(summaries, "PAGE", 2)
    server = await serve(ManualClock())
    guest = await server.guest()
    games = [await short_game(server, guest) for _ in range(3)]
    first = await server.get(f"/api/players/{guest.id}/games", by=guest)
    second = await server.get(f"/api/players/{guest.id}/games?before={first['games'][-1]['id']}", by=guest)
    assert (first["more"], second["more"]) == (True, False)
    assert sorted(game["id"] for game in first["games"] + second["games"]) == sorted(games)


async def test_a_deleted_profile_leaves_no_name_in_a_game(server):
    sockets = await played(server)
    gone, game_id = sockets[0].guest, sockets[0].game["id"]
    await server.ask("DELETE", "/api/me", by=gone)
    replay = await server.get(f"/api/games/{game_id}")
    assert replay["seats"][0] == {"name": "", "player": None, "bot": None, "team": None, "face": None}
    assert records.loads(await download(server, game_id)).players == ("", sockets[1].guest.name)


async def test_playing_from_a_move_of_a_replay_earns_nothing_and_has_a_record(server):
    _, replay = await send_record(server, records.dumps(finished(Game("classic", seed=1))))
    position = replay["position"] | {"moves": replay["position"]["moves"][:15], "seat": 1}
    guest = await server.guest()
    socket = await server.join(await server.room(guest, bots=["greedy"], position=position), guest)
    await play_on([socket])
    assert socket.game["result"]["reward"] == {"xp": 0, "ranked": False, "withheld": "position"}
    again = await server.get(f"/api/games/{socket.game['id']}")
    assert again["frames"][:16] == replay["frames"][:16]
    assert (again["deal"], again["seats"][1]["player"]) == (None, guest.id)


async def test_a_bad_record_is_refused_with_its_place_and_cause(server):
    status, problem = await send_record(server, records.dumps(Game(seed=1)).replace("[]", '["0 take"]'))
    assert (status, problem["code"], problem["move"], problem["part"]) == (400, "bad_record", 1, "0 take")
    assert problem["message"].startswith("move 1: ") and problem["cause"] in ("must-lead", "wait-for-lead")


async def test_a_record_may_be_larger_than_other_requests_but_not_over_a_megabyte(server):
    text = records.dumps(Game(seed=1))
    assert (await send_record(server, text.ljust(1_000_000, "#")))[0] == 200
    status, problem = await send_record(server, text.ljust(1_000_001, "#"))
    assert (status, problem["code"]) == (413, "too_large")


async def test_opening_a_forged_record_does_not_mend_its_commitment(server):
    text = records.dumps(Game(seed=1), salt="aa").replace('"aa"', '"bb"')
    _, replay = await send_record(server, text)
    assert replay["deal"]["commitment"] == records.loads(text).commitment
    kept = records.loads(replay["record"])
    assert (kept.salt, kept.commitment) == (records.loads(text).salt, records.loads(text).commitment)
