"""Cards and moves as people type them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak import Card, Move, Suit
from durak.game.cards import CARDS, parse_cards
from tests.game.playing import text


@pytest.mark.parametrize(
    ("card", "spellings"),
    [
        ("6S", ["6s", " 6S, ", "6♠", "♠6", "6♤", "♤6", "6 ♠", "♠ 6", "6♠\ufe0f", "♠\ufe0f6", "6♠\ufe0e", "\ufeff6S"]),
        ("10H", ["10h", "Th", "tH", "T♥", "♡10", "10❤\ufe0f", "♥\ufe0f10"]),
        ("JS", ["js", "В♠", "в♠", "♠В"]),
        ("QD", ["qd", "Д♦", "д♢"]),
        ("KC", ["kc", "К♣", "к♧"]),
        ("AS", ["as", "Т♠", "т♠", "♠Т"]),
    ],
)
def test_a_card_is_read_as_typed(card, spellings):
    assert {str(Card.parse(spelling)) for spelling in spellings} == {card}


def test_latin_t_is_the_ten_and_cyrillic_te_is_the_ace():
    assert Card.parse("\N{LATIN CAPITAL LETTER T}♠").rank == 10
    assert Card.parse("\N{CYRILLIC CAPITAL LETTER TE}♠").rank == 14


@pytest.mark.parametrize("typed", ["6S 7H", "6s,7h", " 6S ,,\t7H\n", "6♠7♥", "♠6♥7", "♠6 7♥", "6♠ ♥7", "6S\u00a07H"])
def test_cards_are_separated_as_typed(typed):
    assert text(parse_cards(typed)) == "6S 7H"


def test_every_card_reads_back_from_its_text_and_sorts_by_rank_then_suit():
    assert [Card.parse(str(card)) for card in CARDS] == list(CARDS) == sorted(set(CARDS))
    assert text(CARDS[:5]) == "2C 2D 2H 2S 3C"
    assert (str(Suit.HEARTS), f"{Suit.HEARTS}") == ("H", "H")


@pytest.mark.parametrize("typed", ["", "6", "S", "1S", "11S", "06S", "6X", "S6", "♠", "♠100", "6SS", "6S 7S", "six"])
def test_what_is_not_one_card_is_quoted(typed):
    with pytest.raises(ValueError, match=repr(typed)):
        Card.parse(typed)


@pytest.mark.parametrize(("rank", "suit"), [(1, "S"), (15, "S"), ("6", "S"), (6.0, "S"), ([6], "S"), (6, "X"), (6, 0)])
def test_a_card_needs_a_real_rank_and_suit(rank, suit):
    with pytest.raises(ValueError, match="rank from 2 to 14"):
        Card(rank, suit)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("ATTACK 9h, 4d 9c,4c", "attack 4C 4D 9C 9H"),
        ("attack Т♠ T♠ 2♠", "attack 2S 10S AS"),
        ("  Cover  6♠\ufe0f,  WITH ♠9 ", "cover 6S with 9S"),
        ("transfer 6h", "transfer 6H"),
        (" Take, ", "take"),
        ("PASS\n", "pass"),
    ],
)
def test_a_move_is_read_as_typed_and_written_in_one_way(typed, move):
    assert str(Move.parse(typed)) == move
    assert {Move.parse(typed), Move.parse(move), eval(repr(Move.parse(typed)))} == {Move.parse(move)}


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("", "''"),
        ("atack 6S", "'atack'"),
        ("6S", "'6S'"),
        ("attack", "'attack' names no card"),
        ("attack 6S 7X 8S", "'7X'"),
        ("attack 6S and 6H", "'and'"),
        ("take 6S", "'6S'"),
        ("cover 6S", "'cover 6S'"),
        ("cover 6S 9S", "'cover 6S 9S'"),
        ("cover 6S with 9Z", "'9Z'"),
        ("cover 6S 6H with 9S 9H", "A cover is written like"),
        (None, "not as None"),
        (b"take", "not as b'take'"),
    ],
)
def test_a_move_that_cannot_be_read_is_no_illegal_move_and_its_fault_is_quoted(typed, fault):
    with pytest.raises(ValueError, match=fault) as caught:
        Move.parse(typed)
    assert type(caught.value) is ValueError


def test_a_move_tells_its_parts():
    cover, lead = Move.parse("cover 2C with AS"), Move.parse("attack 9H 9C")
    assert (cover.kind, str(cover.target), text(cover.cards)) == ("cover", "2C", "AS")
    assert (lead.kind, lead.target, text(lead.cards)) == ("attack", None, "9C 9H")


@pytest.mark.parametrize("argument", ["take", 3, None])
def test_calling_move_itself_points_to_parse(argument):
    with pytest.raises(ValueError, match=r"Move\.parse"):
        Move(argument)


PIECES = [
    "attack ",
    "cover ",
    " with ",
    "take",
    "6",
    "10",
    "T",
    "Т",
    "s",
    "♠",
    "\ufe0f",
    " ",
    ",",
    "\x1b[2J",
    "x" * 500,
]


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2)).map("".join))
def test_any_text_gives_a_move_or_a_short_printable_error(typed):
    try:
        move = Move.parse(typed)
    except ValueError as error:
        assert len(str(error)) < 150
        assert str(error).isprintable()
    else:
        assert Move.parse(str(move)) == move
