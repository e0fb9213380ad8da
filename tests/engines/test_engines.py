"""The same visit in Firefox and in WebKit. Each test leaves a screenshot in its temporary folder."""

import json
import time
from contextlib import closing
from urllib.request import Request, urlopen

import pytest

from tests.browser.offline.helpers import READY
from tests.browser.pages import RECONNECTING, SMALL_PHONE
from tests.browser.playing import CHOICES, LONGEST_GAME_SECONDS
from tests.browser.wire import Wire
from tests.engines import drivers
from tests.engines.page import Page
from tests.serving import ServerProcess

ENGINES = [pytest.param("firefox", marks=pytest.mark.firefox), pytest.param("webkit", marks=pytest.mark.webkit)]
COUNT_CALLS = """() => {
  window.calls = { fetch: 0, WebSocket: 0 };
  for (const name in calls) {
    const counting = (reflect) => (...given) => {
      if (!String(given).includes("/api/lobby/")) calls[name]++;
      return reflect(...given);
    };
    window[name] = new Proxy(window[name], { apply: counting(Reflect.apply), construct: counting(Reflect.construct) });
  }
}"""
# Notes, for each tone, whether its context could be heard when it began.
NOTE_TONES = """() => {
  window.tones = [];
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    tones.push(this.context.state);
    start.call(this, when);
  };
}"""
NOTE_PLAYED = """() => {
  window.played = [];
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    if (/^(attack|cover)/.test(JSON.parse(text).move)) played.push(text);
    send.call(this, text);
  };
}"""
# With no GPU each animated move costs a second, so the talon is short.
SHORT_GAME = {"hands": ["6S 7C 9D JS QH AC", "6D 8C 10S JD KS 7H"], "talon": "8D 9H", "trump": "H", "attacker": 0}
HAND = "() => document.querySelectorAll('.hand button').length"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("site"), pace=0, rate_limits="off") as server:
        yield server


@pytest.fixture(scope="module", params=ENGINES)
def window(request, tmp_path_factory):
    with getattr(drivers, request.param)(tmp_path_factory.mktemp(request.param)) as send:
        window = Page(send)
        window.resize(**SMALL_PHONE)
        yield window


@pytest.fixture
def wire(site):
    """Its port makes a new origin, so each test starts with empty storage."""
    with closing(Wire(site.port)) as wire:
        yield wire


@pytest.fixture
def page(window, wire, tmp_path):
    window.goto(f"{wire.url}/icon-192.png")  # not the app, which would get the last test's player from the cookie
    yield window
    window.screenshot(tmp_path / "page.png")
    assert window.evaluate("() => errors") == []


def post(url, body, session=None):
    headers = {"Authorization": f"Bearer {session['token']}"} if session else {}
    with urlopen(Request(url, json.dumps(body).encode(), headers)) as response:
        return json.load(response)


def sit_down(page, wire, **room):
    session = post(f"{wire.url}/api/players", {"name": "Anna"})
    page.evaluate("session => sessionStorage['durak.session'] = session", json.dumps(session))
    code = post(f"{wire.url}/api/rooms", {"preset": "classic", "seats": 2, "private": True} | room, session)["code"]
    page.goto(f"{wire.url}/r/{code}")


def by_tapping(page, choices):
    page.tap(choices["cards"][0])
    buttons = page.evaluate(CHOICES)["buttons"]
    if place := buttons.get("Defend") or buttons.get("Attack"):
        page.tap(place)


def by_dragging(page, choices):
    page.drag(choices["cards"][0], choices["table"])


def test_a_whole_game_by_tap_and_drag_and_then_its_replay(page, wire, tmp_path):
    sit_down(page, wire, bots=["greedy"], position=SHORT_GAME)
    page.until(HAND)
    page.evaluate(NOTE_PLAYED)
    deadline, played = time.monotonic() + LONGEST_GAME_SECONDS, 0
    # The way changes only once a card has been played, so the game can't end unless both work.
    while not (choices := page.evaluate(CHOICES))["over"]:
        assert time.monotonic() < deadline, "the game does not end"
        if choices["cards"]:
            (by_tapping, by_dragging)[played % 2](page, choices)
        elif place := choices["buttons"].get("Take cards") or choices["buttons"].get("Pass"):
            page.tap(place)
        else:
            time.sleep(0.1)
        played = page.evaluate("() => played.length")
    assert played >= 2

    page.expect_text("Replay and review")
    page.screenshot(tmp_path / "result.png")
    page.evaluate("() => document.querySelector('a[href^=\"/g/\"]').search = ''")  # a review would compile the bots
    page.press("Replay")
    page.until("() => document.querySelector('input[type=range]')")
    page.press("Next move")
    page.until("() => document.querySelector('.bout [data-card]')")


def test_a_lost_connection_comes_back_without_a_run_of_failed_sockets(page, wire):
    """Firefox makes each socket wait longer than the last that failed, so an outage must not be probed with them."""
    sit_down(page, wire, bots=["greedy"], position={"hands": ["6S 9C", "7D"], "talon": "", "trump": "H", "attacker": 0})
    page.until(HAND)
    page.evaluate(COUNT_CALLS)
    wire.cut()
    page.expect_text(RECONNECTING)
    by_dragging(page, page.evaluate(CHOICES))
    page.until("() => calls.fetch + calls.WebSocket >= 6")
    wire.down = False
    page.expect_text(RECONNECTING, shown=False)
    page.expect_text("Your turn: attack")
    assert page.evaluate(HAND) == 1
    assert page.evaluate("() => calls.WebSocket") == 2


def test_there_is_no_vibration_switch_where_nothing_vibrates(page, wire):
    page.goto(f"{wire.url}/me")
    page.press("Settings")
    page.expect_text("Sounds")
    page.expect_text("Vibration", shown=False)


@pytest.mark.parametrize("window", ENGINES[1:], indirect=True)
def test_someone_who_waited_for_the_deal_hears_their_turn(page, wire):
    sit_down(page, wire, bots=["greedy"])
    page.evaluate(NOTE_TONES)
    page.press("Invite", "h2")
    page.until("() => navigator.userActivation.hasBeenActive && !navigator.userActivation.isActive")
    # A click by a script is no tap, just like a deal by somebody else.
    page.evaluate("() => [...document.querySelectorAll('button')].find(b => b.innerText.includes('Start')).click()")
    assert page.until("() => tones[0]") == "running"


def test_with_no_connection_a_game_goes_on_after_a_reload_and_ends(page, wire):
    position = {"hands": ["6S 6D", "7S 8C 9C"], "talon": "", "trump": "H", "attacker": 0}
    room = {"preset": "classic", "seats": 2, "private": True, "bots": ["expert"], "position": position}
    page.goto(f"{wire.url}/offline")
    page.expect_text("Download")
    page.evaluate("() => document.fonts.ready.then(() => null)")  # which moves the button
    page.press("Download")
    page.expect_text(READY)
    page.evaluate("order => sessionStorage['durak.offline.order'] = order", json.dumps({"code": "set", "room": room}))
    wire.cut()
    for held in (2, 1):
        page.goto(f"{wire.url}/offline/set")
        page.until(f"() => ({HAND})() === {held}")
        by_dragging(page, page.until(f"() => ({CHOICES})().cards.length && ({CHOICES})()"))
        page.until("count => localStorage['durak.offline.room.set'].split('attack 6').length > count", 3 - held)
    page.expect_text("Offline games earn no XP.")
