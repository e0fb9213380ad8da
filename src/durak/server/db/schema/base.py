"""What the tables of every feature share."""

from typing import Any, Literal

from sqlalchemy import Column, MetaData, Text

metadata = MetaData()


def player_column(
    name: str = "player",
    *,
    on_delete: Literal["cascade", "set null"] = "cascade",
    exported: bool = True,
    **options: Any,
) -> Column[str]:
    """A column that holds a player's id. Deleting the profile deletes the rows, and its export lists them.

    Leave out of the export a table of secrets, and what somebody else did about this player.
    """
    options.setdefault("nullable", on_delete == "set null")
    return Column(name, Text, info={"on_delete": on_delete, "exported": exported}, **options)


def secret_column(name: str) -> Column[str]:
    """A key or a hash, which an export leaves out of a row that it lists."""
    return Column(name, Text, nullable=False, info={"secret": True})
