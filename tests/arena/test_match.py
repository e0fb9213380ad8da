from random import Random

import pytest

from durak import Game, Rules, bots
from durak.arena.entrants import NamedEntrant
from durak.arena.match import Contender, Match, Timing, play_deal, play_out
from durak.arena.standings import elo_of, estimate


class Spy:
    """An entrant that plays as `greedy` does, and keeps what it was given."""

    label = "spy"

    def __init__(self):
        self.seeds, self.views = [], []

    def create(self, seed, seat):
        self.seeds.append(seed)
        return self

    def choose(self, view):
        self.views.append(view)
        return bots.create("greedy").choose(view)


def test_every_bot_of_every_game_has_its_own_seed():
    spy = Spy()
    for number in range(3):
        play_deal(Match(spy, spy, Rules(), 3, seed=1), number)
    assert len(set(spy.seeds)) == 3 * 3 * 3


def test_a_plays_one_deal_from_every_seat():
    spy = Spy()
    deal = play_deal(Match(spy, NamedEntrant.parse("greedy"), Rules(), 4, seed=1), 0)
    assert list(dict.fromkeys(view.seat for view in spy.views)) == [0, 1, 2, 3]
    assert len(set(deal.results)) == 1
    assert deal.timing_a.decisions.count == len(spy.views)


def test_a_takes_one_whole_team_and_then_the_other():
    spy = Spy()
    play_deal(Match(spy, NamedEntrant.parse("greedy"), Rules(teams=True), 6, seed=1), 0)
    seats = list(dict.fromkeys(view.seat for view in spy.views))
    assert (set(seats[:3]), set(seats[3:])) == ({0, 2, 4}, {1, 3, 5})


def test_an_effort_reaches_the_bot(monkeypatch):
    monkeypatch.setattr(bots, "create", lambda name, **settings: (name, settings))
    assert NamedEntrant.parse("novice@0.25").create(7, 0) == ("novice", {"seed": 7, "effort": 0.25})


def test_a_class_is_given_an_effort_only_when_one_is_named(tmp_path):
    source = tmp_path / "lazy@home.py"
    source.write_text("class Lazy:\n choose = print\n def __init__(self, effort=3): self.effort = effort")
    assert [NamedEntrant.parse(f"{source}:{name}").create(7, 0).effort for name in ("Lazy", "Lazy@0.5")] == [3, 0.5]


def test_throwers_with_a_card_are_asked_clockwise_before_the_defender_and_again_after_every_move():
    hands = ["6H 10C", "JD", "6C 6D", "7C 7H 8D", "6S"]
    game = Game.from_position(Rules(throw_in_order="free"), hands=hands, talon="", trump="S", attacker=2)
    script = [(2, "attack 6C"), (2, None), (4, None), (0, "attack 6H"), (2, None), (4, None), (3, "cover 6C with 7C")]
    script += [(2, None), (4, None), (3, "cover 6H with 7H"), (2, "pass"), (4, "pass")]

    class Actor:
        def choose(self, view):
            if not script:
                return bots.create("greedy").choose(view)
            seat, move = script.pop(0)
            assert view.seat == seat
            return move

    play_out(game, [Contender(seat, Actor(), Timing(), "actor") for seat in range(5)])
    assert not script


@pytest.mark.parametrize(("share", "alike"), [(0.5, 0.0), (0.6, 1.0), (0.9, 0.5), (0.03, 0.3)])
def test_the_interval_holds_the_truth_95_times_in_100_however_alike_a_deals_games_are(share, alike):
    random = Random(1)

    def deal():
        first = random.random() < share
        return (first + (first if random.random() < alike else random.random() < share)) / 2

    intervals = [estimate([deal() for _ in range(100)], 2) for _ in range(1000)]
    assert 930 <= sum(low <= share <= high for _, low, high in intervals) <= 975


@pytest.mark.parametrize("deals", [[1.0] * 10, [0.0] * 10, [0.5], [0.5] * 3])
def test_a_few_deals_that_agree_prove_little(deals):
    value, low, high = estimate(deals, 2)
    assert 0 <= low <= value <= high <= 1
    assert high - low > 0.25


def test_elo_is_400_points_for_odds_of_ten_to_one():
    assert (elo_of(10 / 11), elo_of(1 / 11)) == pytest.approx((400, -400))
