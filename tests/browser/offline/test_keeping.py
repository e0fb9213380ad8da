"""Offline play loses nothing unless the player says so."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from durak.cli.static import static
from durak.puzzles.attempts import attempt
from durak.puzzles.puzzle import shipped
from tests.browser.chromium import LAN_HOST
from tests.browser.fitting import assert_fits
from tests.browser.offline.helpers import FILL_THE_STORAGE, RETURN, FileServer, attack, sit_down
from tests.browser.pages import QUICK_PLAY, SMALL_PHONE, assert_accessible, button, hand
from tests.browser.playing import hint_line, play_exactly, prefer

RELEASED = json.loads((Path(__file__).parents[2] / "offline/data/storage-1.json").read_text(encoding="utf-8"))
NOTE_PERSISTING = """
    Object.defineProperty(navigator, "storage", { value: { persist: async () => (window.askedToPersist = true) } });
"""


@pytest.fixture
def page(new_page, tmp_path):
    """On a static site over plain HTTP, which plays on the device with no download to wait for."""
    static(tmp_path)
    files = FileServer(tmp_path)
    page = new_page(base_url=f"http://{LAN_HOST}:{files.server_port}")
    prefer(page, oneTap=False)
    page.add_init_script(NOTE_PERSISTING)
    page.goto("/")
    yield page
    files.stop()


def stored(page, name):
    return page.evaluate("name => JSON.parse(localStorage[name])", f"durak.offline.{name}")


def go(page, path):
    """With no new load, which would start Python again."""
    page.evaluate("path => location.hash = path", path)


def test_an_eleventh_table_and_a_101st_game_delete_nothing_and_the_player_can(page):
    [game], room = RELEASED["durak.offline.games"], RELEASED["durak.offline.room.ROOM"]
    earlier = {f"durak.offline.room.{number}": room for number in range(10)}
    earlier["durak.offline.games"] = [game | {"id": str(number)} for number in range(100)]
    page.evaluate(
        "all => Object.entries(all).forEach(([name, value]) => localStorage[name] = JSON.stringify(value))", earlier
    )
    sit_down(page, "6S", "8C 9C", root="/#/")
    attack(page, "6S")
    expect(page.get_by_role("dialog", name="You win!")).to_be_visible()
    assert len(stored(page, "games")) == 101 and page.evaluate("window.askedToPersist")
    button(page, "Leave").click()
    button(page, QUICK_PLAY).click()
    expect(hand(page)).to_have_count(6)

    page.goto("about:blank")
    page.goto("/#/offline")
    expect(page.get_by_role("link", name=RETURN)).to_have_count(11)
    page.get_by_role("button", name="Delete: ").last.click()
    button(page.get_by_role("dialog"), "Delete").click()
    expect(page.get_by_role("link", name=RETURN)).to_have_count(10)
    button(page, "Delete all").click()
    button(page.get_by_role("dialog", name="Delete 101 games?"), "Delete").click()
    assert stored(page, "games") == []
    assert_accessible(page)
    assert_fits(page, [SMALL_PHONE])


def solve(page, number):
    moves = []
    while best := attempt(shipped()[number], moves).best:
        play_exactly(page, best)
        moves.append(str(best))
    expect(hint_line(page)).to_contain_text("Solved!")


def test_puzzles_that_could_not_be_saved_say_so_are_saved_later_and_follow_the_date_after_a_sleep(page):
    page.evaluate(FILL_THE_STORAGE)
    go(page, "/puzzles/2")
    solve(page, 2)
    expect(warning := page.get_by_text("This browser can't save your progress.")).to_be_visible()

    page.evaluate("() => { Storage.prototype.setItem = setItem }")
    # A sleep stops `performance.now()`, and only the date goes on: here to the day whose puzzle is the third.
    day = 10 * len(shipped()) + 2
    page.evaluate("day => { Date.now = () => Date.UTC(2026, 11, 1 + day, 12) }", day)
    go(page, "/puzzles/daily")
    expect(hint_line(page)).to_contain_text("Find the only winning move")
    solve(page, 3)
    expect(warning).to_be_hidden()
    assert stored(page, "puzzles") == [[2, False, True, None], [3, False, True, day]]
