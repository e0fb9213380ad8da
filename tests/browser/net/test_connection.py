"""Reloads, the back button, and networks and servers that fail."""

import json

from playwright.sync_api import expect

from tests.browser.pages import (
    QUICK_PLAY,
    RECONNECTING,
    button,
    hand,
    join_room,
    open_room,
    quick_play,
    room_of,
    seat,
    visit,
)
from tests.browser.playing import start_among_people
from tests.serving import ForkedServer

# The bot can only take the six, which leaves the player to lead again with two cards.
LEADING = {"hands": ["6S 9C KH", "7D 8D 9D"], "talon": "", "trump": "H", "attacker": 0}


def open_position(page):
    open_room(page, bots=["greedy"], position=LEADING)
    expect(hand(page)).to_have_count(3)


def lead_the_six(page):
    button(page, "6 of spades").click()
    button(page, "Attack").click()


def expect_the_six_was_taken(page):
    expect(page.get_by_role("button", name="Last bout")).to_be_enabled()
    expect(page.get_by_text("Your turn: attack Elektronik").first).to_be_visible()
    expect(hand(page)).to_have_count(2)


def sent_messages(page, kind):
    """A list that grows with each socket message of that type which the page sends."""
    messages = []

    def note(frame):
        if (message := json.loads(frame))["type"] == kind:
            messages.append(message)

    page.on("websocket", lambda socket: socket.on("framesent", note))
    return messages


def test_a_reload_returns_to_the_same_position(tab):
    open_position(tab)
    lead_the_six(tab)
    expect_the_six_was_taken(tab)
    tab.reload()
    expect_the_six_was_taken(tab)


def test_a_move_made_while_the_server_restarts_is_played_when_it_is_back(new_page, tmp_path):
    with ForkedServer(tmp_path, pace=0) as server:
        page = new_page(base_url=server.url)
        open_position(page)
        server.kill()
        expect(page.get_by_text(RECONNECTING)).to_be_visible()
        lead_the_six(page)
        server.start()
        expect_the_six_was_taken(page)
        expect(page.get_by_text(RECONNECTING)).to_be_hidden()


def test_a_move_whose_answer_is_lost_is_sent_again_and_played_once(new_page, wire):
    page = new_page(base_url=wire.url)
    moves = sent_messages(page, "move")
    open_position(page)
    wire.lose_answers()
    lead_the_six(page)
    expect_the_six_was_taken(page)
    assert len(moves) == 2
    assert moves[0] == moves[1]


def test_unlocking_a_phone_finds_a_dead_socket_and_catches_up(new_page, wire):
    phone, friend = new_page(base_url=wire.url), new_page()
    pings = sent_messages(phone, "ping")
    code = open_room(phone)
    expect(seat(phone, 2)).to_contain_text("Free")
    expect(phone.get_by_role("img", name="QR code")).to_be_visible()
    wire.lose_answers()
    join_room(friend, code, "Boris")
    expect(seat(friend, 2)).to_contain_text("you")

    before = len(pings)
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(seat(phone, 2)).to_contain_text("Boris")
    assert len(pings) > before


def test_back_asks_before_leaving_a_game_and_staying_changes_nothing(tab):
    quick_play(tab)
    url = tab.url
    for _ in range(2):
        tab.evaluate("history.back()")
        expect(tab.get_by_role("dialog", name="Leave the game?")).to_be_visible()
        button(tab, "Stay").click()
        expect(tab).to_have_url(url)
        expect(hand(tab)).to_have_count(6)
    assert room_of(tab)["status"] == "playing"


def test_back_asks_somebody_whose_visit_began_with_an_invite_link(tab, page):
    page.goto("data:text/html,a messenger")
    start_among_people(tab, {"Boris": page})
    hand(page).first.click()
    page.evaluate("history.back()")
    expect(page.get_by_role("dialog", name="Leave the game?")).to_be_visible()


def test_leaving_gives_the_game_up_and_returns_home_also_after_a_reload(page):
    quick_play(page)
    page.reload()
    button(page, "Menu").click()
    button(page, "Leave the table").click()
    with page.expect_response("**/api/me") as me:
        button(page, "Leave").click()
    assert me.value.json()["room"] is None
    expect(button(page, QUICK_PLAY)).to_be_visible()


def test_leave_pressed_offline_is_sent_when_the_connection_is_back(new_page, wire):
    page = new_page(base_url=wire.url)
    quick_play(page)
    code = room_of(page)["code"]
    wire.cut()
    expect(page.get_by_text(RECONNECTING)).to_be_visible()
    page.evaluate("history.back()")
    button(page, "Leave").click()
    expect(button(page, QUICK_PLAY)).to_be_visible()
    expect(page.get_by_text("You will leave the table as soon as")).to_be_visible()
    wire.down = False
    expect(page.get_by_text("You will leave the table as soon as")).to_be_hidden()
    assert page.request.get(f"/api/rooms/{code}").json()["code"] == "room_expired"


def test_back_after_a_game_asks_and_home_leads_back_to_a_seat_that_was_kept(tab):
    open_room(tab, bots=["greedy"], position=LEADING | {"hands": ["6S", "7D 8D"]})
    visit(tab, "/")
    tab.get_by_role("link", name="Return to your game").click()
    lead_the_six(tab)
    expect(button(tab, "Rematch")).to_be_visible()
    tab.evaluate("history.back()")
    expect(button(tab, "Rematch")).to_be_hidden()
    tab.evaluate("history.back()")
    button(tab, "Go back, and keep my seat").click()
    tab.get_by_role("link", name="Return to the result").click()
    expect(button(tab, "Rematch")).to_be_visible()


def test_back_and_forward_move_between_the_other_screens(page):
    page.goto("/club")
    page.get_by_role("link", name="Ranking").click()
    expect(page).to_have_title("Ranking · Durak")
    page.go_back()
    expect(page).to_have_title("People · Durak")
    page.go_forward()
    page.reload()
    button(page, "Back").click()
    expect(page).to_have_title("People · Durak")
