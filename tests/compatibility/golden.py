"""Seeded results that a release has fixed for good. They use only the first release's public names."""

import hashlib
import pickle
from functools import partial
from random import Random

import numpy as np

from durak import Game, Rules, bots, env, records

TABLES = {
    "classic 2": ("classic", 2),
    "classic 6": ("classic", 6),
    "foursome 4": ("foursome", 4),
    "transfer 2": ("transfer", 2),
    "transfer 4": ("transfer", 4),
    "durok 5": ("durok", 5),
    "durok 10": ("durok", 10),
    "traditional 3": ("traditional", 3),
    "house rules 3": (Rules.preset("durok", deck=24, transfer=True, throwers="neighbours", redeal=True), 3),
}
VIEW_FIELDS = (
    *("seat", "hand", "hand_sizes", "table", "trump", "trump_card", "talon_size", "discards", "known", "attacker"),
    *("defender", "taking", "limit", "turn", "bout", "throwers", "passed", "out", "legal_moves"),
)


def deals(rules, players):
    games = [Game(rules, players, seed=seed) for seed in (0, 7, 2**70)]
    return [f"dealer {game.dealer}, turn {game.turn}: {as_text(game.deck)}" for game in games]


def bot_game(name, effort, rules, players):
    game = played(Game(rules, players, seed=11), bots.create(name, seed=5, effort=effort))
    return {"moves": as_text(game.history), "result": outcome(game)}


def views(rules, players):
    """All that every seat is told in a game of random moves, with the legal moves in their order."""
    game, random, digest = Game(rules, players, seed=3), Random(3), hashlib.sha256()
    while game.result is None and len(game.history) < 150:
        for view in map(game.view, [None, *range(players)]):
            digest.update(as_text([getattr(view, name) for name in VIEW_FIELDS]).encode())
            digest.update(as_text(view.refusals().items()).encode())
        game.play(pick(random, game.legal_moves()))
    return digest.hexdigest()


def record(rules, players):
    game = played(Game(rules, players, seed=13), bots.create("greedy"))
    text = records.dumps(game, players=[f"Игрок {seat}" for seat in range(players)], salt="c0ffee")
    return {"text": text, "result": outcome(game)}


def environment(rules, players):
    table, random, digest, rewards = env.env(rules, players), Random(17), hashlib.sha256(), {}
    table.reset(seed=17)
    for agent in table.agent_iter(400):
        seen, rewards[agent], over, _, _ = table.last()
        digest.update(seen["observation"].tobytes() + seen["action_mask"].tobytes())
        table.step(None if over else pick(random, np.flatnonzero(seen["action_mask"])))
    return {"observations and masks": digest.hexdigest(), "rewards": rewards, "moves": len(table.game.history)}


def batch(rules, players):
    games, digest = env.batch(rules, players, games=8, seed=19), hashlib.sha256()
    for _ in range(200):
        step = games.step(games.random_actions())
        for name in ("observations", "masks", "seats", "rewards", "done"):
            digest.update(getattr(step, name).tobytes())
    return digest.hexdigest()


def sizes(rules, players):
    table = env.env(rules, players)
    spaces = table.observation_space("player_0")
    return [env.ACTIONS, env.OBSERVATION_SIZE, repr(table.action_space("player_0")), repr(dict(spaces))]


KINDS = {
    "deals": deals,
    "greedy": partial(bot_game, "greedy", 1.0),
    "sampler": partial(bot_game, "sampler", 0.05),
    "views": views,
    "record": record,
    "environment": environment,
    "batch": batch,
    "sizes": sizes,
}


def pickled():
    """For each table: a game in the middle, a view of it, and the finished game."""
    saved = {}
    for name, (rules, players) in TABLES.items():
        middle = played(Game(rules, players, seed=11), bots.create("greedy"), moves=25)
        saved[name] = middle, middle.view(middle.turn), played(middle.copy(), bots.create("greedy"))
    return pickle.dumps(saved)


def played(game, bot, moves=None):
    while game.result is None and len(game.history) != moves:
        game.play(bot.choose(game.view(game.turn)))
    return game


def outcome(game):
    result = game.result
    return as_text([result.losers, result.out, result.places, result.chips, game.next_deal()])


def pick(random, items):
    # Of Random's methods, Python promises to keep only this one the same.
    return items[int(random.random() * len(items))]


def as_text(value):
    if type(value) in (list, tuple, type({}.items())):
        return f"[{', '.join(map(as_text, value))}]"
    return str(value)
