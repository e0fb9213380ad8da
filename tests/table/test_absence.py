"""Clocks, stand-ins and pauses."""

import math

from durak import Card
from tests.table.tables import RATED, play_on


def run_out(tables, person, seconds):
    """The move that the clock makes."""
    number = person.model.deal.moves + 1
    tables.advance(seconds)
    return next(move for move in person.game["last_moves"] if move["number"] == number)


def test_when_the_clock_runs_out_a_leader_plays_low_a_defender_takes_and_a_thrower_passes(tables):
    leader, defender = tables.leader_and_defender(turn_seconds=20)
    assert leader.game["clock"] == {"remaining_ms": 20_000, "total_ms": 20_000, "running": True}
    lowest = min(map(Card.parse, leader.game["hand"]), key=lambda card: (card.suit == leader.game["trump"], card))
    assert tables.next_wait() == 20
    moves = [run_out(tables, leader, 20) for _ in range(3)]
    assert [(move["seat"], move["move"], move["by"]) for move in moves] == [
        (leader.seat, f"attack {lowest}", "clock"),
        (defender.seat, "take", "clock"),
        (leader.seat, "pass", "clock"),
    ]


def test_nothing_but_a_move_winds_the_clock_back(tables):
    leader, _ = tables.leader_and_defender(turn_seconds=20)
    tables.advance(5)
    leader.do("emote", emote="think")
    leader.goes_away()
    tables.advance(5)
    back = tables.join(leader.code, leader.guest)
    assert back.game["clock"]["remaining_ms"] == 10_000
    assert back.move(back.game["legal_moves"][0])["game"]["clock"]["remaining_ms"] == 20_000


def test_after_two_time_outs_in_a_row_a_bot_stands_in_until_they_return(tables):
    leader, defender = tables.leader_and_defender(turn_seconds=20)
    run_out(tables, defender, 20)
    defender.move("take")
    assert not defender.room["seats"][leader.seat]["stand_in"]
    run_out(tables, defender, 20)
    assert defender.game["last_moves"][-1]["by"] == "bot"
    assert defender.room["seats"][leader.seat]["stand_in"]
    assert not leader.do("resume")["room"]["seats"][leader.seat]["stand_in"]
    play_on([leader, defender])
    assert leader.game["result"]["left"] == []


def test_time_outs_with_a_move_between_them_bring_no_stand_in(tables):
    leader, defender = tables.leader_and_defender(turn_seconds=20)
    run_out(tables, defender, 20)
    defender.move("take")
    leader.move("pass")
    assert run_out(tables, leader, 20)["seat"] == leader.seat
    assert not leader.room["seats"][leader.seat]["stand_in"]


def test_after_60_seconds_away_a_bot_stands_in_until_they_return(tables):
    leader, defender = tables.leader_and_defender()
    leader.goes_away()
    assert tables.next_wait() == 60
    tables.advance(60)
    assert defender.game["table"]
    assert defender.room["seats"][leader.seat]["stand_in"] and defender.game["last_moves"][0]["by"] == "bot"
    back = tables.join(leader.code, leader.guest)
    assert back.seat == leader.seat and not back.room["seats"][back.seat]["stand_in"]


def test_with_no_other_person_connected_the_table_pauses_and_resumes_where_it_was(tables):
    leader, defender = tables.leader_and_defender(turn_seconds=20)
    watcher = tables.join(leader.code)
    tables.advance(8)
    defender.goes_away()
    leader.goes_away()
    assert watcher.game["paused"] and not watcher.game["clock"]["running"] and tables.next_wait() == math.inf
    tables.advance(5000)
    back = tables.join(leader.code, defender.guest)
    assert back.game["clock"] == {"remaining_ms": 12_000, "total_ms": 20_000, "running": True}
    assert not back.game["paused"] and not back.game["last_moves"]
    assert not any(seat["stand_in"] for seat in back.room["seats"])
    assert tables.next_wait() == 12


def test_a_stand_in_does_not_play_to_an_empty_room(paced):
    leader, defender = paced.leader_and_defender(turn_seconds=20)
    run_out(paced, defender, 20)
    defender.move("take")
    run_out(paced, defender, 20)
    defender.goes_away()
    assert leader.room["seats"][leader.seat]["stand_in"] and leader.game["paused"]
    paced.advance(30)
    assert leader.game["last_moves"][-1]["by"] == "clock"


def test_resuming_keeps_the_time_outs(tables):
    idle, other = tables.leader_and_defender(turn_seconds=20)
    for _ in range(2):
        play_on([other], choose=lambda game: "take", until=lambda game: game["turn"] == idle.seat)
        seen = other.seq
        tables.advance(20)
        assert other.seq > seen
    assert other.game["turn"] == other.seat
    assert idle.do("resume")["game"]["standing"]["timeouts"] == 2
    other.move("take")
    tables.advance(20)
    assert other.room["seats"][idle.seat]["stand_in"]


def test_with_no_clock_an_idle_seat_can_be_handed_to_a_bot(tables):
    idle, other = tables.leader_and_defender(private=False)
    assert other.state["waits"] == {"stand_in_ms": 60_000}
    tables.advance(59)
    assert other.refusal("stand_in", seat=idle.seat) == "too_soon"
    tables.advance(1)
    assert idle.refusal("stand_in", seat=other.seat) == "too_soon"
    assert other.do("stand_in", seat=idle.seat)["game"]["last_moves"][0]["by"] == "bot"
    assert other.do("claim")["game"]["result"]["losers"] == [idle.seat]


def test_anyone_at_a_private_table_can_pause_it_and_end_the_pause(tables):
    leader, other = tables.leader_and_defender(turn_seconds=20)
    tables.advance(5)
    assert other.do("pause")["game"]["paused_by"] == other.seat
    assert leader.refusal("move", **leader.here(move=leader.game["legal_moves"][0])) == "paused"
    other.goes_away()
    tables.advance(1000)
    assert leader.do("pause", on=False)["game"]["clock"]["remaining_ms"] == 15_000
    assert not leader.do("emote", emote="hello")["room"]["seats"][other.seat]["stand_in"]
    assert tables.table(2, **RATED)[0].refusal("pause") == "not_private"


def test_each_player_may_pause_a_game_among_people_only_twice(tables):
    host, friend = tables.table(2)
    for _ in range(2):
        assert not friend.game.get("pauses_used")
        friend.do("pause")
        friend.do("pause")  # a second tap is no second pause
        host.do("pause", on=False)
    assert friend.game["pauses_used"] and friend.refusal("pause") == "pauses_used"
    assert host.do("pause")["game"]["paused"] and not friend.do("pause", on=False)["game"]["paused"]
    friend.do("resign")
    host.do("rematch")
    assert friend.do("pause")["game"]["paused"]


def test_somebody_alone_with_bots_may_pause_as_often_as_they_like(tables):
    me = tables.practice(["6C 9S", "7C 8C"])
    for _ in range(5):
        assert me.do("pause")["game"]["paused"] and not me.do("pause", on=False)["game"]["paused"]


def test_a_pass_ahead_of_the_turn_shows_to_nobody_and_outlives_a_restart(tables):
    first, defender, second = tables.among_people(["6C 9S", "7C 8C", "6D AS"])
    first.move("attack 6C")
    assert not second.game.get("can_pass_ahead")
    defender.move("take")
    seen = first.state
    assert second.game["can_pass_ahead"] and second.move("pass", seq=first.seq)["game"]["passed_ahead"]
    tables.restart(first.code)
    assert first.state == seen and second.game["passed_ahead"]
    first.move("pass")
    assert first.seq == seen["seq"] + 2 and first.game["bout"] == 2
    assert first.game["last_moves"][-1].items() >= {"seat": second.seat, "by": "player"}.items()


def test_a_new_cover_cancels_a_pass_made_ahead(tables):
    first, defender, second = tables.among_people(["6C 7D 9S", "7C 8D 8C", "8S AS"])
    first.move("attack 6C")
    defender.move("cover 6C with 7C")
    second.move("pass")
    first.move("attack 7D")
    defender.move("cover 7D with 8D")
    first.move("pass")
    assert second.game["legal_moves"] == ["attack 8S", "pass"]
