"""A tab that was opened before the site was upgraded."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button


@pytest.fixture
def page(browser, site):
    """Not the usual page, which fails a test over a missing file."""
    with browser.new_context(base_url=site.url, locale="en-GB") as context:
        yield context.new_page()


RECORD_SCREEN = "**/assets/RecordScreen-*.js"


def test_a_screen_whose_files_went_with_the_old_release_still_opens(page):
    def as_the_new_release(route):
        served = route.fetch()
        route.fulfill(response=served, body=served.text().replace('.js"></script>', '.js?new"></script>', 1))

    page.goto("/learn")
    page.route("/", as_the_new_release, times=1)
    loads = []
    page.route(RECORD_SCREEN, lambda route: route.continue_() if loads else route.fulfill(status=404))
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    page.locator("a[href='/record']").click()
    expect(button(page, "Choose a file")).to_be_visible()
    assert len(loads) == 1


def test_a_file_that_is_missing_for_another_reason_gives_an_error_and_no_reload(page):
    page.route(RECORD_SCREEN, lambda route: route.fulfill(status=404))
    page.goto("/record")
    expect(page.get_by_role("heading")).to_contain_text("reach")
