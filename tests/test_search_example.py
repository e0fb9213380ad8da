import re

from durak import arena
from tests.test_docs import page


def test_the_manuals_monte_carlo_bot_beats_greedy():
    names = {}
    exec(re.search(r"```python\n(.*?)```", page("docs/search.md"), re.DOTALL)[1], names)
    results = arena.run([names["MonteCarlo"](seed=1, effort=0.5), "greedy"], games=30, seed=1)
    assert results.to_dict()["score"] > 0.6
