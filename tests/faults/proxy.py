"""Stands between the controller and the API server, and does to each exchange what a test asks for."""
import contextlib
import http.client
import http.server
import json
import socket
import ssl
import threading
import time

import kube

PKI = kube.CLUSTER_DIR / "pki"


class LoopbackServer(http.server.ThreadingHTTPServer):
    """Serves TLS in the background, with the API server's own certificate until it is given another."""
    request_queue_size = 128

    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.url = f"https://127.0.0.1:{self.server_address[1]}"
        self.use_certificate(PKI / "api.crt", PKI / "api.key")
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def use_certificate(self, certificate, key):
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate, key)
        self.tls = tls

    def get_request(self):
        plain, address = super().get_request()
        return self.tls.wrap_socket(plain, server_side=True, do_handshake_on_connect=False), address

    def handle_error(self, *arguments):
        pass  # connections are cut on purpose

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class JsonHandler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def read_body(self):
        return self.rfile.read(int(self.headers.get("Content-Length", 0)))

    def send_json(self, status, body, headers=None):
        text = json.dumps(body).encode()
        self.send_response(status)
        own = {"Content-Type": "application/json", "Content-Length": len(text)}
        for name, value in (own | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text)

    def log_message(self, *arguments):
        pass


class Proxy(LoopbackServer):
    """`fault` is called with each Exchange. If it neither answers nor forwards, the exchange is forwarded as it is."""

    def __init__(self):
        self.fault, self.exchanges, self.connections = None, [], set()
        self.upstream_tls = ssl.create_default_context(cafile=PKI / "ca.crt")
        super().__init__(Connection)

    def inject(self, fault):
        """From now on, and for the watches that are open too."""
        self.fault = fault
        self.cut()

    def heal(self):
        self.fault = None

    def cut(self):
        for each in list(self.connections):
            each.hang_up()

    def silence(self):
        """The connections that are open stay so, and carry nothing more."""
        for each in list(self.connections):
            each.silent = True

    def seen(self, method, part="", status=None):
        return [each for each in self.exchanges
                if each.method == method and part in each.path and status in (None, each.status)]


class Connection(JsonHandler):
    silent = False

    def setup(self):
        super().setup()
        self.upstream = http.client.HTTPSConnection("127.0.0.1", 6443, context=self.server.upstream_tls)
        self.server.connections.add(self)

    def finish(self):
        self.server.connections.discard(self)
        self.upstream.close()

    def hang_up(self):
        self.close_connection = True
        for each in (self.connection, self.upstream.sock):
            with contextlib.suppress(OSError, TypeError):
                socket.socket.shutdown(each, socket.SHUT_RDWR)  # below TLS, which another thread is using

    def send(self, data):
        while self.silent and not self.close_connection:
            time.sleep(0.2)
        self.wfile.write(data)

    def do_GET(self):
        exchange = Exchange(self)
        self.send(b"")
        self.server.exchanges.append(exchange)
        if fault := self.server.fault:
            fault(exchange)
        if exchange.status is None:
            exchange.forward()

    do_POST = do_PATCH = do_PUT = do_GET


class Exchange:
    def __init__(self, connection):
        self.connection, self.method, self.path = connection, connection.command, connection.path
        self.body, self.at, self.status = connection.read_body(), time.monotonic(), None
        self.expired = False

    def is_list(self, plural):
        return f"/{plural}?limit" in self.path

    def is_watch(self, plural):
        return f"/{plural}?watch" in self.path

    def drop(self):
        self.status = 0
        self.connection.hang_up()

    def refuse(self, status, headers=None):
        self.status = status
        self.connection.send_json(status, {"kind": "Status", "code": status, "message": "injected"}, headers)

    def forward(self, shape=lambda pieces: pieces):
        """`shape` turns the pieces of the answer's body into those to send. A piece of None cuts the connection."""
        upstream, send = self.connection.upstream, self.connection.send
        upstream.request(self.method, self.path, self.body or None, dict(self.connection.headers))
        answer = upstream.getresponse()
        self.status = answer.status
        kept = "".join(f"{name}: {value}\r\n" for name, value in answer.getheaders() if name in ("Date", "Retry-After"))
        send(f"HTTP/1.1 {answer.status} {answer.reason}\r\n{kept}Transfer-Encoding: chunked\r\n\r\n".encode())
        for piece in shape(iter(lambda: answer.read1(65536), b"")):
            if piece is None:
                return self.connection.hang_up()
            self.expired |= b'"code":410' in piece
            send(b"%x\r\n%s\r\n" % (len(piece), piece))
        answer.close()
        send(b"0\r\n\r\n")
