"""A player's reviewed games are summed for them alone, and any move of a record can be tried again."""

import io
import json
from zipfile import ZipFile

import pytest

from durak import bots, records
from durak.review.keys import review_key
from durak.server.web import limits
from tests.databases import query
from tests.game.playing import position
from tests.server.visiting import play_on

# Leading the ace of trumps wins. The six, which is the first legal move, lets the defender out.
ENDING = {"hands": ["6C AS", "7C"], "talon": "", "trump": "S", "attacker": 0}
RECORD = records.dumps(position("6C AS", "7C", moves="0 attack 6C, 1 cover 6C with 7C"))


@pytest.fixture(autouse=True)
def compiled():
    bots.warm_up()


async def finish(server, player, choose=lambda game: game["legal_moves"][0], **changes):
    code = await server.room(player, bots=["greedy"], start=True, position=ENDING | changes)
    await play_on([socket := await server.join(code, player)], choose)
    return socket.game["id"]


async def review(server, game):
    async with server.http.post(f"/api/games/{game}/review") as response:
        return json.loads((await response.read()).splitlines()[-1])


async def mine(server, player):
    return await server.get("/api/me/mistakes", by=player)


async def test_reviewed_games_are_summed_and_the_others_are_offered(server):
    anna = await server.guest()
    lost, won = await finish(server, anna), await finish(server, anna, lambda game: game["legal_moves"][-1])
    assert await mine(server, anna) == {
        "mistakes": {"lost_by_game": [], "lost": 0, "trend": None, "kinds": [], "marked": 0},
        "unreviewed": [won, lost],
        "outdated": [],
    }
    for game in won, lost, lost:
        await review(server, game)
    found = await mine(server, anna)
    assert (found["unreviewed"], found["mistakes"]["lost_by_game"], found["mistakes"]["lost"]) == ([], [1, 0], 0.5)
    [kind] = found["mistakes"]["kinds"]
    assert (kind["kind"], kind["count"], kind["examples"][0]["game"]) == ("endgame-order", 1, lost)
    assert (await mine(server, await server.guest()))["mistakes"]["kinds"] == []
    assert await server.refusal("GET", "/api/me/mistakes") == (401, "bad_token")


async def test_they_outlast_the_cache_are_exported_and_go_with_the_profile(server, database):
    anna = await server.guest()
    await review(server, game := await finish(server, anna))
    query(database, "DELETE FROM reviews")
    assert (await mine(server, anna))["mistakes"]["lost"] == 1
    async with server.http.get("/api/me/export", headers={"Authorization": f"Bearer {anna.token}"}) as response:
        profile = json.loads(ZipFile(io.BytesIO(await response.read())).read("profile.json"))
    assert "attack AS" in profile["tables"]["reviewed_games"][0]["marked"]
    await server.ask("DELETE", "/api/me", by=anna)
    assert (await review(server, game))["review"]
    assert query(database, "SELECT * FROM reviewed_games") == []


async def test_moves_that_came_with_a_position_are_not_the_players(server):
    anna = await server.guest()
    game = await finish(server, anna, hands=["6C AS", "7C 8D"], moves=["0 attack 6C"])
    assert (await review(server, game))["review"]["decisions"][0]["mark"] == "blunder"
    assert (await mine(server, anna))["mistakes"]["kinds"] == []


async def test_a_stand_ins_moves_are_not_the_players(serve, monkeypatch):
    monkeypatch.setattr("durak.review.reviewer.DECISIONS_AT_FULL_EFFORT", 0.1)
    server = await serve(away_seconds=0.01)
    leaver, stayer = await server.table(seats=3, bots=[None, "greedy"])
    await leaver.close()
    await play_on([stayer])
    await review(server, stayer.game["id"])
    assert await mine(server, leaver.guest) == await mine(server, await server.guest())
    assert len((await mine(server, stayer.guest))["mistakes"]["lost_by_game"]) == 1


async def test_a_live_game_has_no_review_and_its_players_get_no_second_try(server):
    anna, _ = await server.table()
    assert await server.refusal("POST", f"/api/games/{anna.game['id']}/review") == (404, "game_not_found")
    assert (await retry(server, headers={"Authorization": f"Bearer {anna.guest.token}"}))["code"] == "in_a_game"


async def test_a_cached_review_with_fields_that_are_gone_is_still_read(server, database):
    old = '{"decisions": [{"number": 1, "bout": 1, "seat": 0, "move": "attack 6C", "chance": 1, "chance_after": 0}],'
    old += '"moments": [{"number": 1, "seat": 0, "kind": "error", "before": 1, "after": 0}], "outcomes": [0, 1]}'
    key = review_key(records.loads(RECORD).game(), (), (), ())
    query(database, f"INSERT INTO reviews VALUES ('{key}', 0, '{old}')")
    async with server.http.post("/api/reviews", data=RECORD) as response:
        assert len(json.loads(await response.read())["review"]["decisions"]) == 1


async def test_mistakes_that_an_older_method_stored_open_and_can_be_judged_anew(server, database):
    anna = await server.guest()
    await review(server, game := await finish(server, anna))
    stored = {"number": 1, "bout": 1, "seat": 0, "move": "attack 6C", "chance": 0.9, "chance_after": 0.1}
    stored |= {"mark": "blunder", "better": "attack AS", "kind": "endgame-order", "sentence": "It was wrong."}
    stored |= {"reason": {"code": "known-cover", "card": "7C"}, "cause": {"code": "known-cover", "card": "7C"}}
    query(database, f"UPDATE reviewed_games SET method = 1, marked = '{json.dumps([stored])}'")
    found = await mine(server, anna)
    [example] = found["mistakes"]["kinds"][0]["examples"]
    assert (found["outdated"], found["mistakes"]["lost"], example["decision"]["cause"]) == (
        [game],
        0.8,
        stored["cause"],
    )
    await review(server, game)
    found = await mine(server, anna)
    assert (found["outdated"], found["mistakes"]["lost"]) == ([], 1)


async def retry(server, record=RECORD, number=1, headers=None, **asked):
    asking = server.http.post("/api/retries", data=record, params={"number": number, **asked}, headers=headers)
    async with asking as response:
        return await response.json()


async def test_a_second_try_starts_from_what_the_player_saw_and_is_judged(server):
    start = await retry(server)
    assert (start["game"]["legal_moves"], start["played"]) == (["attack 6C", "attack AS"], "attack 6C")
    assert start["result"] is None and "7C" not in json.dumps(start)
    tried = await retry(server, move="attack A♠")
    assert (tried["result"]["verdict"], tried["game"]["hand"], tried["game"]["legal_moves"]) == ("best", ["6C"], [])


async def test_waiting_can_be_tried_only_out_of_turn(server):
    record = records.dumps(position("6C 6D 9H", "7C 8D AH", preset="transfer", moves="0 attack 6C, 0 attack 6D"))
    assert (await retry(server, record, 2, move="wait"))["result"]["move"] == "wait"
    assert (await retry(server, record, 1, move="wait"))["code"] == "bad_move"


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ({"number": 3}, "not_found"),
        ({"number": "-1"}, "not_found"),
        ({"move": "attack KD"}, "not-in-hand"),
        ({"move": ""}, "bad_move"),
        ({"record": "moves"}, "bad_record"),
    ],
)
async def test_a_wrong_try_is_refused(server, asked, code):
    assert (await retry(server, **asked))["code"] == code


async def test_only_honest_moves_are_tried_again_at_a_table_with_cheating(server):
    moves = "0 attack 6C, 1 cover 6C with 9D, 0 catch 9D, 1 cover 6C with 7C, 0 pass"
    record = records.dumps(position("6C 8H AS", "7C 9D KH", moves=moves, cheating=True))
    for number in 2, 3:
        assert (await retry(server, record, number))["code"] == "not_found"
    assert "cheating_moves" not in (await retry(server, record, 4))["game"]
    assert (await retry(server, record, 4, move="take"))["result"]["forced"]
    assert (await retry(server, record, 4, move="cover 6C with KH"))["code"] == "cover-wrong-suit"
    assert (await retry(server, record, 5, move="catch 7C"))["code"] == "bad_move"


async def test_tries_are_rate_limited(serve, monkeypatch):
    monkeypatch.setattr(limits, "RETRIES", limits.Rate(1, 3600))
    server = await serve(rate_limits=True)
    assert [(await retry(server, move="attack AS")).get("code") for _ in range(2)] == [None, "rate_limited"]
