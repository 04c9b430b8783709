"""A folder, served on the loopback address as a static host would serve it."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_header(self, name, value):
        if name == "Content-Length":
            self.server.sent += int(value)
        super().send_header(name, value)


@contextmanager
def serving(folder):
    """Yield the server. It has the folder's `address`, and counts the bytes that it has `sent`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.sent, server.address = 0, f"http://127.0.0.1:{server.server_port}/"
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
