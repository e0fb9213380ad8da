import pickle

import pytest

from durak import Card, IllegalMove
from durak.game import REFUSALS
from tests.game.playing import position

TWO = ("6C 6D 7H 7S 9H", "6H 6S 8C 8D 10H")
FOUR = ("6C 6D 9H", "7C 8D 10H", "6H 7D", "6S JD")
FIVE = (*FOUR, "QD")
LED = "0 attack 6C"
COVERED = "0 attack 6C, 1 cover 6C with 7C"
FREE = {"throw_in_order": "free"}
TRANSFER = {"transfer": True}
SEVERAL = TRANSFER | {"transfer_cards": "rank"}
SHOW = TRANSFER | {"show_trump": True}
SWAP = {"swap_trump": True, "talon": "9D 10D JD QD KD AD AS"}
CHEATING = {"cheating": True}
UNPLAYED = ("9C 10C JC QC KC AC", "9D 10D JD QD KD AD", "9H 10H JH QH KH AH", "9S 10S JS QS KS AS")

# The code, the hands, the moves so far, the move that is refused, and any options. Spades are trumps.
RULES = [
    ("game-over", ("6C", "7D"), "0 attack 6C, 1 take", "1 attack 7D", {}),
    ("you-are-out", ("6C", "7C", ""), "", "2 pass", {}),
    ("repeated-card", TWO, "", "0 attack 6C 6C", {}),
    ("not-in-hand", TWO, "", "0 attack 8C", {}),
    ("wait-for-lead", TWO, "", "1 attack 8C", {}),
    ("must-lead", TWO, "", "0 pass", {}),
    ("lead-one-card", TWO, "", "0 attack 6C 6D", {}),
    ("lead-one-rank", TWO, "", "0 attack 6C 6D 7H 7S", {"lead": "rank"}),
    ("lead-not-a-set", TWO, "", "0 attack 6C 6D 7H", {"lead": "sets"}),
    ("lead-over-limit", ("6C 6D", "7C"), "", "0 attack 6C 6D", {"lead": "rank"}),
    ("defender-cannot-attack", TWO, LED, "1 attack 6H", {}),
    ("defender-cannot-pass", TWO, LED, "1 pass", {}),
    ("partner-defends", FOUR, COVERED, "3 attack 6S", {"teams": True}),
    ("not-a-thrower", FIVE, COVERED, "3 attack 6S", {"throwers": "neighbours"}),
    ("no-cards", ("6C", *FOUR[1:]), COVERED, "0 pass", {"talon": "AS"}),
    ("already-passed", FOUR, COVERED + ", 0 pass", "0 attack 6D", {}),
    ("wait-for-defender", TWO, LED, "0 attack 6D", {}),
    ("wait-for-defender", TWO, LED, "0 pass", FREE),
    ("not-your-turn", FOUR, COVERED, "2 attack 6H", {}),
    ("throw-in-one-card", ("6C 6D 7H", "7C 8D 10H"), COVERED, "0 attack 6D 7H", {}),
    ("limit-reached", ("6C 6D", "7C"), LED, "0 attack 6D", FREE),
    ("rank-not-on-table", FOUR, COVERED, "0 attack 9H", {}),
    ("rank-not-in-attack", FOUR, COVERED + ", 0 pass", "2 attack 7D", {"throw_in_ranks": "attack"}),
    ("not-the-defender", TWO, LED, "0 take", {}),
    ("already-taking", TWO, LED + ", 1 take", "1 cover 6C with 8C", {}),
    ("nothing-to-answer", FOUR, COVERED, "1 take", {}),
    ("not-an-attack-card", TWO, LED, "1 cover 6D with 8D", {}),
    ("already-covered", ("6C 6D", "7C 8C"), COVERED + ", 0 attack 6D", "1 cover 6C with 8C", {}),
    ("cover-too-low", TWO, "0 attack 9H", "1 cover 9H with 6H", {}),
    ("cover-wrong-suit", TWO, LED, "1 cover 6C with 8D", {}),
    ("needs-higher-trump", TWO, "0 attack 7S", "1 cover 7S with 6S", {}),
    ("needs-higher-trump", TWO, "0 attack 7S", "1 cover 7S with 10H", {}),
    ("no-transfers", TWO, LED, "1 transfer 6H", {}),
    ("transfer-after-cover", TWO, LED + ", 1 cover 6C with 8C, 0 attack 6D", "1 transfer 6H", TRANSFER),
    ("transfer-one-card", TWO, LED, "1 transfer 6H 6S", TRANSFER),
    ("transfer-wrong-rank", TWO, LED, "1 transfer 8C", TRANSFER),
    ("transfer-to-nobody", ("6C", "6H 7D"), LED, "1 transfer 6H", TRANSFER),
    ("transfer-over-limit", ("6C 9D", "6H 7D"), LED, "1 transfer 6H", TRANSFER),
    ("attacker-throws-alone", FOUR, COVERED, "2 attack 6H", {"throwers": "attacker"}),
    ("no-throw-ins", TWO, LED, "0 attack 6D", {"throwers": "none"}),
    ("needs-higher-spade", TWO, "0 attack 7S", "1 cover 7S with 10H", {"spades_apart": True, "trump": "H"}),
    ("transfer-in-first-bout", UNPLAYED, "0 attack 9C", "1 transfer 9D", {"preset": "modern", "deck": 24}),
    ("transfer-one-rank", TWO, LED, "1 transfer 6H 8C", SEVERAL),
    ("transfer-over-limit", ("6C 9D 9H", "6H 6S"), LED, "1 transfer 6H 6S", SEVERAL),
    ("no-transfers", TWO, LED, "1 show 6S", {"show_trump": True}),
    ("no-showing", TWO, LED, "1 show 6S", TRANSFER),
    ("show-needs-trump", TWO, LED, "1 show 6H", SHOW),
    ("already-shown", TWO, LED + ", 1 show 6S, 0 transfer 6D", "1 show 6S", SHOW),
    ("no-swaps", TWO, LED, "1 swap 6S", {"talon": "AS"}),
    ("swap-needs-lowest-trump", TWO, "", "0 swap 7S", SWAP),
    ("swap-without-talon", TWO, LED, "1 swap 6S", {"swap_trump": True}),
    (
        "swap-after-play",
        ("6S 7C 8C 9C 10C JC", "7D"),
        "0 attack 6S, 1 take, 0 attack 7C",
        "1 swap 6S",
        SWAP,
    ),
    ("swap-out-of-turn", TWO, "", "1 swap 6S", SWAP),
    ("no-cheating", FOUR, COVERED, "0 catch 7C", {}),
    ("already-caught", TWO, LED + ", 1 cover 6C with 8D, 0 catch 8D", "1 cover 6C with 6H", CHEATING),
    ("already-mistaken", FOUR, COVERED + ", 0 catch 7C", "0 catch 7C", CHEATING),
    ("catch-needs-card", FOUR, COVERED, "1 catch 6C", CHEATING),
    ("catch-own-side", FOUR, COVERED, "3 catch 7C", CHEATING | {"teams": True}),
    ("last-look", ("6C 6D", "7C"), COVERED, "0 attack 6D", CHEATING),
]


def refusal(game, step):
    seat, move = step.split(" ", 1)
    with pytest.raises(IllegalMove) as caught:
        game.play(move, int(seat))
    return caught.value


@pytest.mark.parametrize(("code", "hands", "moves", "step", "options"), RULES, ids=[rule[0] for rule in RULES])
def test_a_broken_rule_is_named(code, hands, moves, step, options):
    error = refusal(position(*hands, moves=moves, **options), step)
    assert error.code == code
    assert str(error).endswith(".")
    assert "{" not in str(error)


def test_every_code_is_reached_and_has_its_own_sentence():
    assert {rule[0] for rule in RULES} == set(REFUSALS)
    assert len(set(REFUSALS.values())) == len(REFUSALS)


@pytest.mark.parametrize(
    ("hands", "moves", "step", "sentence"),
    [
        (TWO, "0 attack 7S", "1 cover 7S with 6S", "6S does not beat 7S. Only a higher trump beats a trump."),
        (TWO, "", "0 attack 6C 6H", "You can play only your own cards, and 6H is not in your hand."),
        (
            ("6C 6D", "7C"),
            "",
            "0 attack 6C 6D",
            "The defender can be attacked with no more than one card in this bout.",
        ),
    ],
)
def test_the_sentence_names_what_is_at_fault(hands, moves, step, sentence):
    assert str(refusal(position(*hands, moves=moves, lead="rank"), step)) == sentence


def test_a_refusal_is_a_value_error_that_can_cross_processes():
    error = refusal(position(*TWO), "0 pass")
    copy = pickle.loads(pickle.dumps(error))
    assert isinstance(copy, ValueError)
    assert (copy.code, str(copy)) == (error.code, str(error))


def test_a_view_gives_the_reason_of_each_card_by_its_likeliest_use():
    game = position("9H 9D 7C", "6H 9C 8C 10H", moves="0 attack 9H", transfer=True)
    assert game.view(1).refusals() == {Card.parse("6H"): "cover-too-low", Card.parse("8C"): "cover-wrong-suit"}
    assert set(game.view(0).refusals().values()) == {"wait-for-defender"}
    assert game.view(None).refusals() == {}
