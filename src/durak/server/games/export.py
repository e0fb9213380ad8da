"""A player's data as a ZIP: `profile.json`, and the record of each game. It lies here because it needs the games."""

import io
from operator import itemgetter
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from sqlalchemy import Connection

from durak.server import players
from durak.server.db.database import Database
from durak.server.games import recording, store
from durak.server.web.threads import in_thread

GAMES_AT_A_TIME = 20


def export_zip(connection: Connection, player: str) -> bytes:
    """Plays every game through at one go, which is for a command and not for a server."""
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as file:
        for ids in _add_profile(connection, file, player):
            for game in store.load_games(connection, ids):
                _add_game(file, game)
    return content.getvalue()


async def export_in_steps(database: Database, player: str) -> bytes:
    """The same in short steps, so that the database's readers and the interpreter stay free for other players."""
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as file:
        for ids in await database.read(_add_profile, file, player):
            for game in await database.read(store.load_games, ids):
                await in_thread(_add_game, file, game)
    return content.getvalue()


def _add_profile(connection: Connection, file: ZipFile, player: str) -> list[list[str]]:
    """Returns the ids of the player's games, the oldest first, in batches."""
    row, tables = players.row_of(connection, player), players.exported_rows(connection, player)
    profile = {name: value for name, value in row._asdict().items() if name not in ("password_hash", "username_key")}
    profile |= msgspec.structs.asdict(players.profile(connection, player)) | {"tables": tables}
    file.writestr("profile.json", msgspec.json.format(msgspec.json.encode(profile)))
    ids = [seat["game"] for seat in sorted(tables["game_players"], key=itemgetter("finished_at"))]
    return [ids[start : start + GAMES_AT_A_TIME] for start in range(0, len(ids), GAMES_AT_A_TIME)]


def _add_game(file: ZipFile, game: store.StoredGame) -> None:
    file.writestr(f"games/{game.play.dealt.game}.durak", recording.record_of_game(game))
