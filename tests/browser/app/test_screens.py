"""Every screen around the table is accessible, and fits every window, in both languages."""

import pytest

from tests.browser.pages import PHONE, VIEWPORTS, assert_accessible
from tests.browser.tour import tour

FAULTS = """() => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const faults = [];
    for (const box of [document.documentElement, ...root.querySelectorAll(".body, .button")])
        if (box.scrollWidth > box.clientWidth + 1) faults.push(`overflows: ${box.cloneNode().outerHTML}`);
    for (const control of root.querySelectorAll("button, a, input, summary")) {
        if (!control.checkVisibility()) continue;
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        if (Math.min(width, height) < 43.5) faults.push(`too small: ${control.outerHTML}`);
    }
    return faults;
}"""


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_screen_fits_and_meets_wcag(new_page, language):
    for name, page in tour(new_page, language):
        for viewport in VIEWPORTS:
            page.set_viewport_size(viewport)
            assert page.evaluate(FAULTS) == [], (name, viewport)
        page.set_viewport_size(PHONE)
        assert_accessible(page)
