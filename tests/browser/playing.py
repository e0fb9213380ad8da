"""What a player does at the card table. Everything here goes by what the page shows."""

import json
import time

from playwright.sync_api import expect

from tests.browser.pages import button, hand, is_kept, join_room, open_room

LONGEST_GAME_SECONDS = 180
RANKS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
DECK = [rank + suit for rank in [*map(str, range(2, 11)), *"JQKA"] for suit in "CDHS"]

# What there is to do, read in one call so that all of it describes the same moment.
CHOICES = """() => {
  const centre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    over: all(".rail button").some((found) => found.textContent.includes("Show the result")),
    cards: all(".hand button[aria-describedby]").map(centre),
    buttons: Object.fromEntries(all(".actions [aria-disabled=false]:not([aria-pressed])").map(
      (found) => [found.textContent.trim(), centre(found)])),
    targets: all(".bout .target button").map(centre),
    swap: all("[data-spot=swap]").map(centre)[0],
    table: all(".middle").map(centre)[0],
  };
}"""


def name_of(card):
    return f"{RANKS.get(card[:-1], card[:-1])} of {SUITS[card[-1]]}"


def card(page, text):
    return page.get_by_role("group", name="Your hand").get_by_role("button", name=name_of(text), exact=True)


def attack_card(page, text):
    return button(page, f"Cover the {name_of(text)}")


def hint_line(page):
    return page.locator(".hint-row").get_by_role("status")


def seat_at(page, number):
    return page.locator(f"[data-seat='{number}']")


def expect_table(page, cards):
    """Waits until exactly these cards lie on the table, each attack card before its cover."""
    lying = "[...document.querySelectorAll('.bout [data-card]')].map(found => found.dataset.card).join(' ')"
    page.wait_for_function(f"cards => {lying} == cards", arg=cards)


def prefer(page, **preferences):
    store = f"localStorage['durak.table'] ??= {json.dumps(json.dumps(preferences))}"
    if is_kept(page):
        page.evaluate(f"{store}; dispatchEvent(new Event('storage'))")
    else:
        page.add_init_script(f"if (origin !== 'null') {store}")


def sit_down(page, *hands, talon="", trump="H", attacker=0, moves=(), name="Anna", bot="greedy", **room):
    """Opens a set position in which the page plays seat 0 against bots."""
    position = {"hands": hands, "talon": talon, "trump": trump, "attacker": attacker, "moves": moves}
    code = open_room(page, name, seats=len(hands), bots=[bot] * (len(hands) - 1), position=position, **room)
    expect(page.locator(".hand button").first).to_be_visible()
    return code


def crowded_table(page, seats, pairs, held, name="Anna"):
    """The page holds `held` cards and has covered all of a full attack but its last card."""
    attacks = ["2C", "2D", "2S", "3D", "3S", "3H"][:pairs]
    covers = ["3C", "4D", "4S", "5D", "5S"][: pairs - 1]
    rest = [text for text in reversed(DECK) if text not in attacks + covers]
    others = [rest.pop() for _ in range(seats - 2)]
    attacker = seats - 1
    moves = []
    for attack, cover in zip(attacks, covers, strict=False):
        moves += [f"{attacker} attack {attack}", f"0 cover {attack} with {cover}"]
    hands = [" ".join(covers + rest[:held]), *others, " ".join([*attacks, rest[held]])]
    options = {"deck": 52, "hand_size": pairs}
    moves.append(f"{attacker} attack {attacks[-1]}")
    sit_down(page, *hands, attacker=attacker, moves=moves, name=name, options=options)


def start_among_people(host, guests, **room):
    """Deals a game to the host, Anna, and to the guests, a dict of pages by name. Bots fill the other seats."""
    seats = room.pop("seats", 1 + len(guests))
    bots = [None] * len(guests) + ["greedy"] * (seats - 1 - len(guests))
    code = open_room(host, "Anna", seats=seats, bots=bots, **room)
    for name, guest in guests.items():
        join_room(guest, code, name)
        expect(host.get_by_role("list", name="Seats")).to_contain_text(name)
    button(host, "Start game").click()
    for page in (host, *guests.values()):
        expect(hand(page).first).to_be_visible()
    return code


def record_moves(page):
    """The list to which every move that the page sends from now on is added."""
    moves = []

    def note(frame):
        if move := json.loads(frame).get("move"):
            moves.append(move)

    page.on("websocket", lambda socket: socket.on("framesent", note))
    return moves


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, source, target):
    page.mouse.move(*centre(source))
    page.mouse.down()
    page.mouse.move(*centre(target), steps=3)
    page.mouse.up()


def swipe(page, points):
    """Draws a finger through these points and lifts it, on a page that has touch."""
    screen = page.context.new_cdp_session(page)
    for step, (x, y) in enumerate(points):
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def leader_first(*pages):
    """The pages of a game that has just been dealt, which are given by seat, clockwise from the one that leads."""
    first = next(number for number, page in enumerate(pages) if "Your turn" in hint_line(page).inner_text())
    return pages[first:] + pages[:first]


def play_exactly(page, move):
    """Plays that move of one card or none, once it is the page's turn. One-tap play must be off."""
    kind, *cards = str(move).split()
    expect(page.locator(".actions [aria-disabled=false], .hand button[aria-describedby]").first).to_be_visible()
    if cards:
        card(page, cards[-1]).click()
    if kind == "cover":
        attack_card(page, cards[0]).click()
    else:
        button(page, {"take": "Take cards"}.get(kind, kind.capitalize())).click()


def by_clicking(page, choices):
    page.mouse.click(*choices["cards"][0])
    buttons = page.evaluate(CHOICES)["buttons"]
    if name := next((name for name in ("Transfer", "Defend", "Attack") if name in buttons), None):
        page.mouse.click(*buttons[name])


def by_dragging(page, choices):
    page.mouse.move(*choices["cards"][0])
    page.mouse.down()
    page.mouse.move(*choices["table"])
    for target in page.evaluate(CHOICES)["targets"][-1:]:
        page.mouse.move(*target)
    page.mouse.up()


def make_a_move(page, play_card=by_clicking):
    """Swaps, or plays the first card that it can, or else takes or passes. Returns False once the game is over."""
    page.keyboard.press("Shift")  # skips the pause after a bout
    choices = page.evaluate(CHOICES)
    if choices["swap"]:
        page.mouse.click(*choices["swap"])
    elif choices["cards"]:
        play_card(page, choices)
    elif place := choices["buttons"].get("Take cards") or choices["buttons"].get("Pass"):
        page.mouse.click(*place)
    else:
        page.evaluate("new Promise(requestAnimationFrame)")
    return not choices["over"]


def play_to_the_end(*pages, move=make_a_move):
    deadline = time.monotonic() + LONGEST_GAME_SECONDS
    playing = pages
    while playing := [page for page in playing if move(page)]:
        assert time.monotonic() < deadline, "the game does not end"
    for page in pages:
        expect(page.get_by_role("dialog")).to_be_visible()


def wait_for_the_result(page):
    """Skips the pause after the last bout, and returns the dialog."""
    skip = "() => (dispatchEvent(new KeyboardEvent('keydown')), document.querySelector('dialog[open] .result'))"
    page.wait_for_function(skip, polling=50)
    return page.get_by_role("dialog")


def resign(page):
    """Returns the dialog of the result."""
    button(page, "Menu").click()
    button(page, "Resign").click()
    page.get_by_role("dialog", name="Resign the game?").get_by_role("button", name="Resign").click()
    expect(result := page.get_by_role("dialog", name="You resigned")).to_be_visible()
    return result
