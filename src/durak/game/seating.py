"""Who is on whose team, and who leads the next deal: the rules that a table needs outside a game, too."""

from durak.game.core.seats import team_of
from durak.game.rules import Rules


def team_number(rules: Rules, players: int, seat: int) -> int | None:
    """0 for the team of seat 0 and 1 for the other, or None where each player is a side of their own."""
    if not rules.has_teams(players):
        return None
    return 0 if team_of(0) >> seat & 1 else 1


def opponents(rules: Rules, players: int, seat: int) -> list[int]:
    """The seats that are not on this seat's side."""
    side = team_of(seat) if rules.has_teams(players) else 1 << seat
    return [other for other in range(players) if not side >> other & 1]


def leader_after_loss(rules: Rules, players: int, dealer: int) -> int | None:
    """Who leads a deal that follows a loss, or None if the lowest trump does."""
    if rules.next_lead == "lowest-trump":
        return None
    return (dealer + (1 if rules.next_lead == "left-of-dealer" else -1)) % players
