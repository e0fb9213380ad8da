"""Positions with the right answers, and whole games with every legal move at every step."""

import gzip
import json
import tomllib
from pathlib import Path

import pytest

from durak import Game, IllegalMove, Rules

DATA = Path(__file__).parent / "data"
CASES = [case for path in sorted(DATA.glob("*.toml")) for case in tomllib.loads(path.read_text("utf-8"))["case"]]


def start(case):
    rules = Rules.preset(case["preset"], **case.get("options", {}))
    return Game.from_position(rules, **{key: case[key] for key in ("hands", "talon", "trump", "attacker")})


def check_ending(game, case):
    for key, wanted in case["then"].items():
        if key == "hands":
            assert [sorted(map(str, hand)) for hand in game.hands] == [sorted(h.split()) for h in wanted], case["name"]
        elif key in ("losers", "out"):
            assert list(getattr(game.result, key)) == wanted, case["name"]
        elif key == "caught":
            assert list(game.caught) == wanted, case["name"]
        elif key == "epaulettes":
            assert game.result.epaulettes == wanted, case["name"]
        else:
            assert getattr(game, key) == wanted, case["name"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    game = start(case)
    for step in case["steps"]:
        seat, move = step.split(" ", 1)
        if move.startswith("! "):
            with pytest.raises(IllegalMove):
                game.play(move.removeprefix("! "), int(seat))
        else:
            game.play(move, int(seat))
    check_ending(game, case)


@pytest.mark.parametrize(("name", "count"), [("traces", 400), ("more-traces", 400), ("cheating-traces", 200)])
def test_every_seat_has_the_traced_moves_at_every_step(name, count):
    with gzip.open(DATA / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
        traces = [json.loads(line) for line in lines]
    assert len(traces) == count
    for trace in traces:
        game = start(trace)
        for number, step in enumerate(trace["steps"]):
            where = f"{trace['name']}, step {number}"
            assert game.turn == step["turn"], where
            for seat in range(len(trace["hands"])):
                assert sorted(map(str, game.legal_moves(seat))) == sorted(step["legal"].get(str(seat), [])), where
                cheating = step.get("cheating", {}).get(str(seat), [])
                assert sorted(map(str, game.cheating_moves(seat))) == sorted(cheating), where
            game.play(step["move"], step["seat"])
        check_ending(game, trace)
