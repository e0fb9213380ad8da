import io
import re
import zipfile

import pytest

from durak.server.db.schema import metadata
from durak.server.lobby import people
from durak.server.lobby.challenges import CHALLENGE_SECONDS
from durak.server.web import limits
from tests.databases import query
from tests.server.lobby.helpers import befriend, change_site, crowd, duel, enter, paired, sit_down
from tests.server.visiting import ManualClock, eventually


async def sees_online(viewer, other):
    await viewer.read_again()
    return other.id in viewer.people and viewer.people[other.id]["online"]


async def challenge(sender, recipient):
    """Returns its id."""
    (offer,) = (await sender.do("challenge", player=recipient.id, preset="transfer"))["sent"]
    return offer["id"]


async def test_friendship_takes_both_and_either_can_end_it(server):
    a, b = await crowd(server, 2)
    await b.read_again()
    await a.do("befriend", player=b.id)
    await b.until(lambda: a.id in b.people)
    assert b.people[a.id]["relation"] == "asking"
    assert not await sees_online(a, b) and not await sees_online(b, a)
    await b.do("befriend", player=a.id)
    await a.until(lambda: a.people[b.id]["relation"] == "friend" and a.people[b.id]["online"])
    await b.do("unfriend", player=a.id)
    await a.until(lambda: not a.people)


async def test_a_friend_is_seen_to_come_and_go_and_to_change_their_name(server):
    a, b = await crowd(server, 2)
    await befriend(a, b)
    await a.read_again()
    await b.close()
    await a.until(lambda: not a.people[b.id]["online"])
    await enter(server, b.guest)
    await a.until(lambda: a.people[b.id]["online"])
    await server.ask("PATCH", "/api/me", {"name": "Vera"}, by=b.guest)
    await a.until(lambda: a.people[b.id]["name"] == "Vera")


async def test_opponents_are_listed_with_the_score_while_they_are_recent(serve):
    server = await serve(clock := ManualClock())
    a, b, c = await crowd(server, 3)
    for winner, loser in (a, b), (a, b), (b, a), (c, a):
        await duel(server, winner, loser)
        clock.advance(1)
    await a.read_again()
    listed = [(p["id"], p["relation"], p["online"], p["wins"], p["losses"]) for p in a.people.values()]
    assert listed == [(c.id, "opponent", True, 0, 1), (b.id, "opponent", True, 2, 1)]
    assert not await sees_online(b, c)
    await befriend(a, b)
    clock.advance(people.RECENT_SECONDS)
    await a.read_again()
    assert [(person["id"], person["wins"]) for person in a.people.values()] == [(b.id, 2)]


@pytest.mark.parametrize("hide", ["show_online", "block"])
async def test_somebody_hidden_comes_and_goes_without_a_word(server, hide):
    a, b, friend = await crowd(server, 3)
    await duel(server, a, b)
    assert await sees_online(a, b)
    await (b.do("show_online", on=False) if hide == "show_online" else b.do("block", player=a.id))
    await a.until(lambda: not a.people[b.id]["online"])
    before = len(a.messages)
    await b.close()
    await enter(server, b.guest)
    await friend.do("befriend", player=a.id)
    await a.until(lambda: friend.id in a.people)
    assert [message["type"] for message in a.messages[before:]].count("people") == 1


@pytest.mark.parametrize("hide", ["show_online", "block"])
async def test_the_counts_do_not_move_with_somebody_hidden(server, hide):
    me, hidden, other = await crowd(server, 3)
    await me.until(lambda: me.state["online"] == 3)
    await (hidden.do("show_online", on=False) if hide == "show_online" else hidden.do("block", player=me.id))
    await me.until(lambda: me.state["online"] == 2)
    before = len(me.messages)
    await hidden.close()
    await enter(server, hidden.guest)
    for guest in hidden.guest, other.guest:
        await server.room(guest, bots=["greedy"], start=True)
    await me.until(lambda: me.state["playing"])
    assert [(state["online"], state["playing"]) for state in me.messages[before:]] == [(2, 1)]


async def test_an_arrival_or_a_new_name_reads_nobodys_list_again_and_can_be_sent_alone(server, monkeypatch):
    me, friend, another = await crowd(server, 3)
    for other in friend, another:
        await befriend(me, other)
    await me.do("follow", people=True, changes=True)
    monkeypatch.setattr(people, "known_to", None)

    def changes():
        sent = [message for message in me.messages if message["type"] == "people_changed"]
        return [([(p["name"], p["online"]) for p in message["people"]], message["gone"]) for message in sent]

    await friend.close()
    await me.until(lambda: len(changes()) == 1)
    await server.ask("PATCH", "/api/me", {"name": "Vera"}, by=friend.guest)
    await me.until(lambda: len(changes()) == 2)
    await server.ask("DELETE", "/api/me", by=friend.guest)
    await me.until(lambda: len(changes()) == 3)
    assert changes() == [([(friend.guest.name, False)], []), ([("Vera", False)], []), ([], [friend.id])]


async def test_on_a_members_only_site_everyone_online_is_seen_unless_hidden_and_can_be_invited(server):
    me, member, hidden, blocker = await crowd(server, 4)
    late = await server.guest()
    await hidden.do("show_online", on=False)
    await blocker.do("block", player=me.id)
    await me.read_again()
    assert not me.people
    await change_site(server, members_only=True)
    await me.until(lambda: me.people)
    assert [(p["id"], p["relation"], p["online"]) for p in me.people.values()] == [(member.id, "member", True)]
    for unseen in hidden, blocker:
        await unseen.close()
        await enter(server, unseen.guest)
    await enter(server, late)
    await member.close()
    await me.until(lambda: me.people.keys() == {late.id})
    assert not any(unseen.id in text for unseen in (hidden, blocker) for text in me.texts)
    assert (await me.do("invite", player=late.id, room=await server.room(me.guest)))["sent"]


async def test_a_challenge_is_played_under_its_house_rules_and_speed(server):
    a, b = await crowd(server, 2)
    (offer,) = (await a.do("challenge", player=b.id, preset="classic", options={"deck": 24}, turn_seconds=60))["sent"]
    assert (offer["options"], offer["turn_seconds"]) == ({"deck": 24}, 60)
    settings = (await server.get(f"/api/rooms/{(await b.do('accept', challenge=offer['id']))['room']}"))["settings"]
    assert (settings["options"], settings["turn_seconds"]) == ({"deck": 24}, 60)


async def test_an_accepted_challenge_is_a_private_table_and_ends_both_seeks(server):
    a, b = await crowd(server, 2)
    await a.seek("durok")
    offer = await challenge(a, b)
    await b.until(lambda: b.state["challenges"])
    assert [(c["id"], c["player"], c["name"]) for c in b.state["challenges"]] == [(offer, a.id, a.guest.name)]
    answer = await b.do("accept", challenge=offer, id="yes")
    assert (answer["challenges"], answer["seeking"]) == ([], [])
    assert await a.called() == answer["room"] == (await b.do("accept", challenge=offer, id="yes"))["room"]
    seated, _ = await sit_down(server, answer["room"], [a, b])
    assert seated.room["settings"]["private"] and seated.room["settings"]["preset"] == "transfer"
    assert not seated.game["rated"]
    assert await b.refusal("accept", challenge=offer) == "challenge_gone"


async def test_only_the_one_who_was_challenged_can_answer(server):
    a, b, stranger = await crowd(server, 3)
    offer = await challenge(a, b)
    assert await a.refusal("accept", challenge=offer) == "challenge_gone"
    assert await stranger.refusal("accept", challenge=offer) == "challenge_gone"
    await stranger.do("decline", challenge=offer)
    assert (await b.do("accept", challenge=offer))["room"]


@pytest.mark.parametrize("ending", ["withdrawn", "gone", "expired", "paired"])
async def test_a_challenge_does_not_outlast_the_wish_to_play(serve, ending):
    server = await serve(clock := ManualClock())
    a, b, c = await crowd(server, 3)
    offer = await challenge(a, b)
    await b.until(lambda: b.state["challenges"])
    match ending:
        case "withdrawn":
            await a.do("decline", challenge=offer)
        case "gone":
            await a.close()
        case "expired":
            clock.advance(CHALLENGE_SECONDS)
        case "paired":
            await paired([a, c])
    await b.until(lambda: not b.state["challenges"])
    assert await b.refusal("accept", challenge=offer) == "challenge_gone"


async def test_the_answer_to_a_challenge_never_shows_who_is_online(server):
    me, offline, stranger, hidden, blocker, friend = await crowd(server, 6)
    await offline.close()
    await befriend(me, hidden)
    await befriend(me, friend)
    await hidden.do("show_online", on=False)
    await blocker.do("block", player=me.id)
    for other in offline, stranger, hidden, blocker, friend:
        await me.do("challenge", player=other.id, preset="classic")
    assert (await blocker.read_again())["challenges"] == []
    for other in stranger, hidden, friend:
        (offer,) = (await other.read_again())["challenges"]
        assert (await other.do("decline", challenge=offer["id"]))["challenges"] == []
    sent = (await me.read_again())["sent"]
    assert len(sent) == 5
    assert [offer["player"] for offer in sent if offer["declined"]] == [friend.id]


async def test_a_host_invites_friends_while_there_is_a_seat_for_them(server):
    host, friend, stranger = await crowd(server, 3)
    await befriend(host, friend)
    code = await server.room(host.guest, seats=3)
    assert await host.refusal("invite", player=stranger.id, room=code) == "not_friend"
    assert await friend.refusal("invite", player=host.id, room=code) == "not_host"
    await host.do("invite", player=friend.id, room=code)
    await friend.until(lambda: [offer["room"] for offer in friend.state["invitations"]] == [code])
    assert friend.state["challenges"] == []
    await server.join(code, friend.guest)
    await friend.until(lambda: not friend.state["invitations"])


async def test_a_block_ends_a_friendship_and_keeps_the_two_apart_until_it_is_lifted(server):
    a, b, c, d = await crowd(server, 4)
    await befriend(a, b)
    await a.do("block", player=b.id)
    await b.do("befriend", player=a.id)
    await a.read_again()
    assert a.people[b.id]["relation"] == "blocked"
    await b.seek()
    await a.seek()
    await paired([c, d], preset="durok")  # so a round has seen both seeks
    assert not (await a.read_again())["room"]
    await a.do("block", player=b.id, on=False)
    assert await a.called() == await b.called()


async def test_the_other_person_has_to_be_somebody_else(server):
    me = await enter(server)
    for command in "befriend", "block", "challenge":
        assert await me.refusal(command, player=me.id, preset="classic") == "that_is_you"
        assert await me.refusal(command, player="nobody", preset="classic") == "player_not_found"
        assert await me.refusal(command, player="no\0body", preset="classic") == "bad_message"


async def test_lists_and_offers_have_limits(serve, monkeypatch):
    monkeypatch.setattr(people, "MAX_FRIENDS", 1)
    me, one, another = await crowd(await serve(rate_limits=True), 3)
    await me.do("befriend", player=one.id)
    assert await me.refusal("befriend", player=another.id) == "list_full"
    for _ in range(limits.OFFERS.amount):
        await challenge(me, one)
    assert await me.refusal("challenge", player=one.id, preset="classic") == "rate_limited"


async def test_deleting_a_profile_leaves_no_trace_in_the_lobby(server, database):
    me, friend, blocked, blocker = await crowd(server, 4)
    await befriend(me, friend)
    await me.do("block", player=blocked.id)
    await blocker.do("block", player=me.id)
    await me.do("show_online", on=False)
    await challenge(me, friend)
    await challenge(friend, me)
    await me.seek()
    code = await server.room(friend.guest)
    await server.join(code, me.guest)
    await me.do("say", room=code, text="Hello")
    await friend.read_again(code)

    async with server.http.get("/api/me/export", headers={"Authorization": f"Bearer {me.guest.token}"}) as response:
        export = zipfile.ZipFile(io.BytesIO(await response.read()))
    exported = set(re.findall(r"\w+", "".join(export.read(name).decode() for name in export.namelist())))
    assert {friend.id, blocked.id, "Hello"} <= exported and blocker.id not in exported

    await server.ask("DELETE", "/api/me", by=me.guest)
    assert await me.ending() == ("bad_token", 4000)
    await friend.until(
        lambda: not (friend.people or friend.lines or friend.state["challenges"] or friend.state["sent"])
    )
    tables = metadata.tables.keys() - {"log", "journal", "snapshots"}  # a room's own history goes with the room
    await eventually(lambda: not [table for table in tables if me.id in str(query(database, f"SELECT * FROM {table}"))])
