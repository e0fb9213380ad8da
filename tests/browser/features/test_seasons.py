"""A season, from its first announced evening to its podium."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import assert_fits
from tests.browser.pages import DESKTOP, SMALL_PHONE, assert_accessible, button, close_dialog, post, session_of, sign_up
from tests.server.tournaments.evenings import evening
from tests.server.visiting import Guest, Visitor
from tests.serving import ForkedServer

NAMES = ["Anna", "Анастасия Константинова", "Boris", "Boris"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its own, since a listed evening shows on everybody's Home."""
    with ForkedServer(tmp_path_factory.mktemp("site"), pace=0, rate_limits="off") as server:
        yield server


def play_evenings(url, maker, season, count):
    """By programs, in a thread, since Playwright has this one's event loop. The maker wins each evening."""

    async def play():
        async with Visitor(url) as server:
            winner = Guest(maker["id"], maker["token"], maker["name"])
            others = [await server.guest(name) for name in NAMES[1:]]
            for week in range(count):
                made = await evening(server, 0, winner, rounds=2, season=season, private=False, name=f"Week {week + 1}")
                for guest in (winner, *others[week % 3 :], *others[: week % 3]):
                    await made.do("join", made.guests.setdefault(guest.id, guest))
                await made.settle_round()
                await made.settle_round()

    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, play()).result()


def check(page):
    assert_fits(page, [SMALL_PHONE, DESKTOP])
    assert_accessible(page)


def test_a_season_with_an_announced_evening_ends_with_its_podium_on_a_profile(new_page, site):
    anna, lev = new_page(timezone_id="Europe/Berlin"), new_page(timezone_id="Asia/Tokyo")
    sign_up(anna, NAMES[0])
    anna.goto("/club")
    anna.get_by_role("link", name="Tournaments and seasons").click()
    button(anna, "Start a season").click()
    anna.get_by_label("Name", exact=True).fill("Winter <i>cup</i>")
    button(anna, "Create the season").dblclick()
    expect(anna.get_by_role("heading", level=1)).to_have_text("Winter <i>cup</i>")
    season, maker = anna.url[-6:], session_of(anna)

    anna.get_by_role("link", name="Announce an evening").click()
    anna.get_by_label("Name", exact=True).fill("Snow day")
    anna.get_by_label("Description").fill("Bring <b>tea</b>.")
    anna.get_by_label("Repeat every week").check()
    anna.get_by_label("Public").check()
    anna.get_by_label("Day and time").fill("2020-01-03T19:00")
    button(anna, "Create the tournament").click()
    expect(anna.get_by_role("alert")).to_have_text("That start time is in the past.")
    check(anna)
    start = (datetime.now(ZoneInfo("Europe/Berlin")) + timedelta(days=3)).replace(hour=12, minute=30)
    anna.get_by_label("Day and time").fill(f"{start:%Y-%m-%dT%H:%M}")
    button(anna, "Create the tournament").click()
    expect(anna.get_by_role("heading", name=re.compile(r"Starts in [23]\sd"))).to_be_visible()
    link = anna.url

    sign_up(lev, "Lev")
    lev.goto("/club")
    lev.get_by_role("link", name="Snow day").click()
    expect(lev.locator("time")).to_contain_text(f"{start.astimezone(ZoneInfo('Asia/Tokyo')).hour - 12}:30")
    expect(lev.get_by_text("Bring <b>tea</b>.")).to_be_visible()
    expect(lev.get_by_text("Tournament code")).to_be_attached()
    with lev.expect_download() as download:
        lev.get_by_role("link", name="Add to calendar").click()
    assert "SUMMARY:Snow day" in download.value.path().read_text("utf-8")
    post(lev, f"/api/tournaments/{link[-6:]}/join", {}, session_of(lev))

    anna.get_by_role("link", name="Edit the tournament").click()
    anna.get_by_label("Day and time").fill(f"{datetime.now(start.tzinfo) + timedelta(minutes=12):%Y-%m-%dT%H:%M}")
    button(anna, "Save").click()
    expect(anna).to_have_url(link)
    expect(anna.get_by_role("row", name="Lev")).to_contain_text("Here")
    button(lev, "I'm here").click()
    expect(lev.get_by_text("You count as here until")).to_be_visible()
    check(lev)
    button(anna, "Co-organisers").click()
    anna.get_by_role("combobox").select_option(label="Lev")
    button(anna, "Let them run it").click()
    expect(lev.get_by_role("link", name="Edit the tournament")).to_be_visible()
    close_dialog(anna)

    anna.goto("about:blank")  # or it would be taken to her tables
    play_evenings(site.url, maker, season, 2)
    anna.goto("/club")
    anna.get_by_role("link", name="Winter <i>cup</i>").click()
    expect(anna.get_by_role("row", name="Anna")).to_contain_text(re.compile(r"1.*Anna\s*You\s*4\s*2", re.S))
    expect(anna.get_by_role("img", name="The leaders' points").locator("polyline")).to_have_count(4)
    expect(anna.get_by_role("link", name="Week 2")).to_contain_text("1 Anna")
    check(anna)
    button(anna, "End the season").click()
    anna.get_by_role("dialog").get_by_role("button", name="End the season").click()
    expect(anna.get_by_role("list", name="Winners")).to_contain_text("Anna")

    lev.goto(f"/players/{maker['id']}")
    expect(lev.get_by_role("link", name="Winter <i>cup</i>")).to_contain_text("1st place")
    lev.goto("/tournaments")
    expect(lev.get_by_role("heading", name="Past seasons")).to_be_visible()
    expect(lev.get_by_role("link", name="Week 1")).to_be_visible()
    check(lev)
