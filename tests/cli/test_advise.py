import json
import shlex

import pytest
from typer.testing import CliRunner

from durak.cli import app

POSITION = "--hand-sizes 5,4 --talon-size 10 --attacker 1 --seed 1 --effort 0.02"
CLEAN = "--hand '7C 9H 10D KS KC' --trump H --trump-card 6H --table '6C/8C 8D' --known 1=AS --discards 'QC QD'"


def advise(flags):
    return CliRunner().invoke(app, ["advise", *shlex.split(flags)])


def test_it_shows_the_position_and_its_moves():
    moves = json.loads(advise(f"{POSITION} {CLEAN} --json").stdout)["moves"]
    assert {each["move"] for each in moves} == {"cover 8D with 10D", "cover 8D with 9H", "take"}
    text = advise(f"{POSITION} {CLEAN}").stdout
    assert "AS ? ? ?" in text and "Table: 6C/8C 8D" in text
    assert [line.split("%")[0].split()[:-1] for line in text.splitlines()[-3:]] == [m["move"].split() for m in moves]


@pytest.mark.parametrize(
    "typed",
    [
        "--hand 7c,9h,td,ks,kc --trump-card 6h --table 6c/8c --table 8d/ --known '1: as' --discards qc --discards qd",
        "--hand '7♣️ ♥9 10б Кп Кт' --trump ч --trump-card 6ч --table '6 ♣ / 8 ♣, 8♦' --known 1=Тп --discards 'Дт Дб'",
    ],
)
def test_cards_may_be_typed_as_people_type_them(typed):
    assert advise(f"{POSITION} {typed}").stdout == advise(f"{POSITION} {CLEAN}").stdout != ""


def test_it_says_what_is_proved_and_when_there_is_no_move():
    endgame = "--hand '6C AS' --trump S --hand-sizes '2 1' --talon-size 0 --known 1=7C --attacker"
    assert "100.0%  proved win" in advise(f"{endgame} 0").stdout
    assert "it is the turn of seat 1" in advise(f"{endgame} 1").stdout


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--discards 7C", "7C is listed twice"),
        ("--table 9C/7D", "7D does not beat 9C"),
        ("--table 9C/10C/JC", "one cover at most"),
        ("--hand-sizes 5,3", "Seat 1 has too few cards"),
        ("--shown 6H", "6H can't have been shown"),
        ("--known AS", "--known takes a seat and its cards"),
        ("--hand-sizes three", "--hand-sizes takes numbers"),
        ("--hand 1Z", "'1Z' is not a card"),
        ("--effort -1", "The effort must be a number above 0"),
    ],
)
def test_what_is_wrong_is_named(flags, message):
    run = advise(f"{POSITION} {CLEAN} {flags}")
    assert run.exit_code == 2 and message in run.stderr
