import pytest

from durak.protocol.errors import Refused
from durak.server.players.names import clean_name

BLANKS = [0x1D159, 0xFFFF, 0xFFFE, 0xFDD0, 0x10FFFF, 0xE000, 0x2065, 0xFFF0, 0xFFFC, 0xE0FFF, 0x13441, 0x2800, 0x034F]


@pytest.mark.parametrize("code", BLANKS, ids=hex)
def test_a_name_needs_something_that_is_drawn(code):
    for name in (chr(code), f"{chr(code)} \u200d{chr(code)}\ufe0f"):
        with pytest.raises(Refused):
            clean_name(name)


@pytest.mark.parametrize("name", ["7", "♠", "?", "\U0001fae9", "Ann \uf8ff", "𠮷"])
def test_one_visible_character_is_enough_even_an_emoji_that_python_has_not_heard_of(name):
    assert clean_name(name) == name
