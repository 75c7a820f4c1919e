"""Serves copies of real objects over TLS, for more Pods than a real API server can hold on a small machine."""
import collections
import contextlib
import http.server
import json
import queue
import re
import ssl
import threading
import time
import urllib.parse

import kube
from population import HASH, THEN, Population


def capture():
    """The text of one of each object of a Population, as the real API server gives it."""
    def text(path):
        compact = json.dumps(kube.request("GET", path), separators=(",", ":"))
        return re.sub(r'"creationTimestamp":"[^"]+"', f'"creationTimestamp":"{THEN}"', compact)
    core, apps = "/api/v1/namespaces/team-0000", "/apis/apps/v1/namespaces/team-0000"
    pod = f"app-00000-{HASH}-p00000"
    return {"namespaces": text(core), "nodes": text("/api/v1/nodes/node-0000"),
            "deployments": text(f"{apps}/deployments/app-00000"), "services": text(f"{core}/services/app-00000"),
            "replicasets": text(f"{apps}/replicasets/app-00000-{HASH}"), "broken": text(f"{core}/pods/{pod}0"),
            "healthy": text(f"{core}/pods/{pod}1").replace("p000001", "p000000").replace("node-0001", "node-0000"),
            "events": [text(f"{core}/events/{pod}0.{each}") for each in ("scheduled", "pulled", "created", "started")]}


class Server(http.server.ThreadingHTTPServer):
    """Lists `counts[plural]` of `item(plural, index)`, and sends what is put into `changes[plural]` to the watch."""
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(kube.CLUSTER_DIR / "pki/api.crt", kube.CLUSTER_DIR / "pki/api.key")
        self.socket = tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        self.changes, self.expired = map(collections.defaultdict, (queue.SimpleQueue, threading.Event))
        self.lists, self.writes, self.patched = collections.Counter(), [], set()
        self.config = kube.kubeconfig("replay", {"token": "any"}, server=f"https://127.0.0.1:{self.server_address[1]}")
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def handle_error(self, *arguments):
        pass  # the controller hangs up when it is stopped

    def force_relist(self):
        for plural in self.counts:
            self.expired[plural].set()
        kube.wait_for(lambda: all(self.lists[plural] >= 2 for plural in self.counts), "the relist", 600)


class Fixed(Server):
    def __init__(self, objects):
        self.texts = {plural: [json.dumps(each) for each in items] for plural, items in objects.items()}
        self.counts = {plural: len(items) for plural, items in objects.items()}
        super().__init__()

    def item(self, plural, index):
        return self.texts[plural][index]


class Replay(Server):
    """`distinct` gives every Pod labels and requests of its own. One Pod in `stuck_every` crash-loops. When `busy`,
    every Pod has Events and every Deployment ten old ReplicaSets."""

    def __init__(self, samples, pods, distinct=False, stuck_every=100, pending=0, busy=False):
        self.samples, self.distinct, self.stuck_every = samples, distinct, stuck_every
        self.population = size = Population(pods)
        self.counts = {"namespaces": size.namespaces, "nodes": size.nodes, "pods": pods + pending,
                       "events": size.apps * 4} | dict.fromkeys(["deployments", "replicasets", "services"], size.apps)
        self.busy = busy
        if busy:
            self.counts |= {"events": pods * 4, "replicasets": size.apps * 11}
        super().__init__()

    def copy(self, text, pod):
        names = self.population.names(pod)
        return (text.replace("app-00000", names["app"]).replace("team-0000", names["namespace"])
                .replace("node-0000", names["node"]).replace("p000000", names["suffix"]))

    def pod(self, number, broken):
        text = self.copy(self.samples["broken" if broken else "healthy"], number)
        if self.distinct:
            text = text.replace('"1.42.0"', f'"1.42.{number}"').replace('"256Mi"', f'"{2**28 + number}"')
        return text

    def unschedulable(self, number):
        pod = json.loads(self.pod(number, False).replace('"100m"', '"9"'))
        del pod["spec"]["nodeName"]
        count = self.population.nodes
        pod["status"] = {"phase": "Pending", "conditions": [{
            "type": "PodScheduled", "status": "False", "reason": "Unschedulable", "lastTransitionTime": THEN,
            "message": f"0/{count} nodes are available: {count} Insufficient cpu."}]}
        return json.dumps(pod)

    def replica_set(self, app, age):
        text = self.copy(self.samples["replicasets"], app * 10).replace('revision":"1"', f'revision":"{11 - age}"')
        return text.replace(HASH, f"{age:010}").replace('"replicas":10', '"replicas":0') if age else text

    def item(self, plural, index):
        if plural == "pods" and index >= self.population.pods:
            return self.unschedulable(index)
        if plural == "pods":
            return self.pod(index, index % self.stuck_every == 0)
        if plural == "events":
            pod = index // 4 if self.busy else index // 40 * 100 + index // 4 % 10
            return self.copy(self.samples["events"][index % 4], pod)
        if plural == "replicasets" and self.busy:
            return self.replica_set(*divmod(index, 11))
        return self.copy(self.samples[plural], index if plural == "nodes" else index * 10)


class Handler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self, text):
        body = text.encode()
        self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))

    def chunk(self, text):
        self.wfile.write(b"%x\r\n%s\r\n" % (len(text), text.encode()))

    def do_GET(self):
        url = urllib.parse.urlparse(self.path)
        plural, query = url.path.split("/")[-1], dict(urllib.parse.parse_qsl(url.query))
        if plural == "log":
            self.answer("panic: boom\n")
        elif "watch" in query:
            self.watch(plural, time.monotonic() + int(query["timeoutSeconds"]))
        else:
            self.page(plural, int(query.get("continue", 0)), int(query["limit"]))

    def page(self, plural, first, limit):
        count = self.server.counts.get(plural, 0)
        end = min(first + limit, count)
        items = ",".join(self.server.item(plural, index) for index in range(first, end))
        more = str(end) if end < count else ""
        self.answer(f'{{"metadata":{{"resourceVersion":"1","continue":"{more}"}},"items":[{items}]}}')
        self.server.lists[plural] += not more

    def watch(self, plural, deadline):
        self.wfile.write(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n")
        expired = self.server.expired[plural]
        while time.monotonic() < deadline and not expired.is_set():
            with contextlib.suppress(queue.Empty):
                self.chunk(f'{{"type":"MODIFIED","object":{self.server.changes[plural].get(timeout=0.2)}}}\n')
        if expired.is_set():
            expired.clear()
            self.chunk('{"type":"ERROR","object":{"code":410}}\n')
        self.chunk("")

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.server.writes.append((time.monotonic(), self.path + body))
        self.answer('{"metadata":{"resourceVersion":"999999999"}}')

    def do_PATCH(self):
        self.server.patched.add(self.path)
        self.do_POST()

    def log_message(self, *arguments):
        pass
