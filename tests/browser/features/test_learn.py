"""The guided first game and the rules sheet."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import SMALL_PHONE, assert_accessible, button, visit
from tests.browser.playing import attack_card, card, hint_line, prefer, record_moves, sit_down

LESSON = [
    ("You attack first", "6S", "Attack"),
    ("you may throw in", "8D", "Attack"),
    ("Press Pass", None, "Pass"),
    ("Cover the 7", "9C", "Defend"),
    ("any trump beats", "6H", "Defend"),
    ("Lead your lowest", "6C", "Attack"),
    ("no 6 or 8", None, "Pass"),
    ("Press Take cards", None, "Take cards"),
    ("Aces are high", "AD", "Defend"),
    ("three tens", "10C", "Attack"),
    ("cost Elektronik a trump", "10D", "Attack"),
    ("your last card", "10S", "Attack"),
]


def test_the_guided_game_teaches_each_move_and_ends_in_a_win(tab):
    tab.set_viewport_size(SMALL_PHONE)
    visit(tab, "/learn")
    button(tab, "Learn to play").click()
    for words, text, action in LESSON:
        expect(hint_line(tab)).to_contain_text(words)
        assert hint_line(tab).evaluate("line => line.scrollHeight <= line.clientHeight")
        if words == "no 6 or 8":
            tab.reload()
            expect(tab.get_by_text("Lesson · 3 of 6")).to_be_visible()
            expect(hint_line(tab)).to_contain_text(words)
            assert_accessible(tab)
        if text:
            card(tab, text).click()
        button(tab, action).click()

    expect(tab.get_by_role("dialog", name="You win!")).to_contain_text("That is all of Durak")
    button(tab, "Finish the lesson").click()
    expect(button(tab, "Learn to play")).to_be_visible()


def test_the_guided_game_keeps_to_its_path(tab):
    moves = record_moves(tab)
    prefer(tab, oneTap=True)
    visit(tab, "/learn")
    button(tab, "Learn to play").click()
    card(tab, "10C").click()
    expect(hint_line(tab)).to_contain_text("this lesson needs the move that is lit up")
    card(tab, "6S").click()
    expect(hint_line(tab)).to_contain_text("you may throw in")
    button(tab, "Pass").click(force=True)
    expect(hint_line(tab)).to_contain_text("this lesson needs the move that is lit up")
    card(tab, "8D").click()
    expect(hint_line(tab)).to_contain_text("Press Pass")
    button(tab, "Pass").click()
    attack_card(tab, "7C").click()
    expect(hint_line(tab)).to_have_text("Pick a card from your hand first.")
    button(tab, "Take cards").click(force=True)
    expect(hint_line(tab)).to_contain_text("this lesson needs the move that is lit up")
    assert moves == ["attack 6S", "attack 8D", "pass"]


@pytest.mark.parametrize(
    ("room", "said", "unsaid"),
    [
        ({"preset": "classic"}, ["36 cards", "any one card", "still be thrown in"], "pass the whole attack on"),
        ({"preset": "durok"}, ["52 cards", "a full house", "but not of a cover"], "it is a draw"),
        ({"preset": "traditional", "options": {"transfer": True}}, ["five until", "pass the whole attack on"], "house"),
    ],
)
def test_the_rules_sheet_describes_this_table(tab, room, said, unsaid):
    sit_down(tab, "6S", "7S", **room)
    button(tab, "Rules").click()
    sheet = tab.get_by_role("dialog")
    for words in [*said, "Taking early costs little"]:
        expect(sheet).to_contain_text(words)
    expect(sheet).not_to_contain_text(unsaid)
    expect(sheet.get_by_role("img", name="queen of spades").first).to_be_attached()
    assert_accessible(tab)
