"""A drop, a tap or a key means what the player aimed at, or else the table says why not. Hearts are trumps."""

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import SMALL_SIDEWAYS
from tests.browser.pages import button, close_dialog, hand, open_room
from tests.browser.playing import (
    DECK,
    attack_card,
    card,
    centre,
    drag,
    expect_table,
    hint_line,
    record_moves,
    seat_at,
    sit_down,
    swipe,
)

NINE_LED = {"preset": "transfer", "attacker": 1, "moves": ["1 attack 9S"]}
TWO_SIXES = {"preset": "traditional", "attacker": 1, "moves": ["1 attack 6C 6S"]}


def test_only_the_place_for_a_transfer_transfers(tab):
    sit_down(tab, "9D 7C AD", "9S KD QD JD", **NINE_LED)
    drag(tab, card(tab, "9D"), attack_card(tab, "9S"))
    expect(hint_line(tab)).to_contain_text("a higher card of that suit, or a trump")
    drag(tab, card(tab, "9D"), tab.locator(".discards"))
    expect(hint_line(tab)).to_have_text("Press Transfer to pass the attack on.")
    attack_card(tab, "9S").click()
    expect(hint_line(tab)).to_contain_text("a higher card of that suit, or a trump")
    expect(hand(tab)).to_have_count(3)

    drag(tab, card(tab, "9D"), button(tab, "Lay the card here to pass the attack on"))
    expect(tab.get_by_role("log")).to_contain_text("You transfer")


def test_a_drop_between_two_cards_that_it_beats_asks_which(tab):
    moves = record_moves(tab)
    sit_down(tab, "7H 9C AD", "6C 6S KD", **TWO_SIXES)
    drag(tab, card(tab, "7H"), tab.locator(".discards"))
    expect(hint_line(tab)).to_have_text("Tap the card that you want to cover.")
    assert moves == []


@pytest.mark.parametrize("aim", ["at the card", "at the open table"])
def test_a_card_thrown_in_during_a_drag_does_not_change_its_target(page, aim):
    held, moves = [], []

    def delay_throw_in(socket):
        server = socket.connect_to_server()
        server.on_message(lambda text: held.append((socket, text)) if '["9H",null]' in text else socket.send(text))
        socket.on_message(lambda text: (moves.append(text), server.send(text)))

    page.route_web_socket("**/socket", delay_throw_in)
    sit_down(page, "AH 7C 7D", "9S 9H KD", **NINE_LED)
    target = centre(attack_card(page, "9S") if aim == "at the card" else page.locator(".discards"))
    page.mouse.move(*centre(card(page, "AH")))
    page.mouse.down()
    page.mouse.move(target[0], target[1] + 2, steps=3)
    while not held:
        page.evaluate("new Promise(requestAnimationFrame)")
    held[-1][0].send(held[-1][1])
    expect_table(page, "9S 9H")
    page.mouse.move(*target)
    page.mouse.up()
    expect_table(page, "9S AH 9H")
    assert "cover 9S with AH" in moves[-1]


def test_a_finger_drags_the_last_of_36_cards_at_a_slant(new_page):
    page = new_page(has_touch=True, is_mobile=True, viewport=SMALL_SIDEWAYS)
    sit_down(page, " ".join(DECK[-36:]), "2S", attacker=1, moves=["1 attack 2S"], options={"deck": 52})
    (x, y), (to_x, to_y) = centre(card(page, "AH")), centre(attack_card(page, "2S"))
    # It sets off sideways, as a scroll would.
    swipe(page, [(x + (to_x - x) * step / 8, y + (to_y - y) * (step / 8) ** 3) for step in range(9)])
    expect(page.get_by_role("log")).to_contain_text("You cover the 2 of spades with the ace of hearts")


def test_the_keys_work_after_covering_a_chosen_card(tab):
    sit_down(tab, "7H 9C AD", "6C 6S KD", **TWO_SIXES)
    card(tab, "7H").press("Space")
    attack_card(tab, "6S").press("Enter")
    expect_table(tab, "6C 6S 7H")
    expect(tab.get_by_role("log")).to_contain_text("You cover the 6 of spades")
    expect(tab.locator(".hand :focus")).to_have_count(1)
    tab.keyboard.press("t")
    expect(tab.get_by_role("log")).to_contain_text("You take")


@pytest.mark.parametrize("pressed", ["Hint", "Rules"])
def test_the_keys_work_after_pressing_another_button(tab, pressed):
    sit_down(tab, "6S", "8S 9C")
    button(tab, pressed).click()
    expect(tab.locator("dialog")).to_have_count(int(pressed == "Rules"))
    close_dialog(tab)
    for key in "ArrowRight", "ArrowUp":
        tab.keyboard.press(key)
    expect(tab.get_by_role("log")).to_contain_text("You attack")


def test_a_card_that_does_not_fit_leaves_the_set_picked_and_says_why(tab):
    sit_down(tab, "6C 6S 9C 9D KD", "2C 2D 2S 3C 3D", preset="durok")
    for text in ("6C", "6S", "KD"):
        card(tab, text).click()
    expect(hint_line(tab)).to_have_text("Lead one rank, two pairs, or a full house.")
    expect(tab.locator(".hand [aria-pressed=true]")).to_have_count(2)


def test_a_pass_at_the_wrong_time_says_why(tab):
    sit_down(tab, "6S 7C", "8S 9C")
    button(tab, "Pass").click(force=True)
    expect(hint_line(tab)).to_have_text("You attack, so begin by leading a card.")


def test_the_dealer_is_marked(tab):
    states = []
    tab.on("websocket", lambda socket: socket.on("framereceived", lambda frame: states.append(frame)))
    open_room(tab, bots=["greedy"], start=True)
    expect(tab.get_by_role("img", name="Dealer")).to_have_count(1)
    dealer = tab.locator(".hint-row") if any('"dealer":0' in state for state in states) else seat_at(tab, 1)
    expect(dealer.get_by_role("img", name="Dealer")).to_be_visible()
