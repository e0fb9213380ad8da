"""Before the first round, and who may do and see what."""

import csv
import io

import pytest
from openpyxl import load_workbook

from durak.server.ops.housekeeping import clean
from durak.server.tournaments import entries, plans
from tests.server.tournaments.evenings import DAY, announced, download, evening, seated, standing

ORDER = {"name": "Friday", "preset": "classic", "seats": 4, "rounds": 3}


async def test_a_new_tournament_is_private_has_a_clock_and_is_found_by_its_code_or_link(server):
    made = await evening(server, 0, name="  Пятница\u202e  в клубе ")
    tournament = await server.get(made.path)
    assert (tournament["name"], tournament["status"], tournament["round"]) == ("Пятница в клубе", "waiting", 0)
    assert tournament["settings"]["turn_seconds"] == 60 and tournament["standings"] == []
    assert (await server.get("/api/tournaments"))["tournaments"] == []
    invite = await server.get(f"{made.path}/invite")
    assert invite["url"].endswith(f"/t/{made.code}") and invite["qr"].startswith("data:image/svg")
    for typed in (f" {made.code[:3].lower()}-{made.code[3:]}", invite["url"].replace("/", "%2F")):
        assert await server.get(f"/api/codes/{typed}") == {"code": made.code, "kind": "tournament"}
    room = await server.room(made.organiser)
    assert await server.get(f"/api/codes/{room}") == {"code": room, "kind": "room"}
    assert await server.refusal("GET", f"/api/tournaments/{room}") == (404, "tournament_not_found")


async def test_a_bad_order_is_refused_with_its_cause(server):
    guest = await server.guest()
    for change, code in [
        ({"name": " "}, "bad_tournament_name"),
        ({"name": "x" * 61}, "bad_tournament_name"),
        ({"preset": "poker"}, "bad_rules"),
        ({"options": {"deck": 7}}, "bad_rules"),
        ({"seats": 7}, "deck_too_small"),
        ({"rounds": 0}, "bad_request"),
        ({"rounds": 21}, "bad_request"),
        ({"turn_seconds": None}, "bad_request"),
    ]:
        assert await server.refusal("POST", "/api/tournaments", ORDER | change, by=guest) == (400, code)
    assert await server.refusal("POST", "/api/tournaments", ORDER) == (401, "bad_token")


async def test_it_takes_three_entrants_and_only_the_organiser_runs_it(server):
    made = await evening(server, 2)
    first, second = made.guests.values()
    await made.do("join", first)  # twice is once
    assert await made.refusal("next") == "too_few_entrants"
    assert standing(await made.do("withdraw", second), second) is None
    await made.do("join", second)
    await made.do("join")
    for action in ("next", "rounds", "end", "remove"):
        assert await made.refusal(action, first, player=second.id) == "not_organiser"
    assert seated(await made.do("next")) == sorted([first.id, second.id, made.organiser.id])
    assert await made.refusal("next") == "round_in_progress"


async def test_a_full_tournament_takes_somebody_only_when_another_withdraws(server, monkeypatch):
    monkeypatch.setattr(entries, "MOST_ENTRANTS", 3)
    made, late = await evening(server, 3), await server.guest()
    assert await made.refusal("join", late) == "tournament_full"
    await made.do("withdraw", next(iter(made.guests.values())))
    assert standing(await made.do("join", late), late)


async def test_only_entrants_and_the_organiser_get_the_rooms(server):
    made, stranger = await evening(server, 4), await server.guest()
    entrant = next(iter(made.guests.values()))
    rooms = [table["room"] for table in (await made.do("next"))["tables"]]
    for guest, expected in [(entrant, rooms), (stranger, []), (None, [])]:
        for seen in (await server.get(made.path, by=guest), (await made.follow(guest)).messages[0]):
            assert [room for room in rooms if room in str(seen)] == expected and len(seen["games"]) == 2
    assert (await made.follow(stranger, calls=True)).messages[0]["room"] is None
    assert await server.open_tables() == []


async def test_lists_show_private_tournaments_only_to_their_own_people(server):
    private, listed = await evening(server, 4), await evening(server, 3, private=False)
    guest = next(iter(private.guests.values()))
    await listed.do("join", guest)

    async def codes(path, by=None):
        return {each["code"] for each in (await server.get(path, by=by))["tournaments"]}

    await private.settle_round()
    await listed.do("next")
    for path in ("/api/tournaments", f"/api/players/{guest.id}/tournaments"):
        assert await codes(path, guest) == {private.code, listed.code}
        assert await codes(path) == await codes(path, listed.organiser) == {listed.code}
    assert await codes(f"/api/players/{guest.id}/tournaments?skip=1", guest) == {private.code}

    archive = "/api/tournaments?finished=true"
    assert await codes(archive, guest) == set()
    await private.do("end")
    listed.guests[guest.id] = guest
    await listed.settle((await listed.read())["tables"])
    await listed.do("end")
    assert await codes(archive) == {listed.code} and await codes(archive, guest) == {private.code, listed.code}


async def test_guessing_codes_is_limited_but_keeps_no_entrant_out(serve):
    server = await serve(rate_limits=True)
    made = await evening(server, 1)
    while (await server.refusal("GET", "/api/codes/AAAAAA"))[1] != "rate_limited":
        pass
    assert await server.refusal("GET", made.path) == (429, "rate_limited")
    assert await server.get(made.path, by=next(iter(made.guests.values())))


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_a_name_stays_text_in_a_spreadsheet(server):
    names = {
        "=1+1": "'=1+1",
        "@SUM(A1)": "'@SUM(A1)",
        "-2": "'-2",
        "＝1": "'＝1",
        "007": "'007",
        "true": "'true",
        "a;=1+1": "a;'=1+1",
        'Вера, "Ёж"': 'Вера, "Ёж"',
    }
    made = await evening(server, 0)
    for name in names:
        await made.enter(name)
    body = await download(server, f"{made.path}/standings.csv")
    assert body.startswith(b"\xef\xbb\xbf")
    assert [row["name"] for row in csv.DictReader(io.StringIO(body.decode("utf-8-sig")))] == list(names.values())


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_both_files_tell_namesakes_apart_and_the_xlsx_keeps_text_as_text(server):
    names = ["Anna", "Anna", "May 5", "=1+1", "007", "<r>&</r>", "http://a.example", "{=A1}"]
    made = await evening(server, 0, rounds=1)
    people = [(name, f"#{guest.id[:4]}", guest.id) for name in names for guest in [await made.enter(name)]]
    await made.settle_round()
    rows = csv.DictReader(io.StringIO((await download(server, f"{made.path}/standings.csv")).decode("utf-8-sig")))
    assert sorted((row["tag"], row["id"]) for row in rows) == sorted(person[1:] for person in people)
    headings, *rows = load_workbook(io.BytesIO(await download(server, f"{made.path}/standings.xlsx"))).active.rows
    assert [cell.value for cell in headings] == ["place", "name", "points", "tiebreak", "round 1", "tag", "id"]
    assert sorted((row[1].value, row[5].value, row[6].value) for row in rows) == sorted(people)
    assert {"".join(cell.data_type for cell in row) for row in rows} == {"nsnnnss"}
    assert [row[2].value for row in rows] == [1] * 4 + [0] * 4


async def test_a_tournament_that_never_began_is_cleaned_away(server):
    unplayed, begun, far_off = await evening(server, 3), await evening(server, 3), await announced(server, 0, 90 * DAY)
    await begun.do("next")
    context = server.context
    await clean(context.database, context.cleaners, context.clock.now() + plans.UNPLAYED_KEPT_SECONDS + 1)
    assert await server.refusal("GET", unplayed.path) == (404, "tournament_not_found")
    assert len((await begun.read())["standings"]) == 3 and await far_off.read()
