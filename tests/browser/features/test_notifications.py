"""Web Push from end to end. Only the browser's own link to its push service is stood in for."""

import asyncio
import json
import sys
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import LAN_HOST
from tests.browser.pages import assert_accessible, button, open_tab, session_of, sign_up
from tests.browser.seeking import seek_in_vain, soon
from tests.databases import query
from tests.server.notifications.standing_in import push_service
from tests.serving import ServerProcess

POSTING_ONLY_TO = """
from durak.cli import main
from durak.server.notifications import push_services
push_services.is_push_service = lambda endpoint: endpoint.startswith("%s/")
main()
"""
SUBSCRIBE = """
    PushManager.prototype.subscribe = async function ({ applicationServerKey }) {
        window.subscribedWith = applicationServerKey;
        const { endpoint, ...keys } = %s;
        return { toJSON: () => ({ endpoint, keys }) };
    };
"""
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
SHOWN = "async () => (await registration.getNotifications()).map(({ title }) => title)"
# A made-up tap may not focus a window or keep the worker alive.
TAP = """async () => {
    const [notification] = await registration.getNotifications();
    const tap = new NotificationEvent("notificationclick", { notification });
    tap.waitUntil = (work) => work.catch(() => {});
    dispatchEvent(tap);
}"""

WHOLE_BROWSER = True


@contextmanager
def in_a_thread(manager):
    """Playwright has this thread's event loop."""
    loop = asyncio.new_event_loop()
    (thread := threading.Thread(target=loop.run_forever)).start()
    try:
        yield asyncio.run_coroutine_threadsafe(manager.__aenter__(), loop).result()
    finally:
        asyncio.run_coroutine_threadsafe(manager.__aexit__(None, None, None), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


@pytest.fixture(scope="module")
def service():
    with in_a_thread(push_service()) as standing_in:
        yield standing_in


@pytest.fixture(scope="module")
def site(service, tmp_path_factory):
    command = sys.executable, "-c", POSTING_ONLY_TO % service.url
    with ServerProcess(tmp_path_factory.mktemp("site"), command, pace=0, rate_limits="off") as server:
        yield server


def test_a_lonely_seeker_asks_to_be_told_and_a_tap_on_a_challenge_opens_it(new_page, service, site):
    anna, boris, device = new_page(permissions=["notifications"]), new_page(), service.new_device()
    anna.add_init_script(SUBSCRIBE % json.dumps(device.address))
    devtools, registrations = anna.context.new_cdp_session(anna), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"]))
    devtools.send("ServiceWorker.enable")
    anna.goto("/")
    button(anna, "Play a person").click()
    seek_in_vain(anna, site)
    assert not registrations
    button(anna, "Tell me when somebody comes").click()
    expect(anna.get_by_text("We’ll let you know")).to_be_visible()
    assert len(anna.evaluate("subscribedWith")) == 87
    button(anna, "Cancel").click()
    open_tab(anna, "Me")
    with anna.expect_response(lambda response: response.request.method == "PUT" and "notifications" in response.url):
        anna.get_by_role("checkbox", name="Somebody is looking for a game").uncheck()
    anna.reload()
    expect(anna.get_by_role("checkbox", name="Somebody is looking for a game")).not_to_be_checked()
    expect(anna.get_by_role("checkbox", name="Challenges")).to_be_checked()
    assert_accessible(anna)

    sign_up(boris, "Boris")
    boris.goto(f"/players/{session_of(anna)['id']}")
    anna.evaluate(HIDE)
    soon(anna, lambda: query(str(site.settings["database"]), "SELECT * FROM presence WHERE NOT in_view"))
    boris.get_by_role("button", name="Challenge").click()
    (message,) = soon(anna, lambda: device.messages)
    pushed = {"origin": site.url, "registrationId": registrations[-1]["registrationId"], "data": json.dumps(message)}
    devtools.send("ServiceWorker.deliverPushMessage", pushed)
    (worker,) = anna.context.service_workers
    assert soon(anna, lambda: worker.evaluate(SHOWN)) == ["Boris challenges you"]
    worker.evaluate(TAP)
    expect(anna).to_have_url("/")
    anna.get_by_role("dialog").get_by_role("button", name="Decline").click()

    open_tab(anna, "Me")
    anna.get_by_role("checkbox", name="In this browser").uncheck()
    expect(anna.get_by_role("checkbox", name="Challenges")).to_be_hidden()
    assert query(str(site.settings["database"]), "SELECT * FROM push_addresses") == []


def test_over_plain_http_nothing_is_offered(new_page, site):
    page = new_page(base_url=f"http://{LAN_HOST}:{site.port}")
    page.goto("/me")
    expect(button(page, "Settings")).to_be_visible()
    expect(page.get_by_text("Notifications")).to_be_hidden()
