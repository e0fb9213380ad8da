"""A failure here means that a promise is broken. Mend the code: the data of a release is never written again."""

import json
import pickle

import pytest

from durak import Game, bots, records
from tests.compatibility.golden import KINDS, TABLES, outcome, played


@pytest.fixture
def values(release):
    return json.loads((release / "golden.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("kind", KINDS)
def test_seeded_results_are_those_of_the_release(values, kind):
    for table, (rules, players) in TABLES.items():
        assert KINDS[kind](rules, players) == values[f"{kind}, {table}"], table


@pytest.mark.parametrize("table", TABLES)
def test_a_released_record_opens_whole(values, table):
    saved = values[f"record, {table}"]
    record = records.loads(saved["text"])
    assert outcome(record.game()) == saved["result"]
    assert records.dumps(record.game(), players=record.players, salt=record.salt) == saved["text"]


@pytest.mark.parametrize("table", TABLES)
def test_a_pickled_game_opens_and_plays_on(release, values, table):
    """A pickle names modules, classes and private fields, so moving or renaming those can fail this."""
    middle, view, finished = pickle.loads((release / "games.pickle").read_bytes())[table]
    fresh = played(Game(*TABLES[table], seed=11), bots.create("greedy"), moves=len(middle.history))
    assert view == middle.view(middle.turn) == fresh.view(fresh.turn)
    assert records.dumps(middle) == records.dumps(fresh)
    assert middle.rewound().view(0) == fresh.rewound().view(0)
    assert played(middle, bots.create("greedy")).view(0) == finished.view(0)
    assert outcome(finished) == values[f"greedy, {table}"]["result"]
