"""Seats, the host and the next game."""

import pytest

from durak.protocol.commands import DEFAULT_LEVEL
from tests.table.tables import RATED, play_on, refusal_of


def who(person):
    return [seat and (seat["player"] or seat["bot"]) for seat in person.room["seats"]]


def settings(**changes):
    return {"preset": "classic", "seats": 2, "private": True} | changes


def test_the_host_is_seated_and_everyone_sees_the_settings(tables):
    chosen = settings(preset="durok", seats=5, options={"transfer": True}, turn_seconds=15, stake=True)
    host, friend = tables.table(2, start=False, bots=[None, "novice"], **chosen)
    assert who(friend) == [host.guest, friend.guest, "novice", None, None]
    assert (friend.room["host"], friend.room["status"], friend.game) == (0, "waiting", None)
    assert friend.room["settings"] == chosen
    assert friend.room["rules"]["deck"] == 52 and friend.room["rules"]["transfer"] is True
    assert host.refusal("start") == "seats_empty"


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"preset": "poker"}, "bad_rules"),
        ({"options": {"deck": 35}}, "bad_rules"),
        ({"options": {"name": "x"}}, "bad_rules"),
        ({"seats": 7}, "deck_too_small"),
        ({"seats": 1}, "unreadable"),
        ({"seats": "two"}, "unreadable"),
        ({"turn_seconds": 0}, "unreadable"),
        ({"bots": ["os:system"]}, "unknown_bot"),
        ({"preset": "", "options": {"name": "durok"}}, "bad_rules"),
        ({"bots": [""]}, "unknown_bot"),
        ({"bots": ["greedy", "greedy"]}, "too_few_seats"),
        ({"start": True}, "seats_empty"),
    ],
)
def test_a_room_that_cannot_be_is_refused_with_the_reason(tables, change, code):
    assert refusal_of(tables.room, tables.guest(), **change) == code


def test_players_change_seats_so_that_partners_sit_opposite(tables):
    host, friend = tables.table(2, preset="transfer", seats=4, bots=[None, "greedy"], start=False)
    assert friend.refusal("sit", seat=0) == "seat_taken"
    assert friend.refusal("sit", seat=-1) == "bad_seat"
    friend.do("sit", seat=2)
    assert who(friend) == [host.guest, "greedy", friend.guest, None]
    assert [seat and seat["team"] for seat in friend.room["seats"]] == [0, 1, 0, None]
    host.do("swap", seat=0, other=3)
    assert who(host) == [None, "greedy", friend.guest, host.guest]
    assert host.seat == host.room["host"] == 3


def test_a_smaller_table_loses_empty_seats_and_then_bots_but_never_people(tables):
    host, friend, third = tables.table(3, seats=6, bots=[None, None, None, "greedy"], start=False)
    friend.do("sit", seat=5)
    host.do("configure", settings=settings(seats=4))
    assert who(host) == [host.guest, third.guest, "greedy", friend.guest]
    host.do("configure", settings=settings(seats=3))
    assert who(host) == [host.guest, third.guest, friend.guest]
    assert host.refusal("configure", settings=settings(seats=2)) == "too_few_seats"
    assert host.refusal("set_bot", seat=1, bot="greedy") == "seat_taken"


def test_the_hosts_role_passes_on_when_they_leave_or_stay_away(tables):
    host, second, third = tables.table(3, start=False)
    host.do("leave")
    assert third.room["host"] == 1
    second.goes_away()
    assert third.room["seats"][1]["away"]
    assert tables.next_wait() == 60
    tables.advance(60)
    assert third.room["host"] == 2


def test_a_rematch_keeps_the_table_and_its_tally_and_the_durak_deals(tables):
    people = host, *_ = tables.table(3, preset="traditional", stake=True)
    duraks, chips, ids = [0] * 3, [0] * 3, set()
    for games in (1, 2, 3):
        assert host.refusal("rematch") == "not_finished"
        play_on(people)
        dealer, losers = host.game["dealer"], host.game["result"]["losers"]
        for seat in range(3):
            duraks[seat] += seat in losers
            chips[seat] += -2 if seat in losers else len(losers)
        assert [(seat["duraks"], seat["chips"]) for seat in host.room["seats"]] == list(zip(duraks, chips, strict=True))
        assert host.room["games"] == games
        ids.add(host.game["id"])
        host.do("rematch")
        assert host.game["dealer"] == (losers[0] if losers else (dealer + 1) % 3)
        assert not losers or host.game["attacker"] == (losers[0] + 1) % 3
    assert len(ids) == 3 and who(host) == [person.guest for person in people]


def test_a_bot_fills_a_vacated_seat_in_the_rematch(tables):
    people = host, friend = tables.table(2)
    play_on(people)
    friend.do("leave")
    host.do("rematch")
    assert who(host) == [host.guest, DEFAULT_LEVEL] and host.game["practice"]


def test_under_durok_whoever_touches_the_cards_deals(tables):
    people = host, *_ = tables.table(3, preset="durok")
    assert host.refusal("gather") == "nothing_to_gather"
    play_on(people)
    while not host.game["result"]["losers"]:
        host.do("rematch")
        play_on(people)
    (durak,) = host.game["result"]["losers"]
    assert host.game["result"]["can_gather"] and host.game["result"]["next_dealer"] == durak
    helper = (durak + 1) % 3
    result = people[helper].do("gather")["game"]["result"]
    assert (result["can_gather"], result["gathered_by"], result["next_dealer"]) == (False, helper, helper)
    assert people[durak].refusal("gather") == "nothing_to_gather"
    host.do("rematch")
    assert (host.game["dealer"], host.game["attacker"]) == (helper, (helper + 1) % 3)


@pytest.mark.parametrize(
    "command",
    [
        {"type": "start"},
        {"type": "rematch"},
        {"type": "reopen"},
        {"type": "remove", "seat": 0},
        {"type": "swap", "seat": 0, "other": 1},
        {"type": "set_bot", "seat": 2, "bot": None},
        {"type": "configure", "settings": {"preset": "durok", "seats": 3, "private": False}},
    ],
    ids=lambda command: command["type"],
)
def test_only_the_host_has_a_hosts_powers(tables, command):
    host, friend = tables.table(2, seats=3, bots=[None, "greedy"], start=False)
    assert friend.refusal(**command) == "not_host"
    assert tables.join(host.code).refusal(**command) == "not_seated"


def test_after_20_seconds_anyone_at_a_public_table_may_deal(tables):
    host, other = tables.table(2, start=False, **RATED)
    tables.advance(19)
    host.do("configure", settings=host.room["settings"] | {"stake": True})
    tables.advance(19)
    assert other.refusal("start") == "not_host" and other.room["notice"]["kind"] == "settings"
    tables.advance(1)
    other.do("start")
    other.do("resign")
    assert other.do("rematch")["room"]["status"] == "finished"
    tables.advance(20)
    assert other.do("rematch")["room"]["status"] == "playing" and not other.game["rated"]


def test_a_rematch_can_seat_bots_for_those_who_are_away(tables):
    host, friend = tables.table(2)
    friend.do("resign")
    assert friend.refusal("rematch") == "not_host"
    friend.do("ready")
    friend.goes_away()
    assert host.do("ready")["room"]["status"] == "finished"
    assert host.do("rematch", bots=True)["room"]["seats"][1]["bot"]
    play_on([host])
    back = tables.join(host.code, friend.guest)
    assert back.do("sit")["room"]["seat"] == 1


def test_an_absent_host_gets_the_role_back_and_cannot_be_removed(tables):
    host, acting, third = tables.table(3, start=False)
    host.goes_away()
    tables.advance(60)
    assert acting.room["host"] == 1
    assert acting.room["absent_host"] == 0 and acting.refusal("remove", seat=0) == "host_protected"
    acting.do("hand_over", seat=2)
    host = tables.join(host.code, host.guest)
    assert (host.room["host"], host.room["absent_host"]) == (0, None)
    host.do("hand_over", seat=2)
    assert tables.join(host.code, host.guest).room["host"] == third.seat


def test_removing_an_absent_friend_bans_nobody_and_a_banned_player_is_offered_no_seat(tables):
    host, absent, rude = tables.table(3, start=False)
    absent.goes_away()
    host.do("remove", seat=1)
    host.do("remove", seat=2)
    assert tables.join(host.code, absent.guest).seat == 1
    assert tables.join(host.code, rude.guest).room.items() >= {"removed": True, "can_sit": False}.items()
