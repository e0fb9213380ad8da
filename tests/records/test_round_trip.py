"""What is written is read back, and what is mangled is refused."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak import Card, Game, Move, records
from durak.fairness import commitment
from tests.game.playing import everything_about, finished, position, random_game, random_play

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
RECORD = records.dumps(
    finished(Game("durok", 3, seed=1)), players=["Anna", "Вера", "C"], salt="c0ffee", secret="5e" * 32
)
PIECES = [*"\"'“”[]{},=#.\\\n\r\t\0 0-", '"""', "1e9", "true", "99999999999", "1979-05-27", "\ud800", "AS", "♠", "deck"]


def views_throughout(game):
    replayed = game.rewound()
    views = [everything_about(replayed)]
    for seat, move in game.history:
        replayed.play(move, seat)
        views.append(everything_about(replayed) if len(replayed.history) % 7 == 0 else None)
    return views, everything_about(game), game.view(None)


@pytest.mark.parametrize("seed", range(40))
def test_a_loaded_game_gives_every_seat_the_views_that_it_had(seed):
    game, moves = random_game(seed), Random(seed).choice([0, 30, 10_000])
    for _ in zip(range(moves), random_play(game, seed), strict=False):
        pass
    text = records.dumps(game)
    loaded = records.loads(text).game()
    assert views_throughout(loaded) == views_throughout(game)
    assert (loaded.deck, loaded.dealer, loaded.rules.name) == (game.deck, game.dealer, game.rules.name)
    assert records.dumps(loaded) == text
    without_deck = records.loads(re.sub(r"(?m)^deck = .*\n", "", text)).game()
    assert views_throughout(without_deck) == views_throughout(game)


def test_a_trump_card_that_was_dealt_into_a_hand_stays_known():
    game = Game("classic", 6, seed=3)
    text = re.sub(r"(?m)^deck = .*\n", "", records.dumps(game))
    assert records.loads(text).game().view(None).known[game.dealer] == (game.trump_card,)


def test_the_lead_of_a_seat_that_is_out_stays_with_its_partner():
    game = finished(position("", "7C 8C", "6C 9D", "10D JD", preset="transfer", attacker=0))
    assert game.history[0].seat == 2
    assert views_throughout(records.loads(records.dumps(game)).game()) == views_throughout(game)


def test_playing_on_leaves_the_record_as_it_was():
    record = records.loads(records.dumps(Game(seed=1)))
    finished(record.game())
    assert record.game().history == ()


def test_the_salt_brings_its_commitment():
    record = records.loads(RECORD)
    assert (record.salt, record.commitment) == ("c0ffee", commitment(record.game().deck, "c0ffee"))


def test_the_dealer_is_worked_out_from_the_deck():
    game = Game("classic", 4, seed=2, dealer=2)
    assert records.loads(records.dumps(game).replace("dealer = 2\n", "")).game().dealer == 2


@pytest.mark.parametrize(
    "extras",
    [{"players": ["one"]}, {"players": "ab"}, {"salt": "a b"}, {"salt": "AB"}, {"secret": "5e"}, {"cuts": ["", ""]}],
)
def test_nothing_is_written_that_would_not_be_read_back(extras):
    with pytest.raises(ValueError, match=r"players|salt|secret"):
        records.dumps(Game(seed=1), **extras)


@seeded
@given(
    st.lists(
        st.text(st.characters(codec="utf-8") | st.sampled_from("\"“”'\\\r\n#]"), max_size=30), min_size=2, max_size=2
    )
)
def test_any_names_come_back(names):
    game = Game(seed=1)
    assert records.loads(records.dumps(game, players=names).encode()).players == tuple(names)


@pytest.mark.parametrize("seed", range(10))
def test_a_mangled_record_raises_nothing_but_value_error(seed):
    random, refused = Random(seed), 0
    for _ in range(60):
        text = RECORD
        for _ in range(random.randint(1, 3)):
            at = random.randrange(random.choice([700, len(text)]))
            text = text[:at] + random.choice([*PIECES, ""]) + text[at + random.choice([0, 1, 5, 200]) :]
        try:
            records.loads(random.choice([text, text.encode("utf-16", "replace")[: random.randrange(9000)]])).game()
        except records.RecordError as error:
            assert len(str(error)) < 400
            refused += 1
    assert refused > 30


@pytest.mark.parametrize("key", [*re.findall(r"(?m)^\w+", RECORD), "options", "trump_card"])
def test_a_value_of_any_type_raises_nothing_but_value_error(key):
    rest = re.sub(rf"(?ms)^{key} = .*?(?=^\w|\Z)", "", RECORD)
    for value in [
        "-7",
        "1.5",
        '"true"' if key == "dealer_by_lot" else "true",
        "[[]]",
        "[1]",
        "{ name = [] }",
        "{ deck = { a = 1 } }",
        '"?"',
        "07:32:00",
        "0x" + "f" * 9999,
    ]:
        with pytest.raises(records.RecordError):
            records.loads(f"{key} = {value}\n{rest}")


@seeded
@given(
    st.text(st.sampled_from("0169AaTtТВ♠♥️SsHh ,\n") | st.characters(), max_size=12),
    st.sampled_from(["", "attack ", "cover 6S with "]),
)
def test_mangled_card_text_raises_nothing_but_value_error(text, verb):
    read = Move.parse if verb else Card.parse
    try:
        value = read(verb + text)
    except ValueError:
        return
    assert read(str(value)) == value
