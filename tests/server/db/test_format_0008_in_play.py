"""A site as release 0.1 left it when its server was killed in mid-play, with moves still in the journal.

The JSON beside the database is what that release had last told the players. Never change either file.
"""

import json
from pathlib import Path

import pytest

from durak import records
from tests.server.lobby.helpers import enter
from tests.server.tournaments.evenings import Evening
from tests.server.visiting import Guest, play_on

TOLD = json.loads((Path(__file__).with_name("data") / "format-0008-in-play.json").read_text(encoding="utf-8"))
GUESTS = {name: Guest(*fields) for name, fields in TOLD["guests"].items()}
ANNA = GUESTS["Anna"]


@pytest.fixture
async def server(serve_stored):
    return await serve_stored("format-0008-in-play.sqlite", TOLD["at"] + 5)


def part_of(found, told):
    return {field: found[field] for field in told}


async def test_its_players_friends_puzzles_records_and_standings_are_kept(server):
    for name, told in TOLD["profiles"].items():
        assert part_of(await server.get("/api/me", by=GUESTS[name]), told) == told
    session = await server.ask("POST", "/api/sessions", {"username": "anna", "password": "second release"})
    assert session["id"] == ANNA.id
    assert part_of(await server.get("/api/me/puzzles", by=ANNA), TOLD["puzzles"]) == TOLD["puzzles"]

    await (lobby := await enter(server, ANNA)).read_again()
    assert {person["name"]: person["relation"] for person in lobby.people.values()} == TOLD["relations"]
    await (lobby := await enter(server, GUESTS["Clara"])).read_again(chat=TOLD["tables"]["teams"]["code"])
    assert lobby.lines == ["Привет! 🃏", "Hallo"]

    then, now = map(records.loads, (TOLD["record"], (await server.get(f"/api/games/{TOLD['game']}"))["record"]))
    assert (now.players, now.commitment, now.result) == (then.players, then.commitment, then.result)
    assert now.game().history == then.game().history

    for told in TOLD["tournaments"].values():
        found = await server.get(f"/api/tournaments/{told['code']}")
        assert found["status"] == told["status"]
        assert [part_of(each, told["standings"][0]) for each in found["standings"]] == told["standings"]

    waiting = await server.join(TOLD["waiting"], GUESTS["Галя"])
    assert [seat and seat["bot"] for seat in waiting.room["seats"]] == [None, None, "greedy"]


async def test_its_games_go_on_from_the_last_move_to_the_end_and_so_does_its_tournament(server):
    for table in TOLD["tables"].values():
        sockets = []
        for name, told in table["seats"].items():
            sockets.append(socket := await server.join(table["code"], GUESTS[name]))
            assert part_of(socket.game, told) == told
        await play_on(sockets)
        for name in table["seats"]:
            assert (await server.get("/api/me", by=GUESTS[name]))["games"] == TOLD["profiles"][name]["games"] + 1

    evening = Evening(server, TOLD["tournaments"]["playing"]["code"], GUESTS["Organiser"])
    finished = await evening.until(lambda tournament: tournament["status"] == "finished")
    assert sum(each["points"] for each in finished["standings"]) == 4
