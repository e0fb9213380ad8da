"""A site with a bot, and a page on another loopback origin that plays the part of Telegram's web client."""

import asyncio
import json
import threading
from contextlib import AsyncExitStack, contextmanager
from html import escape
from urllib.parse import urlencode

from aiohttp import web
from aiohttp.test_utils import TestServer

from durak.server.app import serving
from durak.server.config import Config
from durak.server.telegram.state import STATE
from durak.server.web.context import CONTEXT
from tests.server.telegram.standing_in import TOKEN, init_data, quicken, standing_in
from tests.server.visiting import eventually

# The frame has the sandbox that Telegram's web clients give it.
CLIENT = """<!doctype html><title>Telegram</title>
<style>html, body, iframe { display: block; width: 100%; height: 100%; margin: 0; border: 0 }</style>
<script>
  const heard = [];
  const send = (eventType, eventData) => frames[0].postMessage(JSON.stringify({ eventType, eventData }), "*");
  addEventListener("message", ({ data }) => heard.push(JSON.parse(data)));
</script>
<iframe src="ADDRESS" sandbox="allow-scripts allow-same-origin allow-popups allow-forms allow-modals"></iframe>"""

NO_STORAGE = """if (window !== parent) {
  const refuse = () => { throw new DOMException("Access is denied", "SecurityError"); };
  for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches", "BroadcastChannel"])
    Object.defineProperty(window, name, { get: refuse });
  Object.defineProperty(Navigator.prototype, "serviceWorker", { get: refuse });
}"""


class SiteWithBot:
    """It runs in a thread of the test's process, which has imported aiogram already."""

    def __init__(self):
        self.loop = asyncio.new_event_loop()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result()

    async def start(self, stack, database, monkeypatch):
        async def client_page(request):
            return web.Response(text=CLIENT.replace("ADDRESS", escape(request.query["src"])), content_type="text/html")

        (client := web.Application()).router.add_get("/", client_page)
        self.client = f"http://localhost:{(await stack.enter_async_context(TestServer(client))).port}"
        monkeypatch.setattr("durak.server.telegram.page.WEB_CLIENT", self.client)
        quicken(monkeypatch)
        self.telegram, self.database = await stack.enter_async_context(standing_in()), database
        usual = {"port": 0, "database": database, "pace": 0, "rate_limits": False, "warm_up": False}
        config = Config(**usual, telegram_token=TOKEN, telegram_api=self.telegram.url)
        app = await stack.enter_async_context(serving(config))
        self.url = f"http://127.0.0.1:{app[CONTEXT].config.port}"
        await eventually(lambda: app[STATE].username)

    def address(self, user, **fields):
        return f"{self.url}/#{urlencode({'tgWebAppData': init_data(user, **fields), 'tgWebAppVersion': '8.0'})}"

    def launch(self, page, user, *, storage=False, **fields):
        """Returns the Mini App's frame."""
        if not storage:
            page.add_init_script(NO_STORAGE)
        page.goto(f"{self.client}/?{urlencode({'src': self.address(user, **fields)})}")
        return page.frames[1]


@contextmanager
def site_with_bot(database, monkeypatch):
    site, stack = SiteWithBot(), AsyncExitStack()
    (thread := threading.Thread(target=site.loop.run_forever)).start()
    try:
        site.run(site.start(stack, database, monkeypatch))
        yield site
    finally:
        site.run(stack.aclose())
        site.loop.call_soon_threadsafe(site.loop.stop)
        thread.join()
        site.loop.close()


def send(page, event, **data):
    page.evaluate("([event, data]) => send(event, data)", [event, data])


def expect_latest(page, event, **data):
    """Waits until that is what the Mini App last said with this event."""
    latest = "heard.findLast(each => each.eventType === event)?.eventData"
    wanted = json.dumps(data, separators=(",", ":"))
    page.wait_for_function(f"([event, wanted]) => JSON.stringify({latest}) === wanted", arg=[event, wanted])
