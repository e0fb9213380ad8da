"""Deleting and exporting all that is stored about a player. Both follow the schema's `player_column`s."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Column, Connection, select

from durak.server.db.schema import metadata
from durak.server.db.schema.players import players


def player_columns() -> Iterator[Column[Any]]:
    return (column for table in metadata.sorted_tables for column in table.columns if "on_delete" in column.info)


def delete(connection: Connection, player: str) -> None:
    for column in player_columns():
        keeps_row = column.info["on_delete"] == "set null"
        change = column.table.update().values({column: None}) if keeps_row else column.table.delete()
        connection.execute(change.where(column == player))
    connection.execute(players.delete().where(players.c.id == player))


def exported_rows(connection: Connection, player: str) -> dict[str, list[dict[str, Any]]]:
    """By the name of their table."""
    found: dict[str, list[dict[str, Any]]] = {}
    for column in player_columns():
        if column.info["exported"]:
            told = [each for each in column.table.columns if not each.info.get("secret")]
            rows = connection.execute(select(*told).where(column == player))
            found.setdefault(column.table.name, []).extend(row._asdict() for row in rows)
    return found
