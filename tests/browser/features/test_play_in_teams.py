"""An evening among friends, from the invite link to the ranking."""

import re

from playwright.sync_api import expect

from tests.browser.pages import (
    RECONNECTING,
    SMALL_PHONE,
    assert_accessible,
    button,
    hand,
    room_of,
    seat,
    session_of,
    unpainted,
)
from tests.browser.playing import make_a_move, play_to_the_end


def test_four_tabs_play_a_team_game_through_an_outage_and_then_a_rematch(new_page):
    host = new_page(viewport=SMALL_PHONE)
    host.goto("/new")
    for _ in range(2):
        button(host, "More").click()
    host.get_by_role("radio", name="Off").check()
    # The smallest deck keeps the game short.
    host.get_by_role("radio", name="24").check()
    button(host, "Create a table for 4").click()
    link = host.get_by_role("textbox", name="Invite link").input_value()

    tabs = [host, host.context.new_page(), host.context.new_page()]
    for number, tab in enumerate(tabs[1:], start=2):
        tab.goto(link)
        button(tab, "New player").click()
        expect(seat(tab, number)).to_contain_text("you")
    tabs.append(phone := new_page())
    phone.goto(link)
    expect(seat(phone, 4)).to_contain_text("you")
    button(host, "Start game").click()
    for tab in tabs:
        expect(hand(tab)).to_have_count(6)
    for tab in tabs * 2:
        make_a_move(tab)

    phone.context.set_offline(True)
    expect(phone.get_by_text(RECONNECTING)).to_be_visible()
    assert_accessible(phone)
    for tab in tabs[:3] * 2:
        make_a_move(tab)
    phone.context.set_offline(False)
    expect(phone.get_by_text(RECONNECTING)).to_be_hidden()

    with unpainted(*tabs):
        play_to_the_end(*tabs)
    results = [tab.get_by_role("dialog") for tab in tabs]
    headlines = [result.get_by_role("heading").first.inner_text() for result in results]
    assert headlines[:2] == headlines[2:]
    assert set(headlines) in ({"Your team wins!", "Your team loses"}, {"A draw"})
    for result in results:
        expect(result).to_contain_text("nobody could choose the cards")
    earned = re.search(r"\d+", phone.get_by_text(re.compile(r"\+\d+ XP")).inner_text())[0]

    button(host, "Rematch").click()
    for tab in tabs:
        expect(hand(tab)).to_have_count(6)
        expect(tab).to_have_url(link)
    assert room_of(host)["bots"] == 0

    row = phone.locator(f"a[href='/players/{session_of(phone)['id']}']")
    phone.goto("/ranking")
    for period in "This month", "All time":
        phone.get_by_role("radio", name=period).check()
        expect(row).to_contain_text(f"you {earned} XP")
    assert_accessible(phone)
    row.click()
    expect(phone.get_by_text(f"{earned} XP", exact=True)).to_be_visible()
    expect(phone.get_by_role("definition").first).to_have_text("1")
