"""Announced evenings and seasons. A finished tournament's points and tie-breaks are now stored with its places."""

import json
from collections import Counter, defaultdict
from statistics import fmean

from alembic import op
from sqlalchemy import Boolean, Column, Connection, Double, Index, Integer, Text, false, text

revision = "0011"
down_revision = "0010"

POINT = 5040


def upgrade() -> None:
    for name in ("writer", "moderated", "request_id", "season", "weekly_zone", "local_start", "followed_by"):
        op.add_column("tournaments", Column(name, Text))
    op.add_column("tournaments", Column("description", Text, nullable=False, server_default=""))
    op.add_column("tournaments", Column("starts_at", Double))
    for name in ("rated", "allow_bots", "reminded"):
        op.add_column("tournaments", Column(name, Boolean, nullable=False, server_default=false()))
    op.add_column("tournaments", Column("delayed_until", Double))
    op.add_column("tournaments", Column("empty_evenings", Integer, nullable=False, server_default="0"))
    op.create_index("tournaments_by_season", "tournaments", ["season"])
    op.create_index("tournaments_by_writer", "tournaments", ["writer"])
    op.add_column("entrants", Column("checked_in_at", Double))
    op.add_column("entrants", Column("points", Integer))
    op.add_column("entrants", Column("tiebreak", Double))
    op.create_table(
        "co_organisers",
        Column("tournament", Text, primary_key=True),
        Column("player", Text, primary_key=True),
        Column("named_at", Double, nullable=False),
        Index("co_organisers_by_player", "player"),
    )
    op.create_table(
        "tournament_sockets",
        Column("tournament", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("server", Text, nullable=False),
        Column("player", Text, nullable=False),
    )
    op.create_table(
        "seasons",
        Column("code", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("maker", Text),
        Column("best", Integer),
        Column("moderated", Text),
        Column("request_id", Text),
        Column("created_at", Double, nullable=False),
        Column("ended_at", Double),
        Index("seasons_by_maker", "maker"),
        Index("seasons_by_end", "ended_at"),
    )
    op.create_table(
        "season_totals",
        Column("season", Text, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("player", Text),
        Column("points", Integer, nullable=False),
        Index("season_totals_by_player", "player"),
    )
    connection = op.get_bind()
    connection.execute(text("UPDATE tournaments SET writer = organiser"))
    for code in connection.scalars(text("SELECT code FROM tournaments WHERE phase = 'finished'")).all():
        _store_figures(connection, code)
    connection.execute(text("UPDATE entrants SET place = NULL WHERE points IS NULL"))  # they never played


def _store_figures(connection: Connection, code: str) -> None:
    """By the rules under which the tournament ended: the tie-break is the plain mean of the opponents' points."""
    points: Counter[int] = Counter()
    opponents: defaultdict[int, list[int]] = defaultdict(list)
    tables = text("SELECT seats, teams, finishes FROM tournament_tables WHERE tournament = :code")
    for table in connection.execute(tables, {"code": code}):
        seats, finishes = json.loads(table.seats), json.loads(table.finishes)
        sides = 2 if table.teams else len(seats)
        forfeited = [finish.get("left") or finish.get("no_show") for finish in finishes]
        for seat, entrant in enumerate(seats):
            if entrant is None or finishes[seat].get("no_show"):
                continue
            others = [other for other in range(len(seats)) if other % sides != seat % sides]
            gaps = [1 if forfeited[other] else finishes[other]["place"] - finishes[seat]["place"] for other in others]
            halves = 0 if forfeited[seat] else sum(2 if gap > 0 else gap == 0 for gap in gaps)
            points[entrant] += POINT * halves // (2 * len(others))
            opponents[entrant] += [seats[other] for other in others if seats[other] is not None]
    store = text("UPDATE entrants SET points = :points, tiebreak = :mean WHERE tournament = :code AND number = :number")
    for entrant, own in points.items():
        mean = fmean([points[other] for other in opponents[entrant]] or [0])
        connection.execute(store, {"points": own, "mean": mean, "code": code, "number": entrant})
