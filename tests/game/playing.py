"""Random tables and random play, and positions written in one line."""

from random import Random

from durak import Game, Rules
from durak.game import OPTIONS, PRESETS


def position(*hands, talon="", trump="S", attacker=0, preset="classic", moves="", **options):
    """`moves` reads like "0 attack 6C, 1 take"."""
    game = Game.from_position(Rules.preset(preset, **options), hands=hands, talon=talon, trump=trump, attacker=attacker)
    return play(game, moves)


def play(game, moves):
    for step in filter(None, moves.split(", ")):
        seat, move = step.split(" ", 1)
        game.play(move, int(seat))
    return game


def text(items):
    return " ".join(map(str, items))


def seats(game):
    return range(len(game.hands))


def random_game(seed, cheating=False):
    """Any other options at any table that they allow."""
    random = Random(seed)
    options = {name: random.choice(choices) for name, choices in OPTIONS.items()} | {"cheating": cheating}
    rules = Rules.preset(random.choice(list(PRESETS)), **options)
    return Game(rules, random.randint(2, min(10, rules.deck // rules.hand_size)), seed=seed)


def random_play(game, seed=0):
    """Plays the game out, also out of turn, and pauses in every position up to and with the last."""
    random = Random(seed)
    yield game
    while game.result is None:
        moves_of = game.legal_moves
        if game.rules.cheating and random.random() < 0.2 and any(map(game.cheating_moves, seats(game))):
            moves_of = game.cheating_moves
        seat = random.choice([seat for seat in seats(game) if moves_of(seat)])
        moves = moves_of(seat)
        # Uniform play takes so often that few bouts would be long.
        eager = [move for move in moves if move.cards] if random.random() < 0.7 else []
        game.play(random.choice(eager or moves), seat)
        yield game


def finished(game, seed=0):
    for _ in random_play(game, seed):
        pass
    return game


def everything_about(game):
    return game.hands, game.talon, [game.view(seat) for seat in seats(game)]
