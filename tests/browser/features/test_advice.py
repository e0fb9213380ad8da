import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, button
from tests.browser.playing import seat_at, sit_down, start_among_people

ENDGAME = "/advice/moves?game=classic&talon=0&others=1&trump=S&hand=6C-AS&known1=7C"


@pytest.fixture(autouse=True)
def compiled(page):
    while page.request.get("/api/warm-up").json()["progress"] < 1:
        time.sleep(0.2)


def moves(page):
    return page.get_by_role("list", name="Moves, best first").get_by_role("listitem")


def test_a_position_is_entered_in_few_taps_and_lives_in_the_link(page):
    page.goto("/learn")
    page.get_by_role("link", name="Advice on a position").click()
    expect(button(page, "6 of hearts")).to_be_visible()
    assert_accessible(page)
    page.get_by_label("Cards in the talon").select_option("10")
    page.get_by_label("Opponent: cards").select_option("4")
    page.get_by_label("Attacker").select_option("Opponent")
    for card in "6 of hearts", "7 of clubs", "9 of hearts", "king of spades", "queen of diamonds", "ace of diamonds":
        button(page, card).click()
    button(page, "Table").click()
    for card in "6 of clubs", "8 of clubs", "8 of diamonds":
        button(page, card).click()
    expect(page.get_by_text("So 14 cards are discarded")).to_be_visible()
    assert page.url.endswith("&talon=10&others=4&attacker=1&trump=6H&hand=7C-9H-KS-QD-AD&table=6C.8C-8D")
    assert_accessible(page)

    entered = page.url
    page.reload()
    button(page, "Get advice").click()
    expect(moves(page)).to_have_count(4)
    expect(moves(page).first).to_have_text(re.compile(r"\d+%"))
    assert_accessible(page)
    page.go_back()
    expect(page).to_have_url(entered)
    expect(page.get_by_role("button", name="Your hand").get_by_role("img")).to_have_count(5)
    page.go_forward()
    button(page, "Change the position").click()
    expect(page).to_have_url(entered)
    button(page, "Back").click()
    expect(page.get_by_role("link", name="Advice on a position")).to_be_visible()


def test_the_talon_follows_from_the_rest_and_the_button_says_what_it_waits_for(page):
    page.goto("/advice")
    page.get_by_label("Players").select_option("4")
    expect(page.get_by_label("Cards in the talon")).to_have_value("12")
    expect(button(page, "Get advice")).to_be_disabled()
    expect(page.get_by_text("First say what is trumps")).to_be_visible()
    button(page, "6 of hearts").click()
    expect(page.get_by_text("First tap your cards")).to_be_visible()
    button(page, "7 of clubs").click()
    button(page, "Get advice").click()
    expect(page.get_by_text("You: too few cards. While there is a talon, everyone draws up to 6")).to_be_visible()


def test_a_link_waits_out_a_first_start_and_says_what_is_proved(page):
    warming, progress = {"code": "bot_warming_up", "message": ""}, {"progress": 0.4}
    page.route("**/api/advice", lambda route: route.fulfill(status=425, json=warming), times=1)
    page.route("**/api/warm-up", lambda route: route.fulfill(json=progress))
    page.goto(ENDGAME)
    expect(page.get_by_role("progressbar", name="Elektronik is 40% ready")).to_be_visible()
    page.unroute("**/api/warm-up")
    expect(moves(page)).to_contain_text(["Proved win", "Proved loss"])


def test_what_is_wrong_is_said_in_the_players_language(new_page):
    page = new_page(locale="ru")
    page.goto(f"{ENDGAME}&attacker=1&table=QD.JD")
    expect(page.get_by_text(re.compile("В♦. не бьёт Д♦"))).to_be_visible()


def test_a_player_in_a_game_with_people_is_sent_back_to_it(new_page):
    start_among_people(playing := new_page(), {"Boris": new_page()})
    table = playing.url
    playing.goto(ENDGAME)
    expect(playing.get_by_role("alert")).to_contain_text("in a game with people")
    playing.get_by_role("link", name="Go to your game").click()
    expect(playing).to_have_url(table)


def test_a_hint_lists_the_best_moves_until_it_is_closed_or_played(page):
    sit_down(page, "6C 6D 9H AS", "7C 8C 8D JD", "7D 9C", talon="KD 7H")
    button(page, "Hint").click()
    expect(moves(page)).to_have_count(3)
    top = page.get_by_role("complementary").bounding_box()["y"]
    assert all(box["y"] + box["height"] < top for box in (seat_at(page, seat).bounding_box() for seat in (1, 2)))
    assert_accessible(page)
    button(page, "Close").click()
    expect(moves(page)).to_have_count(0)
    button(page, "Hint").click()
    expect(moves(page)).to_have_count(3)
    page.locator(".hand button:has(.hinted)").press("ArrowUp")
    expect(moves(page)).to_have_count(0)
