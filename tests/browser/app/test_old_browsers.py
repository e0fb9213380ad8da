from playwright.sync_api import expect

from tests.browser.pages import QUICK_PLAY, button


def test_a_browser_that_is_too_old_is_told_so(page):
    notice = page.get_by_text("This browser is too old")
    page.goto("/")
    expect(button(page, QUICK_PLAY)).to_be_visible()
    expect(notice).to_be_hidden()

    # To Chromium a made-up unit is what `lh` is to an old Safari.
    def with_an_unknown_unit(route):
        route.fulfill(body=route.fetch().text().replace("1lh", "1unknown"), content_type="text/css")

    page.route("**/*.css", with_an_unknown_unit)
    page.reload()
    expect(notice).to_be_visible()
    expect(page.get_by_role("main")).to_have_count(0)
