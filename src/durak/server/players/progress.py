"""What a finished game does to its players: XP, the counts in a profile, and the rating."""

from sqlalchemy import Connection, bindparam, select, text

from durak.server.db.prepared import Prepared
from durak.server.db.schema import players
from durak.server.outcome import Outcome
from durak.server.players import rating
from durak.server.players.xp import month_of, reward

# In a fixed order, since a player can finish two games on two servers at once.
_lock_skills = (
    select(players.c.id, players.c.mu, players.c.sigma)
    .where(players.c.id.in_(bindparam("ids", expanding=True)))
    .order_by(players.c.id)
    .with_for_update()
)
_update_player = players.update().where(players.c.id == bindparam("player"))
_rate_player = Prepared(_update_player)
_add_to_player = Prepared(
    _update_player.values(
        xp=players.c.xp + bindparam("earned"),
        ranked_xp=players.c.ranked_xp + bindparam("ranked"),
        games=players.c.games + bindparam("played"),
        duraks=players.c.duraks + bindparam("lost"),
    )
)
_add_to_month = Prepared(
    text(
        "INSERT INTO monthly_xp (player, month, xp) VALUES (:player, :month, :xp)"
        " ON CONFLICT (player, month) DO UPDATE SET xp = monthly_xp.xp + excluded.xp"
    )
)


def credit(connection: Connection, outcome: Outcome) -> None:
    skills = lock_players(connection, outcome)
    if outcome.shuffled:
        _pay_xp(connection, outcome, [seat for seat in skills if seat not in outcome.left])
    if outcome.rated and skills:
        _rate(connection, outcome, skills)


def lock_players(connection: Connection, outcome: Outcome) -> dict[int, rating.Skill]:
    """By seat, the skill of each person whose profile still exists. None can be deleted until the commit."""
    seats = {seat.player: number for number, seat in enumerate(outcome.seats) if seat.player}
    found = connection.execute(_lock_skills, {"ids": list(seats)})
    return {seats[row.id]: rating.NEWCOMER if row.mu is None else rating.Skill(row.mu, row.sigma) for row in found}


def _pay_xp(connection: Connection, outcome: Outcome, seats: list[int]) -> None:
    if not seats:
        return
    earned = [(outcome.seats[number], reward(outcome, number).xp) for number in seats]
    totals = [
        {"player": seat.player, "earned": xp, "ranked": xp * outcome.among_people, "played": 1, "lost": int(seat.lost)}
        for seat, xp in earned
    ]
    _add_to_player.run(connection, totals)
    if outcome.among_people:
        month = month_of(outcome.at)
        _add_to_month.run(connection, [{"player": seat.player, "month": month, "xp": xp} for seat, xp in earned])


def _rate(connection: Connection, outcome: Outcome, skills: dict[int, rating.Skill]) -> None:
    seats = outcome.seats
    teams = len({seat.side for seat in seats}) < len(seats)
    standings = rating.Standings([seat.place for seat in seats], teams, outcome.left)
    after = rating.rate([skills.get(number, rating.NEWCOMER) for number in range(len(seats))], standings)
    rows = [
        {"player": seats[number].player, "rating": after[number].shown, **after[number]._asdict()} for number in skills
    ]
    _rate_player.run(connection, rows)
