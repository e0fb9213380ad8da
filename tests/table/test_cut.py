"""The shuffle that every player takes part in."""

import hashlib
import json
import math

import pytest

from durak.fairness import hashed, new_value
from durak.game.cards import CARDS
from tests.table.tables import RATED, play_on


def seal(person):
    person.do("cut", sealed=hashed(value := new_value()))
    return value


def cards_of(person):
    return person.model.deal.dealt.cards


def test_the_deck_and_the_dealer_follow_from_the_secret_and_every_cut(tables):
    host, plain, friend = tables.table(3, seats=4, bots=[None, None, "greedy"], start=False)
    values = [seal(host), seal(friend)]
    shown = host.do("start")["room"]["shuffle"]
    assert (shown["sealed"], shown["dealer"]) == ([hashed(values[0]), "", hashed(values[1]), ""], None)
    seen = plain.state
    friend.do("open_cut", value=values[1])
    assert plain.state == seen and plain.game is None
    host.do("open_cut", value=values[0])

    def h(text):
        return hashlib.sha256(text.encode()).hexdigest()

    cards = cards_of(host)
    seed = f"{cards.cut.secret} 0:{values[0]} 2:{values[1]}"
    assert shown == plain.room["shuffle"] and (shown["hash"], shown["game"]) == (h(cards.cut.secret), plain.game["id"])
    assert cards.deck.split() == sorted(map(str, CARDS[-36:]), key=lambda card: h(f"{seed} 0 {card}"))
    assert plain.game["dealer"] == min(range(4), key=lambda seat: h(f"{seed} dealer {seat}"))
    assert not any(hidden in json.dumps([seen, plain.state]) for hidden in (cards.cut.secret, *values))


def test_where_nobody_sealed_the_cards_are_dealt_at_once(tables):
    host, _ = tables.table(2)
    assert host.game["hand"] and host.room["shuffle"]["sealed"] == cards_of(host).cut.values == ["", ""]


def test_a_cut_that_is_not_opened_holds_the_deal_up_for_two_seconds(tables):
    host, silent = tables.table(2, start=False)
    value, late = seal(host), seal(silent)
    host.do("start")
    assert host.refusal("open_cut", value=late) == "bad_cut"
    host.do("open_cut", value=value)
    assert tables.next_wait() == 2
    tables.advance(2)
    assert cards_of(host).cut.values == [value, ""] and silent.refusal("open_cut", value=late) == "bad_cut"


def test_a_cut_serves_one_shuffle_and_the_next_can_be_sealed_at_any_time(tables):
    host, friend = tables.table(2, start=False)
    first, other = seal(host), seal(friend)
    host.do("start")
    host.do("open_cut", value=first)
    second = seal(host)
    friend = tables.join(host.code, friend.guest, sealed=hashed(other))  # it has yet to see the shuffle
    assert friend.do("open_cut", value=other)["room"]["shuffle"]["sealed"] == [hashed(first), hashed(other)]
    assert friend.do("resign")["room"]["shuffle"] is None
    shown = host.do("rematch")["room"]["shuffle"]
    assert (shown["sealed"], shown["dealer"]) == ([hashed(second), ""], friend.seat)
    assert host.do("open_cut", value=second)["game"]["dealer"] == friend.seat and not cards_of(host).cut.dealer_by_lot


@pytest.mark.parametrize(
    "command",
    [
        {"type": "start"},
        {"type": "swap", "seat": 0, "other": 1},
        {"type": "sit", "seat": 2},
        {"type": "remove", "seat": 1},
        {"type": "set_bot", "seat": 2, "bot": "novice"},
        {"type": "ready"},
        {"type": "configure", "settings": {"preset": "durok", "seats": 3, "private": True}},
    ],
    ids=lambda command: command["type"],
)
def test_a_shuffle_fixes_the_seats_and_the_rules(tables, command):
    host, _ = tables.table(2, seats=3, bots=[None, "greedy"], start=False)
    seal(host)
    host.do("start")
    assert host.refusal(**command) == "shuffling"


def test_a_rematchs_shuffle_shows_its_bots_and_lets_nobody_back_in(tables):
    host, friend = tables.table(2, preset="durok")
    seal(host), seal(friend)
    friend.do("leave")
    room = host.do("rematch")["room"]
    assert room["seats"][1]["bot"] and room["shuffle"]["sealed"][1] == "" and not friend.room["can_sit"]
    assert (friend.refusal("sit"), host.refusal("gather")) == ("shuffling", "nothing_to_gather")


def test_whoever_leaves_during_a_shuffle_leaves_the_game_that_it_deals(tables):
    host, friend = tables.table(2, start=False, **RATED)
    value, _ = seal(host), seal(friend)
    game = host.do("start")["room"]["shuffle"]["game"]
    host.do("open_cut", value=value)
    friend.do("leave")
    assert (host.game["id"], host.game["result"]["losers"], cards_of(host).cut.values) == (game, [1], [value, ""])


def test_quick_play_waits_for_its_player_however_slow_and_through_a_restart(tables):
    value, host = new_value(), tables.guest()
    code = tables.room(host, bots=["greedy"], start=True, sealed=hashed(value))
    assert tables.next_wait() == math.inf
    tables.advance(30)
    shown = tables.join(code, host).room["shuffle"]
    tables.restart(code)
    me = tables.join(code, host, sealed=hashed(value))
    assert me.do("open_cut", value=value)["room"]["shuffle"] == shown and cards_of(me).cut.values == [value, ""]
    play_on([me])


@pytest.mark.parametrize("purpose", ["paired", "tournament"])
def test_a_table_with_no_host_takes_the_cuts_of_the_joins(tables, purpose):
    guests, values = [tables.guest(), tables.guest()], [new_value(), new_value()]
    code = tables.hostless(purpose, guests)
    people = [tables.join(code, guest, sealed=hashed(value)) for guest, value in zip(guests, values, strict=True)]
    for person, value in zip(people, values, strict=True):
        person.do("open_cut", value=value)
    assert cards_of(people[0]).cut.values == values and people[0].game["rated"] == (purpose == "paired")
