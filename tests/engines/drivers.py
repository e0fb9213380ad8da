"""Starts Debian's Firefox and WebKit, and sends them WebDriver commands.

Playwright drives only its own builds of these two, and Debian has no geckodriver for Selenium. So WebKit gets the
commands over HTTP, and Firefox over its built-in Marionette protocol. Each function gives a `send(command, **fields)`.
"""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

from tests.databases import free_port
from tests.programs import require

PATIENCE = 60
# By their names in Marionette: the method and the path within a session.
ROUTES = {
    "Navigate": ("POST", "url"),
    "ExecuteScript": ("POST", "execute/sync"),
    "PerformActions": ("POST", "actions"),
    "SetWindowRect": ("POST", "window/rect"),
    "TakeScreenshot": ("GET", "screenshot"),
}
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,  # the tests use 127.0.0.1, and Firefox should call nobody else
    "network.proxy.type": 0,
    "fission.autostart": False,  # this and the next spare several processes
    "dom.ipc.processPrelaunch.enabled": False,
    "intl.accept_languages": "en",
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
}
AS_NARROW_AS_A_PHONE = ":root { min-width: 0 !important } #navigator-toolbox { display: none !important }"


def wait_for(condition, what):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return value


@contextmanager
def running(command, home, **variables):
    """A program and all its children, with their files and output in the folder `home`."""
    variables = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"} | variables
    with (home / "output.log").open("ab") as log:
        process = subprocess.Popen(command, env=variables, stdout=log, stderr=log, start_new_session=True)
    try:
        yield process
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def connected(port):
    def attempt():
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), PATIENCE)

    return wait_for(attempt, "the browser to start")


@contextmanager
def firefox(home):
    port = free_port()
    preferences = FIREFOX_PREFERENCES | {"marionette.port": port}
    (home / "user.js").write_text("".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in preferences.items()))
    (home / "chrome").mkdir()
    (home / "chrome/userChrome.css").write_text(AS_NARROW_AS_A_PHONE)
    command = [require("firefox"), "--headless", "--marionette", "--no-remote", "--profile", home]
    with running(command, home), connected(port) as connection, connection.makefile("rb") as incoming:

        def receive():
            """A message is its length, a colon, and JSON."""
            length = b""
            while (byte := incoming.read(1)).isdigit():
                length += byte
            return json.loads(incoming.read(int(length)))

        def send(command, **fields):
            message = json.dumps([0, 0, f"WebDriver:{command}", fields])
            connection.sendall(f"{len(message)}:{message}".encode())
            _, _, error, result = receive()
            assert not error, error["message"]
            return (result or {}).get("value")

        receive()  # its greeting
        send("NewSession")
        yield send


@contextmanager
def webkit(home):
    """WebKitGTK has no headless mode, so it gets a virtual screen."""
    driver, port, log = require("webkit"), free_port(), home / "output.log"
    with running(["Xvfb", "-displayfd", "1", "-screen", "0", "2800x2000x24", "-nolisten", "tcp"], home):
        display = wait_for(lambda: next(filter(str.isdigit, log.read_text().splitlines()), None), "the screen")
        # Its toolbar is wider than a phone, so the page is magnified.
        variables = {"DISPLAY": f":{display}", "GDK_DPI_SCALE": "2", "NO_AT_BRIDGE": "1"}
        with running([driver, f"--port={port}"], home, **variables):
            connected(port).close()

            def call(method, path, body):
                with closing(HTTPConnection("127.0.0.1", port, PATIENCE)) as connection:
                    connection.request(method, path, json.dumps(body) if method == "POST" else None)
                    response = connection.getresponse()
                    value = json.load(response)["value"]
                assert response.status == 200, value
                return value

            def send(command, **fields):
                method, path = ROUTES[command]
                return call(method, f"/session/{session}/{path}", fields)

            session = call("POST", "/session", {"capabilities": {}})["sessionId"]
            yield send
