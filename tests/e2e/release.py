"""The chart's release in the test cluster, and its replicas."""
import contextlib
import os
import urllib.request

import yaml

import kube

CHART = kube.ROOT / "charts/pod-diagnosis"
IMAGE = "registry.test:5000/pod-diagnosis"
HOME, ACCOUNT = "diagnosis", "pod-diagnosis"
EXTRAS = ["podDisruptionBudget.enabled=true", "networkPolicy.enabled=true", "grafanaDashboard.enabled=true"]


def helm(*arguments):
    state = {f"HELM_{kind}_HOME": str(kube.CLUSTER_DIR / "helm") for kind in ("CACHE", "CONFIG", "DATA")}
    return kube.succeed("helm", "--namespace", HOME, *arguments, env=os.environ | state)


def namespaces():
    return [each["metadata"]["name"] for each in kube.items("namespaces")]


def push(archive, tag):
    kube.succeed("skopeo", "copy", "--dest-tls-verify=false", f"oci-archive:{archive}", f"docker://{IMAGE}:{tag}")


class Release:
    def __init__(self):
        push(kube.ROOT / "build/image.tar", yaml.safe_load((CHART / "Chart.yaml").read_text())["appVersion"])
        if HOME not in namespaces():
            kube.post({"apiVersion": "v1", "kind": "Namespace",
                       "metadata": {"name": HOME, "labels": {"pod-security.kubernetes.io/enforce": "restricted"}}})
        self.installed = False

    def install(self, *settings, chart=CHART):
        """Installs or upgrades, and gives the notes. Namespaces older than the release belong to other tests."""
        if not self.installed:
            self.excluded = ",".join(namespaces())
        return self.install_with(f"excludeNamespaces={{{self.excluded}}}", *EXTRAS, *settings, chart=chart)

    def install_with(self, *settings, chart=CHART):
        settings = [f"image.repository={IMAGE}", "stuckAfter=5s", "slowAfter=90s", *settings]
        try:
            notes = helm("upgrade", "--install", "--wait", ACCOUNT, chart, *(f"--set={each}" for each in settings))
        except AssertionError:
            self.uninstall()
            raise
        self.installed = True
        return notes

    def uninstall(self):
        self.installed = False
        helm("uninstall", "--wait", "--ignore-not-found", ACCOUNT)
        kube.kubectl("-n", HOME, "delete", "pod", f"{ACCOUNT}-test", "--ignore-not-found")  # left if `helm test` fails
        kube.wait_for(lambda: not kube.items("pods", HOME), "the replicas to go")
        kube.kubectl("-n", HOME, "delete", "lease", ACCOUNT, "--ignore-not-found")

    close = uninstall


def replicas():
    return [pod for pod in kube.items("pods", HOME)
            if kube.is_ready(pod) and "deletionTimestamp" not in pod["metadata"]]


def scrape(pod):
    return urllib.request.urlopen(f"http://{pod['status']['podIP']}:8080/metrics", timeout=10).read().decode()


def lease():
    return kube.request("GET", f"/apis/coordination.k8s.io/v1/namespaces/{HOME}/leases/{ACCOUNT}")["spec"]


def leader_and_standby():
    def settled():
        # A replica that was just killed still counts as Ready, and a new release has no Lease yet.
        with contextlib.suppress(OSError, kube.NotFound):
            pods = sorted(replicas(), key=lambda pod: "\npod_diagnosis_leader 1" not in scrape(pod))
            return len(pods) == 2 and lease()["holderIdentity"].startswith(pods[0]["metadata"]["name"]) and pods
    return kube.wait_for(settled, "a leader and a standby")


def process_of(pod):
    container = pod["status"]["containerStatuses"][0]["containerID"].split("//")[1]
    return next(int(line.split()[1]) for line in kube.succeed("ctr", "-n", "k8s.io", "task", "ls").splitlines()
                if line.startswith(container))
