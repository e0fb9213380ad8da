"""Picking, dragging and refusing cards, from set positions. Hearts are trumps."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, button, close_dialog, hand
from tests.browser.playing import (
    DECK,
    attack_card,
    card,
    centre,
    drag,
    expect_table,
    hint_line,
    name_of,
    prefer,
    record_moves,
    seat_at,
    sit_down,
    swipe,
    wait_for_the_result,
)

TWO_SIXES = {"preset": "traditional", "attacker": 1, "moves": ["1 attack 6C 6S"]}
MAY_TRANSFER = {"preset": "transfer", "attacker": 1, "moves": ["1 attack 6S"]}


def open_settings(page):
    button(page, "Menu").click()
    button(page, "Settings").click()


def test_the_table_shows_both_parts_the_talon_and_the_discards(tab):
    sit_down(tab, "6S 7C", "8S 9C 9D", talon="AD 6H")
    expect(hint_line(tab)).to_have_text("Your turn: attack Elektronik with a card.")
    expect(seat_at(tab, 1).get_by_role("img", name="Defender")).to_be_visible()
    expect(seat_at(tab, 1).get_by_role("img", name="3 cards")).to_be_visible()
    expect(tab.locator(".hint-row").get_by_role("img", name="Attacker")).to_be_visible()
    expect(tab.get_by_role("img", name="Talon: 2 cards. Trumps are hearts. The last card is the 6 of")).to_be_visible()
    expect(tab.get_by_role("img", name="Discard pile: 29 cards")).to_be_visible()
    expect(tab.get_by_text("up to 3 cards")).to_be_visible()
    expect(tab).to_have_title(re.compile("Your turn"))


@pytest.mark.parametrize(
    ("held", "reason"),
    [("7S", "Too low. A card of the same suit must be higher."), ("AD", "a higher card of that suit, or a trump")],
)
def test_an_illegal_card_stays_in_the_hand_and_the_hint_line_says_why(tab, held, reason):
    moves = record_moves(tab)
    sit_down(tab, "7S AD 10S", "9S 9C", attacker=1, moves=["1 attack 9S"])
    card(tab, held).click()
    expect(hint_line(tab)).to_contain_text(reason)
    expect(card(tab, held)).to_have_attribute("aria-pressed", "false")
    assert_accessible(tab)

    drag(tab, card(tab, held), attack_card(tab, "9S"))
    expect(hint_line(tab)).to_contain_text(reason)
    expect(hand(tab)).to_have_count(3)
    assert moves == []


def test_a_card_covers_the_attack_card_that_it_is_dropped_on(tab):
    sit_down(tab, "7H 9C AD", "6C 6S KD", **TWO_SIXES)
    drag(tab, card(tab, "9C"), attack_card(tab, "6S"))
    expect(hint_line(tab)).to_contain_text("a higher card of that suit, or a trump")

    drag(tab, card(tab, "7H"), attack_card(tab, "6S"))
    expect_table(tab, "6C 6S 7H")


def test_a_picked_card_covers_the_attack_card_that_is_tapped(tab):
    sit_down(tab, "7H 9C AD", "6C 6S KD", **TWO_SIXES)
    card(tab, "7H").click()
    expect(hint_line(tab)).to_have_text("Tap the card that you want to cover.")
    attack_card(tab, "6S").click()
    expect_table(tab, "6C 6S 7H")


def test_a_finger_flicks_a_card_and_the_next_tap_counts(new_page):
    page = new_page(has_touch=True, is_mobile=True)
    sit_down(page, "7H 9C AD", "6C 6S KD", **TWO_SIXES)
    (x, y), (to_x, to_y) = centre(card(page, "7H")), centre(attack_card(page, "6S"))
    next_card = centre(card(page, "9C"))
    swipe(page, [(x + (to_x - x) * step / 5, y + (to_y - y) * step / 5) for step in range(6)])
    page.touchscreen.tap(next_card[0] + 30, next_card[1])  # the hand closes up
    expect_table(page, "6C 6S 7H")
    expect(card(page, "9C")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(("choice", "move"), [("Defend", "cover 6S with 6H"), ("Transfer", "transfer 6H")])
def test_the_player_chooses_between_covering_and_transferring(tab, choice, move):
    moves = record_moves(tab)
    prefer(tab, oneTap=True)
    sit_down(tab, "6H 9C AD", "6S KD QD JD", **MAY_TRANSFER)
    card(tab, "6H").click()
    expect(hint_line(tab)).to_have_text("This card can do either: Defend or Transfer?")
    button(tab, choice).click()
    expect(tab.get_by_role("log")).to_contain_text("with the 6 of hearts")
    assert moves == [move]


def test_several_cards_are_picked_for_a_lead(tab):
    moves = record_moves(tab)
    sit_down(tab, "6C 6S 9C 9D KD", "2C 2D 2S 3C 3D", preset="durok")
    for text in ("6C", "6S", "9C"):
        card(tab, text).click()
    expect(hint_line(tab)).to_have_text("Pick the rest of the set to lead it.")
    drag(tab, card(tab, "9C"), tab.get_by_role("region", name="Cards on the table"))
    expect(hint_line(tab)).to_have_text("Lead one rank, two pairs, or a full house.")

    card(tab, "9D").click()
    button(tab, "Attack").click()
    expect(hand(tab)).to_have_count(1)
    expect(tab.get_by_role("log")).to_contain_text("You attack")
    assert moves[-1] == "attack 6C 6S 9C 9D"


def test_a_picked_card_leads_when_its_place_on_the_table_is_tapped(tab):
    moves = record_moves(tab)
    sit_down(tab, "6S 7C", "8S 9C")
    button(tab, "Lay the card here").click()
    expect(hint_line(tab)).to_have_text("Pick a card from your hand first.")
    card(tab, "6S").click()
    button(tab, "Lay the card here").click()
    expect(tab.get_by_role("log")).to_contain_text("You attack")
    assert moves == ["attack 6S"]


def click_at(page, x, y, when, slip=0):
    """The click carries its own time, so that a slow machine can't pull two of them apart."""
    mouse, click = page.context.new_cdp_session(page), {"x": x, "button": "left", "clickCount": 1, "timestamp": when}
    for kind, down in ("mousePressed", 0), ("mouseMoved", slip), ("mouseReleased", slip):
        mouse.send("Input.dispatchMouseEvent", click | {"type": kind, "y": y + down})


def test_a_double_tap_plays_one_card(tab):
    prefer(tab, oneTap=True)
    for slips, seconds_apart, left in ((0, 0), 0.1, 2), ((0, 12), 0.1, 2), ((12, 0), 0.1, 2), ((0, 0), 0.5, 1):
        sit_down(tab, "9C AD 9S", "6C 6D 6S KD", **TWO_SIXES | {"moves": ["1 attack 6C 6D 6S"]})
        # The second tap lands on the card that has slid into the first one's place.
        box, start = card(tab, "9C").bounding_box(), time.time()
        for count, slip in enumerate(slips):
            click_at(tab, box["x"] + 55, box["y"] + 40, start + count * seconds_apart, slip)
            expect(tab.get_by_role("log")).to_contain_text("You cover")
        expect(hand(tab), f"slips of {slips}, {seconds_apart} s apart").to_have_count(left)


def test_in_a_large_hand_a_quick_tap_on_the_next_card_picks_it(tab):
    sit_down(tab, " ".join(DECK[-19:]), "2S 3S", options={"deck": 52})
    box, start = hand(tab).nth(2).bounding_box(), time.time()
    for count, offset in enumerate([-5, 5]):
        click_at(tab, box["x"] + offset, box["y"] + 20, start + count * 0.1)
    expect(tab.locator(".hand [aria-pressed=true]")).to_have_count(1)
    expect(hand(tab).nth(2)).to_have_attribute("aria-pressed", "true")


def test_a_card_moves_before_the_answer_and_comes_back_if_it_is_refused(page):
    held = []

    def delay_moves(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: held.append((server, text)) if '"move"' in text else server.send(text))

    page.route_web_socket(re.compile("/socket$"), delay_moves)
    sit_down(page, "6S 7C", "8S 9C")
    card(page, "6S").click()
    button(page, "Attack").click()
    expect_table(page, "6S")
    expect(hand(page)).to_have_count(1)

    [(server, text)] = held
    server.send(text.replace('"bout":1', '"bout":0'))
    expect_table(page, "")
    expect(card(page, "6S")).to_be_visible()
    expect(page.locator(".warning")).to_be_visible()


def test_the_last_cover_stays_in_view_and_the_bout_can_be_looked_at_again(page):
    sit_down(page, "6S 7C 7D", "8S", talon="AD KD QD JD 10D 6H")
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    card(page, "6S").click()
    button(page, "Attack").click()
    expect(hint_line(page)).to_have_text("Beaten! The cards are discarded.")
    page.clock.run_for(900)
    expect(page.get_by_text("6 of spades, covered by 8 of spades")).to_be_attached()
    page.clock.resume()

    button(page, "Last bout").click()
    last_bout = page.get_by_role("dialog", name="Last bout")
    expect(last_bout).to_contain_text("Elektronik beat off this attack.")
    expect(last_bout.get_by_role("img", name="8 of spades")).to_be_visible()
    assert_accessible(page)


def test_cards_fly_by_transform_alone_unless_motion_is_reduced(new_page):
    spy = """{
      const animate = Element.prototype.animate;
      window.flown = [];
      Element.prototype.animate = function (frames, timing) {
        flown.push([this.dataset.card ?? "ghost", frames.flatMap(Object.keys)]);
        return animate.call(this, frames, timing);
      };
    }"""
    flown = {}
    for motion in ("no-preference", "reduce"):
        page = new_page(reduced_motion=motion)
        page.add_init_script(spy)
        sit_down(page, "6S 7C 7D", "8S", talon="AD KD QD JD 10D 6H")
        card(page, "6S").press("ArrowUp")
        expect(card(page, "AD")).to_be_visible()
        flown[motion] = page.evaluate("flown")

    assert {name for name, _ in flown["no-preference"]} >= {"7C", "6S", "8S", "AD", "ghost"}
    assert {key for _, keys in flown["no-preference"] for key in keys} <= {"transform", "easing", "offset"}
    assert flown["reduce"] == []


@pytest.mark.parametrize("wanted", [True, False])
def test_sounds_and_vibration_can_be_turned_off(page, wanted):
    page.add_init_script(
        """window.felt = new Set();
        navigator.vibrate = () => felt.add("vibration");
        OscillatorNode.prototype.start = AudioBufferSourceNode.prototype.start = () => felt.add("sound");
        OscillatorNode.prototype.stop = () => {};"""
    )
    prefer(page, sound=wanted, vibration=wanted)
    sit_down(page, "AS", "7C 8C")
    card(page, "AS").click()
    button(page, "Attack").click()
    wait_for_the_result(page)
    assert set(page.evaluate("[...felt]")) == ({"sound", "vibration"} if wanted else set())


def test_automatic_pass_can_be_turned_off_during_a_game(tab):
    sit_down(tab, "6S 7C", "8S 9C 9D")
    open_settings(tab)
    tab.get_by_label("Automatic pass").uncheck()
    close_dialog(tab)
    card(tab, "6S").press("ArrowUp")
    expect(hint_line(tab)).to_have_text("You have nothing to throw in.")
    button(tab, "Pass").click()
    expect(attack_card(tab, "9C").or_(attack_card(tab, "9D"))).to_be_visible()


def test_the_keyboard_keeps_its_place_when_pass_gives_way_to_defend(tab):
    sit_down(tab, "6S 6C", "8S 9C 9D", moves=["0 attack 6S", "1 cover 6S with 8S"])
    button(tab, "Pass").press("Enter")
    expect(button(tab, "Defend")).to_be_focused()


def test_done_for_this_bout_passes_in_spite_of_a_card_to_add(tab):
    moves = record_moves(tab)
    sit_down(tab, "6S 6C", "8S 9C 9D", "KD QD", moves=["0 attack 6S", "1 cover 6S with 8S"])
    button(tab, "Done for this bout").click()
    expect(tab.get_by_role("log")).to_contain_text("You pass.")
    assert moves == []


@pytest.mark.parametrize(
    ("others", "answer"),
    [([], "1 cover 6S with 8S"), (["KD QD"], "1 take")],
    ids=["nobody else throws in", "the defender takes"],
)
def test_done_is_not_offered_where_pass_does_the_same(tab, others, answer):
    sit_down(tab, "6S 6C", "8S 9C 9D", *others, moves=["0 attack 6S", answer])
    expect(button(tab, "Pass")).to_be_enabled()
    expect(button(tab, "Done for this bout")).to_have_count(0)


def test_a_tap_on_a_bots_seat_shows_its_level(tab):
    sit_down(tab, "6S 7C", "8S 9C", bot="novice")
    button(tab, "About Elektronik").click()
    expect(tab.get_by_role("dialog", name="Elektronik")).to_contain_text("Bot · Novice")


def test_the_hand_follows_the_settings_and_they_are_remembered(page):
    def expect_order(cards):
        for place, text in enumerate(cards.split()):
            expect(hand(page).nth(place)).to_have_accessible_name(name_of(text))

    def colours():
        return set(page.locator(".hand svg").evaluate_all("all => all.map(found => getComputedStyle(found).fill)"))

    sit_down(page, "7H 6S AC 9D 7C", "8S")
    expect_order("7C AC 9D 6S 7H")
    assert len(colours()) == 2

    open_settings(page)
    assert_accessible(page)
    for label in ("Rank", "Left", "Four-colour deck"):
        page.get_by_label(label).check()
    page.reload()
    expect_order("7H 6S 7C 9D AC")
    assert len(colours()) == 4


def test_russian_has_its_own_words_and_letters(new_page):
    page = new_page(locale="ru-RU")
    sit_down(page, "QS JC", "9S 9C", attacker=1, moves=["1 attack 9S"])
    queen = page.get_by_role("group", name="Ваши карты").get_by_role("button", name="дама пик")
    expect(queen.locator("svg")).to_have_attribute("data-index", "Д")
    expect(button(page, "Беру")).to_be_enabled()
    button(page, "валет треф").click()
    expect(hint_line(page)).to_have_text("Бьёт старшая карта той же масти или козырь.")

    button(page, "Меню").click()
    button(page, "Настройки").click()
    page.get_by_label("Буквы В, Д, К, Т").uncheck()
    close_dialog(page)
    expect(queen.locator("svg")).to_have_attribute("data-index", "Q")
