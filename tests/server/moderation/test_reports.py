"""The queue of reports."""

from pathlib import Path

import pytest

from durak.server.ops.housekeeping import clean
from durak.server.web import limits
from tests.databases import query
from tests.server.lobby.helpers import enter
from tests.server.moderation.helpers import DAY, action, appointed, command
from tests.server.tournaments.evenings import evening


@pytest.fixture
async def moderator(server, database):
    return await appointed(server, database, "moderator")


async def report(server, by, player, reason="conduct", **fields):
    await server.ask("POST", "/api/reports", {"player": player.id, "reason": reason, **fields}, by=by)


async def queue(server, by):
    reports = (await server.get("/api/moderation/reports", by=by))["reports"]
    assert await server.get("/api/moderation/reports/count", by=by) == {"open": len(reports)}
    return reports


async def test_a_report_carries_the_chat_that_its_reporter_saw_and_no_other(server, database, moderator):
    seats = await server.table(4, start=False)
    code, (anna, rude, unheard, witness) = seats[0].code, [await enter(server, seat.guest) for seat in seats]
    await anna.do("block", player=unheard.id)
    for speaker, text in [(witness, "Hello"), (unheard, "Unseen"), (rude, "Idiot")]:
        await speaker.do("say", room=code, text=text)
    await report(server, await server.guest(), rude.guest, room=code)
    await report(server, anna.guest, rude.guest, "name", room=code)
    await report(server, witness.guest, anna.guest, room=code)
    assert [found["lines"] for found in await queue(server, moderator)] == [[]] * 3

    await anna.do("block", player=rude.id)
    await report(server, anna.guest, rude.guest, room=code)
    await rude.do("say", room=code, text="Later")
    await report(server, anna.guest, rude.guest, note="Again, from the profile")

    async def lines():
        *_, latest = await queue(server, moderator)
        return [(line["name"], line["text"]) for line in latest["lines"]]

    assert await lines() == [(witness.guest.name, "Hello"), (rude.guest.name, "Idiot")]
    assert "'Idiot'" in await command(database, "players", "reports")
    await server.ask("DELETE", "/api/me", by=witness.guest)
    assert await lines() == [(rude.guest.name, "Idiot")]
    await clean(server.context.database, server.context.cleaners, server.context.clock.now() + 91 * DAY)
    assert query(database, "SELECT * FROM reported_lines") == query(database, "SELECT * FROM reports") == []


async def test_a_muted_player_cannot_write_and_a_banned_ones_lines_go(server, moderator):
    seats = await server.table(start=False)
    code, (anna, rude) = seats[0].code, [await enter(server, seat.guest) for seat in seats]
    await rude.do("say", room=code, text="Idiot")
    await anna.read_again(chat=code)
    await server.ask(*action(rude.guest, "mute"), by=moderator)
    assert await rude.refusal("say", room=code, text="Idiot") == "muted"
    assert anna.lines == ["Idiot"]
    await server.ask(*action(rude.guest, "ban"), by=moderator)
    await anna.until(lambda: anna.lines == [])


async def test_an_action_closes_the_reports_that_it_answers_and_they_stay_on_the_players_page(server, moderator):
    rude, anna = await server.guest(), await server.guest()
    for reason in ("name", "conduct"):
        await report(server, anna, rude, reason)
    await server.ask(*action(rude, "rename"), by=moderator)
    assert [found["reason"] for found in await queue(server, moderator)] == ["conduct"]
    await server.ask(*action(rude, "dismiss"), by=moderator)
    await report(server, rude, anna, note="Revenge")
    await server.ask(*action(rude, "ban"), by=moderator)
    assert await queue(server, moderator) == []
    history = await server.get(f"/api/moderation/players/{rude.id}", by=moderator)
    assert [(found["name"], found["closed"]) for found in history["reports"]] == [(rude.name, True)] * 2


async def test_only_owners_read_reports_about_staff(server, database, moderator):
    await report(server, await server.guest(), moderator)
    assert await queue(server, moderator) == []
    assert (await server.get(f"/api/moderation/players/{moderator.id}", by=moderator))["reports"] == []
    assert len(await queue(server, await appointed(server, database, "owner"))) == 1


def title_action(code, action, **fields):
    return "POST", f"/api/moderation/tournaments/{code}", {"action": action, **fields}


async def test_a_tournament_is_reported_with_its_description_and_then_renamed_or_taken_down(server, moderator):
    anna, made = await server.guest(), await evening(server, 0, name="Rude", description="Ruder", private=False)
    about = "POST", "/api/reports", {"tournament": made.code, "reason": "tournament"}
    await server.ask(*about, by=anna)
    await server.ask(*action(made.organiser, "dismiss"), by=moderator)
    [found] = await queue(server, moderator)
    assert (found["tournament"], found["player"], found["name"]) == (made.code, made.organiser.id, "Rude")
    assert [line["text"] for line in found["lines"]] == ["Ruder"]
    assert await server.refusal(*title_action(made.code, "rename"), by=moderator) == (400, "bad_tournament_name")
    await server.ask(*title_action(made.code, "rename", name="Friday"), by=moderator)
    assert await queue(server, moderator) == [] and "Rude" not in str(await made.read())

    for kind in ("dismiss", "take_down"):
        await server.ask(*about, by=anna)
        assert len(await queue(server, moderator)) == 1
        await server.ask(*title_action(made.code, kind), by=moderator)
        assert await queue(server, moderator) == []
    assert ((await made.read())["name"], (await server.get("/api/tournaments"))["tournaments"]) == ("", [])
    log = (await server.get("/api/moderation/log", by=moderator))["actions"]
    done = [("take_down", "Friday"), ("dismiss", ""), ("retitle", "Rude → Friday")]
    assert [(entry["action"], entry["detail"]) for entry in log] == done
    assert {(entry["by"], entry["tournament"]) for entry in log} == {(moderator.id, made.code)}


async def test_a_season_is_reported_too_and_one_by_staff_is_beyond_a_moderator(server, database, moderator):
    anna, owner = await server.guest(), await appointed(server, database, "owner")
    code = (await server.ask("POST", "/api/seasons", {"name": "Rude"}, by=owner))["code"]
    await server.ask("POST", "/api/reports", {"tournament": code, "reason": "season"}, by=anna)
    assert [len(await queue(server, reader)) for reader in (moderator, owner)] == [0, 1]
    for kind in ("rename", "take_down", "dismiss"):
        assert await server.refusal(*title_action(code, kind, name="Mine"), by=moderator) == (403, "staff_protected")
    assert f"season  {code}" in await command(database, "players", "reports")
    await command(database, "players", "tournament", code.lower(), "rename", "Spring")
    assert (await server.get(f"/api/seasons/{code}"))["name"] == "Spring" and await queue(server, owner) == []
    await command(database, "players", "tournament", code, "take-down")
    assert (await server.get(f"/api/seasons/{code}"))["ended"]
    assert "No tournament" in await command(database, "players", "tournament", "?", "take-down", status=1)


async def test_a_report_names_one_thing_and_is_no_way_to_guess_codes(serve, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", limits.Rate(1, 600))
    server = await serve(rate_limits=True)
    anna, made = await server.guest(), await evening(server, 0, private=True)
    for body, code in [
        ({"reason": "tournament"}, "bad_request"),
        ({"reason": "name", "tournament": made.code}, "bad_request"),
        ({"reason": "tournament", "tournament": made.code, "player": anna.id}, "bad_request"),
        ({"reason": "season", "tournament": made.code}, "season_not_found"),
        ({"reason": "tournament", "tournament": made.code}, "rate_limited"),
    ]:
        assert (await server.refusal("POST", "/api/reports", body, by=anna))[1] == code


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_the_bans_and_reports_of_format_0008_are_kept(serve, database):
    Path(database).write_bytes((Path(__file__).parents[1] / "db/data/format-0008.sqlite").read_bytes())  # noqa: ASYNC240
    query(database, "INSERT INTO players (id, name, created_at, banned) VALUES ('a1', 'Rude', 1, 1), ('b2', 'B', 1, 0)")
    query(database, "INSERT INTO reports VALUES ('b2', '1027a76380fb8280', 'name', 'Old', 'note', NULL, 5)")
    server = await serve()
    [found] = await queue(server, await appointed(server, database, "moderator"))
    assert (found["reporter"], found["name"], found["player_name"], found["note"]) == ("b2", "Old", "Anna", "note")
    assert (await server.get("/api/players/a1"))["name"] == ""
    await command(database, "players", "unban", "a1")
    assert (await server.get("/api/players/a1"))["name"] == "Rude"
