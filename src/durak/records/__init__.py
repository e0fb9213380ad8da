"""Games as `.durak` files, and many of them as JSON Lines. `docs/records.md` describes the format.

>>> from durak import Game, records
>>> game = Game("classic", seed=7)
>>> game.play(game.legal_moves()[0])
>>> records.loads(records.dumps(game)).game().view(0) == game.view(0)
True
"""

from durak.records.archives import load_all
from durak.records.errors import RecordError
from durak.records.reading import Record, load, loads
from durak.records.writing import dumps

__all__ = ["Record", "RecordError", "dumps", "load", "load_all", "loads"]
