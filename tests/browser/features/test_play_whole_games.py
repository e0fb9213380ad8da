"""Whole games, by each way of playing."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from durak.game import PRESETS, USUAL_PLAYERS
from tests.browser.pages import PHONE, PHONE_SIDEWAYS, assert_accessible, button, hand, open_room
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
)

OUTCOME = re.compile("is the durak|Losing team")


def deal(page, preset):
    seats = USUAL_PLAYERS[preset]
    open_room(page, "Anna", preset=preset, seats=seats, bots=["greedy"] * (seats - 1), start=True)
    expect(hand(page).first).to_be_visible()


@pytest.mark.parametrize(
    ("preset", "way"),
    [*((preset, "click") for preset in PRESETS), *((preset, "drag") for preset in ("transfer", "durok", "modern"))],
)
def test_a_whole_game_ends_in_a_result(new_page, preset, way):
    play_card, viewport = {"click": (by_clicking, PHONE), "drag": (by_dragging, PHONE_SIDEWAYS)}[way]
    page = new_page(viewport=viewport)
    moves = record_moves(page)
    deal(page, preset)
    play_to_the_end(page, move=partial(make_a_move, play_card=play_card))

    assert {move.split()[0] for move in moves} & {"attack", "cover", "transfer"}
    expect(page.get_by_role("dialog")).to_contain_text(OUTCOME)
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"\+\d+ XP"))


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


def test_a_whole_game_and_a_rematch_by_keyboard_alone(page):
    deal(page, "classic")
    play_to_the_end(page, move=by_keyboard)

    tab_to(page, button(page, "Rematch"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(hand(page)).to_have_count(6)
    expect(page.get_by_role("group", name="Your hand")).to_be_focused()


def test_moves_are_announced_and_the_focus_stays_in_the_hand(page):
    sit_down(page, "6S 7C", "8S 9C 9D", talon="AD 6H")
    card(page, "6S").focus()
    page.keyboard.press("ArrowUp")

    log = page.get_by_role("log")
    expect(log).to_contain_text("You attack with the 6 of spades.")
    expect(log).to_contain_text("Elektronik covers the 6 of spades with the 8 of spades.")
    expect(log).to_contain_text(
        re.compile("You draw the (ace of diamonds and 6 of hearts|6 of hearts and ace of diam)")
    )
    expect(hand(page).and_(page.locator(":focus"))).to_have_count(1)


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
def test_the_result_names_everyone_concerned(page, hands, room, headline, sentence):
    sit_down(page, *hands, **room)
    card(page, hands[0].split()[0]).click()
    button(page, "Attack").click()

    result = page.get_by_role("dialog", name=headline)
    expect(result).to_contain_text(sentence, use_inner_text=True)
    expect(result).to_contain_text("No XP for a game from a set position.")
    assert_accessible(page)

    button(page, "Close").click()
    expect(hint_line(page)).to_have_text("The game is over.")
    button(page, "Show the result").click()
    expect(result).to_be_visible()
