"""A table with cheating: what it shows, how long it waits, and what its bots call."""

import json
from random import Random

import pytest

from durak import bots
from durak.table import events as e
from tests.table.tables import RATED, play_on
from tests.table.test_pacing import next_move

CHEATING = {"options": {"cheating": True}}


def test_a_false_card_shows_to_nobody_until_it_is_called(tables):
    seen = []
    for card in "7C", "7D":
        attacker, defender = tables.among_people(["6C 9S KD", f"{card} 8S AS"], **CHEATING)
        watcher = tables.join(attacker.code)
        attacker.move("attack 6C")
        assert "cover 6C with 8S" in defender.game["cheating_moves"] and "cheating_moves" not in watcher.game
        defender.move(f"cover 6C with {card}")
        seen.append(json.dumps([attacker.game, watcher.game]).replace(card, "?"))
    assert seen[0] == seen[1] and "catch 7D" in attacker.game["cheating_moves"]
    game = attacker.move("catch 7D")["game"]
    assert (game["table"], game["turn"], game["caught"]) == ([["6C", None]], 1, [1])
    assert watcher.game["last_catch"] == {"number": 3, "seat": 0, "card": "7D", "laid_by": 1, "right": True}
    assert defender.refusal("move", **defender.here(move="cover 6C with 8S")) == "already-caught"


def test_a_move_that_is_meant_honestly_never_goes_in_as_a_false_one(tables):
    attacker, defender = tables.among_people(["6C 9S", "7D 8C"], **CHEATING)
    attacker.move("attack 6C", honest=True)
    assert defender.refusal("move", **defender.here(move="cover 6C with 7D", honest=True)) == "cover-wrong-suit"
    defender.move("cover 6C with 8C", honest=True)
    assert attacker.move("catch 8C", honest=True)["game"]["mistaken"] == [0]


def test_the_result_says_who_got_away_with_what(tables):
    attacker, defender = tables.among_people(["6C 9S KD", "7D 8S AS"], **CHEATING)
    attacker.move("attack 6C")
    defender.move("cover 6C with 7D")
    attacker.move("attack KD")
    defender.move("catch KD")
    attacker.move("pass")
    tables.restart(attacker.code)
    assert attacker.game["bout"] == 2 and attacker.game["result"] is None
    assert attacker.do("resign")["game"]["result"]["false_moves"] == [
        {"number": 2, "seat": 1, "move": "cover 6C with 7D", "fate": "stood"},
        {"number": 3, "seat": 0, "move": "attack KD", "fate": "caught"},
    ]
    assert "cheating_moves" not in attacker.game


def test_a_wrong_call_winds_no_clock_back_and_is_no_decision(paced):
    attacker, defender = paced.among_people(["6C 9S", "7C 8C"], turn_seconds=20, **CHEATING)
    attacker.move("attack 6C")
    defender.move("cover 6C with 7C")
    decisions = attacker.game["standing"]["decisions"]
    paced.advance(5)
    game = attacker.move("catch 7C")["game"]
    assert (game["clock"]["remaining_ms"], game["standing"]["decisions"]) == (15_000, decisions)
    assert not game["last_catch"]["right"]


@pytest.mark.parametrize("card", ["7C", "7D"])
@pytest.mark.parametrize("how", ["auto_pass", "done", "ahead", "clock"])
def test_every_pass_that_is_made_for_a_player_leaves_time_to_look(paced, card, how):
    clock = {"turn_seconds": 1} if how == "clock" else {}
    first, defender, second = paced.among_people(["6C 9S", f"{card} 8C AC", "AS AD"], **CHEATING, **clock)
    first.move("attack 6C")
    defender.move(f"cover 6C with {card}")
    if how == "ahead":
        second.move("pass")
    elif how != "clock":
        second.do(how, **second.here(on=True))
    first.move("pass")
    wait, move = next_move(first)
    assert 3 <= wait <= 3.5 and move == "2 pass" and first.game["bout"] == 2


@pytest.mark.parametrize("card", ["6D", "9S"])
def test_a_bots_last_look_ends_three_seconds_after_the_last_card(paced, card):
    me = paced.practice([f"6C {card} KS", "7S 8D QD", "AS AD"], **CHEATING)
    me.move("attack 6C")
    assert next_move(me) == (1.0, "1 take")
    me.move(f"attack {card}")
    me.move("pass")
    assert [next_move(me) for _ in range(2)] == [(1.0, "2 pass"), (2.0, "1 pass")]


def test_a_bots_move_waits_if_it_would_end_the_bout(paced):
    me = paced.practice(["6C KS", "7C 8D QD", "AS AD"], **CHEATING)
    me.move("attack 6C")
    next_move(me)
    me.move("pass")
    assert next_move(me) == (3.0, "2 pass") and me.game["bout"] == 2


def in_the_last_look(tables, **fields):
    """The attacker has thrown a false card after the defender's take."""
    attacker, defender = tables.among_people(["6C 9S KD", "7D 8D AS"], **CHEATING, **fields)
    attacker.move("attack 6C")
    defender.move("take")
    attacker.move("attack 9S")
    tables.advance(0.5)
    attacker.move("pass")
    assert (defender.game["last_look"], defender.game["turn"], defender.game["legal_moves"]) == (True, 1, ["pass"])
    return attacker, defender


def test_the_last_look_passes_by_itself_and_is_no_decision_or_time_out(tables):
    _, defender = in_the_last_look(tables, turn_seconds=1)
    standing = defender.game["standing"]
    assert not defender.game["clock"]["running"]
    assert next_move(defender) == (3.0, "1 pass")
    assert defender.game["standing"] == standing and defender.model.deal.clock_moves == []


@pytest.mark.parametrize("stop", ["pause", "crash"])
def test_the_last_look_begins_anew_after_a_stop(tables, stop):
    attacker, defender = in_the_last_look(tables)
    tables.advance(2.9)
    if stop == "pause":
        attacker.do("pause")
        tables.advance(30)
        attacker.do("pause", on=False)
    else:
        tables.now += 30
        tables.restart(attacker.code)
        tables.commit(attacker.code, [e.Interrupted()])
    assert tables.next_wait() == pytest.approx(3)
    assert defender.move("catch 9S")["game"]["caught"] == [0]


@pytest.mark.parametrize("late", [False, True])
def test_a_call_that_races_the_end_of_the_bout_has_one_outcome(tables, late):
    attacker, defender = in_the_last_look(tables)
    call = defender.here(move="catch 9S")
    tables.advance(3 if late else 2.99)
    if late:
        assert defender.refusal("move", **call) == "stale_bout"
    else:
        defender.do("move", **call)
    tables.advance(10)
    assert [(each.game["bout"], "caught" in each.game) for each in (attacker, defender)] == [(1 + late, not late)] * 2


def test_a_pass_from_before_a_catch_is_refused(tables):
    first, defender, second = tables.among_people(["6C 9S KD", "7D 8D AS", "AC AD"], preset="transfer", **CHEATING)
    first.move("attack 6C")
    defender.move("take")
    first.move("attack 9S")
    seen = second.seq
    defender.move("catch 9S")
    assert second.refusal("move", **second.here(move="pass", seq=seen)) == "stale_pass"


def test_a_cheat_who_leaves_with_the_last_card_down_is_a_leaver_once_caught(tables):
    attacker, cheat, third = tables.among_people(["6C 9S", "7D", "AC AD"], **CHEATING)
    attacker.move("attack 6C")
    cheat.move("cover 6C with 7D")
    cheat.do("leave")
    attacker.move("catch 7D")
    play_on([attacker, third])
    assert attacker.game["result"]["left"] == [1]


@pytest.mark.parametrize(("bot", "calls"), [("master", True), ("greedy", False), ("sampler", False)])
def test_a_bot_calls_a_glaring_card_after_a_human_delay(paced, bot, calls):
    me = paced.practice(["6C KD 9S", "7C 8C AD"], bot, **CHEATING)
    me.move("attack 6C")
    next_move(me)
    me.move("attack KD")
    wait, move = next_move(me)
    assert (move == "1 catch KD" and 0.9 <= wait <= 1.8) if calls else (wait, move) == (1.0, "1 cover KD with AD")


def test_a_bot_that_is_not_asked_to_move_calls_too(paced):
    me = paced.practice(["AC 9S", "6D 8S KS", "AS AD"], "master", position={"seat": 1}, **CHEATING)
    next_move(me)
    me.move(f"cover {me.game['table'][0][0]} with 6D")
    paced.advance(1.8)
    assert me.game["caught"] == [1]


def test_a_stand_in_is_offered_no_false_move(tables):
    attacker, defender = tables.among_people(["6C 9S", "7S 8S"], **CHEATING)
    defender.is_stood_in_for()
    runner = tables.runners[attacker.code]
    runner.apply([e.Moved(0, "attack 6C", "player")], tables.now)
    runner.plan(tables.now)
    (question,) = runner.questions
    assert attacker.model.deal.game.cheating_moves(1) and not question.view.cheating_moves


def test_such_a_game_is_unrated(tables):
    host, _ = tables.table(2, **RATED, **CHEATING)
    assert not host.room["rated"] and not host.game["rated"]


@pytest.mark.parametrize(("preset", "seats"), [("classic", 3), ("transfer", 4), ("durok", 5)])
def test_whatever_is_laid_and_called_no_bout_ends_by_itself_before_the_look(paced, preset, seats):
    random, novice = Random(seats), bots.create("novice", seed=seats)
    paced.choose = novice.choose
    (me,) = paced.table(1, preset=preset, seats=seats, bots=["novice"] * (seats - 1), **CHEATING)
    me.do("auto_pass", on=True)
    deal, laid_at = me.model.deal, 0
    while not deal.outcome:
        bout, moves = deal.board.bout, deal.moves
        choices = me.game["legal_moves"] * 8 + me.game.get("cheating_moves", [])
        if choices and (paced.next_wait() > 60 or random.random() < 0.1):
            me.move(random.choice(choices))
        else:
            paced.advance(paced.next_wait())
            assert deal.board.bout == bout or paced.now - laid_at > 2.999
        if any(move.cards for _, move in deal.game.history[moves:]):
            laid_at = paced.now
    result = me.game["result"]
    paced.restart(me.code)
    assert me.game["result"] == result
