import json
import math
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest
from typer.testing import CliRunner

from durak import arena, records
from durak.arena.ratings import Pairing, joint_ratings
from durak.cli import app
from tests.arena.contestants import First, Last, Seeded


def test_three_bots_give_a_cross_table_and_ratings_in_the_order_of_strength():
    command = ["arena", "random", "greedy", "novice", "--games", "60", "--seed", "1", "--jobs", "1"]
    facts = json.loads(CliRunner().invoke(app, [*command, "--json"]).stdout)
    table, elos = facts["cross_table"], [rating["elo"] for rating in facts["ratings"]]
    assert (facts["games"], facts["complete"], table[0][0]) == (180, True, None)
    assert [table[a][b] for a, b in combinations(range(3), 2)] == [match["score"] for match in facts["matches"]]
    assert table[1][0] == pytest.approx(1 - table[0][1])
    assert elos[1] > elos[2] > elos[0]
    assert sum(elos) == pytest.approx(0, abs=1e-6)
    rows = [line.split() for line in CliRunner().invoke(app, command).stdout.splitlines()[3:6]]
    assert [row[1] for row in rows] == ["greedy", "novice", "random"]
    assert rows[0][4:7] == ["-", f"{table[1][2]:.3f}", f"{table[1][0]:.3f}"]


def test_a_match_of_a_round_robin_can_be_played_again_by_itself():
    match = arena.run(["random", "greedy", Seeded], games=20, seed=1, jobs=2).to_dict()["matches"][1]
    alone = arena.run(["random", Seeded], games=20, seed=match["seed"]).to_dict()
    assert alone | {"time": None} == match | {"time": None}


def test_at_a_larger_table_each_bot_is_once_the_one_and_once_the_field():
    matches = arena.run(["random", "greedy", "novice"], players=3, games=3).to_dict()["matches"]
    assert len({(match["a"], match["b"]) for match in matches}) == 6


def test_ratings_stay_finite_after_a_whitewash():
    facts = arena.run(["greedy", First(), Last], games=20, seed=1).to_dict()
    assert facts["cross_table"][2] == [0, 0, None]
    for rating in facts["ratings"]:
        assert -2000 < rating["elo_interval"][0] < rating["elo"] < rating["elo_interval"][1] < 2000
    ladder = joint_ratings(12, [Pairing(a, b, 1, 10**6) for a, b in combinations(range(12), 2)])
    assert sorted(ladder, reverse=True) == ladder
    assert all(math.isfinite(number) for rating in ladder for number in rating)


def test_a_ratings_interval_holds_the_truth_95_times_in_100():
    chance, truth, held = random.Random(1), [-250, -50, 100, 200], 0

    def pairing(a, b):
        expected = 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400))
        return Pairing(a, b, sum(chance.random() < expected for _ in range(100)) / 100, 100)

    for _ in range(250):
        ratings = joint_ratings(4, [pairing(*pair) for pair in combinations(range(4), 2)])
        held += sum(rating.low <= elo <= rating.high for rating, elo in zip(ratings, truth, strict=True))
    assert 930 <= held <= 975


@pytest.mark.parametrize("jobs", [1, 2])
def test_saved_games_are_the_games_that_were_counted(tmp_path, jobs):
    bots = {"../mine": "novice", "greedy": "greedy"}
    facts = arena.run(bots, games=20, seed=1, jobs=jobs, save=tmp_path / "games").to_dict()
    lost = [records.load(path) for path in tmp_path.glob("games/mine-greedy-*-lost.durak")]
    assert len(list(tmp_path.glob("games/*"))) == 20
    assert [record.players[record.game().result.losers[0]] for record in lost] == ["../mine"] * facts["losses"] != []


def test_saving_again_keeps_the_earlier_games(tmp_path):
    for _ in range(2):
        CliRunner().invoke(app, ["arena", "greedy", "greedy", "--games", "2", "--seed", "1", "--save", str(tmp_path)])
    assert len(list(tmp_path.iterdir())) == 4


def test_the_callers_random_numbers_are_left_alone():
    before = random.getstate()
    arena.run(["greedy", "greedy"], games=2)
    assert random.getstate() == before


class Unpicklable(First):
    def __init__(self):
        self.policy = lambda: None


@pytest.mark.parametrize(
    ("bots", "settings", "message"),
    [
        (["greedy"], {}, "2 to 64 bots, not 1"),
        ("greedy", {}, "are a list"),
        (["greedy", len], {}, "has no method choose"),
        (["greedy", "greedy"], {"games": 0}, "number of games"),
        (["greedy", "greedy"], {"jobs": 1.5}, "number of jobs"),
        (["greedy", "greedy"], {"seed": "x"}, "A seed is a whole number"),
        (["greedy", "greedy"], {"timeout": math.nan}, "number of seconds"),
        (["greedy", "greedy"], {"save": __file__}, "Can't save games in"),
        (["greedy", Unpicklable()], {"jobs": 2}, "can be pickled"),
    ],
)
def test_a_bad_argument_is_named(bots, settings, message):
    with pytest.raises(ValueError, match=message):
        arena.run(bots, **settings)


@pytest.mark.parametrize("jobs", [1, 2])
def test_matches_can_run_side_by_side_in_threads(jobs):
    def score(games, jobs=jobs):
        return arena.run(["novice", "greedy"], games=games, seed=1, jobs=jobs).score

    output = sys.stdout
    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(score, [4, 60])) == [score(4, 1), score(60, 1)]
    assert sys.stdout is output


def test_the_score_is_the_first_bots():
    match, three = (arena.run(bots, games=10, seed=1) for bots in (["novice", "random"], ["novice", "random", First]))
    assert match.score == match.to_dict()["score"]
    assert three.score == pytest.approx(sum(three.to_dict()["cross_table"][0][1:]) / 2)
