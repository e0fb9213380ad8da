"""A socket at a table, with what its join asked for."""

from durak.server.players import Player
from durak.server.web.connection import Connection
from durak.table.caller import Caller


class Client(Connection):
    player = Player("", "")  # until the join
    auto_pass = False
    memory = False
    arrived = False  # whether the log has ever named this socket

    @property
    def caller(self) -> Caller:
        return Caller(self.player.id, self.id, self.auto_pass)
