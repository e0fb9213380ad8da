"""The network between a browser and the server, as a relay on loopback that counts bytes and can fail."""

import contextlib
import socket
import threading


class Wire:
    def __init__(self, server_port):
        self.transferred = 0
        """Bytes in both directions, headers included."""
        self.down = False
        """Whether new connections are refused."""
        self._server_port = server_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._ends = []
        self._muted = set()
        self._lock = threading.Lock()
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Breaks every connection, and refuses new ones until `down` is cleared."""
        self.down = True
        for browser, server in list(self._ends):
            hang_up(browser, server)

    def lose_answers(self):
        """The open connections stay open and reach the server, but nothing comes back on them."""
        self._muted.update(server for _, server in self._ends)

    def close(self):
        self.cut()
        hang_up(self._listener)

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                if self.down:
                    hang_up(browser)
                    continue
                server = socket.create_connection(("127.0.0.1", self._server_port))
                self._ends.append((browser, server))
                for ends in (browser, server), (server, browser):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                with self._lock:
                    self.transferred += len(data)
                if source not in self._muted:
                    target.sendall(data)
        hang_up(source, target)


def hang_up(*sockets):
    for end in sockets:
        with contextlib.suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()
