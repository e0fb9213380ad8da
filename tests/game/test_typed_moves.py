import pickle

import pytest

from durak import Card, IllegalMove, Move, records
from durak.game import REFUSALS
from tests.game.playing import position, random_game, random_play, seats

LEADING = position("6S QH 10H KC AC QD", "7C 8D", trump="D")
DEFENDING = position("6S 6H 7C", "9S QH 6C 8D", trump="D", moves="0 attack 6S")
THROWING = position("6S 6H 7C", "9S QH 6C 8D", trump="D", moves="0 attack 6S, 1 cover 6S with 9S")
TWO_TO_COVER = position("6S 6H 7C", "9S 6C 8D", trump="D", lead="rank", moves="0 attack 6S 6H")
SHOWING = position("7S 8H 9H", "7D 6D 9C", trump="D", talon="AD", transfer=True, show_trump=True, swap_trump=True)
SHOWING.play("attack 7S")


@pytest.mark.parametrize(
    ("game", "texts", "move"),
    [
        (LEADING, "6S|6s|6♠️|6п|6П|6 пик|шестёрка пик|Хожу шестеркой пик!|six of spades|play 6S", "attack 6S"),
        (LEADING, "дама червей|Дч|червовая дама|queen of hearts|attack the Q of hearts", "attack QH"),
        (LEADING, "10ч|10 червей|десятка черви|TH", "attack 10H"),
        (LEADING, "Кк|кт|король крестей", "attack KC"),
        (LEADING, "Тт|туз треф", "attack AC"),
        (LEADING, "Дб|козырная дама|queen of trumps", "attack QD"),
        (DEFENDING, "9S|cover 9S|beat with 9s|бью 9п|крою девяткой пик|6S/9S|9S on 6S|9п на 6п", "cover 6S with 9S"),
        (DEFENDING, "беру|Беру.|взял|take|I take|pick up", "take"),
        (THROWING, "бито|Бито!|пас|отбой|pass|done", "pass"),
        (THROWING, "6ч|подкидываю 6ч|throw in 6H", "attack 6H"),
        (TWO_TO_COVER, "9S", "cover 6S with 9S"),
        (TWO_TO_COVER, "cover 6H|6H 8D", "cover 6H with 8D"),
        (SHOWING, "transfer|перевожу 7б", "transfer 7D"),
        (SHOWING, "show|показываю 7б|перевожу проездным", "show 7D"),
        (SHOWING, "swap|меняю|swap 6D", "swap 6D"),
    ],
)
def test_what_people_type_means_one_legal_move(game, texts, move):
    for text in texts.split("|"):
        assert game.parse(text) == Move.parse(move), text


@pytest.mark.parametrize("seed", range(20))
def test_a_moves_own_text_always_means_that_move(seed):
    for game in random_play(random_game(seed), seed):
        if len(game.history) > 60:
            break
        for seat in seats(game):
            assert all(game.parse(str(move), seat) == move for move in game.legal_moves(seat)[-6:])


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        (TWO_TO_COVER, "8D", "'8D' could mean: cover 6H with 8D, cover 6S with 8D$"),
        (SHOWING, "7D", "could mean: cover 7S with 7D, transfer 7D, show 7D$"),
        (DEFENDING, "cover 6S", "could mean: cover 6S with 8D, cover 6S with 9S$"),
        (DEFENDING, "take pass", "names more than one move"),
        (DEFENDING, "не беру", "'не' is not a card"),
        (DEFENDING, "transfer", "no card that you can transfer with"),
        (DEFENDING, " ", "names no move"),
        (DEFENDING, "9S " * 100, "at most 200 characters"),
        (DEFENDING, None, "written as text"),
    ],
)
def test_text_with_several_meanings_or_none_says_so(game, text, message):
    with pytest.raises(ValueError, match=message) as error:
        game.parse(text)
    assert type(error.value) is ValueError


@pytest.mark.parametrize(
    ("game", "text", "code", "card", "target"),
    [
        (DEFENDING, "дама червей", "cover-wrong-suit", "QH", "6S"),
        (DEFENDING, "AS", "not-in-hand", "AS", "6S"),
        (DEFENDING, "бито", "defender-cannot-pass", None, None),
        (DEFENDING, "перевожу 6к", "no-transfers", "6C", None),
        (THROWING, "7C", "rank-not-on-table", "7C", None),
        (LEADING, "6S 6п", "repeated-card", "6S", None),
    ],
)
def test_an_illegal_meaning_is_refused_with_its_cards(game, text, code, card, target):
    with pytest.raises(IllegalMove) as error:
        game.parse(text)
    refusal = pickle.loads(pickle.dumps(error.value))
    assert (refusal.code, refusal.limit) == (code, None)
    assert (refusal.card, refusal.target) == (card and Card.parse(card), target and Card.parse(target))
    assert str(refusal) == REFUSALS[code].format(card=refusal.card, target=refusal.target) + "."


def test_a_refusal_carries_the_limit_as_a_number():
    with pytest.raises(IllegalMove) as error:
        position("6S 6H", "9S", lead="rank").play("attack 6S 6H")
    assert (error.value.code, error.value.limit) == ("lead-over-limit", 1)


def test_cards_typed_wholly_in_russian_are_read_in_a_record():
    text = records.dumps(DEFENDING)
    for latin, russian in {"6S": "6п", "QH": "Дч", "8D": "8Б", "6C": "6к", "7C": "7т", '"D"': '"б"'}.items():
        text = text.replace(latin, russian)
    assert records.loads(text).game().view(1) == DEFENDING.view(1)
