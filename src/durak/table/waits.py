"""How many seconds remain until the others need wait no longer. None means that no such wait is running."""

from durak.table.room import Room

HOST_DEALS_ALONE_SECONDS = 20


def until_anyone_deals(room: Room, now: float) -> float | None:
    if room.settings.private or room.hostless or room.dealable_since is None:
        return None
    return max(0.0, room.dealable_since + HOST_DEALS_ALONE_SECONDS - now)


def until_idle(room: Room, now: float, away_seconds: float) -> float | None:
    """For the person whose turn it is, in a game with no clock."""
    return max(0.0, away_seconds - room.waited(now)) if room.turn_running and not room.has_clock else None


def until_gone(room: Room, number: int, now: float, away_seconds: float) -> float | None:
    """For a person who is away."""
    seat = room.seats[number]
    return max(0.0, seat.away_since + away_seconds - now) if seat and seat.is_person and not seat.connected else None


def until_start(room: Room, now: float) -> float | None:
    """For a room with no host, whose players have not all come."""
    waiting = room.runs_unattended and room.status == "waiting" and not room.shuffle
    return max(0.0, room.waiting_since + room.arrive_seconds - now) if waiting else None
