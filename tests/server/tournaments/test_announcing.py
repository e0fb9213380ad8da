"""Evenings with a start time, on a clock that the test moves."""

from datetime import datetime

import pytest
from icalendar import Calendar

from durak.server.events import TournamentAnnounced
from durak.server.tournaments import times
from tests.server.lobby.helpers import enter
from tests.server.tournaments.evenings import DAY, HOUR, MINUTE, announced, download, evening, iso, seated, standing
from tests.server.visiting import ManualClock

ORDER = {"name": "Friday", "preset": "classic", "seats": 2, "rounds": 3}


@pytest.fixture
async def server(serve):
    return await serve(ManualClock())


def ids(*guests):
    return sorted(guest.id for guest in guests)


async def test_a_bad_time_is_refused_with_its_cause(server):
    made, now = await evening(server, 0), server.context.clock.now()
    for change, code in [
        ({"starts_at": "2027-02-05T19:00"}, "start_without_offset"),
        ({"starts_at": "2027-02-05"}, "start_without_offset"),
        ({"starts_at": "Friday"}, "bad_start_time"),
        ({"starts_at": iso(now - MINUTE)}, "start_in_past"),
        ({"starts_at": "0001-01-01T00:00+23:00"}, "start_in_past"),
        ({"starts_at": iso(now + 2 * 365 * DAY)}, "start_too_far"),
        ({"starts_at": "9999-12-31T23:59-23:00"}, "start_too_far"),
        ({"starts_at": iso(now + DAY), "weekly_zone": "../etc"}, "bad_time_zone"),
        ({"weekly_zone": "Europe/Berlin"}, "no_start_time"),
        ({"description": "x" * 1001}, "bad_request"),
    ]:
        assert await server.refusal("POST", "/api/tournaments", ORDER | change, by=made.organiser) == (400, code)
        assert await server.refusal("PATCH", made.path, change, by=made.organiser) == (400, code)
    assert await server.refusal("GET", f"{made.path}/calendar.ics") == (400, "no_start_time")


async def test_it_starts_by_itself_with_those_who_are_present_and_the_others_join_later(server):
    made = await announced(server, 7)
    in_lobby, on_page, checked_in, hidden, too_early, gone, late = made.guests.values()
    await enter(server, in_lobby)
    await (await enter(server, hidden)).do("show_online", on=False)
    await made.follow(on_page)
    await (await made.follow(gone)).close()
    assert {each["present"] for each in (await made.after(DAY - 16 * MINUTE))["standings"]} == {None}
    await made.check_in(too_early)
    await made.after(2 * MINUTE)
    await made.check_in(checked_in)
    assert await made.refusal("check-in") == "not_entered"
    soon = await made.after(14 * MINUTE - 1)
    assert (soon["status"], soon["next_round_ms"]) == ("waiting", 1000)
    assert sorted(each["player"] for each in soon["standings"] if each["present"]) == ids(in_lobby, on_page, checked_in)

    first = await made.after(1)
    assert seated(first) == ids(in_lobby, on_page, checked_in, hidden)
    await made.settle(first["tables"])
    await made.check_in(late, too_early)
    final = await made.settle_round()
    assert seated(final) == ids(in_lobby, on_page, checked_in, hidden, late, too_early)
    assert not any(game["no_shows"] for game in final["games"])
    assert [standing(final, gone)[field] for field in ("place", "withdrawn")] == [None, False]
    await made.do("end")
    (listed,) = (await server.get(f"/api/players/{gone.id}/tournaments", by=gone))["tournaments"]
    assert (listed["place"], listed["placed"], listed["entrants"]) == (None, 6, 7)


async def test_finishing_a_game_counts_as_checking_in(server):
    made = await announced(server, 3, MINUTE, seats=3, break_seconds=10 * MINUTE)
    await made.check_in(*made.guests.values())
    await made.after(MINUTE - 1)
    server.context.clock.advance(13 * MINUTE)
    await made.play((await made.after(1))["tables"][0])
    await made.until(lambda tournament: tournament["break_ms"])
    assert (await made.after(10 * MINUTE))["round"] == 2


async def test_with_too_few_it_waits_ten_minutes_for_a_third_and_is_then_called_off(server):
    saved, lost = await announced(server, 3, MINUTE), await announced(server, 3, MINUTE)
    for made in (saved, lost):
        await made.check_in(*list(made.guests.values())[:2])
    assert (await saved.after(11 * MINUTE - 1))["status"] == (await lost.read())["status"] == "waiting"
    assert await lost.refusal("next") == "too_few_present"
    assert (await lost.change(description="Come on!"))["next_round_ms"] == -599_000
    await saved.check_in(*saved.guests.values())
    assert (await saved.after(0))["round"] == 1
    final = await lost.after(1)
    assert (final["status"], final["round"]) == ("finished", 0)


async def test_after_the_server_was_down_people_get_three_minutes_unless_all_are_there(serve):
    server = await serve(clock := ManualClock())
    short, complete = await announced(server, 4), await announced(server, 3)
    short.server = complete.server = await serve(ManualClock(clock.now() + DAY + HOUR))
    await short.check_in(*list(short.guests.values())[:3])
    await complete.check_in(*complete.guests.values())
    assert (await short.after(1))["next_round_ms"] == 179_000 and (await complete.read())["round"] == 1
    assert len(seated(await short.after(179))) == 3


async def test_all_of_it_can_be_changed_until_it_begins(server):
    heard = []
    server.context.events.in_commit(TournamentAnnounced, lambda _, event: heard.append(event.tournament))
    made = await announced(server, 3, weekly_zone="Europe/Berlin")
    page, later = await made.follow(), iso(server.context.clock.now() + 2 * DAY)
    rules = {"preset": "transfer", "options": {"deck": 24}, "seats": 3, "turn_seconds": 15, "private": False}
    plan = {"name": "Saturday", "description": "Bring tea.\n\nAnd cake.", "rounds": 2, "break_seconds": 60}
    plan["allow_bots"] = True
    changed = await made.change(**rules | plan | {"starts_at": later, "description": " Bring  tea.\r\n\r\nAnd\0 cake."})
    assert changed["settings"].items() >= rules.items() and changed.items() >= plan.items()
    assert (changed["code"], changed["starts_at"], len(changed["standings"])) == (made.code, later, 3)
    await page.until(lambda: page.messages[-1]["name"] == "Saturday")
    await made.check_in(*made.guests.values())
    assert (await made.after(DAY + HOUR))["status"] == "waiting"
    assert [each["starts_at"] for each in (await server.get("/api/tournaments"))["tournaments"]] == [later]

    entrant = next(iter(made.guests.values()))
    assert await server.refusal("PATCH", made.path, {"rounds": 1}, by=entrant) == (403, "not_organiser")
    assert await server.refusal("PATCH", made.path, {"seats": 6}, by=made.organiser) == (400, "deck_too_small")
    assert (await made.change(starts_at=None))["weekly_zone"] is None
    assert len(seated(await made.do("next"))) == 3  # with no time, nobody has to be present
    assert await server.refusal("PATCH", made.path, {"rounds": 1}, by=made.organiser) == (409, "tournament_begun")
    assert heard == [made.code] * 2


async def test_the_calendars_entry_keeps_text_as_text_and_follows_changes(server):
    text = "Tea; cake, and\nEND:VEVENT\n\\ Пятница " + "ж" * 100
    made = await announced(server, 0, name="Friday, at; eight", description=text)

    async def entry():
        (event,) = Calendar.from_ical(await download(server, f"{made.path}/calendar.ics")).walk("VEVENT")
        return event

    first = await entry()
    assert (first["summary"], first["description"]) == ("Friday, at; eight", f"{text}\n\n{first['url']}")
    assert first["url"].endswith(f"/t/{made.code}")
    assert first["dtstart"].dt == datetime.fromisoformat((await made.read())["starts_at"]) < first["dtend"].dt
    await made.after(MINUTE)
    await made.do("end")
    last = await entry()
    assert (last["uid"], last["status"]) == (first["uid"], "CANCELLED") and last["sequence"] > first["sequence"]


async def test_a_weekly_evening_stops_after_three_in_a_row_that_nobody_came_to(server):
    made, weeks = await announced(server, 0, weekly_zone="Europe/Kyiv", description="Tea"), 0
    helper = await server.guest()
    await made.do("organisers", player=helper.id)
    while made.code:
        made.path, weeks = f"/api/tournaments/{made.code}", weeks + 1
        page = await made.read()
        assert (page["description"], page["rounds"], page["co_organisers"][0]["id"]) == ("Tea", 3, helper.id)
        await made.after(page["next_round_ms"] / 1000)
        if weeks == 2:
            await made.check_in(*[await made.enter() for _ in range(3)])
            await made.after(0)
            await made.do("end", now=True)
        made.code = (await made.after(10 * MINUTE))["followed_by"]
    assert weeks == 5


def test_an_hour_that_the_clocks_skip_moves_only_that_weeks_evening():
    local, starts = "2027-03-21T02:30:00", []
    for _ in range(2):
        start, local = times.next_week(local, "Europe/Berlin", 0)
        starts.append(times.local_time(start, "Europe/Berlin"))
    assert starts == ["2027-03-28T03:30:00", "2027-04-04T02:30:00"]
    assert times.next_week("2027-03-21T02:30:00", "Europe/Berlin", start)[1] == "2027-04-11T02:30:00"


async def test_a_links_preview_tells_nothing_of_a_private_tournament(server):
    private, listed = await evening(server, 0, name="Secret"), await evening(server, 0, name="Open", private=False)
    pages = [(await download(server, f"/t/{code}")).decode() for code in (private.code, "AAAAAA", listed.code)]
    assert pages[0].replace(private.code, "AAAAAA") == pages[1] and 'og:title" content="Open' in pages[2]
