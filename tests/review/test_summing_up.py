"""What decided a game for one player, a second try, and the sum of several games."""

import json

import pytest
from typer.testing import CliRunner

from durak import Game, Move, Rules, bots, records
from durak.cli import app
from durak.review.judge import judge
from durak.review.mistakes import mistakes_in
from durak.review.moments import moments_of
from durak.review.report import describe
from durak.review.retrying import try_again
from durak.review.reviewer import Reviewer
from durak.review.swings import Swings
from durak.review.verdicts import Decision
from tests.game.playing import finished, position

THROWN_AWAY = "0 attack 6C, 1 cover 6C with 7C"


def played(seed, players=2, rules="classic", name="greedy"):
    game, bot = Game(rules, players, seed=seed), bots.create(name, seed=seed)
    while game.turn is not None:
        game.play(bot.choose(game.view(game.turn)))
    return game


def told(game, seat, **options):
    review = Reviewer(game, 0.02, **options).finish()
    return describe(review, ["Anna", "Boris"], seats=[seat], left=options.get("left", ()))


def test_each_player_is_told_of_their_own_game():
    game = position("6C AS", "7C", moves=THROWN_AWAY)
    assert "for Anna\n    At move 1, attack 6C took the chance from 100% to 0%." in told(game, 0)
    assert "for Boris\n    Boris always chose a best move." in told(game, 1) and "attack 6C" not in told(game, 1)


def test_a_game_that_was_lost_from_the_start_is_said_to_be():
    text = told(position("6C 7D", "AS", moves="0 attack 7D, 1 cover 7D with AS"), 0)
    assert (
        "Anna always chose a best move" in text
        and "0% play and 100% luck" in text
        and "The game never turned: the chance was 0%" in text
    )


def test_an_unfinished_game_has_no_such_heading_unless_somebody_left():
    game = position("6C AS", "7C", moves="0 attack 6C")
    assert "blunder" in told(game, 0) and "What decided" not in told(game, 0)
    assert "Anna left the game." in told(game, 1, left=[0]) and "turned" not in told(game, 1, left=[0])


def check_breakdowns(game):
    review = Reviewer(game, 0.003).finish()
    for seat, found in enumerate(review.breakdowns):
        own = [each for each in review.decisions if each.seat == seat]
        assert found.end == review.outcomes[seat]
        assert found.even + found.deal + found.cards + found.own + found.others == pytest.approx(found.end, abs=0.003)
        # The swings fill every gap between the player's own decisions.
        ends = [*(each.chance for each in own[1:]), found.end]
        gaps = [(each.number, each.chance_after, end) for each, end in zip(own, ends, strict=False)]
        assert [(each.since, each.before, each.after) for each in found.swings] == [g for g in gaps if g[1] != g[2]]
    return review


@pytest.mark.parametrize(("seed", "players", "rules"), [(1, 2, "classic"), (2, 3, "transfer"), (3, 4, "transfer")])
def test_every_change_of_a_chance_has_an_owner_and_names_the_cards_that_were_drawn(seed, players, rules):
    game = played(seed, players, rules)
    replay, first_holder = game.rewound(), {}
    talon = replay.talon
    for number, (mover, move) in enumerate(game.history, 1):
        replay.play(move, mover)
        first_holder = {c: (s, number) for s, hand in enumerate(replay.hands) for c in hand} | first_holder
    swings = [swing for found in check_breakdowns(game).breakdowns for swing in found.swings[:-1]]
    for swing in swings:
        times = {(swing.seat, number) for number in range(swing.since, swing.number)}
        assert set(swing.drawn) == {str(card) for card in talon if first_holder[card] in times}
    assert any(swing.drawn for swing in swings)


@pytest.mark.parametrize("seed", range(4))
def test_a_game_with_false_cards_and_catches_is_reviewed_whole(seed):
    rules = Rules.preset(["classic", "transfer"][seed % 2], deck=24, cheating=True)
    game = finished(Game(rules, 2 + seed // 2, seed=seed), seed)
    assert game.false_moves and game.catches
    judged = {each.number - 1 for each in check_breakdowns(game).decisions}
    assert judged and not judged & {each.at for each in (*game.false_moves, *game.catches)}


def test_a_loss_is_put_down_to_the_move_the_deal_or_the_cheat_that_made_it():
    def parts(game, seat):
        found = Reviewer(game, 0.02).finish().breakdowns[seat]
        return found.deal, found.cards, found.own, found.others, found.luck

    thrown_away = position("6C AS", "7C", moves=THROWN_AWAY)
    assert parts(thrown_away, 0) == (0.5, 0, -1, 0, 0)
    assert parts(thrown_away, 1) == (-0.5, 0, 0, 1, 0)
    assert parts(position("6C 7D", "AS", moves="0 attack 7D, 1 cover 7D with AS"), 0) == (-0.5, 0, 0, 0, 1)
    cheated = position("6C AS", "7C", moves="0 attack AS, 1 cover AS with 7C, 0 pass", cheating=True)
    assert parts(cheated, 0) == (0.5, 0, 0, -1, 0)


def test_a_turn_that_came_of_another_players_error_says_so():
    game = played(1)
    chances = [(0, 0.5, 0.5), (1, 0.5, 0.2), (0, 0.9, 0.9)]
    decisions = [
        Decision(n, 1, s, "pass", a, b, "blunder" if b < a else None) for n, (s, a, b) in enumerate(chances, 1)
    ]
    found = Swings(game, decisions, ()).breakdown(0, 1)
    assert (found.others, found.cards) == (0.3, 0.2)
    [turn] = moments_of(decisions[::2], found.swings, 1)
    assert (turn.kind, turn.owner, turn.error_at) == ("swing", "others", 2)


def test_judging_one_seat_gives_what_the_whole_review_does():
    game = played(4)
    whole, own = (Reviewer(game, 0.005, seats=seats).finish().decisions for seats in (None, [1]))
    assert own == [decision for decision in whole if decision.seat == 1] != []


@pytest.mark.parametrize(
    ("hand", "first", "second", "verdict", "forced"),
    [
        ("6C AS", "attack 6C", "attack AS", "best", "win"),
        ("6C AS", "attack 6C", "attack 6C", "same", "loss"),
        ("6C AS", "attack AS", "attack 6C", "worse", "loss"),
        ("6C KS AS", "attack 6C", "attack KS", "best", "win"),
        ("KS AS", "attack AS", "attack KS", "same", "win"),
    ],
)
def test_a_second_try_in_an_endgame_is_proved(hand, first, second, verdict, forced):
    answer = try_again(position(hand, "7C").view(0), Move.parse(first), Move.parse(second), 0.05)
    assert (answer.verdict, answer.forced) == (verdict, forced)


def test_a_second_try_agrees_with_the_review_and_weighs_a_third_move():
    talon = "7H 8H 9H 10H JH QH 6S"
    game = position("6C 7D 8D 9D 10D JD", "7C AS KS 6D 6H KH", talon=talon, moves="0 attack 6C")
    view, ace = game.view(1), Move.parse("cover 6C with AS")
    decision = Reviewer(game, 0.2).judge(view, ace)
    best = try_again(view, ace, Move.parse(decision.better), 0.2)
    assert (best.verdict, best.chance, best.chance_played) == ("best", decision.chance, decision.chance_after)
    assert try_again(view, Move.parse(decision.better), ace, 0.2).verdict == "worse"


def test_a_chance_does_not_depend_on_how_the_game_was_played():
    talon = "7H 8H 9H 10H JH QH KC KD 6S"
    hands = "6C 6D 8D 9D 10D JD AC AD", "7C AS KS 7D 9C KH 8C QD"
    orders = [("6C", "7C", "6D", "7D"), ("6D", "7D", "6C", "7C")]
    bout = "0 attack {0}, 1 cover {0} with {1}, 0 attack {2}, 1 cover {2} with {3}, 0 pass"
    views = [position(*hands, talon=talon, moves=bout.format(*order)).view(1) for order in orders]
    assert views[0] != views[1]
    assert judge(views[0], Move.parse("attack AS"), 0.1) == judge(views[1], Move.parse("attack AS"), 0.1)


def error(kind, cost):
    return Decision(1, 1, 0, "take", 0.5, 0.5 - cost, "mistake", kind=kind)


def test_the_three_costliest_kinds_are_found_and_unmarked_moves_cost_nothing():
    unmarked = Decision(2, 1, 0, "take", 0.5, 0.46)
    first = [error("took", 0.1), error("covered", 0.06), error("wrong-lead", 0.3), unmarked]
    found = mistakes_in({"a": first, "b": [error("took", 0.25), error("spent-trump", 0.09)]})
    assert (found.lost_by_game, found.lost, found.trend) == ([0.46, 0.34], 0.4, None)
    kinds = [(each.kind, each.count, each.lost, [move.game for move in each.examples]) for each in found.kinds]
    assert kinds == [("took", 2, 0.175, ["b", "a"]), ("wrong-lead", 1, 0.15, ["a"]), ("spent-trump", 1, 0.045, ["b"])]


@pytest.mark.parametrize(
    ("costs", "direction"),
    [([0.4] * 4 + [0.1] * 4, "better"), ([0.1] * 4 + [0.4] * 4, "worse"), ([0, 0, 0.4, 0.1, 0.3], "unclear")],
)
def test_a_trend_has_to_be_clear_of_the_noise(costs, direction):
    games = {str(number): [error("took", cost)] for number, cost in enumerate(costs)}
    assert mistakes_in(games).trend.direction == direction


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    games = {
        "lost": records.dumps(position("6C AS", "7C", moves=THROWN_AWAY), players=["Anna", "Boris"]),
        "won": records.dumps(position("7C", "6C AS", attacker=1, moves="1 attack AS"), players=["Vera", "Anna"]),
        "by-bot": records.dumps(position("6C KS", "7C", moves=THROWN_AWAY), players=["Anna", "Gleb"], bot_moves=[1]),
    }
    for name, text in (games | {"copy": games["lost"], "broken": "moves"}).items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return lambda line: CliRunner().invoke(app, ["review", *line.split()], catch_exceptions=False)


def test_the_command_sums_the_games_of_whoever_is_in_most(run):
    text = run("lost won copy by-bot").stdout
    assert text.startswith("Anna made 1 mistake in 2 games.") and "Boris" not in text
    assert "Endgame order: 1 time. On average, each lowered the chance by 100%.\n    lost\n      Move 1, bout 1" in text
    assert json.loads(run("lost won --json").stdout)["Anna"]["lost_by_game"] == [1, 0]
    assert run("lost won --player boris").stdout.startswith("boris made no mistakes in 1 game.")


def test_the_command_tells_one_player_of_one_game(run):
    for who in "Boris", "1":
        text = run(f"lost --player {who}").stdout
        assert "What decided the game for Boris" in text and "Anna:" not in text
    assert run("lost").stdout.count("What decided the game") == 2


@pytest.mark.parametrize(
    ("line", "fault"), [("lost broken", "broken: "), ("lost won --player Ann", "Choose from: Anna, Boris, Vera")]
)
def test_the_command_names_a_wrong_file_or_player(run, line, fault):
    ended = run(line)
    assert (ended.exit_code, ended.stdout) == (2, "") and fault in ended.stderr
