"""What the browser tests do with any page."""

import json
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

SMALL_PHONE = {"width": 360, "height": 640}
PHONE = {"width": 390, "height": 844}
PHONE_SIDEWAYS = {"width": 844, "height": 390}
DESKTOP = {"width": 1280, "height": 800}
VIEWPORTS = (SMALL_PHONE, PHONE, PHONE_SIDEWAYS, DESKTOP)

QUICK_PLAY = "Quick Play vs Elektronik"
RECONNECTING = "Connection lost. Reconnecting…"

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Tests keep their pages transparent, and axe would pass over the contrast of what it can't see.
AUDIT = """async (tags) => {
    const { style } = document.documentElement, before = style.opacity;
    style.opacity = "";
    const { violations } = await axe.run({ runOnly: tags });
    style.opacity = before;
    return violations;
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_tab(page, name):
    """One of Home's tabs, from any other: Play, Learn, People or Me."""
    page.get_by_role("navigation", name="Sections").get_by_role("link", name=name).click()


def hand(page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def seat(page, number):
    """A seat of a waiting room, from 1."""
    return page.get_by_role("list", name="Seats").get_by_role("listitem").nth(number - 1)


def session_of(page):
    return page.evaluate("JSON.parse(sessionStorage['durak.session'])")


def room_of(page):
    """The server's summary of the room that the page is in."""
    page.wait_for_url("**/r/*")
    return page.request.get(f"/api/rooms/{page.url.rsplit('/', 1)[1]}").json()


def post(page, path, body, session=None):
    headers = {"Authorization": f"Bearer {session['token']}"} if session else {}
    response = page.request.post(path, data=body, headers=headers)
    assert response.ok, response.text()
    return response.json()


def is_kept(page):
    """Whether it comes from the fixture `new_tab`."""
    return hasattr(page, "kept_session")


def visit(page, path):
    """Loads the address. A kept tab follows a link to it instead."""
    follow = """href => {
        const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
        link.click();
        link.remove();
    }"""
    if is_kept(page):
        page.evaluate(follow, path)
    else:
        page.goto(path)


def sign_up(page, name=None):
    """Makes a guest the player of this tab from its next load on, and returns their session.

    A kept tab has its guest already, who takes the name.
    """
    if is_kept(page):
        session = page.kept_session
        if name not in (None, session["name"]):
            headers = {"Authorization": f"Bearer {session['token']}"}
            session["name"] = page.request.patch("/api/me", data={"name": name}, headers=headers).json()["name"]
        return session
    session = post(page, "/api/players", {"name": name})
    page.add_init_script(
        f"if (origin !== 'null') sessionStorage['durak.session'] ??= {json.dumps(json.dumps(session))}"
    )
    return session


def open_room(page, name=None, **room):
    """Creates a room (see `NewRoom`) for a new guest, opens it in the page, and returns its code."""
    room = {"preset": "classic", "seats": 2, "private": True} | room
    code = post(page, "/api/rooms", room, sign_up(page, name))["code"]
    visit(page, f"/r/{code}")
    return code


def join_room(page, code, name=None):
    sign_up(page, name)
    visit(page, f"/r/{code}")


def quick_play(page):
    """Starts a game from home, and returns the player's session."""
    visit(page, "/")
    button(page, QUICK_PLAY).click()
    expect(hand(page)).to_have_count(6)
    return session_of(page)


@contextmanager
def unpainted(*pages):
    """Makes the pages transparent, with their dialogs, and then puts back what it found."""
    hide = """() => [...document.querySelectorAll('html, dialog')].map(({ style }) => {
        const before = style.opacity;
        style.opacity = "0";
        return before;
    })[0]"""
    restore = """before => document.querySelectorAll('html, dialog')
        .forEach(({ style }, place) => style.opacity = place ? "" : before)"""
    found = [page.evaluate(hide) for page in pages]
    yield
    for page, before in zip(pages, found, strict=True):
        page.evaluate(restore, before)


@contextmanager
def expect_briefly(page, selector):
    """Waits for something that the block makes appear, and that may be gone again before a locator would look."""
    watch = """selector => {
        const seen = {};
        const look = () => seen.once ||= document.querySelector(selector)?.checkVisibility();
        new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
        return seen;
    }"""
    seen = page.evaluate_handle(watch, selector)
    yield
    page.wait_for_function("seen => seen.once", arg=seen)


def close_dialog(page):
    """A dialog gives the focus back a moment after it is hidden, so a key that is pressed sooner goes astray."""
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


def assert_accessible(page):
    """Fails if axe-core finds a violation of WCAG 2.2 AA in the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate(AUDIT, WCAG_22_AA)
    faults = [
        f"{rule['id']}: {node['html']}\n{node['failureSummary']}" for rule in violations for node in rule["nodes"]
    ]
    assert not faults, "\n".join(faults)
