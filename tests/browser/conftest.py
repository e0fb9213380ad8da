"""A real server and a real Chromium. A test fails if any of its pages throws or logs an error."""

import os
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.pages import PHONE
from tests.browser.tabs import kept_tab, tidy
from tests.browser.wire import Wire
from tests.serving import ServerProcess

PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 20_000))  # lower it to see a failure sooner
# Chromium logs each refused request and each lost connection, which tests cause on purpose.
NETWORK_NOISE = ("the server responded with a status of 4", "net::ERR_", "WebSocket connection to")
# A transparent page is laid out and pressed as ever, and painting is much of a browser's work.
UNPAINTED = """new MutationObserver(() => document.documentElement?.style.setProperty("opacity", "0"))
    .observe(document, { childList: true })"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A server whose bots move at once, shared by the browser tests."""
    with ServerProcess(tmp_path_factory.mktemp("site"), pace=0, rate_limits="off") as server:
        yield server


@pytest.fixture
def wire(site):
    """Another address for the site, with a network between that the test controls."""
    with closing(Wire(site.port)) as wire:
        yield wire


# Playwright keeps an event loop running, so it must stop before the next module's async tests start.
@pytest.fixture(scope="module")
def browser(request):
    """A module that needs more than Chromium's headless shell sets `WHOLE_BROWSER = True`."""
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, prefer_shell=not getattr(request.module, "WHOLE_BROWSER", False))


@contextmanager
def devices(browser, site):
    """Gives the way to make browser contexts, and the list to which their errors are added."""
    contexts, errors = [], []

    def note(message):
        missing_asset = "/assets/" in message.location["url"] and "status of 404" in message.text
        if message.type == "error" and (missing_asset or not any(noise in message.text for noise in NETWORK_NOISE)):
            errors.append(message.text)

    def make(**options):
        defaults = {"base_url": site.url, "viewport": PHONE, "locale": "en-GB", "reduced_motion": "reduce"}
        context = browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(UNPAINTED)
        context.on("console", note)
        context.on("weberror", lambda failure: errors.append(failure.error.stack or failure.error.message))
        contexts.append(context)
        return context

    yield make, errors
    for context in contexts:
        context.close()


@pytest.fixture
def new_device(browser, site):
    """Makes a browser context with its own storage: an English phone without motion, unless told otherwise."""
    with devices(browser, site) as (make, errors):
        yield make
    assert errors == []


@pytest.fixture(scope="module")
def idle_tabs(browser, site):
    with devices(browser, site) as (make, errors):
        yield [], make, errors


@pytest.fixture
def new_tab(idle_tabs):
    """Gives a phone at Home with a guest of its own, far sooner than `new_page`. The module's other tests use it too.

    So it is not for a test that routes requests, adds a script, sets the clock, or needs a player with no past.
    """
    idle, make, errors = idle_tabs
    taken = []

    def take():
        taken.append(idle.pop(0) if idle else kept_tab(make()))
        return taken[-1]

    errors.clear()
    yield take
    for page in taken:
        tidy(page)
    idle[:0] = taken
    assert errors == []


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture
def new_page(new_device):
    """Makes a blank page on a device of its own. Takes the options of Playwright's `new_context`."""
    return lambda **options: new_device(**options).new_page()


@pytest.fixture
def page(new_page):
    return new_page()
