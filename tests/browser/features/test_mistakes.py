"""Trying a mistake again, from a review and from the profile."""

import re

from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, button, session_of
from tests.browser.playing import card, hint_line, sit_down
from tests.browser.replays import COMPILING_MS, ENDING, open_record


def test_a_second_try_is_judged_outlasts_a_reload_and_leads_back_to_the_review(new_page):
    page = new_page(viewport=DESKTOP)
    open_record(page, ENDING)
    button(page, "Review the game").click()
    review = page.get_by_role("complementary", name="Review")
    expect(review).to_contain_text("1 blunder", timeout=COMPILING_MS)
    expect(review).to_contain_text(re.compile("With nothing left to draw, play A♠.? before 6♣"))
    button(page, "Try again").click()
    card(page, "6C").press("ArrowUp")
    expect(hint_line(page)).to_have_text("That is the move from the game.")
    button(page, "Another move").click()
    card(page, "AS").press("ArrowUp")
    expect(hint_line(page)).to_contain_text("as good as any move here: 100%, against 0% in the game")

    page.reload()
    button(page, "Show the best move").click()
    expect(hint_line(page)).to_contain_text("The best move: attack with A♠")
    page.go_back()
    expect(review).to_contain_text("1 blunder")
    review.get_by_role("combobox").select_option(label="South")
    expect(review).to_contain_text("This player always chose a best move.")
    expect(review).not_to_contain_text("Blunder")


def test_the_profile_reviews_recent_games_and_shows_their_mistakes_to_its_owner_alone(page, new_page):
    sit_down(page, "6C AS", "7C")
    card(page, "6C").press("ArrowUp")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.goto(profile := f"/players/{session_of(page)['id']}")
    button(page, "Review 1 recent game").click()
    mistakes = page.get_by_role("region", name="My mistakes")
    expect(mistakes).to_contain_text("You made 1 mistake in 1 game.", timeout=COMPILING_MS)
    expect(mistakes.get_by_role("heading", name="Endgame order")).to_be_visible()
    mistakes.get_by_role("link", name="Try again").click()

    (tab := page.context.new_page()).goto(page.url)
    card(tab, "AS").press("ArrowUp")
    expect(hint_line(tab)).to_contain_text("It is a forced win.")
    page.go_back()
    expect(mistakes).to_contain_text("Endgame order")

    (stranger := new_page()).goto(profile)
    expect(stranger.get_by_text("No games at public tables yet.")).to_be_visible()
    expect(stranger.get_by_text("My mistakes")).to_have_count(0)
