import json
from pathlib import Path

import pytest

from durak import records
from durak.game.rules import house_rules
from durak.protocol.errors import Refused
from tests.game.playing import random_game
from tests.offline.calling import QUICK, Tab

FIRST_FORMAT = Path(__file__).parent / "data/saved-1.json"


def set_position(*hands, attacker=0, moves=(), **room):
    position = {"hands": hands, "talon": "", "trump": "H", "attacker": attacker, "moves": moves}
    return QUICK | {"seats": len(hands), "bots": ["greedy"] * (len(hands) - 1), "position": position, **room}


def refusal(action, *arguments, **keywords):
    with pytest.raises(Refused) as raised:
        action(*arguments, **keywords)
    return raised.value.code


@pytest.mark.parametrize("seed", range(8))
def test_a_game_under_any_house_rules_ends_in_one_record_and_no_xp(seed):
    example = random_game(seed)
    rules, seats = example.rules, min(len(example.hands), 4)
    levels = ["novice", "casual", "expert"][: seats - 1]
    tab = Tab(QUICK | {"preset": rules.name, "options": house_rules(rules), "seats": seats, "bots": levels})
    tab.play()
    [finished] = tab.finished
    record = records.loads(finished["record"])
    assert (record.game().rules, record.players[0]) == (rules, "Anna")
    assert list(record.game().result.losers) == finished["losers"] == tab.game["result"]["losers"]
    assert tab.game["result"]["reward"] is None


def test_a_bot_waits_as_long_as_on_a_server_and_its_cards_are_not_shown():
    tab = Tab(set_position("7C 8C", "6C AS", attacker=1))
    tab.wait()
    assert tab.now == pytest.approx(1002.2)
    assert tab.game["table"] and "AS" not in json.dumps(tab.state)


@pytest.mark.parametrize("days", [400, -3])
def test_a_saved_game_goes_on_where_it_stopped_whatever_the_clock_says(days):
    first = Tab(QUICK | {"bots": ["novice"]}, now=1.8e9)
    first.play(moves=4)
    second = Tab(stored=first.saved, now=(opened_at := first.now + days * 86400))
    assert second.game == first.game
    second.wait()
    assert second.now < opened_at + 60
    second.play()
    assert len(second.finished) == 1


def test_a_bot_that_thinks_for_ten_seconds_on_a_slow_phone_still_moves():
    position = {"hands": ["6C 9D", "7C 8C"], "talon": "", "trump": "H", "attacker": 0}
    tab = Tab(QUICK | {"position": position})
    tab.move("attack 6C")
    for _ in range(5):
        thinks = tab.next_tick == tab.now
        if tab.next_tick is not None:
            tab.tick()
        tab.now += 10 * thinks
    assert tab.game["table"] != [["6C", None]]


def test_a_game_saved_in_the_first_format_opens_whole_and_can_be_finished():
    tab = Tab(stored=FIRST_FORMAT.read_text(encoding="utf-8"))
    assert " ".join(tab.game["hand"]) == "6D 7C QH AH"
    assert (tab.game["bout"], tab.state["room"]["games"]) == (2, 1)
    tab.play()
    assert tab.state["room"]["games"] == 2


def test_a_saved_game_that_cannot_be_opened_says_why():
    saved = json.loads(Tab(QUICK).saved)
    illegal = {"at": 1, "events": [{"type": "moved", "seat": 0, "move": "take", "by": "player"}]}
    assert refusal(Tab, stored=json.dumps({"format": 3, "anything": "else"})) == "saved_by_newer"
    for damaged in ("", "[]", json.dumps(saved | {"log": []}), json.dumps(saved | {"log": [*saved["log"], illegal]})):
        assert refusal(Tab, stored=damaged) == "saved_damaged"


def test_a_refused_move_changes_nothing():
    tab = Tab(set_position("7C 8C", "6C AS"))
    assert refusal(tab.move, "attack AS") == "not-in-hand"
    assert refusal(tab.move, "dance") == "bad_move"
    tab.move("attack 7C")
    assert Tab(stored=tab.saved).game["hand"] == ["8C"]


def test_what_needs_a_server_is_refused():
    assert refusal(Tab, QUICK | {"bots": ["master"]}) == "unknown_bot"
    assert refusal(Tab, QUICK | {"start": False}) == "seats_empty"
    assert refusal(Tab(QUICK).send, "reopen") == "fixed_table"


def test_the_hint_finds_the_only_winning_move():
    tab = Tab(set_position("6C AH", "7C 8D"))
    tab.send("hint")
    assert tab.game["hint"] == "attack AH"


def test_passes_are_made_automatically_if_the_player_wishes():
    order = set_position("6C 9D", "7C 8S 9S", moves=["0 attack 6C", "1 cover 6C with 7C"])
    for auto_pass, bout in ((False, 1), (True, 2)):
        tab = Tab(order, auto_pass=auto_pass)
        tab.wait()
        assert tab.game["bout"] == bout


def test_a_pass_ahead_of_the_turn_is_made_when_the_turn_comes():
    moves = ["1 attack 6C", "2 cover 6C with 7C"]
    options = {"throw_in_order": "turns"}
    tab = Tab(set_position("9D AC", "6C KS", "7C 8S 9S", attacker=1, moves=moves, options=options))
    tab.move("pass")
    assert tab.game["passed_ahead"]
    tab.wait()
    assert tab.game["bout"] == 2


def test_a_bot_calls_a_false_card_even_if_the_app_was_closed_meanwhile():
    tab = Tab(set_position("6C KD 9S", "7C 8C AD", bots=["expert"], options={"cheating": True}))
    tab.move("attack 6C")
    tab.wait()
    tab.move("attack KD")
    again = Tab(stored=tab.saved, now=tab.now + 3600)
    again.wait()
    assert again.game["caught"] == [0] and "KD" in again.game["hand"]
    again.play()
    assert again.game["result"]["false_moves"][0] == {"number": 3, "seat": 0, "move": "attack KD", "fate": "caught"}
    assert records.loads(again.finished[0]["record"]).game().catches
