"""Whole games kept as text, so that a change of the rules or of a fixed baseline shows as a diff.

After a change that is meant, write them again: python -m tests.game.playthroughs
"""

from pathlib import Path
from random import Random

from durak import Game, Rules, bots
from tests.game.playing import seats, text

FOLDER = Path(__file__).parent / "data/playthroughs"
TABLES = {
    "classic-2": ("classic", 2),
    "classic-6": ("classic", 6),
    "foursome-4": ("foursome", 4),
    "transfer-4": ("transfer", 4),
    "durok-10": ("durok", 10),
    "traditional-3": ("traditional", 3),
    "modern-2": ("modern", 2),
    "simple-2": ("simple", 2),
    "house-rules-3": (
        Rules.preset("modern", deck=32, throwers="neighbours", show_trump=True, swap_trump=True, spades_apart=True),
        3,
    ),
}


def playthrough(name):
    """One deal, as `greedy` plays it, as `sampler` does, and at random with all that each seat may do on the way."""
    start = Game(*TABLES[name], seed=11)
    lines = [f"Seat {start.dealer} deals {text(start.deck)}", str(start)]
    for bot in "greedy", "sampler":
        game, player = start.copy(), bots.create(bot, seed=5, effort=0.05)
        while game.result is None:
            game.play(player.choose(game.view(game.turn)))
        lines += ["", f"== {bot}", *map(str, game.history), f"{game.result}, next deal {game.next_deal()}"]
    lines += ["", "== random"]
    game, random = start.copy(), Random(3)
    while game.result is None and len(game.history) < 40:
        plays = [(seat, move) for seat in seats(game) for move in game.legal_moves(seat)]
        lines += [
            f"    {seat} may: {', '.join(map(str, own))}" for seat in seats(game) if (own := game.legal_moves(seat))
        ]
        # Of Random's methods, Python promises to keep only this one the same.
        seat, move = plays[int(random.random() * len(plays))]
        game.play(move, seat)
        lines.append(f"{seat} {move}")
    return "\n".join([*lines, str(game.view(0)), ""])


if __name__ == "__main__":
    for name in TABLES:
        (FOLDER / f"{name}.txt").write_text(playthrough(name), encoding="utf-8")
