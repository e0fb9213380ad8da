"""Finding people. The site is shared, so each test leaves no seek behind: closing a page ends it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    assert_accessible,
    button,
    close_dialog,
    hand,
    join_room,
    open_room,
    open_tab,
    post,
    room_of,
    session_of,
    sign_up,
)
from tests.browser.playing import resign
from tests.browser.seeking import seek_in_vain, soon

SEEKING = "Looking for an opponent…"
SHORT_AND_FAST = {"preset": "classic", "options": {"deck": 24}, "seats": 2, "turn_seconds": 15, "stake": False}
HIDE = "Object.defineProperty(document, 'hidden', { value: true, configurable: true })"
COUNT_TONES = """
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...args) { window.tones++; start.apply(this, args); };
"""


def at_home(page, name=None):
    if name:
        sign_up(page, name)
    page.goto("/")
    return page


def seek(page):
    button(page, "Play a person").click()


def at_one_table(*pages):
    for page in pages:
        expect(hand(page)).to_have_count(6)
    assert len({page.url for page in pages}) == 1


def test_two_strangers_meet_play_become_friends_and_find_each_other_again(new_page):
    anna, boris = at_home(new_page(), "Anna"), at_home(new_page())
    seek(anna)
    expect(anna.get_by_text(SEEKING)).to_be_visible()
    assert_accessible(anna)
    boris.get_by_role("button", name="Anna Any game Sit down").click()
    at_one_table(anna, boris)
    expect(button(anna, "Chat")).to_be_hidden()

    second_tab = anna.context.new_page()
    second_tab.goto("/")
    expect(second_tab.get_by_role("link", name="Back to your game")).to_be_visible()
    expect(button(second_tab, "Play a person")).to_be_hidden()
    second_tab.get_by_role("link", name="Play with friends").click()
    second_tab.get_by_role("button", name="Create").click()
    second_tab.get_by_role("link", name="Back to your game").click()
    expect(second_tab).to_have_url(anna.url)
    second_tab.close()

    resign(boris)
    button(boris, "Add friend").click()
    button(anna, "Accept friend request").click()
    expect(button(boris, "Remove friend")).to_be_visible()
    assert_accessible(boris)
    button(boris, "New opponent").click()
    expect(boris.get_by_text(SEEKING)).to_be_visible()
    button(boris, "Cancel").click()
    expect(boris.get_by_text("Online · You trail 0–1")).to_be_visible()

    first_table = anna.url
    button(boris, "Challenge: Anna").click()
    expect(anna).to_have_title("● A challenge")
    button(anna, "Accept").click()
    expect(anna).not_to_have_url(first_table)
    at_one_table(anna, boris)
    assert room_of(anna)["settings"]["private"]


def test_a_seek_outlasts_a_reload_and_calls_the_player_from_a_practice_game(new_page, site):
    waiter, other = new_page(), at_home(new_page())
    waiter.add_init_script(COUNT_TONES)
    seek(at_home(waiter))
    expect(other.get_by_text("Sit down")).to_be_visible()
    waiter.reload()
    expect(waiter.get_by_text(SEEKING)).to_be_visible()
    seek_in_vain(waiter, site)
    button(waiter, "Send a link").click()
    expect(waiter.get_by_role("textbox")).to_have_value(waiter.url)
    close_dialog(waiter)
    expect(waiter.locator("time")).to_have_text(re.compile(r"^0:(0[5-9]|[1-5]\d)$"))
    assert_accessible(waiter)
    button(waiter, "A bot meanwhile").click()
    expect(hand(waiter)).to_have_count(6)
    expect(button(waiter, "Waiting")).to_be_visible()
    practice, tones = waiter.url, waiter.evaluate("tones")

    seek(other)
    expect(waiter).to_have_title("● Your table is ready")
    expect(waiter.get_by_text("Leaving this practice game costs nothing")).to_be_visible()
    assert waiter.evaluate("tones") > tones
    expect(other.get_by_role("timer")).to_be_visible()
    assert_accessible(other)
    button(waiter, "Go to the table").click()
    expect(waiter).not_to_have_url(practice)
    at_one_table(waiter, other)
    expect(waiter).not_to_have_title("● Your table is ready")
    assert waiter.request.get(f"/api/players/{session_of(waiter)['id']}").json()["games"] == 0


def test_a_hidden_seeker_names_the_rules_and_somebody_who_takes_any_game_gets_them(new_page):
    picky, easy = new_page(), at_home(new_page())
    picky.add_init_script(f"localStorage['durak.choices'] = {json.dumps(json.dumps({'table': SHORT_AND_FAST}))}")
    at_home(picky, "Picky")
    open_tab(picky, "Me")
    picky.get_by_role("checkbox", name="Show when I'm online").uncheck()
    open_tab(picky, "Play")
    button(picky, "Which game to seek").click()
    picky.get_by_role("radio", name="My rules").check()
    button(picky, "Done").click()
    seek(picky)
    expect(easy.get_by_role("button", name="Somebody")).to_contain_text(re.compile(r"24.cards.*2.players.*15.s"))
    seek(easy)
    at_one_table(picky, easy)
    assert room_of(easy)["settings"].items() >= SHORT_AND_FAST.items()


def test_those_who_wait_for_a_table_of_three_share_a_row_and_the_third_sits_down_with_both(new_page):
    anna, boris, clara = new_page(), at_home(new_page(), "Boris"), at_home(new_page())
    choices, wish = json.dumps({"table": SHORT_AND_FAST | {"seats": 3}}), json.dumps({"any": False})
    anna.add_init_script(f"localStorage['durak.choices'] = '{choices}'; localStorage['durak.wish'] = '{wish}'")
    seek(at_home(anna, "Anna"))
    boris.get_by_role("button", name="Anna").click()
    expect(anna.get_by_text("2 of 3 here")).to_be_visible()
    clara.get_by_role("button", name=re.compile("Anna.*Boris")).click()
    at_one_table(anna, boris, clara)


def test_a_hidden_tab_is_asked_and_its_refusal_puts_the_other_back_in_the_queue(new_page):
    away, other = at_home(new_page()), at_home(new_page())
    seek(away)
    away.evaluate(HIDE)
    seek(other)
    expect(other.get_by_role("timer")).to_be_visible()
    away.get_by_role("dialog").get_by_role("button", name="Decline").click()
    expect(other.get_by_text("You are first in the queue")).to_be_visible()
    expect(button(away, "Play a person")).to_be_visible()
    expect(away).to_have_title("Durak")


def test_a_seek_comes_back_after_a_short_outage_but_not_after_a_long_one(new_page, wire):
    page, watcher, frames = new_page(base_url=wire.url), at_home(new_page()), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(json.loads(text))))
    waiting = watcher.get_by_text("Sit down")

    def cut_once_the_seek_is_answered():
        """One that is not answered yet would be sent again, however late."""
        expect(waiting).to_be_visible()
        soon(page, lambda: any(frame.get("ack") and frame.get("seek") for frame in frames))
        wire.cut()
        frames.clear()

    seek(at_home(page))
    cut_once_the_seek_is_answered()
    expect(waiting).to_be_hidden()
    wire.down = False
    cut_once_the_seek_is_answered()
    expect(page.get_by_text("No connection").first).to_be_visible()
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 600_000; }")
    wire.down = False
    expect(page.get_by_text("You are no longer in the queue.")).to_be_visible()
    expect(waiting).to_be_hidden()


def test_a_friend_is_invited_and_chats_until_muted_or_blocked(new_page):
    host, friend = at_home(new_page(), "Anna"), at_home(new_page(), "Boris")
    host.goto(f"/players/{session_of(friend)['id']}")
    button(host, "Add friend").click()
    open_tab(friend, "People")
    button(friend, "Accept: Anna").click()
    host.goto("/new")
    host.get_by_role("button", name="Create").click()
    button(host, "Invite: Boris").click()
    friend.get_by_role("dialog").get_by_role("button", name="Accept").click()

    text = "<img src=x onerror=alert(1)> {name} http://example.test"
    button(friend, "Chat").click()
    expect(friend.get_by_role("textbox", name="Message")).to_be_focused()
    friend.keyboard.type(text)
    friend.keyboard.press("Enter")
    button(host, "Chat, 1 unread").click()
    expect(host.get_by_role("log")).to_have_text(f"Boris: {text}")
    expect(host.get_by_role("log").locator("img, a")).to_have_count(0)
    assert_accessible(host)
    host.get_by_role("checkbox", name="Mute chat").check()
    expect(host.get_by_role("log")).to_have_text("The chat is muted.")
    host.get_by_role("checkbox", name="Mute chat").uncheck()

    people, challenger = host.context.new_page(), friend.context.new_page()
    people.goto("/people")
    button(at_home(challenger), "Challenge: Anna").click()
    button(people, "Block").click()
    people.get_by_role("dialog", name="Block Boris?").get_by_role("button", name="Block").click()
    expect(host.get_by_role("log")).not_to_contain_text("Boris")
    button(people, "Unblock").click()
    expect(host.get_by_role("log")).to_contain_text("Boris")


def test_a_public_table_appears_without_polling_and_its_game_can_be_watched(new_page):
    visitor, host = new_page(), new_page()
    asked = []
    visitor.on("request", lambda request: asked.append(request.url))
    at_home(visitor)
    code = open_room(host, "Watched Host", private=False)
    table = visitor.get_by_role("link", name="Watched Host")
    expect(table).to_be_visible()
    join_room(new_page(), code)
    expect(table).to_be_hidden()
    assert not [url for url in asked if url.endswith("/api/rooms")]

    button(host, "Start game").click()
    open_tab(visitor, "People")
    visitor.get_by_role("link", name="Watch a game").click()
    visitor.locator(f"a[href='/r/{code}']").click()
    expect(host.get_by_role("img", name="watching")).to_be_visible()


@pytest.mark.parametrize("progress", [False, True])
def test_a_seek_with_an_ended_session_makes_a_guest_only_for_one_who_had_nothing_to_lose(page, progress):
    ended = {"id": "gone", "token": "ended", "name": "Anna", "progress": progress}
    page.add_init_script(f"sessionStorage['durak.session'] ??= {json.dumps(json.dumps(ended))}")
    # So that the seek is the first to find out.
    page.route(re.compile("/api/(me|tournaments)"), lambda route: route.abort())
    seek(at_home(page))
    if progress:
        expect(page.get_by_role("alert").first).to_contain_text("no longer signed in")
        assert page.evaluate("JSON.parse(sessionStorage['durak.session'] ?? 'null')") is None
    else:
        expect(page.get_by_text(SEEKING)).to_be_visible()
        page.wait_for_function("() => !/gone|null/.test(sessionStorage['durak.session'] ?? null)")


def test_hosts_of_one_name_are_told_apart_in_the_open_tables(page):
    hosts = [post(page, "/api/players", {"name": "Zinaida"}) for _ in range(2)]
    for host in hosts:
        post(page, "/api/rooms", {"preset": "classic", "seats": 2, "private": False}, host)
    at_home(page)
    for host in hosts:
        expect(page.get_by_role("link", name=f"Zinaida #{host['id'][:4]}")).to_be_visible()

    tables = page.get_by_role("link", name="Zinaida")
    for host, left in zip(hosts, [1, 0], strict=True):
        page.request.delete("/api/me", headers={"Authorization": f"Bearer {host['token']}"})
        expect(tables).to_have_count(left)
        expect(tables.filter(has_text="#")).to_have_count(0)
