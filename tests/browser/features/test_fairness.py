"""The browser cuts the deck, and holds the revealed one to what it saved, whatever the server does."""

import json
import re

import pytest
from playwright.sync_api import expect

from durak import records
from durak.fairness import commitment, hashed
from tests.browser.chromium import LAN_HOST
from tests.browser.pages import assert_accessible, button, close_dialog, hand, join_room, open_room, seat, visit
from tests.browser.playing import play_to_the_end, resign, start_among_people
from tests.browser.tabs import kept_tab

PROVED = "Deal checked: nobody could choose the cards"
WRONG_SHUFFLE = "Check failed: this is not the agreed shuffle"
CHANGED = "Check failed: the table changed after your cut"


class Middleman:
    """Stands between a page and the real server, so that to the page the two are a server that cheats."""

    def connect(self, browser):
        server = browser.connect_to_server()

        def pass_on(change, target):
            return lambda text: [target.send(json.dumps(message)) for message in change(json.loads(text))]

        browser.on_message(pass_on(self.commands, server))
        server.on_message(pass_on(lambda message: self.states(message) if "room" in message else [message], browser))

    def commands(self, command):
        return [command]

    def states(self, state):
        return [state]


class LeavesTheCutOut(Middleman):
    def commands(self, command):
        return [] if command["type"] == "open_cut" else [command]


class ChangesTheCut(Middleman):
    """It shows the player's seal, but cuts with a value of its own."""

    VALUE = "0" * 32

    def commands(self, command):
        if command["type"] == "join":
            self.sealed, command["sealed"] = command["sealed"], hashed(self.VALUE)
        return [command | {"value": self.VALUE} if command["type"] == "open_cut" else command]

    def states(self, state):
        if shuffle := state["room"].get("shuffle"):
            shuffle["sealed"][0] = self.sealed
        return [state]


class ShowsOtherTerms(Middleman):
    """What it shows until the cut is opened is not what it then deals."""

    def states(self, state):
        if state["room"].get("shuffle") and not state["game"]:
            self.change(state["room"])
        return [state]


class ChangesTheSeats(ShowsOtherTerms):
    def change(self, room):
        room["seats"].reverse()


class ChangesTheRules(ShowsOtherTerms):
    def change(self, room):
        room["rules"]["transfer"] = True


class ChangesTheDealer(ShowsOtherTerms):
    def change(self, room):
        room["shuffle"]["dealer"] = 0


class ShufflesTwice(Middleman):
    """It has a cut opened as soon as the player sits down, and never deals that shuffle."""

    sealed = None

    def commands(self, command):
        if command["type"] == "join":
            self.sealed = command["sealed"]
        return [command]

    def states(self, state):
        if not self.sealed:
            return [state]
        shuffle = {"game": "disliked", "hash": hashed("secret"), "sealed": [self.sealed, ""], "dealer": None}
        self.sealed = None
        return [state | {"room": state["room"] | {"shuffle": shuffle}}, state]


@pytest.fixture(scope="module")
def relayed_tab(idle_tabs):
    """A kept tab whose rooms are reached through its `middleman`."""
    _, make, _ = idle_tabs
    device = make()
    device.route_web_socket(re.compile("/rooms/.*/socket$"), lambda socket: page.middleman.connect(socket))
    page = kept_tab(device)
    return page


@pytest.mark.parametrize(
    ("server", "verdict", "for_the_other"),
    [
        (Middleman, PROVED, PROVED),
        (LeavesTheCutOut, "Partly checked: your cut was not in the shuffle", "another player’s cut is missing"),
        (ChangesTheCut, WRONG_SHUFFLE, PROVED),
        (ChangesTheSeats, CHANGED, PROVED),
        (ChangesTheRules, CHANGED, PROVED),
        (ChangesTheDealer, CHANGED, PROVED),
        (ShufflesTwice, "Partly checked: another shuffle was never played", PROVED),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_only_an_honest_server_gets_a_full_pass(relayed_tab, tab, server, verdict, for_the_other):
    page = relayed_tab
    page.middleman = server()
    start_among_people(page, {"Boris": tab})
    expect(resign(tab)).to_contain_text(for_the_other)
    expect(page.get_by_text(verdict)).to_be_visible()
    expect(page.locator("summary.passed")).to_have_count(int(verdict == PROVED))


def test_a_spectator_who_sits_down_cuts_that_deal_and_the_next(new_tab):
    anna, boris = new_tab(), new_tab()
    join_room(boris, open_room(anna, "Anna", bots=["greedy"]), "Boris")
    expect(boris.get_by_text("You are watching")).to_be_visible()
    seat(anna, 2).get_by_role("button").click()
    button(anna, "Remove the bot").click()
    button(boris, "Take a seat").click()
    expect(seat(boris, 2)).to_contain_text("you")
    for deal in "Start game", "Rematch":
        button(anna, deal).click()
        expect(boris.get_by_role("dialog")).to_have_count(0)
        expect(resign(boris)).to_contain_text(PROVED)
        expect(anna.get_by_text(PROVED)).to_be_visible()


def test_a_deal_is_checked_over_plain_http_and_a_changed_deck_fails(new_page, tab, site):
    page = new_page(base_url=f"http://{LAN_HOST}:{site.port}")
    page.goto(f"/r/{open_room(tab)}")
    button(tab, "Start game").click()
    expect(hand(page).first).to_be_visible()
    assert page.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
    button(page, "Menu").click()
    page.get_by_text("The deck is sealed").click()
    saved, shuffle, cut = page.get_by_role("definition").all_inner_texts()
    close_dialog(page)

    resign(page).get_by_text(PROVED).click()
    assert_accessible(page)
    game = re.search(r"/g/([0-9a-f]+)", page.get_by_role("link", name="Replay and review").get_attribute("href"))[1]
    record = records.loads(tab.request.get(f"/api/games/{game}/record").text())
    assert (commitment(record.game().deck, record.salt), hashed(record.secret)) == (saved, shuffle)
    assert cut == f"1:{record.cuts[1]}"

    # As a server would answer that had swapped two cards of the talon, and hashed the deck again.
    deal = tab.request.get(f"/api/games/{game}/deal").json()
    deal["deck"][-2:] = reversed(deal["deck"][-2:])
    deal["commitment"] = commitment(deal["deck"], deal["salt"])
    page.route(f"**/games/{game}/deal", lambda route: route.fulfill(json=deal))
    page.reload()
    expect(page.get_by_text("Check failed: this is not the promised deck")).to_be_visible()

    page.goto(f"/g/{game}")
    button(page, "This game").click()
    expect(page.get_by_text(PROVED)).to_be_visible()
    page.evaluate("localStorage.clear()")  # as in a browser that never saw the game
    page.reload()
    button(page, "This game").click()
    expect(page.get_by_text("The deck agrees with its commitment")).to_be_visible()


def test_an_honest_game_with_a_swap_passes_the_check_and_counts_towards_luck(tab):
    # Deals again until the player can swap at their first turn, which is one deal in four.
    while True:
        open_room(tab, preset="simple", options={"deck": 24, "swap_trump": True}, bots=["greedy"])
        button(tab, "Start game").click()
        expect(tab.locator(".hand button[aria-describedby]").or_(button(tab, "Take cards")).first).to_be_visible()
        if tab.get_by_role("button", name="Swap your").count():
            break
    play_to_the_end(tab)
    expect(tab.get_by_text(PROVED)).to_be_visible()

    visit(tab, f"/players/{tab.kept_session['id']}")
    luck = tab.get_by_role("region", name="Luck")
    expect(luck).to_contain_text(re.compile(r"Trumps in the first hand.*\d+ of \d+\. Chance gives \d"))
    assert_accessible(tab)
