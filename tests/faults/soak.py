"""Churns Pods, Events, namespaces and connections, and checks that the controller does not grow. `make soak`."""
import argparse
import collections
import itertools
import os
import pathlib
import re
import time

import kube
from pods import Namespace, owned_by
from rig import Rig

PODS_A_SECOND, PODS_A_NAMESPACE, LIFETIME = 10, 200, 300
STATES = ["OOMKilled", "ImageNotFound", "ApplicationCrashed", "Creating"]
WARM_UP = 5
# How far the last third's highest may lie above the first third's.
SLACK = {"RSS KiB": 512, "descriptors": 8, "series": 20}


def sample(controller):
    process = pathlib.Path(f"/proc/{controller.process.pid}")
    return {"RSS KiB": int(re.search(r"VmRSS:\s*(\d+)", (process / "status").read_text())[1]),
            "descriptors": len(os.listdir(process / "fd")),
            "series": sum(not line.startswith("#") for line in controller.metrics().splitlines())}


def remove_namespace(ns):
    """Stands in for the controller manager. Its Events are left, as those of deleted Pods are for an hour."""
    kube.request("DELETE", ns.path)
    kube.request("PUT", f"{ns.path}/finalize", {"metadata": {"name": ns.name}, "spec": {"finalizers": []}})


def churn():
    """Each step breaks a new Pod, heals an earlier one, and deletes the oldest. No name is used twice."""
    alive = collections.deque()
    for number in itertools.count():
        if number % PODS_A_NAMESPACE == 0:
            ns = Namespace(f"churn-{number}")
        pod = ns.create(f"web-{number}", STATES[number % 4], owned_by(f"app-{number // 5}"))
        ns.emit(pod, "FailedMount", f'MountVolume.SetUp failed for volume "v" : secret "tls-{number}" not found', 2)
        alive.append((ns, f"web-{number}"))
        if number % 3 == 0 and len(alive) > LIFETIME // 2:
            middle, name = alive[-LIFETIME // 2]
            middle.report(name, "Ready")
        if len(alive) > LIFETIME:
            oldest, name = alive.popleft()
            oldest.delete(name)
            if alive[0][0] is not oldest:
                remove_namespace(oldest)
        yield


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=20)
    minutes = parser.parse_args().minutes
    if minutes < WARM_UP + 3:
        parser.error(f"it needs {WARM_UP + 3} minutes at least")
    with Rig("soak") as rig:
        rig.namespaces = []
        controller = rig.start("--leader-elect", "--classify-logs")
        steps, began, peaks = churn(), time.monotonic(), []
        for minute in range(minutes):
            samples = []
            for step in range(60 * PODS_A_SECOND):
                time.sleep(max(0, began + 60 * minute + step / PODS_A_SECOND - time.monotonic()))
                next(steps)
                if step % 20 == 0:
                    samples.append(sample(controller))
            # An entry is too small to show in RSS within the run.
            queued = controller.total("queue_depth", queue="checks")
            assert queued <= 2 * LIFETIME, f"{queued:.0f} checks wait for {LIFETIME} Pods"
            rig.proxy.cut()
            rig.proxy.exchanges.clear()
            peaks.append({name: max(each[name] for each in samples) for name in SLACK})
            print(f"minute {minute + 1}: {peaks[-1]}", flush=True)
        print(f"{controller.total('api_requests_total', method='PATCH', code='200'):.0f} patches")
        assert controller.total("recovery_seconds_count") > minutes * 60, "it did not keep up"
    third = (minutes - WARM_UP) // 3
    for name, slack in SLACK.items():
        early, late = (max(each[name] for each in part) for part in (peaks[WARM_UP:][:third], peaks[-third:]))
        assert late <= early + slack, f"{name} grew from {early} to {late}"


main()
