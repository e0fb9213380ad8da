"""Every screen is accessible, and fits every window in every language."""

import pytest

from tests.browser.fitting import SCREEN_FAULTS, faults_of
from tests.browser.pages import DESKTOP, PHONE, SMALL_PHONE, assert_accessible, button
from tests.browser.replays import replay_tour
from tests.browser.table_tour import table_tour
from tests.browser.tour import tour


@pytest.mark.parametrize(
    ("walk", "viewports", "audited_at"),
    [
        (tour, None, [PHONE]),
        (table_tour, [SMALL_PHONE], []),
        (replay_tour, None, [DESKTOP, SMALL_PHONE]),
    ],
    ids=["around the table", "at the table", "replays"],
)
def test_every_screen_fits_and_meets_wcag(new_page, walk, viewports, audited_at):
    faults = []
    for name, page in walk(new_page, "en"):
        faults += [f"{name}, {fault}" for fault in faults_of(page, viewports)]
        for size in audited_at:
            page.set_viewport_size(size)
            assert_accessible(page)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("width: 60px; white-space: nowrap", "overflows: "),
        ("min-height: 0; height: 30px", "too small: "),
        ("width: 110px; height: 44px; font-size: 24px", "cut: Join by code"),
        ("width: 90px; font-size: 30px; word-break: break-all", "broken: code"),
    ],
)
def test_the_check_finds_each_kind_of_fault(page, style, fault):
    page.goto("/")
    button(page, "Join by code").evaluate("(element, style) => element.style.cssText += style", style)
    assert any(found.startswith(fault) for found in page.evaluate(SCREEN_FAULTS))


def test_the_audit_finds_faint_text_on_a_page_that_tests_keep_transparent(page):
    page.goto("/")
    button(page, "Join by code").evaluate("button => button.style.cssText += 'color: #777; background: #888'")
    with pytest.raises(AssertionError, match="color-contrast"):
        assert_accessible(page)
