from durak import Rules
from durak.game.seating import leader_after_loss, opponents, team_number

TEAMS = Rules.preset("transfer")


def test_partners_sit_in_alternate_seats():
    assert [team_number(TEAMS, 4, seat) for seat in range(4)] == [0, 1, 0, 1]
    assert opponents(TEAMS, 6, 3) == [0, 2, 4]


def test_at_an_odd_table_everyone_is_an_opponent():
    assert team_number(TEAMS, 5, 1) is None
    assert opponents(TEAMS, 5, 1) == [0, 2, 3, 4]


def test_the_leader_after_a_loss_follows_the_option():
    assert leader_after_loss(Rules.preset("classic"), 3, 2) is None
    assert leader_after_loss(Rules.preset("traditional"), 3, 2) == 0
    assert leader_after_loss(Rules.preset("classic", next_lead="right-of-dealer"), 3, 0) == 2
