"""Finished games: lists, records, replays and exports. Other features import only this."""

from durak.server.games.export import export_zip
from durak.server.games.public_games import Cursor, lines_of, next_games
from durak.server.games.recording import record_of_game
from durak.server.games.replays import revealed_deal
from durak.server.games.requests import RECORD, bad_record, record_in, stored_game
from durak.server.games.routes import setup
from durak.server.games.store import StoredGame, StoredSeat, load_game
from durak.server.games.summaries import latest_games

__all__ = [
    "RECORD",
    "Cursor",
    "StoredGame",
    "StoredSeat",
    "bad_record",
    "export_zip",
    "latest_games",
    "lines_of",
    "load_game",
    "next_games",
    "record_in",
    "record_of_game",
    "revealed_deal",
    "setup",
    "stored_game",
]
