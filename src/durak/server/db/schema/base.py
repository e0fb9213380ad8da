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

    Leave out of the export what holds a secret, or what somebody else did about this player.
    """
    options.setdefault("nullable", on_delete == "set null")
    return Column(name, Text, info={"on_delete": on_delete, "exported": exported}, **options)
