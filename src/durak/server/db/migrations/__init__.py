"""Alembic's scripts. The server runs them itself when it starts."""

from pathlib import Path

from sqlalchemy import Connection

# Oldest first. A script in `versions` is named r, its `revision`, and what it does.
REVISIONS = tuple(sorted(script.name[1:5] for script in Path(__file__).with_name("versions").glob("r*.py")))


def upgrade(connection: Connection) -> None:
    # Imported here because most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(config, REVISIONS[-1])
