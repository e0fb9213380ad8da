import pickle
from datetime import UTC, date, datetime

import pytest

from durak import Game, records

GAME = Game(seed=1)


def test_metadata_comes_back_as_it_was_given():
    metadata = {"event": 'Кубок "весны"\n] = #', "Round No.": 3, "rated": True, "score": 0.5, "date": date(2026, 3, 8)}
    metadata["began"] = datetime(2026, 3, 8, 12, 30, tzinfo=UTC)
    metadata |= {"player ids": ["a1", ""], "bots": []}
    text = records.dumps(GAME, metadata=metadata)
    record = pickle.loads(pickle.dumps(records.loads(text)))
    assert (record.metadata, record.game().view(0)) == (metadata, GAME.view(0))


def test_a_record_without_metadata_has_an_empty_dict():
    assert records.dumps(GAME, metadata={}) == records.dumps(GAME)
    assert records.loads(records.dumps(GAME)).metadata == {}


def test_metadata_can_be_typed_as_a_section_with_curly_quotes():
    text = records.dumps(GAME) + "[metadata]\nEvent = “Spring cup”\ndate = 2026-03-08\n"
    assert records.loads(text).metadata == {"Event": "Spring cup", "date": date(2026, 3, 8)}


@pytest.mark.parametrize(
    "metadata",
    [
        "cup",
        {1: "cup"},
        {"a": [["cup"]]},
        {"a": [1] * 11},
        {"a": "x" * 1001},
        {"a": float("nan")},
        dict.fromkeys(map(str, range(51)), 1),
    ],
)
def test_what_could_not_be_read_back_is_not_written(metadata):
    with pytest.raises(ValueError, match="metadata"):
        records.dumps(GAME, metadata=metadata)


def test_bad_metadata_is_blamed_on_its_line():
    with pytest.raises(records.RecordError, match="'moves' must be a number") as error:
        records.loads("metadata = { moves = [[1]] }\n" + records.dumps(GAME))
    assert (error.value.code, error.value.line) == ("bad-value", 1)
