"""From a shuffle or a set position to a game."""

import secrets
from functools import lru_cache

from durak import bots, fairness
from durak.game import PRESETS, Game, Rules
from durak.game.cards import CARDS, format_cards
from durak.game.rules import check_choice
from durak.protocol.errors import Refused
from durak.table.events import JUDGING_VERSION, Cut, Dealt, Layout, Options, Position, Settings, Shuffle, Shuffled

_CARDS = {str(card): card for card in CARDS}


def rules_of(preset: str, options: Options) -> Rules:
    """For options that were checked already. Tables with the same rules share one object."""
    return _rules(preset, tuple(options.items()))


@lru_cache(maxsize=256)
def _rules(preset: str, options: tuple[tuple[str, bool | int | str], ...]) -> Rules:
    return Rules.preset(preset, **dict(options))


def checked_bot(name: str | None) -> str | None:
    if name is not None and name not in bots.NAMES:
        raise Refused("unknown_bot", f"There is no such bot. Choose from {', '.join(bots.NAMES)}.")
    return name


def checked_rules(settings: Settings) -> Rules:
    try:
        check_choice("preset", settings.preset, PRESETS)  # or an empty name would be looked for among the options
        rules = Rules.preset(settings.preset, **settings.options)
    except (ValueError, TypeError) as error:
        raise Refused("bad_rules", str(error)) from None
    try:
        rules.check_players(settings.seats)
    except ValueError as error:
        raise Refused("deck_too_small", str(error)) from None
    return rules


def shuffle(sealed: list[str], dealer: int | None = None, attacker: int | None = None) -> Shuffled:
    return Shuffled(_new_id(), fairness.new_secret(), sealed, dealer, attacker)


def deal(rules: Rules, shuffled: Shuffled, cuts: list[str]) -> Dealt:
    game = fairness.deal(rules, shuffled.secret, cuts, shuffled.dealer, shuffled.attacker)
    assert game.deck is not None and game.dealer is not None
    cut = Cut(shuffled.secret, shuffled.sealed, cuts, dealer_by_lot=shuffled.dealer is None)
    cards = Shuffle(format_cards(game.deck), game.dealer, game.attacker, fairness.new_salt(), cut)
    return Dealt(shuffled.game, rules.name, rules.options(), cards, JUDGING_VERSION, shuffled.rated)


def lay_out(rules: Rules, players: int, position: Position) -> Dealt:
    if len(position.hands) != players or not 0 <= position.seat < players:
        raise Refused("bad_position", f"The position needs {players} hands, and one of them must be yours.")
    dealt = Dealt(_new_id(), rules.name, rules.options(), Layout(position), JUDGING_VERSION)
    try:
        game = game_of(dealt, players)
    except ValueError as error:
        raise Refused("bad_position", str(error)) from None
    if game.result is not None:
        raise Refused("bad_position", "The game is over in that position.")
    return dealt


def game_of(dealt: Dealt, players: int) -> Game:
    """The game as it stood when the players sat down."""
    rules = rules_of(dealt.preset, dealt.options)
    if isinstance(cards := dealt.cards, Shuffle):
        deck = [_CARDS[text] for text in cards.deck.split()]
        return Game.from_deck(rules, players, deck=deck, dealer=cards.dealer, attacker=cards.attacker)
    start = cards.position
    game = Game.from_position(
        rules,
        hands=start.hands,
        talon=start.talon,
        trump=start.trump,
        attacker=start.attacker,
        trump_card=start.trump_card,
    )
    for number, line in enumerate(start.moves, 1):
        seat, _, move = line.strip().partition(" ")
        try:
            game.play(move, int(seat))
        except ValueError as error:
            raise ValueError(f"move {number}: {error}") from None
    return game


def _new_id() -> str:
    return secrets.token_hex(12)
