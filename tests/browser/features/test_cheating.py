"""False cards and calls. Hearts are trumps. `greedy` never cheats, so its false cards come with the position."""

import json
import re

from playwright.sync_api import expect

from tests.browser.fitting import assert_fits
from tests.browser.pages import SMALL_PHONE, assert_accessible, button, expect_briefly, hand, join_room, visit
from tests.browser.playing import (
    attack_card,
    card,
    drag,
    expect_table,
    hint_line,
    leader_first,
    name_of,
    prefer,
    record_moves,
    resign,
    seat_at,
    sit_down,
    start_among_people,
    wait_for_the_result,
)
from tests.serving import ForkedServer

CHEATING = {"options": {"cheating": True}}
FALSELY_COVERED = ["0 attack 6S", "1 cover 6S with 7D"]


def printed(text):
    """The page marks each suit as a letter, lest a phone draw an emoji."""
    return re.sub("[♠♦♣]", "\\g<0>\N{VARIATION SELECTOR-15}", text)


def doubt(page, text):
    button(page, f"Doubt the {name_of(text)}").click()


def mask(seat):
    return seat.get_by_role("img", name="Caught cheating")


def test_a_false_card_is_laid_only_by_its_own_button(tab):
    moves = record_moves(tab)
    prefer(tab, oneTap=True)
    sit_down(tab, "7S 10S AD", "9S KD QD", attacker=1, moves=["1 attack 9S"], **CHEATING)
    for slip in (
        lambda: card(tab, "7S").click(),
        lambda: drag(tab, card(tab, "7S"), attack_card(tab, "9S")),
        lambda: card(tab, "7S").press("ArrowUp"),
    ):
        tab.keyboard.press("Escape")
        expect(button(tab, "Cheat")).to_have_count(0)
        slip()
        expect(hint_line(tab)).to_have_text(printed("7♠ doesn’t beat 9♠. Lay it anyway?"))
    attack_card(tab, "9S").click()
    assert_fits(tab, [SMALL_PHONE])
    assert_accessible(tab)
    assert moves == []

    button(tab, "Cheat").click()
    expect(tab.get_by_role("log")).to_contain_text("You cover the 9 of spades with the 7 of spades.")
    assert moves == ["cover 9S with 7S"]


def test_a_tap_and_its_button_catch_a_cheat_who_then_wears_a_mask(tab):
    sit_down(tab, "6S 6C 9D", "7D KD QD", moves=FALSELY_COVERED, **CHEATING)
    doubt(tab, "7D")
    expect(hint_line(tab)).to_have_text(printed("Is the 7♦ against the rules?"))
    assert_fits(tab, [SMALL_PHONE])
    assert_accessible(tab)
    with expect_briefly(tab, ".catch.right"):
        button(tab, "Call it").click()
    expect(tab.get_by_role("log")).to_contain_text("You caught Elektronik cheating with the 7 of diamonds.")
    expect_table(tab, "6S")
    button(tab, "Pass").click()
    expect(button(tab, "Last bout")).to_be_enabled()
    expect(mask(seat_at(tab, 1))).to_be_visible()


def test_a_wrong_call_by_keyboard_shows_and_is_the_last_of_that_bout(tab):
    sit_down(tab, "6S 6C 9D", "8S KD QD", moves=["0 attack 6S", "1 cover 6S with 8S"], **CHEATING)
    hand(tab).first.press("c")
    expect(hint_line(tab)).to_have_text(printed("Is the 8♠ against the rules?"))
    with expect_briefly(tab, ".catch:not(.right)"):
        tab.keyboard.press("x")
    expect(tab.get_by_role("log")).to_contain_text("The 8 of spades is true. You can’t call again in this bout.")
    expect(tab.locator(".hint-row .portrait")).to_contain_text("Wrong")
    expect(tab.get_by_role("button", name="Doubt")).to_have_count(0)
    expect_table(tab, "6S 8S")


def test_a_defenders_tap_covers_with_a_picked_card_and_doubts_without_one(tab):
    moves = record_moves(tab)
    before = ["1 attack 6S", "0 cover 6S with 7S", "1 attack 8D"]
    sit_down(tab, "7S 9H AD KC", "6S 8D QD JD", attacker=1, moves=before, **CHEATING)
    doubt(tab, "8D")
    expect(button(tab, "Call it")).to_be_visible()
    card(tab, "9H").click()
    expect(button(tab, "Call it")).to_have_count(0)
    attack_card(tab, "8D").click()
    expect(tab.get_by_role("log")).to_contain_text("You cover the 8 of diamonds")
    assert moves == ["cover 8D with 9H"]


def test_the_result_and_the_replay_say_who_got_away_with_what(tab):
    prefer(tab, autoPass=False)
    before = [*FALSELY_COVERED, "0 catch 7D", "1 cover 6S with 8S"]
    sit_down(tab, "6S 10C", "8S 7D QD", moves=before, **CHEATING)
    card(tab, "10C").click()
    expect(hint_line(tab)).to_have_text(printed("10♣ doesn’t match. Throw it in anyway?"))
    tab.keyboard.press("x")
    listed = wait_for_the_result(tab).get_by_role("region", name="False cards")
    expect(listed.locator("div")).to_have_text(
        [printed("Anna 10♣ · got away with it"), printed("Elektronik 7♦ on 6♠ · caught")]
    )
    assert_accessible(tab)

    visit(tab, tab.get_by_role("link", name="Replay and review").get_attribute("href").removesuffix("&review"))
    button(tab, "This game").click()
    expect(button(tab, printed("10♣ · got away with it"))).to_be_visible()
    button(tab, printed("7♦ on 6♠ · caught")).click()
    expect_table(tab, "6S 7D")
    expect(mask(tab)).to_have_count(0)
    button(tab, "Next move").click()
    expect_table(tab, "6S")
    expect(mask(seat_at(tab, 1))).to_be_visible()


def test_the_whole_table_sees_a_catch_and_the_cheat_must_then_play_honestly(new_tab, new_page):
    anna, boris, vera = new_tab(), new_tab(), new_page(reduced_motion="no-preference")
    for page in anna, boris:
        prefer(page, autoPass=False)
    join_room(vera, start_among_people(anna, {"Boris": boris}, **CHEATING), "Vera")
    leader, cheat = leader_first(anna, boris)
    expect(vera.get_by_text("You are watching")).to_be_visible()
    hand(leader).last.press("ArrowUp")  # the highest card, which six others don't all beat
    expect(button(cheat, "Take cards")).to_be_enabled()
    cheat.locator(".hand button:not([aria-describedby])").first.click()
    button(cheat, "Cheat").click()
    expect(leader.get_by_role("log")).to_contain_text("covers the")
    expect(vera.locator(".bout [data-card]")).to_have_count(2)

    leader.get_by_role("button", name="Doubt").click()
    with expect_briefly(vera, ".catch.large"), expect_briefly(vera, ".flying-cards [data-index]"):
        button(leader, "Call it").click()
    expect(mask(vera)).to_be_visible()
    expect(cheat.get_by_role("log")).to_contain_text("caught you cheating")
    expect(hand(cheat)).to_have_count(6)
    cheat.locator(".hand button:not([aria-describedby])").first.click()
    expect(cheat.locator(".warning")).to_be_visible()
    expect(button(cheat, "Cheat")).to_have_count(0)
    expect(resign(cheat).get_by_role("region", name="False cards")).to_contain_text("caught")


def test_the_last_look_invites_a_call_and_asks_for_no_move(new_page, tmp_path):
    with ForkedServer(tmp_path, pace=1000) as server:  # the look lasts for as long as the test
        page = new_page(base_url=server.url)
        sit_down(page, "6S 7C", "7D", moves=FALSELY_COVERED, **CHEATING)
        expect(hint_line(page)).to_have_text("Last look! Tap a card that you doubt.")
        expect(page).to_have_title("Durak")
        doubt(page, "7D")
        button(page, "Call it").click()
        expect(mask(seat_at(page, 1))).to_be_visible()
        expect_table(page, "6S")


def test_offline_a_cheat_is_caught_and_a_false_card_stands(page):
    position = {"hands": ["6S 10C", "8S 7D QD"], "talon": "", "trump": "H", "attacker": 0, "moves": FALSELY_COVERED}
    room = {"preset": "classic", "seats": 2, "private": True, "bots": ["greedy"], "position": position, **CHEATING}
    order = json.dumps({"code": "set", "room": room})
    page.add_init_script(f"sessionStorage['durak.offline.order'] = {json.dumps(order)}")
    prefer(page, autoPass=False)
    page.goto("/offline/set")
    expect(hand(page)).to_have_count(1, timeout=60_000)  # Python starts first
    doubt(page, "7D")
    button(page, "Call it").click()
    expect_table(page, "6S 8S")
    card(page, "10C").click()
    button(page, "Cheat").click()
    listed = wait_for_the_result(page).get_by_role("region", name="False cards")
    expect(listed.locator("div")).to_contain_text([printed("10♣ · got away with it"), printed("7♦ on 6♠ · caught")])
