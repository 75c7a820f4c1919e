"""A registry that misbehaves in the way that the repository's name says."""
import contextlib
import hashlib
import http.server
import threading
import time
import urllib.request

import kube

ADDRESS = "registry.test:5002"
MANIFEST = "application/vnd.oci.image.manifest.v1+json"
STATUSES = {"throttled": 429, "hidden": 403, "teapot": 418}


class Handler(http.server.BaseHTTPRequestHandler):
    def serve_late(self):
        """late/SECONDS is busybox, and takes that long. The node has all of it but this manifest."""
        seconds = int(self.path.split("/")[3])
        original = urllib.request.urlopen(urllib.request.Request(
            "http://registry.test:5000/v2/busybox/manifests/1", headers={"Accept": MANIFEST}))
        manifest = original.read() + b" " * seconds
        self.send_response(200)
        self.send_header("Content-Type", MANIFEST)
        self.send_header("Docker-Content-Digest", "sha256:" + hashlib.sha256(manifest).hexdigest())
        self.send_header("Content-Length", str(len(manifest)))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(manifest[:-seconds])
            for _ in range(seconds):
                time.sleep(1)
                self.wfile.write(b" ")

    def do_HEAD(self):
        if self.path.startswith("/v2/late/"):
            return self.serve_late()
        status = STATUSES.get(self.path.split("/")[2], 200)
        self.send_response(status)
        self.send_header("Content-Type", MANIFEST)
        self.send_header("Docker-Content-Digest", "sha256:" + "0" * 64)
        self.send_header("Content-Length", "100000" if status == 200 else "0")
        self.end_headers()
        return status

    def do_GET(self):
        if self.do_HEAD() != 200:
            return
        with contextlib.suppress(OSError):
            while True:
                self.wfile.write(b" ")
                time.sleep(1)

    def log_message(self, *arguments):
        pass


def start():
    hosts = kube.CLUSTER_DIR / "hosts" / ADDRESS
    hosts.mkdir(parents=True)
    (hosts / "hosts.toml").write_text(f'server = "http://{ADDRESS}"\n[host."http://{ADDRESS}"]\n')
    server = http.server.ThreadingHTTPServer((kube.NODE_IP, 5002), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
