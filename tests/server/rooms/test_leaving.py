"""The one outcome of a game that somebody leaves, idles through or drops out of."""

from durak import records
from durak.review.reviewer import Reviewer
from durak.table import deal
from tests.server.rooms.people import (
    RATED,
    chips,
    games_of,
    goes_away,
    leader_and_defender,
    play_to_bout,
    profile,
    stood_in_for,
)
from tests.server.visiting import in_step, play_on


async def test_a_practice_game_that_is_left_has_no_result(timed):
    (me,) = await timed.table(1, seats=2, bots=["greedy"])
    game = me.game["id"]
    assert await me.refusal("resign") == "not_duel"
    assert (await me.do("leave"))["game"]["result"] is None
    assert await games_of(timed, me) == [] and (await profile(timed, me))["games"] == 0
    assert await timed.refusal("GET", f"/api/games/{game}") == (404, "game_not_found")
    assert await timed.refusal("GET", f"/api/rooms/{me.code}") == (410, "room_expired")


async def test_resigning_ends_a_duel_and_every_source_says_the_same(timed):
    winner, loser = await timed.table(2, stake=True, **RATED)
    await play_to_bout([winner, loser])
    await loser.do("resign")
    await in_step([winner, loser])
    result, told = winner.game["result"], {"losers": [1], "places": [1, 2], "left": [1]}
    assert result.items() >= (told | {"ending": "resigned", "chips": [1, -1], "next_dealer": 1}).items()
    assert (loser.seat, loser.game["turn"], loser.game["legal_moves"], chips(loser)) == (1, None, [], [1, -1])
    replay = await timed.get(f"/api/games/{winner.game['id']}")
    assert replay["frames"][-1]["result"].items() >= told.items() and replay["left"] == [1]
    assert (await games_of(timed, loser))[0].items() >= told.items()
    record = records.loads(replay["record"])
    assert (record.result.losers, record.left) == ((1,), (1,))
    for socket, xp, lost in [(winner, 20, 0), (loser, 0, 1)]:
        found, change = await profile(timed, socket), result["ratings"][socket.seat]
        assert (found["xp"], found["games"], found["duraks"], found["rating"]) == (xp, 1, lost, change["after"])
        assert change["before"] == 1000 and (change["after"] < 1000) == lost
    assert (await timed.join(winner.code, winner.guest)).game["result"] == result
    assert (await loser.do("rematch"))["room"]["seats"][1]["ready"]


async def test_whoever_stays_wins_a_duel_whatever_the_cards_say(timed, clock):
    staying, gone = await timed.table(2, stake=True)
    await stood_in_for(gone, staying, clock)
    await play_on([staying], choose=lambda game: game["legal_moves"][-1])  # takes everything
    replay = await timed.get(f"/api/games/{staying.game['id']}")
    assert records.loads(replay["record"]).game().result.losers == (0,)
    assert staying.game["result"].items() >= {"losers": [1], "chips": [1, -1], "next_dealer": 1}.items()
    assert replay["bot_moves"] == [n for n, move in enumerate(replay["position"]["moves"], 1) if move[0] == "1"]


async def test_the_review_charges_nobody_with_a_bots_or_the_clocks_moves(timed, clock):
    idle, other = await leader_and_defender(timed, turn_seconds=20)
    clock.advance(20)
    await other.until(lambda: other.game["table"])
    await idle.do("resign")
    record = records.loads((await timed.get(f"/api/games/{idle.game['id']}"))["record"])
    assert record.clock_moves == (1,) and Reviewer(record.game()).total == 1
    review = Reviewer.of_record(record).finish()
    assert review.decisions == [] and review.outcomes == [float(seat == other.seat) for seat in range(2)]


async def test_at_a_larger_table_a_leaver_is_last_and_unpaid_and_a_rematch_keeps_their_chips(timed):
    *others, leaver = await timed.table(3, stake=True)
    await leaver.do("leave")
    await play_on(others, choose=lambda game: game["legal_moves"][-1])  # so that the leaver's hand goes out
    result = others[0].game["result"]
    assert result["left"] == [2] and result["places"][2] == 3 and 2 not in result["losers"]
    assert result["chips"][2] == 0 == sum(result["chips"])
    assert (await profile(timed, leaver)).items() >= {"games": 1, "duraks": 1, "xp": 0}.items()


async def test_a_rematch_against_somebody_who_has_gone_counts_for_nothing(timed, clock):
    host, gone = await timed.table(2, stake=True, **RATED)
    await play_on([host, gone])
    before, tally = [await profile(timed, socket) for socket in (host, gone)], chips(host)
    await goes_away(gone, host)
    assert not (await host.do("rematch"))["game"]["rated"] and host.game["absent"] == [1]
    clock.advance(60)
    await host.until(lambda: host.game.get("can_claim"))
    result = (await host.do("claim"))["game"]["result"]
    assert result["absent"] == [1] and result["reward"]["withheld"] == "walkover" and chips(host) == tally
    assert await profile(timed, gone) == before[1] and len(await games_of(timed, gone)) == 1
    assert await profile(timed, host) == before[0] | {"games": 2}


async def test_one_turn_that_timed_out_does_not_cost_the_winner_of_a_rated_duel(timed, clock):
    anna, clara = await leader_and_defender(timed, **RATED)
    clock.advance(RATED["turn_seconds"])
    await clara.until(lambda: clara.game["table"])
    result = (await clara.do("resign"))["game"]["result"]
    assert result["losers"] == result["left"] == [clara.seat] and result["ratings"][anna.seat] is None
    assert [(await profile(timed, socket))["duraks"] for socket in (anna, clara)] == [0, 1]


async def test_coming_back_at_the_end_does_not_earn_a_game_that_a_bot_played(timed, clock, monkeypatch):
    monkeypatch.setattr(deal, "FEWEST_DECISIONS_JUDGED", 2)  # which any deal gets to, long before it could end
    staying, idle = await timed.table(2, **RATED)
    await stood_in_for(idle, staying, clock)
    await play_on([staying], choose=lambda game: game["legal_moves"][-1], until=lambda game: game["bout"] > 6)
    idle = await timed.join(idle.code, idle.guest)
    assert idle.game["standing"]["idle"]
    await staying.do("resign")
    await in_step([staying, idle])
    result = idle.game["result"]
    assert (result["losers"], result["reward"]["xp"], result["ratings"][idle.seat]) == ([0], 0, None)
