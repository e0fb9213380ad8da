"""Who is told what, and when."""

from durak.server.lobby.seeks import ANNOUNCED_AFTER_SECONDS
from durak.server.notifications.notices import HOUR
from tests.databases import query
from tests.server.lobby.helpers import befriend, crowd, enter, owner_of, paired
from tests.server.visiting import ManualClock, eventually

MORNING = 1_800_000_000.0 + HOUR  # 9:00 in UTC


def told(database, topic):
    """Notices are stored in the commit that causes them, so those who are missing here will not get one."""
    return {player for (player,) in query(database, f"SELECT player FROM notices WHERE topic LIKE '{topic}%'")}


async def test_a_challenge_is_pushed_only_to_somebody_who_asked_and_is_free_but_not_looking(service, server, database):
    me, away, offline, looking, two_tabs, blocker, unwilling, never_asked = await crowd(server, 8)
    playing = await enter(server, (await server.table(2))[0].guest)
    others = away, offline, looking, two_tabs, blocker, unwilling, playing
    device, *_ = [await service.subscribe(server, other.guest) for other in others]
    await offline.close()
    await enter(server, two_tabs.guest, in_view=False)
    await blocker.do("block", player=me.id)
    await server.ask("PUT", "/api/me/notifications", {"off": ["games"]}, by=unwilling.guest)
    for other in away, blocker, unwilling, never_asked, playing:
        await other.do("in_view", on=False)
    await eventually(lambda: not query(database, f"SELECT * FROM presence WHERE player = '{offline.id}'"))
    for other in *others, never_asked, away:
        await me.do("challenge", player=other.id, preset="classic")
    assert told(database, "challenge") == {away.id, offline.id}
    assert (await device.gets())["title"] == f"{me.guest.name} challenges you"
    assert await server.get("/api/me/notifications", by=unwilling.guest) == {"off": ["games"]}


async def test_an_invitation_and_a_ready_table_open_that_table(service, server, database):
    me, friend = await enter(server), await enter(server, in_view=False)
    _, device = await service.subscribe(server, me.guest), await service.subscribe(server, friend.guest)
    await befriend(me, friend)
    await me.do("invite", player=friend.id, room=(own := await server.room(me.guest)))
    assert (await device.gets())["path"] == f"/r/{own}"
    code = await paired([me, friend])
    ready = await device.gets(2)
    assert (ready["title"], ready["path"], told(database, "table")) == (
        "Your table is ready",
        f"/r/{code}",
        {friend.id},
    )


async def test_a_seek_is_announced_by_day_once_an_hour_and_not_if_it_is_hidden(service, serve, database):
    server = await serve(clock := ManualClock(MORNING))
    seeker, hidden, looking = await crowd(server, 3)
    awake, asleep, blocked = [await server.guest() for _ in range(3)]
    device = await service.subscribe(server, awake, zone="Europe/Berlin")
    await service.subscribe(server, asleep, zone="America/New_York")
    for guest in blocked, looking.guest, seeker.guest:
        await service.subscribe(server, guest)
    await seeker.do("in_view", on=False)
    await seeker.do("block", player=blocked.id)
    await hidden.do("show_online", on=False)
    await hidden.seek("simple")

    async def seek_in_vain(preset):
        await seeker.seek(preset)
        clock.advance(ANNOUNCED_AFTER_SECONDS)
        await eventually(lambda: query(database, "SELECT player FROM seeks WHERE announced") == [(seeker.id,)])

    await seek_in_vain("durok")
    assert told(database, "seek") == {awake.id}
    await device.gets()
    clock.advance(HOUR - 60)
    await seek_in_vain("classic")
    assert query(database, "SELECT again_at FROM notices") == [(MORNING + ANNOUNCED_AFTER_SECONDS + HOUR,)]
    clock.advance(60)
    await seek_in_vain("durok")
    await device.gets(2)
    assert device.titles == [f"{seeker.guest.name} is looking for a game"] * 2


async def test_staff_are_told_of_a_report_without_its_names(service, server, database):
    owner, reporter, reported = await owner_of(server), await server.guest(), await server.guest()
    device = await service.subscribe(server, owner)
    await service.subscribe(server, reported)
    await server.ask("POST", "/api/reports", {"player": reported.id, "reason": "name"}, by=reporter)
    assert (await device.gets())["path"] == "/staff" and reported.name not in str(device.messages)
    assert told(database, "report") == {owner.id}
