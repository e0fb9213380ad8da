import dataclasses
import json
import re

import pytest

from durak import Game, View
from tests.game.playing import position, random_game, random_play, seats


@pytest.mark.parametrize("seed", range(40))
def test_a_view_survives_json(seed):
    for game in random_play(random_game(seed), seed):
        if game.result or (len(game.history) % 10 == 0 and len(game.history) < 200):
            view = game.view([None, *seats(game)][len(game.history) // 10 % 3])
            data = view.to_dict()
            assert json.loads(json.dumps(data)) == data
            read = View.from_dict(data)
            assert (read, read.rules.name, read.to_dict()) == (view, view.rules.name, data)


def test_every_field_of_a_view_is_in_its_data():
    view = position("6C 9H", "7C JD", moves="0 attack 6C").view(1)
    assert {name for name in dataclasses.asdict(view) if not name.startswith("_")} < set(view.to_dict())


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"hand": ["6X"]}, "hand can't be .* '6X' is not a card"),
        ({"hand": None}, "hand can't be None"),
        ({"turn": 2}, "turn can't be 2"),
        ({"taking": "no"}, "taking can't be 'no'"),
        ({"history": [[0]]}, "history can't be"),
        ({"rules": {"deck": 5}}, "5 is not a valid value of deck"),
        ({"rules": {"jokers": True}}, "the rule 'jokers', which this pydurak does not know. Upgrade"),
        ({"known": []}, "known cards for 0"),
        ({"last_bout": {}}, "last_bout can't be"),
        ({"bookkeeping": []}, "bookkeeping can't be"),
    ],
)
def test_bad_data_names_its_key(changes, message):
    with pytest.raises(ValueError, match=message):
        View.from_dict(Game(seed=1).view(0).to_dict() | changes)


def test_in_a_notebook_a_game_shows_every_hand_and_a_view_only_what_it_knows():
    def faces(thing):
        return re.findall(r'title="(\w+)"', thing._repr_html_())

    game = position("6C 9H", "7D JD", talon="AC AD AS", moves="0 attack 6C")
    assert faces(game) == ["9H", "7D", "JD", "6C", "hidden", "AS"]
    assert faces(game.view(0)) == ["9H", "hidden", "hidden", "6C", "hidden", "AS"]
    assert game.view(0).sample(1).view(0)._repr_html_() == game.view(0)._repr_html_()
