"""One Pod from stuck to recovered, and the ways to tell the controller to hold back."""
import datetime
import json

import pytest

import kube
import scenarios
from controller import READ_ALL, TIMES, WRITE, Controller
from kube import instant


def diagnosis_in(namespace):
    return next((kube.diagnosis_of(pod) for pod in kube.items("pods", namespace)), {})


@pytest.fixture
def own_controller():
    """Its counters are of this test alone."""
    config = kube.kubeconfig("life", {"token": kube.account("life", [READ_ALL, *WRITE])})
    with Controller(f"--kubeconfig={config}", "--namespace=life", *TIMES) as running:
        yield running.await_ready()


def test_from_stuck_to_recovered(node, own_controller):
    controller = own_controller
    scenarios.plant({"life": scenarios.SCENARIOS["no-secret"]})
    diagnosis = kube.wait_for(lambda: diagnosis_in("life"), "the annotations")
    assert set(diagnosis) == {"reason", "summary", "message", "next-step", "container", "scope", "since", "fingerprint"}
    started = instant(kube.items("pods", "life")[0]["status"]["startTime"])
    [event] = kube.our_events("life", "Pod")
    assert instant(event["eventTime"]) >= instant(diagnosis["since"]) >= started + datetime.timedelta(seconds=20)
    assert (event["type"], event["reason"]) == ("Warning", "Diagnosed")
    assert event["message"].startswith("SecretNotFound: ") and " Next: " in event["message"]
    assert controller.total("stuck_pods", namespace="life", reason="SecretNotFound", stage="config") == 1
    assert controller.total("diagnoses_total", namespace="life") == 1

    kube.kubectl("-n", "life", "create", "secret", "generic", "db", "--from-literal=url=x")
    kube.wait_for(lambda: not diagnosis_in("life"), "the annotations to go")
    assert kube.is_ready(kube.items("pods", "life")[0])
    assert [(each["type"], each["reason"]) for each in kube.our_events("life", "Pod")] == [
        ("Warning", "Diagnosed"), ("Normal", "Recovered")]
    assert 'stuck_pods{namespace="life"' not in controller.metrics()
    assert controller.total("recovery_seconds_count", stage="config") == 1


def test_deletion_removes_the_series(controller):
    hasty = {"annotations": {"config.diagnosis.k8s/stuck-after": "0s"}}
    scenarios.plant({"brief": {"kind": "Pod", "metadata": hasty, "spec": {"nodeSelector": {"pool": "nowhere"}}}})
    kube.wait_for(lambda: controller.total("stuck_pods", namespace="brief"), "the series")
    kube.kubectl("-n", "brief", "delete", "pod", "web")
    kube.wait_for(lambda: not controller.total("stuck_pods", namespace="brief"), "the series to go")
    assert "Recovered" not in [event["reason"] for event in kube.our_events("brief")]


def test_dry_run_serves_metrics_and_writes_nothing(apart):
    config = kube.kubeconfig("dry", {"token": kube.account("dry", [READ_ALL, *WRITE])})
    with Controller(f"--kubeconfig={config}", "--dry-run", "--stuck-after=0s", "--per-pod-metrics") as dry:
        kube.wait_for(lambda: dry.total("stuck_pod_info", namespace=apart, pod="web"), "the series")
    assert kube.writes_by("dry") == []
    assert diagnosis_in(apart) == {}


def test_roles_in_one_namespace_are_enough():
    scenarios.plant_unschedulable("tenant")
    config = kube.kubeconfig("tenant", {"token": kube.account("tenant", [READ_ALL, *WRITE], "tenant")})
    with Controller(f"--kubeconfig={config}", "--namespace=tenant", "--namespace=forbidden",
                    "--stuck-after=1h", "--stuck-after=0s") as tenant:
        diagnosis = kube.wait_for(lambda: diagnosis_in("tenant"), "a diagnosis")
        assert diagnosis["reason"] == ("NodeSelectorMismatch" if kube.HAS_NODE else "NodesUnavailable")
        assert tenant.total("synced", resource="nodes") == 0
        kube.kubectl("-n", "tenant", "annotate", "pod", "web", "config.diagnosis.k8s/ignore=true")
        kube.wait_for(lambda: not diagnosis_in("tenant"), "the ignored Pod's annotations to go")


@pytest.fixture
def one_address(node):
    """A network with one address, for every sandbox that is made meanwhile."""
    tiny = kube.CLUSTER_DIR / "cni/00-tiny.conflist"
    bridge = {"type": "bridge", "bridge": "cni1", "isGateway": True,
              "ipam": {"type": "host-local", "subnet": "10.245.0.0/30"}}
    tiny.write_text(json.dumps({"cniVersion": "1.0.0", "name": "tiny", "plugins": [bridge]}))
    yield
    tiny.unlink()
    # A scenario that has no sandbox may have met this network, and its Events would say so for minutes.
    failed = {each["involvedObject"].get("uid") for each in kube.items("events")
              if each["reason"] == "FailedCreatePodSandBox"}
    for pod in kube.items("pods"):
        namespace, name, uid = (pod["metadata"][key] for key in ("namespace", "name", "uid"))
        if uid in failed and namespace in scenarios.SCENARIOS:
            # By force: what keeps a sandbox from being made may also keep it from being removed.
            kube.request("DELETE", f"/api/v1/namespaces/{namespace}/pods/{name}?gracePeriodSeconds=0")


def test_addresses_run_out(controller, one_address):
    hasty = {"metadata": {"annotations": {"config.diagnosis.k8s/stuck-after": "5s"}}}
    scenarios.plant({"address-a": hasty, "address-b": hasty})
    diagnosis = kube.wait_for(lambda: diagnosis_in("address-a") or diagnosis_in("address-b"), "a diagnosis")
    assert diagnosis["reason"] == "PodIPsExhausted"
