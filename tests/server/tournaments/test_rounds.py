"""Whole evenings, with everything that people do in them."""

import asyncio

import pytest

from durak.server.rooms import sweeper
from tests.server.tournaments.evenings import evening, is_between_rounds, seated, standing
from tests.server.visiting import PATIENCE, ManualClock, play_on


async def test_an_evening_ends_with_standings_that_match_its_replays(server):
    made = await evening(server, 7, seats=4, rounds=2)
    await made.play_round()
    final = await made.play_round()
    assert (final["status"], final["round"]) == ("finished", 2)

    points = dict.fromkeys(made.guests, 0.0)
    for guest in made.guests.values():
        games = (await server.get(f"/api/players/{guest.id}/games", by=guest))["games"]
        for game in games:
            own, places = game["places"][game["seat"]], game["places"]
            points[guest.id] += (sum(place > own for place in places) + (places.count(own) - 1) / 2) / (len(places) - 1)
        profile = await server.get(f"/api/players/{guest.id}")
        assert len(games) == profile["games"] == 2 and profile["xp"] > 0 and profile["rating"] is None
        (listed,) = (await server.get(f"/api/players/{guest.id}/tournaments", by=guest))["tournaments"]
        assert (listed["place"], listed["durak"]) == (standing(final, guest)["place"], standing(final, guest)["durak"])
    assert {each["player"]: each["points"] for each in final["standings"]} == pytest.approx(points)
    assert final["standings"][-1]["durak"]

    for number in (1, 2):
        games = (await server.get(f"{made.path}/rounds/{number}"))["games"]
        assert sorted(len(game["entrants"]) for game in games) == [3, 4]
        assert all([await server.get(f"/api/games/{game['game']}") for game in games])
    assert await server.refusal("GET", f"{made.path}/rounds/3") == (404, "not_found")
    assert await made.refusal("join", await server.guest()) == await made.refusal("next") == "tournament_over"


async def test_the_socket_calls_each_entrant_to_their_table_and_keeps_the_page_live(server):
    made = await evening(server, 4, rounds=1)
    guest = next(iter(made.guests.values()))
    calls, page = await made.follow(guest, calls=True), await made.follow()
    tables = (await made.do("next"))["tables"]
    own, other = sorted(tables, key=lambda table: guest.id not in table["players"])
    await calls.until(lambda: calls.messages[-1]["room"] == own["room"])
    await made.play(own)
    await page.until(lambda: sum(each["points"] for each in page.messages[-1]["standings"]) == 1)
    assert (await server.join(other["room"], guest)).seat is None  # they may watch the other table
    await server.ask("PATCH", "/api/me", {"name": "Renamed"}, by=guest)
    await page.until(lambda: standing(page.messages[-1], guest)["name"] == "Renamed")
    await made.play(other)
    await calls.until(lambda: not calls.messages[-1]["entered"])
    assert [(call["round"], call["room"]) for call in calls.messages] == [(0, None), (1, own["room"]), *[(1, None)] * 2]


async def test_the_next_round_starts_by_itself_after_the_break(serve):
    made = await evening(await serve(ManualClock()), 4, break_seconds=30)
    await made.settle_round()
    assert (await made.after(29))["break_ms"] == 1000
    second = await made.after(1)
    assert second["round"] == 2 and seated(second) == sorted(made.guests)


@pytest.mark.parametrize(("preset", "seats", "bots"), [("classic", 2, 1), ("foursome", 4, 3)])
async def test_casual_bots_fill_in(server, preset, seats, bots):
    made = await evening(server, 5, preset=preset, seats=seats, options={"teams": True})
    *_, last = (await made.do("next"))["tables"]
    (socket,) = await made.play(last)
    assert [seat["bot"] for seat in socket.room["seats"]].count("casual") == bots
    assert await socket.refusal("rematch") == "fixed_table"


async def test_no_shows_get_nothing_and_are_withdrawn_after_two_rounds_but_may_return(serve):
    server = await serve(ManualClock(), away_seconds=60)
    made = await evening(server, 4, rounds=4)
    absent = next(iter(made.guests.values()))

    async def round_without_them():
        own, other = sorted((await made.do("next"))["tables"], key=lambda table: absent.id not in table["players"])
        await made.settle([other])
        (opponent,) = (made.guests[player] for player in own["players"] if player != absent.id)
        await server.join(own["room"], opponent)
        await made.after(60)
        return await made.until(is_between_rounds)

    assert not standing(await round_without_them(), absent)["withdrawn"]
    second = await round_without_them()
    assert standing(second, absent)["withdrawn"] and standing(second, absent)["rounds"] == [None, None]
    (forfeit,) = (game for game in second["games"] if game["no_shows"])
    assert sorted(forfeit["points"]) == [0, 1] and forfeit["points"][forfeit["no_shows"][0]] == 0
    assert absent.id not in seated(await made.settle_round())
    await made.do("join", absent)
    final = await made.settle_round()
    assert absent.id in seated(final) and not standing(final, absent)["durak"]


async def test_a_tournament_that_nobody_comes_to_ends_by_itself(serve, monkeypatch):
    monkeypatch.setattr(sweeper, "SWEEP_SECONDS", 0.02)
    made = await evening(await serve(ManualClock()), 5, rounds=9, break_seconds=30)
    await made.do("next")
    async with asyncio.timeout(PATIENCE):
        while (final := await made.after(5))["status"] != "finished":
            pass
    assert final["round"] == 2 and not any(each["points"] or each["durak"] for each in final["standings"])


async def test_a_latecomer_plays_from_the_next_round_and_who_withdraws_keeps_this_one(server):
    made = await evening(server, 4)
    tables = (await made.do("next"))["tables"]
    late, leaving = await made.enter("Late"), made.guests[tables[0]["players"][0]]
    assert late.id not in seated(await made.do("withdraw", leaving))
    await made.settle(tables)
    second = await made.do("next")
    assert seated(second) == sorted(made.guests.keys() - {leaving.id})
    assert standing(second, late)["rounds"][0] is None and standing(second, leaving)["rounds"][0] is not None


async def test_a_removed_entrant_loses_their_game_and_can_not_return(server):
    made = await evening(server, 4)
    removed, opponent = (socket.guest for socket in await made.sit((await made.do("next"))["tables"][0]))
    await made.do("remove", player=removed.id)
    after = await made.until(lambda tournament: tournament["games"][0]["points"])
    assert (standing(after, removed)["points"], standing(after, opponent)["points"]) == (0, 1)
    assert await made.refusal("join", removed) == "removed_from_tournament"
    assert (await made.do("withdraw", removed))["tables"] == []
    assert await made.refusal("join", removed) == "removed_from_tournament"
    assert await made.refusal("remove", player=made.organiser.id) == "player_not_found"


async def test_the_organiser_can_end_after_this_round_and_then_add_one_more(server):
    made = await evening(server, 4, rounds=20)
    assert await made.refusal("rounds") == "too_many_rounds"
    tables = (await made.do("next"))["tables"]
    assert (await made.do("end"))["status"] == "playing"
    await made.settle(tables)
    assert (await made.until(is_between_rounds))["status"] == "finished"
    assert (await made.do("rounds"))["break_ms"] > 0
    final = await made.settle_round()
    assert (final["status"], final["round"]) == ("finished", 2)


async def test_ending_at_once_drops_the_unfinished_round_for_everyone(server):
    made = await evening(server, 4)
    first = await made.settle_round()
    quick, slow = (await made.do("next"))["tables"]
    await made.settle([quick])
    sockets = await made.sit(slow)
    assert (await made.do("end", now=True))["status"] == "finished"
    await play_on(sockets)
    final = await made.read()
    assert final["round"] == 1 and final["games"] == first["games"]
    assert [each["points"] for each in final["standings"]] == [each["points"] for each in first["standings"]]


async def test_deleting_a_profile_leaves_the_standings_whole_and_anonymous(server):
    made = await evening(server, 4, rounds=2)
    before = await made.settle_round()
    gone = made.guests[before["standings"][0]["player"]]
    socket = await made.follow(gone)
    await server.ask("DELETE", "/api/me", by=gone)
    assert await socket.ending() == ("bad_token", 4000)
    after = await made.read()
    anonymous = {"player": None, "name": "", "withdrawn": True}
    assert after["standings"] == [before["standings"][0] | anonymous, *before["standings"][1:]]
    assert gone.id not in str(after) and gone.name not in str(after)

    tables = (await made.do("next"))["tables"]
    made.organiser, organiser = made.guests[tables[0]["players"][0]], made.organiser
    await server.ask("DELETE", "/api/me", by=organiser)
    await made.settle(tables)
    final = await made.until(is_between_rounds)
    assert (final["status"], final["organiser"], len(final["standings"])) == ("finished", None, 4)


async def test_a_tournament_is_called_off_if_its_organiser_goes_before_it_begins(server):
    made = await evening(server, 3)
    await server.ask("DELETE", "/api/me", by=made.organiser)
    assert (await server.get(made.path))["status"] == "finished"
