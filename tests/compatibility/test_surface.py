import json

import pytest

from tests.compatibility.surface import REQUIRED, breaks, describe


def test_every_released_name_argument_and_flag_is_still_there(release):
    released = json.loads((release / "surface.json").read_text(encoding="utf-8"))
    assert list(breaks(released, describe())) == []


MOVE, SEAT = ["move", "POSITIONAL_OR_KEYWORD", REQUIRED], ["seat", "POSITIONAL_OR_KEYWORD", "None"]


@pytest.mark.parametrize(
    ("present", "fault"),
    [
        ({}, "play is gone"),
        ({"play": None}, "play can't be called"),
        ({"play": [MOVE]}, "play: seat is gone"),
        ({"play": [SEAT, MOVE]}, "play: move has moved"),
        (
            {"play": [MOVE, ["seat", "KEYWORD_ONLY", "None"]]},
            "play: seat was POSITIONAL_OR_KEYWORD and is KEYWORD_ONLY",
        ),
        ({"play": [MOVE, ["seat", "POSITIONAL_OR_KEYWORD", "0"]]}, "play: the default of seat was None and is 0"),
        ({"play": [MOVE, SEAT, ["by", "KEYWORD_ONLY", REQUIRED]]}, "play: by is new and required"),
        ({"play": [MOVE, SEAT, ["by", "KEYWORD_ONLY", "None"]], "undo": []}, None),
    ],
)
def test_a_break_is_caught_and_an_addition_is_not(present, fault):
    assert next(breaks({"play": [MOVE, SEAT]}, present), None) == fault
