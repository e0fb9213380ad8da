import re
import sys

import pytest
from rich.console import Console
from typer.testing import CliRunner

from durak import Game, Rules, bots, records
from durak.cli import app, screen, terminal
from durak.locales import catalogue

FIRST_MOVES = "1\n" * 400


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def no_locale(monkeypatch):
    for variable in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(variable, raising=False)


def play(typed, flags="", **runner):
    return CliRunner(**runner).invoke(app, ["play", "--bot", "greedy", "--seed", "3", *flags.split()], input=typed)


@pytest.mark.parametrize("flags", ["", "--rules durok", "--rules transfer --players 4", "--option swap_trump=true"])
def test_a_game_is_played_by_numbers_and_saved(tmp_path, flags):
    run = play(FIRST_MOVES + "y\n", flags)
    [saved] = tmp_path.glob("*.durak")
    record = records.load(saved)
    game = record.game()
    assert (run.exit_code, record.players[0]) == (0, "You")
    assert bool(re.search("You are the durak|Your team loses", run.stdout)) == (0 in game.result.losers)
    told = re.findall(r"(You|greedy[ \d]*): (\w+)", run.stdout)
    assert told == [(record.players[seat], move.kind) for seat, move in game.history]


def test_typed_moves_are_played_and_bad_ones_explained():
    game, bot, typed = Game(seed=3), bots.create("greedy"), ["", "99", "9" * 5000, "2C", "nonsense"]
    while game.result is None:
        view = game.view(game.turn)
        game.play(move := bot.choose(view))
        if view.seat == 0 and [each.kind for each in view.legal_moves] != ["pass"]:
            typed.append({"take": "беру", "pass": "бито"}.get(move.kind) or str(move.cards[0]).lower())
    run = play("\n".join([*typed, "mine.durak\n"]))
    assert records.load("mine.durak").game().history == game.history
    for message in "The moves are numbered 1 to", "2♣: That card is not in your hand.", "'nonsense' is not a card":
        assert message in run.stdout


@pytest.mark.parametrize(
    ("variables", "flags", "language"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "", "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C.UTF-8"}, "", "en"),
        ({"LANG": "en_US", "LANGUAGE": "tlh:uk_UA:ru", "LC_ALL": ""}, "", "uk"),
        ({"LANG": "ja_JP.UTF-8"}, "", "en"),
        ({"LANG": "ru_RU.UTF-8"}, "--language PL-pl", "pl"),
    ],
)
def test_a_refusal_is_in_the_language_of_the_flag_or_else_the_locale(variables, flags, language):
    out, words = play("2C\nnonsense\n", flags, env=variables).stdout, catalogue(language)
    assert f"2♣: {words['refusals.not-in-hand']}" in out
    assert ("'nonsense' is not a card" if language == "en" else words["errors.bad_move"]) in out


def test_no_card_is_shown_before_the_player_may_know_it():
    game = Game("classic", 3, seed=3)
    while game.turn:
        game.play(bots.create("greedy").choose(game.view(game.turn)))
    shown = play("quit\nn\n", "--players 3", charset="ascii").stdout.split("\n\n", 1)[1]
    allowed = {*game.hands[0], game.trump_card, *(card for _, move in game.history for card in move.cards)}
    assert set(map(str, game.hands[0])) <= set(screen.CARD.findall(shown)) <= set(map(str, allowed))


def test_a_hint_names_a_move_and_its_number():
    out = play("hint\n").stdout
    move, number = re.search(r"Hint: (.*) \(number (\d+)\)", out).groups()
    assert f"{number}. {move}" in out


def test_suits_are_coloured_in_a_terminal(monkeypatch):
    monkeypatch.setattr(
        screen, "Console", lambda **_: Console(force_terminal=True, color_system="standard", no_color=False)
    )
    monkeypatch.setattr(terminal, "PAUSE_SECONDS", 0)
    colours = set(re.findall(r"\x1b\[([\d;]+)m\w+([♣♦♥♠])", play(FIRST_MOVES).stdout))
    assert len(colours) == len({colour for colour, _ in colours}) == 4


def test_an_unfinished_game_can_be_saved_but_not_over_another_file(tmp_path):
    (tmp_path / "old.durak").write_text("precious")
    run = play("1\nquit\nold.durak\nno/such.durak\nnew.durak\n")
    assert run.stdout.count("Can't write") == 2
    assert (tmp_path / "old.durak").read_text() == "precious"
    assert records.load("new.durak").game().result is None


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--rules poker", "not a valid preset"),
        ("--players 7", "need 42 cards"),
        ("--bot deep", "'deep' is not a bot"),
        ("--language tlh", "'tlh' is not a language of the game. Choose from"),
    ],
)
def test_a_bad_flag_gets_one_clear_line(flags, message):
    run = play("", flags)
    assert (run.exit_code, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert message in run.stderr


def test_with_cheating_a_person_lays_a_false_card_on_purpose_and_can_call_the_bots(monkeypatch):
    game = Game.from_position(Rules(cheating=True), hands=["6C 9D", "7C 8S"], talon="", trump="H", attacker=0)
    monkeypatch.setattr(sys.modules["durak.cli.play"], "Game", lambda *_, **__: game)
    run = play("6C\ncatch 7C\n9D\ncheat 9D\nn\n")
    for told in (
        "type cheat 6♠",
        "7♣ is a true card",
        "Only a rank that is on the table",
        "You got away with: attack 9♦",
    ):
        assert told in run.stdout
