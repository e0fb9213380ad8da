from playwright.sync_api import expect

from tests.browser.pages import SMALL_PHONE, assert_accessible, open_room


def test_the_table_says_when_a_bot_cannot_run(new_page, without_numba):
    page = new_page(base_url=without_numba.url, viewport=SMALL_PHONE)
    position = {"hands": ["10S AH", "9S 7D"], "talon": "", "trump": "H", "attacker": 1}
    open_room(page, "Anna", seats=2, bots=["master"], position=position)
    expect(page.get_by_role("alert").filter(has_text="Elektronik is playing weakly")).to_be_visible()
    assert_accessible(page)
