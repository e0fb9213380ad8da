"""The game as a real server gives it, once it is stored on the device."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from durak import records
from tests.browser.chromium import LAN_HOST
from tests.browser.offline.helpers import (
    CACHED,
    OFFLINE,
    RETURN,
    attack,
    download,
    hurried_move,
    serving_copy,
    sit_down,
    upgrade,
)
from tests.browser.pages import (
    QUICK_PLAY,
    assert_accessible,
    button,
    expect_briefly,
    hand,
    open_tab,
    quick_play,
    unpainted,
)
from tests.browser.playing import card, expect_table, hint_line, play_to_the_end

FIRST_FORMAT = Path(__file__).parents[2] / "offline/data/saved-1.json"
SHORT_GAME_WITH_MASTER = {
    "level": "master",
    "table": {"preset": "classic", "options": {"deck": 24}, "seats": 2, "turn_seconds": 30, "stake": False},
}
IS_NEXT_RELEASE = "() => document.querySelector('script[type=module]').src.includes('-next')"


def test_a_stored_game_plays_with_no_connection_and_keeps_to_its_device(new_device, wire):
    """One test in steps, since each download and each start of Python takes seconds."""
    device = new_device(base_url=wire.url)
    device.clock.install()
    page = device.new_page()
    page.goto("/")
    page.evaluate("choices => localStorage['durak.choices'] = choices", json.dumps(SHORT_GAME_WITH_MASTER))
    before = wire.transferred
    download(page)
    assert 7.5 <= (wire.transferred - before) / 1e6 < 8.5, "DOWNLOAD_MEGABYTES is out of date"
    wire.cut()

    begin_a_game_against_expert(page)
    page = begin_the_lesson_and_go_on_in_another_tab(page)
    go_on_through_back_and_the_connection_returning(page, wire)
    wire.cut()
    finish_the_first_game(page)
    wire.down = False
    replay_it_and_play_on_the_server(page)


def leave(page, choice):
    page.evaluate("history.back()")
    page.get_by_role("dialog").get_by_role("button", name=re.compile(choice)).click()


def begin_a_game_against_expert(page):
    page.goto("/")
    expect(page.get_by_text(OFFLINE)).to_be_visible()
    expect(page.get_by_text("Play with friends")).to_be_hidden()
    expect(button(page, QUICK_PLAY)).to_contain_text("Expert")
    assert_accessible(page)
    button(page, QUICK_PLAY).click()
    expect(hand(page)).to_have_count(6)
    expect(page.get_by_role("img", name="Offline games earn no XP.")).to_be_visible()
    while not page.locator(".bout [data-card]").count():
        hurried_move(page)
    leave(page, "keep my seat")


def begin_the_lesson_and_go_on_in_another_tab(first):
    """The second tab has only what is stored, as after a reload or after closing the app."""
    open_tab(first, "Learn")
    button(first, "Learn to play").click()
    attack(first, "6S")
    expect(hint_line(first)).to_contain_text("you may throw in")
    second = first.context.new_page()
    second.goto(first.url)
    expect(first.get_by_text("This game is open in another tab.")).to_be_visible()
    expect_table(second, "6S 8S")
    attack(second, "8D")
    expect_table(second, "6S 8S 8D 9D")
    button(first, "Play here").click()
    expect_table(first, "6S 8S 8D 9D")
    button(second, "Play here").click()
    expect(button(first, "Play here")).to_be_visible()
    first.close()
    return second


def go_on_through_back_and_the_connection_returning(page, wire):
    with page.expect_websocket() as lobby:
        wire.down = False
        page.evaluate("dispatchEvent(new Event('online'))")
    lobby.value.wait_for_event("framereceived")
    button(page, "Pass").click()
    expect(hint_line(page)).to_contain_text("Cover the 7")
    leave(page, "keep my seat")
    page.get_by_role("link", name=RETURN).click()
    expect(hint_line(page)).to_contain_text("Cover the 7")
    leave(page, "^Leave$")
    expect(button(page, QUICK_PLAY)).to_be_visible()


def finish_the_first_game(page):
    page.get_by_role("link", name=RETURN).click()
    with unpainted(page):
        play_to_the_end(page, move=hurried_move)
    expect(page.get_by_role("dialog")).to_contain_text("Offline games earn no XP.")
    expect(page.get_by_role("dialog")).to_contain_text("Once you are online, you can review it")
    assert_accessible(page)
    with page.expect_download() as saved:
        button(page, "Download the record").click()
    assert len(records.load(saved.value.path()).game().history) > 10


def replay_it_and_play_on_the_server(page):
    page.clock.fast_forward(5000)
    expect(page.get_by_role("link", name="Replay and review")).to_be_visible()
    button(page, "Leave").click()
    expect(page.get_by_text("Play with friends")).to_be_visible()
    expect(page.get_by_role("link", name="Return to")).to_be_hidden()
    open_tab(page, "Me")
    page.get_by_role("link", name="Offline play").click()
    page.locator("summary").click()
    assert_accessible(page)
    replay = page.get_by_role("link", name="Replay and review")
    replay.evaluate("link => link.search = ''")  # a review would compile the bots
    replay.click()
    expect(button(page, "Next move")).to_be_visible()
    assert not [path for path in page.evaluate(CACHED) if path.startswith("/api")]

    page.evaluate("localStorage.removeItem('durak.choices')")  # and so would Master
    quick_play(page)
    assert "/r/" in page.url


def test_an_upgrade_waits_for_the_game_to_be_left_and_keeps_what_was_saved(new_device, tmp_path):
    server, bundle = serving_copy(tmp_path)
    with server:
        device = new_device(base_url=server.url)
        playing = device.new_page()
        playing.goto("/")
        expect(button(playing, QUICK_PLAY)).to_be_visible()
        with expect_briefly(playing, "progress"):
            playing.evaluate("dispatchEvent(new Event('appinstalled'))")
        expect(playing.get_by_role("progressbar")).to_be_hidden(timeout=60_000)
        playing.evaluate("saved => localStorage['durak.offline.room.old'] = saved", FIRST_FORMAT.read_text("utf-8"))
        sit_down(playing, "6S 6D AC", "7S 9D KC")
        attack(playing, "6S")
        playing.evaluate("window.neverReloaded = true")
        upgrade(bundle)

        other = device.new_page()
        other.goto("/")
        assert other.evaluate(IS_NEXT_RELEASE)
        other.evaluate("navigator.serviceWorker.ready.then(found => window.registration = found)")
        other.wait_for_function("() => registration.waiting")
        other.close()

    expect_table(playing, "6S 7S")
    button(playing, "Pass").click()
    expect(card(playing, "AC")).to_be_visible()
    assert playing.evaluate("window.neverReloaded")
    assert playing.evaluate("navigator.serviceWorker.ready.then(found => Boolean(found.waiting))")

    button(playing, "Menu").click()
    playing.get_by_role("dialog").get_by_role("button", name="Leave the table").click()
    playing.get_by_role("dialog").get_by_role("button", name="keep my seat").click()
    playing.wait_for_function(IS_NEXT_RELEASE)
    assert all("-next" in path for path in playing.evaluate(CACHED) if path.endswith(".css"))
    playing.get_by_role("link", name=RETURN).click()
    expect(card(playing, "6D")).to_be_visible()
    playing.evaluate("history.pushState({depth: 9}, '', '/offline/old'); dispatchEvent(new Event('popstate'))")
    expect(hint_line(playing)).to_contain_text("Hint")


def test_nothing_is_fetched_or_stored_unasked_and_plain_http_offers_nothing(new_page, site):
    secure, fetched = new_page(), []
    secure.context.on("request", lambda request: fetched.append(request.url))
    quick_play(secure)
    assert not [url for url in fetched if "pyodide" in url or url.endswith((".zip", "/sw.js"))]
    assert secure.evaluate("navigator.serviceWorker.getRegistrations()") == []

    plain = new_page(base_url=f"http://{LAN_HOST}:{site.port}")
    plain.goto("/me")
    expect(button(plain, "Settings")).to_be_visible()
    expect(plain.get_by_text("Offline")).to_have_count(0)
    plain.goto("/offline")
    expect(plain.get_by_text("That needs HTTPS.")).to_be_visible()
    expect(plain.get_by_role("button", name="Download")).to_have_count(0)
