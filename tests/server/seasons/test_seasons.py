"""A season's table, who may change it, and who sees it."""

import csv
import io

from openpyxl import load_workbook

from durak.server import players, seasons
from durak.server.ops.housekeeping import clean
from durak.server.seasons.scoring import running_totals
from tests.server.tournaments.evenings import DAY, announced, ban, download, evening, moderator, places


class Season:
    async def make(self, server, **fields):
        self.server, self.maker = server, await server.guest("Maker")
        self.code = (await server.ask("POST", "/api/seasons", {"name": "Spring"} | fields, by=self.maker))["code"]
        self.path = f"/api/seasons/{self.code}"
        return self

    async def evening(self, guests, **fields):
        """Two rounds, in which whoever is named earlier wins. So the first gets 2 points, and the last none."""
        made = await evening(self.server, 0, self.maker, **{"rounds": 2, "season": self.code} | fields)
        for guest in guests:
            await made.do("join", guest)
            made.guests[guest.id] = guest
        await made.settle_round()
        await made.settle_round()
        return made

    async def ask(self, method, path="", body=None, by=None):
        return await self.server.ask(method, self.path + path, body, by=by or self.maker)

    async def refusal(self, method, path="", body=None, by=None):
        return (await self.server.refusal(method, self.path + path, body, by=by or self.maker))[1]


async def four(server):
    return [await server.guest(name) for name in ("Anna", "Boris", "Clara", "=Dima")]


def points(season):
    return {each["name"]: each["points"] for each in season["standings"]}


def test_the_race_counts_the_best_evenings_so_far():
    assert running_totals([3, 1, 0, 2, 5], None) == [3, 4, 4, 6, 11]
    assert running_totals([3, 1, 0, 2, 5], 2) == [3, 4, 4, 5, 8]


async def test_the_table_sums_finished_evenings_or_each_players_best(server):
    season, (anna, boris, clara, dima) = await Season().make(server), await four(server)
    first, second = await season.evening([anna, boris, clara, dima]), await season.evening([dima, boris, clara, anna])
    unfinished = await season.evening([anna, boris, clara, dima], rounds=3)
    await server.ask("PATCH", "/api/me", {"face": "fox"}, by=anna)
    page = await season.ask("GET")
    for table in (page, await first.read()):
        assert [each["face"] for each in table["standings"] if each["player"] == anna.id] == ["fox"]
    assert points(page) == {"Anna": 2, "Boris": 2, "Clara": 2, "=Dima": 2} and {each[1] for each in places(page)} == {1}
    assert [each["code"] for each in page["tournaments"]] == [first.code, second.code, unfinished.code]
    assert [[each["name"] for each in one["podium"]][:1] for one in page["tournaments"]] == [["Anna"], ["=Dima"], []]
    assert {line["player"]: line["points"] for line in page["race"]}[dima.id] == [0, 2]
    best = await season.ask("PATCH", body={"best": 1})
    assert places(best) == [("=Dima", 1), ("Anna", 1), ("Boris", 3), ("Clara", 3)]

    top, *_ = csv.DictReader(io.StringIO((await download(server, f"{season.path}/standings.csv")).decode("utf-8-sig")))
    assert list(top.values()) == ["1", "'=Dima", "2", "0", "2", f"#{dima.id[:4]}", dima.id]
    _, top, *_ = load_workbook(io.BytesIO(await download(server, f"{season.path}/standings.xlsx"))).active.values
    assert top == (1, "=Dima", 2, 0, 2, f"#{dima.id[:4]}", dima.id)

    await unfinished.do("remove", player=anna.id)
    await unfinished.do("end")
    assert points(await season.ask("PATCH", body={"best": None})) == {"Anna": 2, "Boris": 3, "Clara": 3, "=Dima": 2}
    for _ in range(2):
        page = await season.ask("DELETE", f"/tournaments/{second.code}")
    assert points(page)["=Dima"] == 0 and (await second.read())["season"] is None
    for _ in range(2):
        page = await season.ask("PUT", f"/tournaments/{second.code}")
    assert points(page)["=Dima"] == 2


async def test_only_its_maker_and_staff_change_it_and_only_with_the_makers_evenings(server):
    season, stranger = await Season().make(server, request_id="tap"), await server.guest()
    again = await server.ask("POST", "/api/seasons", {"name": "Spring", "request_id": "tap"}, by=season.maker)
    assert await server.get(f"/api/codes/{again['code']}") == {"code": season.code, "kind": "season"}
    own, foreign = await evening(server, 0, season.maker, season=season.code), await evening(server, 0, stranger)
    for method, path in [
        ("PATCH", ""),
        ("POST", "/end"),
        *((m, f"/tournaments/{own.code}") for m in ("PUT", "DELETE")),
    ]:
        assert await season.refusal(method, path, by=stranger) == "not_organiser"
    assert await season.refusal("PUT", f"/tournaments/{foreign.code}") == "not_organiser"
    assert await season.refusal("PUT", "/tournaments/nonsense") == "tournament_not_found"
    for code, refusal in [(season.code, "not_organiser"), ("AAAAAA", "season_not_found"), ("\0", "season_not_found")]:
        assert (await server.refusal("PATCH", foreign.path, {"season": code}, by=stranger))[1] == refusal
    for body in ({"name": " "}, {"name": "Spring", "best": 0}):
        assert (await server.refusal("POST", "/api/seasons", body, by=stranger))[0] == 400
    assert (await season.ask("PATCH", body={"name": "Summer"}, by=await moderator(server)))["name"] == "Summer"

    context = server.context
    await context.database.write(seasons.rename, season.code, "Autumn")
    assert await season.refusal("PATCH", body={"name": "Rude"}) == "title_locked"
    await context.database.write(seasons.take_down, context.events, season.code, context.clock.now())
    page = await season.ask("GET")
    assert (page["name"], page["ended"]) == ("", True)


async def test_the_end_fixes_the_table_and_puts_the_podium_on_profiles(server):
    season, guests = await Season().make(server), await four(server)
    anna, boris, _, dima = guests
    last = await season.evening(guests, rounds=3, private=False)
    coming = await announced(server, 0, organiser=season.maker, season=season.code, private=False)

    async def podiums(guest):
        return [each["place"] for each in (await server.get(f"/api/players/{guest.id}/seasons"))["seasons"]]

    assert await season.refusal("POST", "/end") == "evening_in_progress"
    await last.do("end")
    assert await podiums(anna) == []
    assert await season.ask("POST", "/end") == (final := await season.ask("POST", "/end"))
    assert [await podiums(guest) for guest in (anna, boris, dima)] == [[1], [2], []]
    assert (await coming.read())["season"] is None and await last.refusal("rounds") == "tournament_over"
    assert await season.refusal("DELETE", f"/tournaments/{last.code}") == "season_over"
    assert (await server.get("/api/seasons"))["seasons"] == []
    assert [each["code"] for each in (await server.get("/api/seasons?finished=true"))["seasons"]] == [season.code]

    await ban(server, anna)
    page = await season.ask("GET")
    assert anna.id not in str(page) and await podiums(boris) == [1] and await podiums(anna) == []
    await server.context.database.write(players.lift, anna.id, "ban")
    await server.ask("DELETE", "/api/me", by=anna)
    assert places(await season.ask("GET")) == [("", 1), *places(final)[1:]] and await podiums(boris) == [2]


async def test_a_season_is_listed_only_while_all_its_evenings_are_and_a_ban_hides_it(server):
    season = await Season().make(server)

    async def listed(by=None):
        return [each["name"] for each in (await server.get("/api/seasons", by=by))["seasons"]]

    assert await listed() == [] and await listed(season.maker) == ["Spring"]
    public = await evening(server, 0, season.maker, season=season.code, private=False)
    assert await listed() == ["Spring"] and (await server.get(public.path))["season"] == season.code
    assert 'og:title" content="Spring' in (await download(server, f"/s/{season.code}")).decode()
    private = await evening(server, 1, season.maker, season=season.code)
    (entrant,) = private.guests.values()
    assert await listed() == [] and await listed(entrant) == ["Spring"]
    assert season.code not in str(await server.get(public.path))
    assert b"Spring" not in await download(server, f"/s/{season.code}")
    await private.do("end")
    assert await listed() == ["Spring"]
    await ban(server, season.maker)
    assert await listed() == []
    assert "Spring" not in str([await server.get(path, by=entrant) for path in (season.path, private.path)])


async def test_a_season_that_never_had_an_evening_is_cleaned_away_and_its_maker_is_kept_until_then(server):
    empty, used, context = await Season().make(server), await Season().make(server), server.context
    await announced(server, 0, 200 * DAY, organiser=used.maker, season=used.code)
    await clean(context.database, context.cleaners, context.clock.now() + 89 * DAY)
    assert (await server.get(empty.path))["maker"] == empty.maker.id
    await clean(context.database, context.cleaners, context.clock.now() + 91 * DAY)
    assert await server.refusal("GET", empty.path) == (404, "season_not_found") and await server.get(used.path)
