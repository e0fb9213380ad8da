"""The browser's Back button closes what is open, and returns to the same place."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import QUICK_PLAY, button, hand, post, quick_play, sign_up
from tests.browser.playing import card


def go_back(page):
    """Playwright's own waits for a navigation, and one that is undone never ends."""
    page.evaluate("history.back()")


def test_back_closes_a_sheet_at_the_table_and_only_then_asks_about_leaving(page):
    quick_play(page)
    button(page, "Rules").click()
    go_back(page)
    expect(page.get_by_role("dialog")).to_have_count(0)
    go_back(page)
    expect(page.get_by_role("dialog", name="Leave the game?")).to_be_visible()
    go_back(page)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(hand(page).first).to_be_visible()


@pytest.mark.parametrize("closed_by", ["Back", "its button"])
def test_on_the_first_page_of_a_visit_back_closes_a_sheet_and_then_leaves(page, closed_by):
    page.goto("data:text/html,elsewhere")
    page.goto("/")
    button(page, "Join by code").click()
    if closed_by == "Back":
        go_back(page)
    else:
        button(page, "Close").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(button(page, QUICK_PLAY)).to_be_visible()
    go_back(page)
    expect(page.get_by_text("elsewhere")).to_be_visible()


def test_back_returns_to_the_same_place_in_the_same_ranking(page):
    me = sign_up(page)
    row = {"id": me["id"], "xp": 5, "level": 1, "rating": None}
    others = [row | {"id": f"p{rank}", "rank": rank, "name": f"Player {rank}"} for rank in range(1, 50)]
    page.route(
        "**/ranking?by=month",
        lambda route: route.fulfill(json={"players": [*others, row | {"rank": 50, "name": "Last"}]}),
    )
    page.goto("/ranking")
    page.get_by_role("radio").nth(1).check()
    page.get_by_role("link", name="Last").click()
    expect(page.get_by_role("region", name="Games")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("radio").nth(1)).to_be_checked()
    expect(page.get_by_role("link", name="Last")).to_be_in_viewport()


def test_back_returns_to_an_unfolded_list_of_games(page):
    me = sign_up(page)
    for _ in range(5):
        position = {"hands": ["AS", "7C 8C"], "talon": "", "trump": "H", "attacker": 0}
        room = {"preset": "classic", "seats": 2, "private": True, "bots": ["greedy"], "position": position}
        page.goto(f"/r/{post(page, '/api/rooms', room, me)['code']}")
        card(page, "AS").press("ArrowUp")
        expect(button(page, "Show the result")).to_be_attached()
    page.goto(f"/players/{me['id']}")
    button(page, "Show more").click()
    games = page.get_by_role("link", name="Won")
    games.last.click()
    button(page, "Back").click()
    expect(games).to_have_count(5)
    expect(games.last).to_be_in_viewport()
