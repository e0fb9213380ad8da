"""Rated games, absent players, rooms' purposes and leases, and snapshots."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Index, Integer, Text, false, true

revision = "0004"
down_revision = "0003"

# Until now every public game with no bot was rated. Teams were not stored, so each seat counts as a side.
PAST_RATED_GAMES = """
    INSERT INTO ratings (game, player, side, at)
    SELECT game, player, seat, finished_at FROM game_players AS own
    WHERE player IS NOT NULL AND NOT private
        AND NOT EXISTS (SELECT 1 FROM game_players AS other WHERE other.game = own.game AND other.bot IS NOT NULL)
"""
ESTABLISHED = """
    UPDATE players SET provisional = false WHERE id IN (
        SELECT own.player FROM ratings AS own JOIN ratings AS other ON other.game = own.game AND other.side <> own.side
        GROUP BY own.player HAVING count(DISTINCT own.game) >= 10 AND count(DISTINCT other.player) >= 3
    )
"""
PRACTICE = """
    UPDATE rooms SET purpose = 'practice'
    WHERE free_seats = 0 AND (SELECT count(*) FROM seats WHERE seats.room = rooms.code) = 1
"""


def upgrade() -> None:
    op.add_column("players", Column("provisional", Boolean, nullable=False, server_default=true()))
    op.add_column("game_players", Column("absent", Boolean, nullable=False, server_default=false()))
    op.add_column("rooms", Column("purpose", Text, nullable=False, server_default="friends"))
    op.add_column("rooms", Column("leased_until", Double))
    op.create_index("rooms_by_lease", "rooms", ["leased_until"])
    op.create_table("snapshots", Column("room", Text, primary_key=True), Column("state", Text, nullable=False))
    op.create_table(
        "ratings",
        Column("game", Text, primary_key=True),
        Column("player", Text, primary_key=True),
        Column("side", Integer, nullable=False),
        Column("at", Double, nullable=False),
        Column("people", Text),
        Column("before", Integer),
        Column("after", Integer),
        Index("ratings_by_player", "player"),
        Index("ratings_by_people", "people", "at"),
    )
    for statement in (PAST_RATED_GAMES, ESTABLISHED, PRACTICE):
        op.execute(statement)
