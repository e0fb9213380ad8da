"""XP and levels."""

from durak.protocol.state import Reward
from durak.server.rooms.model.deal import Deal

FOR_FINISHING = 10
FOR_EACH_BEATEN = 10
FOR_EACH_TIED = 5


def reward(deal: Deal, seat: int) -> Reward:
    """What a finished game earns the person who was dealt this seat."""
    result, ranked = deal.game.result, not deal.practice
    assert result is not None
    if deal.commitment is None:
        return Reward(0, ranked, "position")
    if seat in deal.quitters:
        return Reward(0, ranked, "absent")
    if deal.hinted:
        return Reward(0, ranked, "hint")
    sides = 2 if deal.game.rules.has_teams(len(result.places)) else len(result.places)
    opponents = [place for other, place in enumerate(result.places) if other % sides != seat % sides]
    own = result.places[seat]
    beaten, tied = sum(place > own for place in opponents), opponents.count(own)
    return Reward(FOR_FINISHING + FOR_EACH_BEATEN * beaten + FOR_EACH_TIED * tied, ranked, None)
