"""A socket at a table, with what its join asked for."""

from sqlalchemy import Connection as Transaction

from durak.server.players import Blocks, Player, blocks_of, by_token
from durak.server.web.connection import Connection
from durak.table.caller import Caller


class Client(Connection):
    # These are set by the join.
    player = Player("", "")
    caller = Caller("", "")
    blocks = Blocks()
    memory = False

    arrived = False  # whether the log has ever named this socket


def identify(transaction: Transaction, token: str) -> tuple[Player, Blocks]:
    player = by_token(transaction, token)
    return player, blocks_of(transaction, player.id)
