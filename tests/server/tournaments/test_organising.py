"""Second taps, removals, bans, deletions, busy entrants, and who may run a tournament."""

import asyncio

from durak.server import players, tournaments
from durak.server.events import PlayerLeaving, TournamentEnded, TournamentStarted
from tests.server.lobby.helpers import enter
from tests.server.tournaments.evenings import ban, evening, moderator, places, seated, standing
from tests.server.visiting import play_on

ORDER = {"name": "Friday", "preset": "classic", "seats": 2, "rounds": 3}


async def test_each_of_the_organisers_requests_is_done_once_if_it_is_sent_twice(server):
    made, heard = await evening(server, 5, rounds=1), []
    for kind in (TournamentStarted, TournamentEnded):
        server.context.events.in_commit(kind, lambda _, event: heard.append(type(event)))
    *_, unwanted = made.guests

    async def twice(action, **body):
        await asyncio.gather(made.do(action, **body), made.do(action, **body))
        return await made.read()

    assert (await twice("rounds", round=2))["rounds"] == 2
    assert len((await twice("remove", player=unwanted))["standings"]) == 4
    assert len((await twice("organisers", player=unwanted))["co_organisers"]) == 1
    await made.settle((await twice("next", round=1))["tables"])
    assert (await made.do("next", round=1))["round"] == 1  # a late copy does not cut the break short
    assert (await twice("end", now=True))["round"] == 1
    assert heard == [TournamentStarted, TournamentEnded]
    assert (await twice("rounds", round=2))["rounds"] == 2

    order = ORDER | {"request_id": "tap"}
    copies = await asyncio.gather(*(server.ask("POST", "/api/tournaments", order, by=made.organiser) for _ in "12"))
    assert copies[0] == copies[1] != await server.ask("POST", "/api/tournaments", order, by=await server.guest())


async def test_a_removed_leader_leaves_the_places_and_the_opponents_keep_their_points(server):
    made = await evening(server, 4)
    leader, *others = made.guests.values()
    await made.settle_round()
    before = await made.settle_round()
    assert standing(before, leader)["place"] == 1
    await made.do("remove", player=leader.id)
    final = await made.do("end")
    assert places(final)[-1] == (leader.name, None) and places(final)[0][1] == 1
    for guest in others:
        assert standing(final, guest)["points"] == standing(before, guest)["points"]
        assert standing(final, guest)["place"] == standing(before, guest)["place"] - 1
    for guest in made.guests.values():
        (listed,) = (await server.get(f"/api/players/{guest.id}/tournaments", by=guest))["tournaments"]
        assert (listed["place"], listed["durak"]) == (standing(final, guest)["place"], standing(final, guest)["durak"])
    assert (await server.get(made.path, by=leader))["removed"] and not final["removed"]


async def test_a_ban_after_the_end_takes_the_winners_name_and_place_until_it_is_lifted(server):
    made = await evening(server, 4, rounds=2, private=False)
    winner = next(iter(made.guests.values()))
    await made.settle_round()
    final = await made.settle_round()
    await ban(server, winner)
    after = await made.read()
    assert places(after) == [*((name, place - 1) for name, place in places(final)[1:]), ("", None)]
    (second,) = (await server.get(f"/api/players/{after['standings'][0]['player']}/tournaments"))["tournaments"]
    assert second["place"] == 1
    await server.context.database.write(players.lift, winner.id, "ban")
    assert await made.read() == final


async def test_a_ban_hides_what_an_organiser_wrote_and_seats_no_banned_entrant(server):
    begun = await evening(server, 5, name="Rude", description="Ruder", private=False)
    waiting = await evening(server, 0, begun.organiser, name="Rude", private=False)
    *allowed, banned = begun.guests.values()
    await ban(server, banned)
    assert seated(await begun.do("next")) == sorted(guest.id for guest in allowed)
    await ban(server, begun.organiser)
    paths = [begun.path, waiting.path, "/api/tournaments", f"/api/players/{allowed[0].id}/tournaments"]
    for guest in (None, allowed[0]):
        seen = str([await server.get(path, by=guest) for path in paths])
        assert "Rude" not in seen and "Organiser" not in seen
    assert (await server.get("/api/tournaments"))["tournaments"] == []


async def test_a_profile_that_is_deleted_as_a_round_opens_holds_no_seat(server):
    made = await evening(server, 4, rounds=1)
    leaving = next(iter(made.guests.values()))
    # The round opens after its other seats have been given up, and before tournaments hear of the deletion.
    server.context.events._after_commit[PlayerLeaving].insert(-1, lambda _: made.do("next"))
    await server.ask("DELETE", "/api/me", by=leaving)
    (table,) = (table for table in (await made.read())["tables"] if len(table["players"]) == 1)
    (opponent,) = await made.play(table)  # with no wait for somebody who can never come
    assert standing(await made.read(), opponent.guest)["points"] == 1


async def test_a_blocked_player_is_kept_out_of_the_blockers_tournament_and_off_their_table(server):
    made = await evening(server, 4)
    (anna, boris, clara, _), troll = made.guests.values(), await server.guest()
    for blocker, blocked in [(made.organiser, troll), (anna, boris), (clara, anna)]:
        await (await enter(server, blocker)).do("block", player=blocked.id)
    assert await made.refusal("join", troll) == "tournament_closed"
    assert sorted([boris.id, clara.id]) in [sorted(table["players"]) for table in (await made.do("next"))["tables"]]


async def test_a_block_keeps_nobody_from_a_seat_that_the_tournament_has_given_them(server):
    made = await evening(server, 3, seats=3)
    anna, boris, _ = made.guests.values()
    await (await enter(server, anna)).do("block", player=boris.id)
    (table,) = (await made.do("next"))["tables"]
    assert sorted(socket.seat for socket in await made.sit(table)) == [0, 1, 2]


async def test_a_busy_entrant_sits_the_round_out_with_no_forfeit(server):
    made = await evening(server, 4)
    elsewhere = await server.table()
    busy = elsewhere[0].guest
    await made.do("join", busy)
    first = await made.settle_round()
    assert busy.id not in seated(first) and not any(game["no_shows"] for game in first["games"])
    await play_on(elsewhere)
    assert busy.id in seated(await made.do("next"))

    other = await evening(server, 2)
    await other.do("join", busy)
    assert await other.refusal("next") == "too_few_present"


async def test_a_table_is_told_what_its_game_was_worth_or_that_it_no_longer_counts(server):
    made = await evening(server, 4)
    winner = next(iter(made.guests.values()))

    async def news_of_next_round():
        tables = (await made.do("next"))["tables"]
        (own,) = (table for table in tables if winner.id in table["players"])
        return tables, await made.follow(winner, room=own["room"])

    tables, news = await news_of_next_round()
    assert [news.messages[0][field] for field in ("counts", "worth", "placed")] == [True, None, 4]
    await made.settle(tables)
    await news.until(lambda: news.messages[-1]["next_round_ms"])
    assert [news.messages[-1][field] for field in ("worth", "points", "place", "placed")] == [1, 1, 1, 4]

    _, news = await news_of_next_round()
    await made.do("end", now=True)
    await news.until(lambda: not news.messages[-1]["counts"])
    assert news.messages[-1]["status"] == "finished"


async def test_a_co_organiser_runs_it_names_nobody_and_takes_over_from_a_deleted_organiser(server):
    made = await evening(server, 4)
    helper, other, *_ = made.guests.values()
    await made.do("organisers", player=helper.id)
    assert (await made.change(helper, rounds=5))["can_run"]
    for guest, is_organiser in (made.organiser, True), (helper, False):
        (listed,) = (await server.get("/api/tournaments", by=guest))["tournaments"]
        assert (listed["organises"], listed["is_organiser"]) == (True, is_organiser)
    assert await made.refusal("organisers", helper, player=other.id) == "not_organiser"
    assert await made.refusal("organisers", player="nobody\0") == "player_not_found"
    await made.do("organisers", player=helper.id, on=False)
    assert await made.refusal("next", helper) == "not_organiser"
    await made.do("organisers", player=helper.id)
    await server.ask("DELETE", "/api/me", by=made.organiser)
    begun = await made.do("next", helper)
    assert (begun["organiser"], begun["co_organisers"], begun["round"]) == (helper.id, [], 1)


async def test_staff_run_any_tournament_on_the_record_and_only_they_make_it_rated(server):
    made, staff = await evening(server, 4, rounds=1), await moderator(server)
    player = next(iter(made.guests.values()))
    refused = (403, "rated_by_staff")
    assert await server.refusal("POST", "/api/tournaments", ORDER | {"rated": True}, by=player) == refused
    assert await server.refusal("PATCH", made.path, {"rated": True}, by=made.organiser) == refused
    await made.change(staff, rated=True)
    assert (await made.change(name="Still rated"))["rated"]
    await made.do("organisers", staff, player=player.id)
    await asyncio.gather(*map(made.play, (await made.do("next", staff))["tables"]))
    assert (await server.get(f"/api/players/{player.id}"))["rating"] is not None
    log = (await server.get("/api/moderation/log", by=staff))["actions"]
    assert sorted(entry["detail"] for entry in log) == ["change", "organisers", "start"]


async def test_what_staff_rename_stays_renamed_and_what_they_take_down_is_gone(server):
    made = await evening(server, 4, name="Rude", description="Ruder", private=False)
    database, context = server.context.database, server.context
    await database.write(tournaments.rename, made.code, "Friday")
    assert await server.refusal("PATCH", made.path, {"name": "Rude"}, by=made.organiser) == (403, "title_locked")
    assert "Rude" not in str(await made.change(rounds=2))
    await made.settle_round()
    await database.write(tournaments.take_down, context.events, made.code, context.clock.now())
    final = await made.read()
    assert (final["name"], final["status"], final["can_add_round"]) == ("", "finished", False)
    assert (await server.get("/api/tournaments?finished=true"))["tournaments"] == []
