"""Showing a trump, swapping one, transferring several cards, and epaulettes. Hearts are trumps."""

import pytest
from playwright.sync_api import expect

from durak import Game, Rules, records
from tests.browser.fitting import TABLE_VIEWPORTS, TIGHTEST, assert_fits
from tests.browser.pages import assert_accessible, button, close_dialog, expect_briefly, hand
from tests.browser.playing import (
    card,
    drag,
    expect_table,
    hint_line,
    record_moves,
    seat_at,
    sit_down,
    wait_for_the_result,
)
from tests.browser.replays import open_record

ROOMIER = [size for size in TABLE_VIEWPORTS if size not in TIGHTEST]
SHOW = "Show your trump to pass the attack on"
SWAP = "Swap your 6 of hearts for the ace of hearts"
ALL_RULES = {"transfer": True, "show_trump": True, "swap_trump": True, "transfer_cards": "rank"}
NINE_LED = {"options": ALL_RULES, "attacker": 1, "moves": ["1 attack 9S"], "talon": "7D 8D AH"}


def make(page, way, held, name, key):
    if way == "tap":
        button(page, name).click()
    elif way == "drag":
        drag(page, card(page, held), button(page, name))
    else:
        hand(page).first.press(key)


@pytest.mark.parametrize("way", ["tap", "drag", "key"])
def test_a_swap_and_then_a_show(tab, way):
    moves = record_moves(tab)
    sit_down(tab, "6H 9H 7C", "9S 6C 6D 8C", **NINE_LED)
    expect(hint_line(tab)).to_have_text("You may swap for the face-up trump before you defend.")
    make(tab, way, "6H", SWAP, "w")
    expect(card(tab, "AH")).to_be_visible()
    expect(tab.get_by_role("img", name="The last card is the 6 of hearts")).to_be_visible()
    expect(tab.get_by_role("log")).to_contain_text("You swap the 6 of hearts for the ace of hearts.")
    expect(tab.get_by_role("button", name="Swap")).to_have_count(0)

    make(tab, way, "9H", SHOW, "s")
    expect(tab.get_by_role("log")).to_contain_text("You show the 9 of hearts to transfer.")
    expect(card(tab, "9H")).to_be_visible()
    expect(button(tab, SHOW)).to_have_count(0)
    assert moves == ["swap 6H", "show 9H"]


def test_neither_is_offered_without_its_rule(tab):
    sit_down(tab, "6H 9H 7C", "9S 6C 6D 8C", **NINE_LED | {"options": {"transfer": True}})
    expect(button(tab, "Take cards")).to_be_enabled()
    expect(button(tab, SHOW).or_(button(tab, SWAP))).to_have_count(0)


def test_the_wrong_card_on_either_place_is_refused_with_the_rule(tab):
    sit_down(tab, "6H 9H 9C", "9S 6C 6D 8C", **NINE_LED)
    drag(tab, card(tab, "9C"), button(tab, SHOW))
    expect(hint_line(tab)).to_contain_text("Only a trump transfers by being shown")
    drag(tab, card(tab, "9H"), button(tab, SWAP))
    expect(hint_line(tab)).to_contain_text("lowest trump can be swapped")
    expect(hand(tab)).to_have_count(3)


def test_several_cards_transfer_together(tab):
    moves = record_moves(tab)
    sit_down(tab, "9C 9D 7C", "9S 6C 6D 8C", **NINE_LED)
    card(tab, "9D").click()
    expect(hint_line(tab)).to_have_text("Press Transfer, or pick more cards of that rank.")
    card(tab, "9C").click()
    drag(tab, card(tab, "9C"), button(tab, "Lay the card here to pass the attack on"))
    expect(tab.get_by_role("log")).to_contain_text("You transfer with the 9 of clubs and 9 of diamonds.")
    assert moves == ["transfer 9C 9D"]


def test_neither_an_automatic_pass_nor_done_costs_the_swap(tab):
    moves = ["0 attack 7S", "1 cover 7S with 8S"]
    sit_down(tab, "7S 6H KC", "8S 9C 9D", "QD KD", talon="AH", moves=moves, options={"swap_trump": True})
    button(tab, "Done for this bout").click()
    expect(button(tab, "Done for this bout")).to_have_attribute("aria-pressed", "true")
    expect(tab).to_have_title("● Your turn · Durak")
    button(tab, SWAP).click()
    expect(tab.get_by_role("log")).to_contain_text("for the ace of hearts.You pass.")


def test_all_the_choices_at_once_fit(tab):
    position = NINE_LED | {"options": ALL_RULES | {"lead": "rank"}, "moves": ["1 attack 9S 9D 9C"]}
    sit_down(tab, "6H 9H 7C", "9S 9D 9C 6C 6D 8C 8S", **position)
    tab.locator(".hand button").last.click()
    assert_fits(tab, TIGHTEST)
    assert_fits(tab, ROOMIER, only=["en"])
    assert_accessible(tab)


def test_a_replay_shows_both_moves_and_can_be_played_on_after_them(new_page):
    page = new_page(reduced_motion="no-preference")
    game = Game.from_position(
        Rules.preset("classic", **ALL_RULES), hands=["9S 6C 8C", "6H 9H 7C"], talon="7D AH", trump="H", attacker=0
    )
    for move in "attack 9S", "swap 6H", "show 9H":
        game.play(move)
    open_record(page, records.dumps(game, players=["Anna", "Vera"]))
    page.get_by_role("slider").fill("1")
    with expect_briefly(page, ".flying-cards [data-index=A]"):
        button(page, "Next move").click()
    expect(hint_line(page)).to_contain_text("Vera: swap 6♥")
    expect(page.get_by_role("img", name="The last card is the 6 of hearts")).to_be_visible()
    with expect_briefly(page, ".flying-cards [data-index='9']"):
        button(page, "Next move").click()
    expect(seat_at(page, 1).get_by_role("img", name="Showed the 9 of hearts")).to_be_visible()

    button(page, "Play from here").click()
    button(page, "Take the seat").click()
    page.wait_for_url("**/r/*")
    expect_table(page, "9S")
    expect(page.get_by_role("img", name="The last card is the 6 of hearts")).to_be_visible()
    expect(button(page, "Take cards")).to_be_enabled()


def test_the_rules_sheet_pictures_each_house_rule(tab):
    options = {"show_trump": True, "swap_trump": True, "spades_apart": True, "deck": 32}
    sit_down(tab, "7S", "8S", preset="modern", options=options)
    button(tab, "Rules").click()
    for title, words, pictured in [
        ("The deal", "32 cards", "7 of clubs"),
        ("Spades only by spades", "a trump does not", "king of spades"),
        ("Transfer", "Nobody transfers in the game’s first bout", "9 of diamonds"),
        ("Showing a trump", "once a bout", "9 of hearts"),
        ("Swapping the trump", "the 7 of trumps", "7 of hearts"),
        ("Epaulettes", "unbeaten 7", "7 of diamonds"),
    ]:
        section = tab.locator("dialog section").filter(has=tab.get_by_role("heading", name=title, exact=True))
        expect(section).to_contain_text(words)
        expect(section.get_by_role("img", name=pictured)).to_be_attached()


def test_the_durak_wears_the_last_sixes_as_epaulettes(tab):
    sit_down(tab, "6C 6D", "7S 8S 9S", preset="traditional")
    for text in "6C", "6D":
        card(tab, text).click()
    button(tab, "Attack").click()
    expect(wait_for_the_result(tab).get_by_role("columnheader", name="Epaulettes")).to_be_visible()
    expect(tab.get_by_role("row", name="Elektronik").get_by_role("cell").last).to_have_text("2")
    close_dialog(tab)
    expect(seat_at(tab, 1).get_by_role("img", name="Two epaulettes")).to_be_visible()
    expect(tab.locator(".hint-row").get_by_role("img", name="epaulette")).to_have_count(0)
