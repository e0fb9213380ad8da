"""The hardest positions, on every screen: nothing scrolls, nothing is clipped and no control is covered."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pages import VIEWPORTS, assert_accessible, button, hand
from tests.browser.playing import crowded_table, seat_at, sit_down, start_among_people

LONG_NAME = "Ш" * 24

FAULTS = Path(__file__).with_name("faults.js").read_text(encoding="utf-8")


def assert_fits_every_screen(page):
    for viewport in VIEWPORTS:
        page.set_viewport_size(viewport)
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        faults = page.evaluate(FAULTS)
        assert not faults, f"{viewport}: {faults}"


# Ten seats need hands of five, and so meet five pairs at most.
@pytest.mark.parametrize(
    ("seats", "pairs", "held", "locale"), [(8, 6, 25, "en"), (10, 5, 25, "ru"), (2, 6, 40, "en"), (4, 6, 13, "ru")]
)
def test_a_crowded_table_fits(new_page, seats, pairs, held, locale):
    page = new_page(locale=locale)
    crowded_table(page, seats, pairs, held, LONG_NAME)
    expect(page.locator(".hand button")).to_have_count(held)
    expect(page.locator(".bout li")).to_have_count(pairs)
    assert_fits_every_screen(page)
    page.set_viewport_size(VIEWPORTS[0])
    assert_accessible(page)


def test_ten_seats_with_a_long_name_and_a_clock_fit(new_page):
    host, guest = new_page(), new_page()
    start_among_people(host, {LONG_NAME: guest}, preset="durok", seats=10, turn_seconds=600)
    expect(seat_at(host, 1)).to_contain_text(LONG_NAME)
    expect(host.get_by_role("timer")).to_be_visible()
    assert_fits_every_screen(host)
    assert_accessible(host)


def test_the_controls_keep_their_places_through_a_bout(page):
    def places():
        return page.locator(".actions button, .hint-row button, .top-bar button, .hand").evaluate_all(
            "all => all.map(found => found.getBoundingClientRect().toJSON())"
        )

    sit_down(page, "6S 7C 7D AC", "8S 9C 9D KD", preset="transfer")
    attacking = places()
    hand(page).last.press("ArrowUp")
    expect(button(page, "Take cards")).to_be_enabled()
    assert places() == attacking
