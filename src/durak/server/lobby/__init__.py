"""How people find each other: seeks and pairing, challenges, friends, who is online, and chat.

This is the entrance, and other features import nothing else of the package.
"""

from durak.server.lobby.chat import seen_chat
from durak.server.lobby.routes import setup

__all__ = ["seen_chat", "setup"]
