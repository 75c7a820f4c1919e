"""5,000 Pods are stuck at once."""
import collections
import concurrent.futures
import itertools
import time
import urllib.request

import pytest

import kube
from pods import owned_by

pytestmark = pytest.mark.alone
PODS, RATE, BURST, IN_FLIGHT = 5000, 150, 100, 16
IGNORE = "config.diagnosis.k8s/ignore"


def received(entry):
    return kube.instant(entry["requestReceivedTimestamp"]).timestamp()


def workload_of(pod_name):
    return pod_name.split("-")[0]


def in_parallel(action, names):
    with concurrent.futures.ThreadPoolExecutor(6) as pool:
        list(pool.map(action, names))


def test_storm(rig):
    """One large workload has a namespace to itself, and its Pods sort first. 200 small ones share another."""
    large, small = (rig.add_namespace(name, annotations={IGNORE: "true"}) for name in ("a", "b"))
    homes = {f"small{number // 2}-{number}": small for number in range(400)}
    homes |= {f"large-{number}": large for number in range(400, PODS)}
    gated = {"nodeName": "", "schedulingGates": [{"name": "example.com/held"}]}
    in_parallel(lambda name: homes[name].create(name, None, owned_by(workload_of(name)), gated), homes)
    rig.times = ["--stuck-after=0s", "--slow-after=0s"]
    controller = rig.start("--leader-elect", f"--write-rate={RATE}", direct=True)
    controller.await_log("msg=leading")
    for ns in (large, small):
        kube.patch(ns.path, {"metadata": {"annotations": None}})

    kube.wait_for(lambda: controller.total("stuck_pods") == PODS, "the metrics")
    assert controller.total("queue_depth", queue="writes") > PODS / 2, "the metrics must not wait for the writes"
    deadline = time.monotonic() + 600
    while waiting := controller.total("queue_depth", queue="writes"):
        assert waiting <= PODS and controller.total("queue_depth", queue="checks") <= PODS + 1
        urllib.request.urlopen(f"http://127.0.0.1:{controller.health_port}/healthz", timeout=5)
        assert time.monotonic() < deadline
        time.sleep(2)
    rig.converge(dict.fromkeys(homes, "SchedulingGated"))
    assert "standing by" not in controller.log()

    writes = sorted(kube.writes_by(rig.name), key=received)
    renewals = [received(each) for each in writes if each["objectRef"]["resource"] == "leases"]
    assert max(later - earlier for earlier, later in zip(renewals, renewals[1:])) < 10
    limited = [received(each) for each in writes if each["objectRef"]["resource"] != "leases"]
    assert len(limited) == 2 * PODS
    ahead = [count - RATE * at for count, at in enumerate(limited)]
    lowest = itertools.accumulate(ahead, min)
    assert max(now - low for now, low in zip(ahead, lowest)) <= BURST + IN_FLIGHT, "over the rate in some stretch"
    patched = [workload_of(each["objectRef"]["name"]) for each in writes if each["verb"] == "patch"]
    last_first = max(map(patched.index, set(patched)))
    # Some of the large one's Pods may be checked at once, while the small ones wait seconds to be woken.
    first_small = next(at for at, workload in enumerate(patched) if workload != "large")
    assert first_small < PODS / 10
    assert max(collections.Counter(patched[first_small:last_first]).values()) < 100

    # One request for them all can outlast the minute that the API server allows it.
    in_parallel(lambda name: homes[name].delete(name), homes)
    rig.converge({})
