"""The daily puzzle, more at a player's level, and their streak."""

from durak.server.puzzles.routes import setup

__all__ = ["setup"]
