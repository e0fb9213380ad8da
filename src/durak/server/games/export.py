"""A player's data as a ZIP: `profile.json`, and the record of each game. It lies here because it needs the games."""

import io
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from sqlalchemy import Connection

from durak.server.games import replays, store
from durak.server.players import personal_data
from durak.server.players import store as players


class Export(NamedTuple):
    profile: dict[str, Any]
    games: dict[str, store.StoredGame]


def load(connection: Connection, player: str) -> Export:
    row, tables = players.row_of(connection, player), personal_data.exported_rows(connection, player)
    profile = {name: value for name, value in row._asdict().items() if name not in ("password_hash", "username_key")}
    profile |= msgspec.structs.asdict(players.profile(connection, player)) | {"tables": tables}
    return Export(profile, {seat["game"]: store.load_game(connection, seat["game"]) for seat in tables["game_players"]})


def zipped(export: Export) -> bytes:
    """Plays every game through, so it is too slow for the event loop."""
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as file:
        file.writestr("profile.json", msgspec.json.format(msgspec.json.encode(export.profile)))
        for game_id, game in export.games.items():
            file.writestr(f"games/{game_id}.durak", replays.record_of_game(game))
    return content.getvalue()
