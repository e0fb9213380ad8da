"""A database with a long past, made of copies of one game that was really played."""

import sqlite3
from contextlib import closing
from pathlib import Path

from benchmarks.load import servers
from benchmarks.load.crowd import seated
from benchmarks.load.tables import DurakTable

GAMES_FOR_EACH_PLAYER = 20
GAMES_FOR_EACH_ROOM = 50  # older rooms have been cleaned up, with their logs

# Ids are scattered, as real ones are. Game n was played by people 2n and 2n + 1, counted round all of them.
COPY = """
    CREATE TEMP TABLE numbers AS
        WITH RECURSIVE up(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up WHERE n + 1 < {games})
        SELECT n, lower(hex(randomblob(12))) AS id FROM up;
    CREATE TEMP TABLE people (n INTEGER PRIMARY KEY, id, xp);
    INSERT INTO people SELECT n, lower(hex(randomblob(8))), abs(random() % 5000) FROM numbers WHERE n < {people};
    CREATE TEMP TABLE game AS SELECT * FROM games LIMIT 1;
    CREATE TEMP TABLE game_seats AS SELECT * FROM game_players;
    CREATE TEMP TABLE room AS SELECT * FROM rooms;
    CREATE TEMP TABLE room_log AS SELECT * FROM log;

    INSERT INTO players (id, name, created_at, xp, ranked_xp, games, rating)
        SELECT people.id, 'Player ' || n, finished_at, xp, xp, {each}, xp FROM people, game;
    INSERT INTO tokens (hash, player, created_at)
        SELECT lower(hex(randomblob(32))), people.id, finished_at FROM people, game;
    INSERT INTO monthly_xp (player, month, xp) SELECT id, strftime('%Y-%m'), xp FROM people;
    INSERT INTO games (id, room, finished_at, private, play)
        SELECT numbers.id, room, finished_at - n, private, play FROM numbers, game;
    INSERT INTO game_players (game, seat, player, bot, finished_at, private, place, lost, quit, xp)
        SELECT numbers.id, seat, people.id, bot, finished_at - numbers.n, private, place, lost, quit, game_seats.xp
        FROM numbers CROSS JOIN game_seats CROSS JOIN people ON people.n = (2 * numbers.n + seat) % {people};
    CREATE TEMP TABLE codes AS SELECT upper(substr(id, 1, 12)) AS code FROM numbers WHERE n < {rooms};
    INSERT INTO rooms (code, status, host, settings, free_seats, bots, expires_at)
        SELECT codes.code, status, host, settings, free_seats, bots, expires_at FROM codes, room;
    INSERT INTO log SELECT code, seq, entry FROM codes, room_log ORDER BY code, seq;
"""


async def with_stored_games(folder: Path, games: int) -> Path:
    """Makes the database, unless the folder has it from an earlier run."""
    path, unfinished = folder / f"{games}-games.db", folder / "unfinished.db"
    if not path.exists():
        unfinished.unlink(missing_ok=True)
        async with servers.durak(unfinished) as server, seated(DurakTable, 1, [server]) as crowd:
            await crowd.finish_games()
        sizes = {"people": 2 * games // GAMES_FOR_EACH_PLAYER, "rooms": games // GAMES_FOR_EACH_ROOM}
        with closing(sqlite3.connect(unfinished, isolation_level=None)) as database:
            database.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -1000000")
            database.executescript(COPY.format(games=games, each=GAMES_FOR_EACH_PLAYER, **sizes))
        unfinished.rename(path)
    return path


def some_players(path: Path, count: int) -> list[str]:
    with closing(sqlite3.connect(path)) as database:
        found = database.execute("SELECT id FROM players WHERE games > 1 ORDER BY random() LIMIT ?", (count,))
        return [player for (player,) in found]
