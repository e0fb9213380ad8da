"""Bot accounts: players that somebody's program runs, the list of those that are online, and their ladder.

This is the entrance, and other features import nothing else of the package. They know a bot account by its id, with
`durak.protocol.bots.is_bot_account`. It uses the lobby's and the rooms' sockets like anybody else.
"""

from durak.server.bot_accounts.routes import setup

__all__ = ["setup"]
