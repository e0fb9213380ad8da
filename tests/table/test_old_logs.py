"""A game is judged for ever as it was when it was dealt."""

import json

import pytest

from durak.table.old_logs import FIRST_LESSON, read_entry

SETTINGS = {"preset": "classic", "seats": 2, "private": False, "turn_seconds": 20}
SEATED = [{"type": "sat", "seat": seat, "player": name} for seat, name in enumerate(["anna", "clara"])]


def dealt(hand="6C 9S", talon="", **fields):
    position = {"hands": [hand, "7C 8C"], "talon": talon, "trump": "H", "attacker": 0}
    cards = {"type": "layout", "position": position}
    return {"type": "dealt", "game": "old", "preset": "classic", "options": {}, "cards": cards, **fields}


def entry(*events):
    return json.dumps({"at": 1000, "events": [{"type": "opened", "settings": SETTINGS, "host": "anna"}, *events]})


@pytest.mark.parametrize(("fields", "losers"), [({"first_release": False}, [0, 1]), ({"version": 3}, [1])])
def test_a_duel_keeps_the_over_half_rule_of_its_day(tables, fields, losers):
    tables.logs["OLD"] = [entry(*SEATED, dealt(**fields))]
    tables.restart("OLD")
    _, clara = tables.join("OLD", "anna"), tables.join("OLD", "clara")
    tables.advance(20)
    assert clara.do("resign")["game"]["result"]["losers"] == losers


@pytest.mark.parametrize(
    ("events", "purpose"),
    [
        (SEATED, "friends"),
        ([SEATED[0], {"type": "bot_sat", "seat": 1, "bot": "greedy"}], "practice"),
        ([*SEATED, dealt()], "position"),
        ([*SEATED, dealt(*FIRST_LESSON)], "lesson"),
    ],
)
def test_a_room_that_was_opened_with_no_purpose_is_given_one(events, purpose):
    assert read_entry(entry(*events)).events[0].purpose == purpose
