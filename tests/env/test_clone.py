from durak import arena
from durak.env import PolicyBot
from examples import clone


def test_the_example_learns_to_play_like_a_bot_from_its_games(tmp_path, monkeypatch):
    arena.run(["greedy", "greedy"], games=120, seed=1, save=(file := tmp_path / "games.jsonl.gz"))
    monkeypatch.setattr(clone, "BATCH", 16)  # so that few games make enough steps
    untrained, trained = PolicyBot(clone.Network().policy), PolicyBot(clone.train(file).policy)
    assert arena.run([trained, untrained], games=40, seed=1).score > 0.75
