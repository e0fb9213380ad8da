"""A database of format 0007, which every later release has to open. Never change the file."""

import pytest

from tests.server.lobby.helpers import enter
from tests.server.visiting import Guest, play_on

WRITTEN_AT = 1_810_000_000.0
ANNA = Guest("467fc3b9e149c3cf", "12515d58dd2a0e6a27548d30cc093125e32f5fae91816684", "Anna")
VERA = Guest("d3ce59b6244594a8", "2dcb0d2b93a9dbcdc12b222a90c4916d579ad1447d2d394b", "Вера")
ROOM, RESIGNED_GAME, TOURNAMENT = "WDA9F9", "e7cc022f7ebd6040a0d58ac4", "JT4Q6P"


@pytest.fixture
async def server(serve_stored):
    return await serve_stored("format-0007.sqlite", WRITTEN_AT + 60)


async def test_its_outcomes_friends_puzzles_and_tournament_are_kept(server):
    profiles = [await server.get("/api/me", by=guest) for guest in (ANNA, VERA)]
    assert [(each["xp"], each["duraks"], each["rating"]) for each in profiles] == [(20, 0, 1069), (0, 1, 963)]
    replay = await server.get(f"/api/games/{RESIGNED_GAME}")
    assert (replay["left"], len(replay["frames"]), replay["frames"][-1]["result"]["ending"]) == ([1], 16, "resigned")
    assert replay["options"] == {"show_trump": True, "swap_trump": True}

    await (lobby := await enter(server, ANNA)).read_again()
    assert lobby.people[VERA.id]["relation"] == "friend"
    assert (await server.get("/api/me/puzzles", by=ANNA))["streak"] == 1
    standings = (await server.get(f"/api/tournaments/{TOURNAMENT}"))["standings"]
    assert [each["name"] for each in standings if each["points"] == 1] == ["Player 1", "Player 2"]


async def test_its_rematch_goes_on_to_the_end(server):
    anna = await server.join(ROOM, ANNA)
    assert " ".join(anna.game["hand"]) == "7D 9D 10C 10D QH KS" and anna.game["rated"]
    assert [seat["chips"] for seat in anna.room["seats"]] == [1, -1]
    await play_on([anna, await server.join(ROOM, VERA)])
    assert (await server.get(f"/api/players/{ANNA.id}"))["games"] == 2
