"""Whole games, by each way of playing."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from durak.game import PRESETS, USUAL_PLAYERS
from tests.browser.pages import PHONE, PHONE_SIDEWAYS, assert_accessible, button, hand, open_room, quick_play
from tests.browser.playing import (
    CHOICES,
    by_clicking,
    by_dragging,
    card,
    hint_line,
    make_a_move,
    play_to_the_end,
    record_moves,
    sit_down,
    wait_for_the_result,
)

OUTCOME = re.compile("is the durak|Losing team")


def deal(page, preset):
    """The smallest deck keeps a game short."""
    seats = min(USUAL_PLAYERS[preset], 4)
    open_room(page, "Anna", preset=preset, options={"deck": 24}, seats=seats, bots=["greedy"] * (seats - 1))
    button(page, "Start game").click()
    expect(hand(page).first).to_be_visible()


def expect_a_result(page):
    for words in OUTCOME, re.compile(r"\+\d+ XP"), "nobody could choose the cards":
        expect(page.get_by_role("dialog")).to_contain_text(words)


@pytest.mark.quick
def test_a_newcomer_plays_a_whole_game_from_home(page):
    page.add_init_script("localStorage['durak.choices'] ??= JSON.stringify({ level: 'novice' })")
    quick_play(page)
    play_to_the_end(page)
    expect_a_result(page)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_game_of_each_preset_ends_in_a_result(tab, preset):
    dragging = preset in ("transfer", "durok", "modern")
    tab.set_viewport_size(PHONE_SIDEWAYS if dragging else PHONE)
    moves = record_moves(tab)
    deal(tab, preset)
    play_to_the_end(tab, move=partial(make_a_move, play_card=by_dragging if dragging else by_clicking))

    assert moves
    expect_a_result(tab)


def by_keyboard(page):
    page.keyboard.press("Shift")
    choices = page.evaluate(CHOICES)
    if not choices["cards"]:
        page.keyboard.press("t" if "Take cards" in choices["buttons"] else "p")
    elif page.evaluate("document.activeElement.hasAttribute('aria-describedby')"):
        page.keyboard.press("Space")
        page.keyboard.press("a" if "Attack" in page.evaluate(CHOICES)["buttons"] else "d")
    else:
        page.keyboard.press("ArrowRight")
    return not choices["over"]


def tab_to(page, locator):
    for _ in range(12):
        page.keyboard.press("Tab")
        if locator.and_(page.locator(":focus")).count():
            return
    pytest.fail("Tab does not reach it")


def test_a_whole_game_and_a_rematch_by_keyboard_alone(tab):
    deal(tab, "classic")
    play_to_the_end(tab, move=by_keyboard)

    tab_to(tab, button(tab, "Rematch"))
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("dialog")).to_be_hidden()
    expect(hand(tab)).to_have_count(6)
    expect(tab.get_by_role("group", name="Your hand")).to_be_focused()


def test_moves_are_announced_and_the_focus_stays_in_the_hand(tab):
    sit_down(tab, "6S 7C", "8S 9C 9D", talon="AD 6H")
    card(tab, "6S").focus()
    tab.keyboard.press("ArrowUp")

    log = tab.get_by_role("log")
    expect(log).to_contain_text("You attack with the 6 of spades.")
    expect(log).to_contain_text("Elektronik covers the 6 of spades with the 8 of spades.")
    expect(log).to_contain_text(
        re.compile("You draw the (ace of diamonds and 6 of hearts|6 of hearts and ace of diam)")
    )
    expect(hand(tab).and_(tab.locator(":focus"))).to_have_count(1)


@pytest.mark.parametrize(
    ("hands", "room", "headline", "sentence"),
    [
        (["AS", "7C 8C"], {}, "You win!", "Anna is the winner. Elektronik is the durak."),
        (["6S 6C 9D", "7S"], {}, "You are the durak", "Elektronik is the winner. Anna is the durak."),
        (["6S", "7S"], {}, "A draw", "Nobody is the durak."),
        (
            ["AS", "7C", "", "8C"],
            {"preset": "transfer"},
            "Your team wins!",
            "Winning team: Anna and Ressi. Losing team: Elektronik and Chip.",
        ),
    ],
)
def test_the_result_names_everyone_concerned(tab, hands, room, headline, sentence):
    sit_down(tab, *hands, **room)
    card(tab, hands[0].split()[0]).click()
    button(tab, "Attack").click()

    result = wait_for_the_result(tab)
    expect(result).to_have_accessible_name(headline)
    expect(result).to_contain_text(sentence, use_inner_text=True)
    expect(result).to_contain_text("No XP for a game from a set position.")
    assert_accessible(tab)

    button(tab, "Close").click()
    expect(hint_line(tab)).to_have_text("The game is over.")
    button(tab, "Show the result").click()
    expect(result).to_be_visible()
