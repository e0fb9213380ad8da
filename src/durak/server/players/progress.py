"""What a finished game does to its players: XP, the counts and the luck in a profile, and the rating."""

import hashlib
from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, func, select, text

from durak.protocol.bots import is_bot_account
from durak.server.db.schema.players import players, ratings
from durak.server.players import luck, rating
from durak.server.players.xp import month_of, reward
from durak.table.outcome import Outcome

RATED_GAMES_A_DAY = 5  # for the same people, in any 24 hours
GAMES_TO_BE_RANKED, OPPONENTS_TO_BE_RANKED = 10, 3

# In a fixed order, since a player can finish two games on two servers at once.
_lock_skills = (
    select(players.c.id, players.c.mu, players.c.sigma)
    .where(players.c.id.in_(bindparam("ids", expanding=True)))
    .order_by(players.c.id)
    .with_for_update()
)
_update_player = players.update().where(players.c.id == bindparam("player"))
_insert_rating = ratings.insert()
_add_to_player = _update_player.values(
    xp=players.c.xp + bindparam("earned"),
    ranked_xp=players.c.ranked_xp + bindparam("ranked"),
    games=players.c.games + bindparam("played"),
    duraks=players.c.duraks + bindparam("lost"),
)
_own, _other = ratings.alias("own"), ratings.alias("other")
_rated_games = select(func.count()).where(_own.c.player == players.c.id).scalar_subquery()
_opponents = (
    select(func.count(_other.c.player.distinct()))
    .where(_own.c.player == players.c.id, _other.c.game == _own.c.game, _other.c.side != _own.c.side)
    .scalar_subquery()
)
_establish = (
    players.update()
    .where(players.c.id.in_(bindparam("ids", expanding=True)), players.c.provisional)
    .values(provisional=(_rated_games < GAMES_TO_BE_RANKED) | (_opponents < OPPONENTS_TO_BE_RANKED))
)
_add_to_month = text(
    "INSERT INTO monthly_xp (player, month, xp) VALUES (:player, :month, :xp)"
    " ON CONFLICT (player, month) DO UPDATE SET xp = monthly_xp.xp + excluded.xp"
)


def credit(connection: Connection, outcome: Outcome) -> None:
    """Also fills in `outcome.ratings`."""
    outcome.ratings.clear()  # an earlier run may have been rolled back
    skills = lock_players(connection, outcome)
    if outcome.shuffled:
        leavers_lose = outcome.among_people and outcome.leaving_counts
        excused = [seat for seat in outcome.left if not (leavers_lose or is_bot_account(outcome.seats[seat].player))]
        played = [seat for seat in skills if seat not in outcome.absent and seat not in excused]
        _pay_xp(connection, outcome, played)
        luck.add_game(connection, [outcome.seats[number] for number in played])
    # The limit was checked at the deal too, but the same people may sit at several tables at once.
    if outcome.rated and (not outcome.leaving_counts or may_play_rated(connection, _players_of(outcome), outcome.at)):
        _rate(connection, outcome, skills)


def may_play_rated(connection: Connection, people: Iterable[str], now: float) -> bool:
    today = ratings.c.people == _key_of(people), ratings.c.at > now - 24 * 3600
    return (connection.scalar(select(func.count(ratings.c.game.distinct())).where(*today)) or 0) < RATED_GAMES_A_DAY


def rating_changes(connection: Connection, game: str) -> dict[str, tuple[int, int]]:
    """By player, the rating before and after."""
    rows = connection.execute(select(ratings).where(ratings.c.game == game, ratings.c.before.is_not(None)))
    return {row.player: (row.before, row.after) for row in rows}


def lock_players(connection: Connection, outcome: Outcome) -> dict[int, rating.Skill]:
    """By seat, the skill of each person whose profile still exists. None can be deleted until the commit."""
    seats = {seat.player: number for number, seat in enumerate(outcome.seats) if seat.player}
    found = connection.execute(_lock_skills, {"ids": list(seats)})
    return {seats[row.id]: rating.NEWCOMER if row.mu is None else rating.Skill(row.mu, row.sigma) for row in found}


def _pay_xp(connection: Connection, outcome: Outcome, seats: list[int]) -> None:
    totals, months = [], []
    for number in seats:
        seat, xp = outcome.seats[number], reward(outcome, number).xp
        lost = int(seat.lost or number in outcome.left)
        totals.append(
            {"player": seat.player, "earned": xp, "ranked": xp * outcome.among_people, "played": 1, "lost": lost}
        )
        if xp and outcome.among_people:
            months.append({"player": seat.player, "month": month_of(outcome.at), "xp": xp})
    if totals:
        connection.execute(_add_to_player, totals)
    if months:
        connection.execute(_add_to_month, months)


def _rate(connection: Connection, outcome: Outcome, skills: dict[int, rating.Skill]) -> None:
    shared = {"game": outcome.game, "people": _key_of(_players_of(outcome)), "at": outcome.at}
    changed = rating.skills_after(outcome, skills)
    for number, skill in changed.items():
        seat = outcome.seats[number]
        change = {"player": seat.player, "side": seat.side, "before": skills[number].shown, "after": skill.shown}
        outcome.ratings[seat.player or ""] = skills[number].shown, skill.shown
        connection.execute(_insert_rating, [shared | change])
        connection.execute(_update_player, [{"player": seat.player, "rating": skill.shown, **skill._asdict()}])
    connection.execute(_establish, {"ids": [outcome.seats[number].player for number in changed]})


def _players_of(outcome: Outcome) -> list[str]:
    return [seat.player for seat in outcome.seats if seat.player]


def _key_of(people: Iterable[str]) -> str:
    """A hash, so that it names nobody once their profile is deleted."""
    return hashlib.sha256(" ".join(sorted(people)).encode()).hexdigest()[:32]
