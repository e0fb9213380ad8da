"""Moves, set positions and house rules at a table."""

import math

import pytest

from durak import Game, Rules
from durak.game import PRESETS, USUAL_PLAYERS
from tests.table.tables import play_on, refusal_of

OPEN_HANDS = {"hands": ["6C 6D 9S", "7C 8D KS"], "talon": "", "trump": "H", "attacker": 0}


@pytest.mark.parametrize("preset", PRESETS)
def test_one_person_plays_a_whole_game_against_bots(tables, preset):
    seats = USUAL_PLAYERS[preset]
    (me,) = tables.table(1, preset=preset, seats=seats, bots=["greedy"] * (seats - 1))
    assert len(me.game["hand"]) == Rules.preset(preset).hand_size
    play_on([me])
    assert me.room["status"] == "finished"
    assert len(me.game["result"]["places"]) == seats


def test_an_illegal_move_is_refused_with_its_rule_and_changes_nothing(tables):
    me = tables.practice(OPEN_HANDS["hands"])
    before = me.state
    assert me.refusal("move", **me.here(move="attack 7C")) == "not-in-hand"
    assert me.refusal("move", **me.here(move="attack 6C 6C")) == "repeated-card"
    assert me.refusal("move", **me.here(move="attack banana")) == "bad_move"
    assert me.refusal("move", **me.here(move="attack 6C", bout=0)) == "stale_bout"
    assert me.refusal("move", **me.here(move="attack 6C", game="earlier")) == "stale_game"
    assert me.state == before
    first, _ = me.move("Attack ♣6")["game"]["last_moves"]
    assert first == {"number": 1, "seat": 0, "move": "attack 6C", "by": "player"}
    assert me.game["refusals"] == {"9S": "rank-not-on-table"}


def test_a_pass_is_refused_if_a_cover_came_after_what_its_sender_saw(tables):
    me = tables.practice(OPEN_HANDS["hands"])
    seen = me.move("attack 6C")["seq"] - 1  # the bot has covered since
    assert me.refusal("move", **me.here(move="pass", seq=seen)) == "stale_pass"
    assert me.move("pass", seq=me.seq)["game"]["last_bout"] == {
        "table": [["6C", "7C"]],
        "attacker": 0,
        "defender": 1,
        "taken": False,
    }


def test_a_set_position_can_come_with_moves_and_any_seat(tables):
    me = tables.practice(OPEN_HANDS["hands"], position={"moves": ["0 attack 6C"], "seat": 1})
    game = Game.from_position("classic", **OPEN_HANDS)
    game.play("attack 6C")
    assert me.seat == 1 and me.game["legal_moves"] == [str(move) for move in game.legal_moves()]
    assert me.game["commitment"] is None


@pytest.mark.parametrize(
    "change",
    [
        {"hands": ["6C", "6C"]},
        {"hands": ["6C", "7C", "8C"]},
        {"seat": 2},
        {"attacker": 9},
        {"trump": "purple"},
        {"moves": ["1 take"]},
        {"moves": ["nonsense"]},
        {"moves": ["0 attack 6C\0"]},
        {"hands": ["6C\0", "7C"]},
        {"talon": "\0"},
        {"trump": "H\0"},
        {"moves": ["7 pass"]},
        {"hands": ["6C", "7C"], "moves": ["0 attack 6C", "1 cover 6C with 7C"]},
    ],
)
def test_an_impossible_position_is_refused(tables, change):
    assert refusal_of(tables.room, tables.guest(), bots=["greedy"], position=OPEN_HANDS | change) == "bad_position"


@pytest.mark.parametrize("order", ["turns", "free"])
def test_no_pass_is_made_for_somebody_who_could_swap(tables, order):
    options = {"swap_trump": True, "throw_in_order": order}
    me = tables.practice(["7C 6H", "8C 9D"], options=options, position={"talon": "10S JS AH"}, auto_pass=True)
    me.move("attack 7C")
    assert me.game["legal_moves"] and me.game["table"] == [["7C", "8C"]]
    me.do("done", **me.here())
    assert tables.next_wait() == math.inf
    assert me.move("swap 6H")["game"]["trump_card"] == "6H"
    assert me.game["bout"] == 2


def test_a_bot_that_may_throw_in_at_any_time_swaps_only_in_its_turn(tables):
    options = {"swap_trump": True, "throw_in_order": "free"}
    me = tables.practice(["7C 9S", "8C 9D", "6H KD"], options=options, position={"talon": "10S JS AH"})
    me.move("attack 7C")
    assert me.game["table"] == [["7C", "8C"]]
    assert me.game["trump_card"] == "AH"
    me.move("pass")
    assert me.game["trump_card"] == "6H"


@pytest.mark.parametrize("after_a_bout", [False, True])
def test_epaulettes_go_to_the_durak_when_the_game_ends_in_mid_bout(tables, after_a_bout):
    position = {"hands": ["6C 6D", "7S 8S 9S"], "talon": "", "trump": "H", "attacker": 0}
    if after_a_bout:
        moves = ["1 attack JS", "0 cover JS with AS", "1 pass"]
        position |= {"hands": ["6C 6D AS", "7S 8S 9S JS"], "attacker": 1, "moves": moves}
    host, options = tables.guest(), {"lead": "rank", "last_defence": False}
    me = tables.join(tables.room(host, options=options, bots=["greedy"], position=position), host)
    me.move("attack 6C 6D")
    assert me.game["result"]["epaulettes"] == 2 and [seat["epaulettes"] for seat in me.room["seats"]] == [0, 2]


def test_the_next_deal_can_be_led_at_the_durak(tables):
    people = tables.table(3, options={"next_lead": "right-of-dealer"})
    play_on(people)
    while not (losers := people[0].game["result"]["losers"]):
        people[0].do("rematch")
        play_on(people)
    game = people[0].do("rematch")["game"]
    assert [game["dealer"]] == [game["defender"]] == losers


def test_only_a_room_that_asks_to_be_a_lesson_is_one(tables):
    hands, position = ["6S 8D 9C 10C 10D 6H", "7S 7D 7C 8S 9S JS"], {"talon": "6C AD QS KS 8C 7H"}
    assert tables.practice(hands, position=position).room["purpose"] == "position"
    assert tables.practice(hands, position=position, lesson=True).room["purpose"] == "lesson"
