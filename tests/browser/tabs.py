"""Tabs that stay open from test to test. Following a link to a room costs a tenth of loading the site anew."""

from tests.browser.pages import PHONE, sign_up, visit

LEAVE_EVERY_ROOM = """async (token) => {
    const found = await fetch("/api/me/rooms", { headers: { Authorization: `Bearer ${token}` } });
    for (const { code } of (await found.json()).rooms) {
        const socket = new WebSocket(`ws://${location.host}/api/rooms/${code}/socket`);
        socket.onopen = () => {
            socket.send(JSON.stringify({ type: "join", token }));
            socket.send(JSON.stringify({ type: "leave", id: `tidy ${Math.random()}` }));
        };
        await new Promise((done) => {
            socket.onmessage = ({ data }) => data.includes('"tidy ') && done();
            socket.onclose = done;
        });
        socket.close();
    }
}"""


def kept_tab(device):
    page = device.new_page()
    page.kept_session = sign_up(page)
    page.goto("/")
    return page


def tidy(page):
    """Back to Home, with no seat anywhere and the default settings."""
    visit(page, "/")
    page.evaluate("document.querySelectorAll('dialog').forEach(dialog => dialog.close())")
    page.evaluate(LEAVE_EVERY_ROOM, page.kept_session["token"])
    if page.viewport_size != PHONE:
        page.set_viewport_size(PHONE)
    if page.evaluate("'durak.table' in localStorage"):
        page.evaluate("localStorage.removeItem('durak.table')")
        page.reload()
