"""What is stored about a player can be downloaded, and goes with the profile."""

import io
import json
import re
from zipfile import ZipFile

from sqlalchemy import select

from durak import records
from durak.server.db.schema import metadata
from durak.server.players.personal_data import delete, exported_rows, player_columns
from tests.databases import query
from tests.server.visiting import play_on

# Every other table needs a `player_column`, which is what deletion and the export follow.
WITHOUT_A_PLAYER_COLUMN = {
    "players": "deleted by its id",
    "site_settings": "names no person",
    "push_key": "the site's own",
    "logos": "names no person",
    "invitations": "names no person",
    "games": "names no person",
    "reviews": "names no person",
    "snapshots": "a cache of the log",
    "log": "deleted with its room, and its ids lead to no name",
    "subscriptions": "dropped with the sockets that listen",
    "journal": "on its way into the log",
    "rooms": "worked out from the log",
    "tournament_tables": "names entrants by number",
    "telegram_group": "names no person",
    "telegram_tables": "names no person",
    "telegram_updates": "names no person",
}
# The words by which a column may mean a player, beside those that some `player_column` has.
PERSON = r"player|user|owner|author|sender|member|account|friend|winner|host|^by$|(made|created|invited|sent)_by$"
NOT_AN_ID = {
    "players.username",
    "players.username_key",
    "bot_accounts.about",
    "bot_accounts.author",
    "rooms.host",  # worked out from the log
}


async def veteran(server):
    """Somebody who has left a trace in the tables, and their opponent."""
    sockets = await server.table(private=False)
    await play_on(sockets)
    player, other = (socket.guest for socket in sockets)
    await server.ask("POST", "/api/me/account", {"username": "olga", "password": "six of spades"}, by=player)
    await server.ask("POST", "/api/me/link", by=player)
    await server.ask("POST", "/api/reports", {"player": other.id, "reason": "name", "note": "by me"}, by=player)
    await server.ask("POST", "/api/reports", {"player": player.id, "reason": "name", "note": "about me"}, by=other)
    return player, other


def test_no_table_is_missing_from_the_deletion_of_a_profile():
    followed = {column.table.name for column in player_columns()}
    assert set(metadata.tables) - followed == set(WITHOUT_A_PLAYER_COLUMN)
    names = {column.name for column in player_columns()}
    suspects = {
        str(column)
        for table in metadata.tables.values()
        for column in table.columns
        if column.type.python_type is str
        and not column.info
        and (column.name in names or re.search(PERSON, column.name))
    }
    assert suspects == NOT_AN_ID


async def test_a_row_in_every_table_that_refers_to_a_player_is_exported_and_deleted(server):
    player, fillers = await server.guest(), {int: 1, float: 1.0, bool: False, bytes: b""}
    made_up = list(player_columns())

    def plant(connection):
        for number, column in enumerate(made_up):
            row = {each.name: fillers.get(each.type.python_type, f"planted{number}") for each in column.table.columns}
            row |= {each.name: "SECRET" for each in column.table.columns if each.info.get("secret")}
            connection.execute(column.table.insert(), row | {column.name: player.id})
        exported = exported_rows(connection, player.id)
        delete(connection, player.id)
        left = [
            table.name for table in metadata.sorted_tables if player.id in repr(connection.execute(select(table)).all())
        ]
        for table in {column.table for column in made_up}:
            connection.execute(table.delete())  # the server must never read these rows
        return exported, left

    exported, left = await server.context.database.write(plant)
    assert left == [] and "SECRET" not in repr(exported)
    for column in made_up:
        rows = [row for row in exported.get(column.table.name, []) if row[column.name] == player.id]
        assert bool(rows) == column.info["exported"], column
    assert {"sanctions", "push_addresses", "reports", "chat", "friends", "entrants"} <= set(exported)


async def test_a_deleted_profile_leaves_its_id_in_no_table_but_the_logs(server, database):
    player, other = await veteran(server)
    await server.ask("DELETE", "/api/me", by=player)
    stored = {table: repr(query(database, f"SELECT * FROM {table}")) for table in metadata.tables}
    assert {table for table, rows in stored.items() if player.id in rows} <= {"log", "journal"}
    assert other.id in stored["game_players"]


async def test_the_export_has_the_profile_and_every_record_but_no_secret(server, database):
    player, _ = await veteran(server)
    await play_on([await server.join(await server.room(player, bots=["greedy"], start=True), player)])
    async with server.http.get("/api/me/export", headers={"Authorization": f"Bearer {player.token}"}) as response:
        export = ZipFile(io.BytesIO(await response.read()))
    games = (await server.get(f"/api/players/{player.id}/games", by=player))["games"]
    assert len(games) == len(export.namelist()) - 1 == 2
    for game in games:
        assert list(records.loads(export.read(f"games/{game['id']}.durak")).game().result.places) == game["places"]

    text = export.read("profile.json").decode()
    profile, me = json.loads(text), await server.get("/api/me", by=player)
    assert all(profile[field] == me[field] for field in ("id", "name", "username", "xp", "level", "rating"))
    assert [report["note"] for report in profile["tables"]["reports"]] == ["by me"]
    hashes = query(database, "SELECT hash FROM tokens UNION SELECT hash FROM links")
    assert "argon2" not in text and not any(secret in text for (secret,) in hashes)
    assert await server.refusal("GET", "/api/me/export") == (401, "bad_token")
