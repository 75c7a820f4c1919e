"""The API server and etcd themselves."""
import json
import os
import pathlib
import signal
import subprocess
import time
import urllib.request

import pytest

import kube

pytestmark = pytest.mark.alone
COMMAND = pathlib.Path(f"/proc/{kube.pid_of('kube-apiserver')}/cmdline").read_text().split("\0")[:-1]


def kill_server():
    os.kill(kube.pid_of("kube-apiserver"), signal.SIGKILL)
    kube.wait_for(lambda: "refused" in kube.run("kubectl", "get", "--raw=/readyz").stderr, "the server to go")


def start_server(*flags):
    with (kube.CLUSTER_DIR / "log/kube-apiserver.log").open("a") as log:
        server = subprocess.Popen([*COMMAND, *flags], stdout=log, stderr=log, start_new_session=True)
    (kube.CLUSTER_DIR / "kube-apiserver.pid").write_text(str(server.pid))
    kube.wait_for(lambda: kube.run("kubectl", "get", "--raw=/readyz").returncode == 0, "the server")
    kube.reconnect()


def compact():
    def call(method, body):
        return json.load(urllib.request.urlopen(f"http://127.0.0.1:2379/v3/kv/{method}", json.dumps(body).encode()))
    call("compaction", {"revision": call("put", {"key": "dGVzdA=="})["header"]["revision"], "physical": True})


@pytest.fixture(scope="module")
def uncached():
    """Its watch cache would hide a compaction."""
    kill_server()
    start_server("--watch-cache=false")
    yield
    kill_server()
    start_server()


def test_server_is_killed_and_restarted(rig):
    rig.plant_cast()
    first = rig.start(direct=True)
    rig.await_cast()
    kill_server()
    rig.await_watch(0)
    late = rig.start("--dry-run", direct=True, synced=False)
    time.sleep(3)
    assert (first.status("/healthz"), first.total("stuck_pods")) == (200, 4)
    assert (late.status("/healthz"), late.status("/readyz")) == (200, 503)
    assert first.total("api_requests_total", code="error") < 100, "it must back off"
    start_server()
    rig.change_cast()
    rig.controller = first
    rig.await_changed_cast(timeout=90)
    kube.wait_for(lambda: late.total("stuck_pods") == 3, "the controller that started without a server")


def test_compaction_under_a_watch(uncached, rig):
    rig.plant_cast()
    rig.start()
    rig.await_cast()
    rig.cut_off()
    rig.change_cast()
    compact()
    rig.proxy.heal()
    rig.await_changed_cast()
    assert sum(each.expired for each in rig.proxy.seen("GET", "/pods?watch")) == 1, "it must list again at once"


def test_compaction_in_the_middle_of_a_list(uncached, rig):
    def fault(exchange):
        exchange.path = exchange.path.replace("/pods?limit=2000", "/pods?limit=2")
        if exchange.is_list("pods") and "continue" in exchange.path and not changed:
            changed.append(rig.change_cast())
            compact()
    changed = []
    rig.plant_cast()
    rig.start()
    rig.await_cast()
    rig.controller.stop()
    rig.proxy.inject(fault)
    rig.start()
    rig.await_changed_cast()
    assert rig.proxy.seen("GET", "/pods?limit=2&continue", 410)
