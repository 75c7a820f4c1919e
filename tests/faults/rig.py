"""A controller that reaches the API server through a proxy, with a namespace and an account of its own."""
import contextlib
import json
import re
import time

import kube
from controller import READ_ALL, WRITE, Controller
from pods import Namespace
from proxy import Proxy

LEASES = kube.rule("create get update", "leases", ["coordination.k8s.io"])


class Rig(contextlib.ExitStack):
    def __init__(self, name):
        super().__init__()
        self.name, self.times = name, ["--stuck-after=0s", "--slow-after=1h"]
        self.ns = Namespace(name)
        self.namespaces = [self.ns]
        self.proxy = self.enter_context(Proxy())
        self.user = {"token": kube.account(name, [READ_ALL, *WRITE, LEASES])}

    def add_namespace(self, suffix, **metadata):
        self.namespaces.append(Namespace(f"{self.name}-{suffix}", **metadata))
        return self.namespaces[-1]

    def start(self, *flags, direct=False, synced=True, env=None, cluster=None):
        cluster = ({} if direct else {"server": self.proxy.url}) | (cluster or {})
        config = kube.kubeconfig(self.name, self.user, **cluster)
        self.controller = self.enter_context(Controller(
            f"--kubeconfig={config}", "--per-pod-metrics", "--max-series=10000", f"--lease-name={self.name}",
            *(f"--namespace={each.name}" for each in self.namespaces), *self.times, *flags, env=env))
        return self.controller.await_ready() if synced else self.controller

    def await_watch(self, up, resource="pods", timeout=60):
        kube.wait_for(lambda: self.controller.total("watch_up", resource=resource) == up,
                      f"watch_up to be {up} for {resource}", timeout, 0.1)

    def cut_off(self):
        self.proxy.inject(lambda exchange: exchange.drop())
        self.await_watch(0)

    def by_plugin(self):
        result = kube.plugin("-A", "-o", "json", *self.times)
        assert result.returncode in (0, 1), result.stderr
        return {each["name"]: (each["reason"], each.get("container", ""))
                for each in json.loads(result.stdout)["diagnoses"]
                if each["kind"] == "Pod" and each["namespace"] in [ns.name for ns in self.namespaces]}

    def pods(self):
        return [pod for ns in self.namespaces for pod in kube.items("pods", ns.name)]

    def by_annotations(self):
        found = {pod["metadata"]["name"]: kube.diagnosis_of(pod) for pod in self.pods()}
        return {name: (each.get("reason"), each.get("container", "")) for name, each in found.items() if each}

    def by_metrics(self):
        series = [dict(re.findall(r'(\w+)="([^"]*)"', line)) for line in self.controller.metrics().splitlines()
                  if line.startswith("pod_diagnosis_stuck_pod_info")]
        return {each["pod"]: (each["reason"], each["container"]) for each in series}

    def converge(self, reasons=None, timeout=60, **more):
        """Until the annotations and the metrics agree with the plugin, which must give these Pods these reasons."""
        deadline = time.monotonic() + timeout
        wanted = (reasons or {}) | more
        while time.monotonic() < deadline and not all(
                {name: found[0] for name, found in view().items()} == wanted
                for view in (self.by_metrics, self.by_annotations)):
            time.sleep(0.3)
        fresh = self.by_plugin()
        assert {name: found[0] for name, found in fresh.items()} == wanted
        assert self.by_annotations() == fresh
        assert self.by_metrics() == fresh
        assert self.controller.total("stuck_pods") == len(fresh)
        # A Pod that is being deleted has no diagnosis either, so only the count shows one that was never dropped.
        kube.wait_for(lambda: self.controller.total("cached_objects", resource="pods") == len(self.pods()),
                      "the cache to hold just the Pods that exist", timeout)
        for subject, said in (each for ns in self.namespaces for each in ns.announcements().items()):
            assert all(first != second for first, second in zip(said, said[1:])), (subject, said)

    def plant_cast(self):
        for name in ("stays", "goes", "heals", "returns"):
            self.ns.create(name, "ApplicationCrashed")
        self.ns.create("breaks", "Ready")

    def await_cast(self):
        self.converge(dict.fromkeys(["stays", "goes", "heals", "returns"], "ApplicationCrashed"))

    def change_cast(self):
        """One of each change that a controller can miss."""
        self.ns.delete("goes")
        self.ns.report("heals", "Ready")
        self.ns.delete("returns")
        self.ns.create("returns", "ApplicationCrashed")
        self.ns.report("breaks", "OOMKilled")

    def await_changed_cast(self, timeout=60):
        self.converge(stays="ApplicationCrashed", returns="ApplicationCrashed", breaks="OOMKilled", timeout=timeout)
        assert [self.ns.announced(name) for name in ("stays", "heals", "returns", "breaks")] == [
            ["ApplicationCrashed"], ["ApplicationCrashed", "Recovered"], ["ApplicationCrashed"], ["OOMKilled"]]
