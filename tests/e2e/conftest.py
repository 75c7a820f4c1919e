import pytest

import faulty_registry
import kube
import scenarios
from controller import READ_ALL, WRITE, Controller

TIMES = ["--stuck-after=20s", "--slow-after=90s"]


@pytest.fixture(scope="session")
def node():
    if not kube.HAS_NODE:
        pytest.skip("this cluster has no kubelet")


@pytest.fixture(scope="session")
def controller():
    """The one controller that writes, with no more rights than it needs."""
    config = kube.kubeconfig("controller", {"token": kube.account("diagnosis", [READ_ALL, *WRITE])})
    with Controller(f"--kubeconfig={config}", "--exclude-namespace=apart", "--classify-logs", *TIMES) as running:
        yield running.await_ready()


@pytest.fixture(scope="session")
def planted(node, controller):
    """Every scenario's Pod, once all have their reason and its facts, or the time is up."""
    faulty_registry.start()
    scenarios.plant(scenarios.SCENARIOS | scenarios.OBJECTS)

    def all_diagnosed():
        pods = scenarios.subjects(kube.items("pods"))
        return all(name in pods and kube.diagnosis_of(pods[name]).get("reason") == brief.get("reason")
                   and not scenarios.unmentioned(name, kube.diagnosis_of(pods[name]))
                   for name, brief in scenarios.SCENARIOS.items()) and all(
            scenarios.last_event(name).get("message", "").startswith(brief["reason"])
            for name, brief in scenarios.OBJECTS.items())
    try:
        kube.wait_for(all_diagnosed, "every diagnosis", timeout=300, interval=3)
    except AssertionError:
        pass  # each scenario's own test says what is wrong
    return scenarios.subjects(kube.items("pods"))


@pytest.fixture(scope="session")
def apart():
    """A namespace that the shared controller leaves alone, with one Pod that can never be scheduled."""
    scenarios.plant({"apart": {"kind": "Pod", "spec": {"nodeSelector": {"pool": "nowhere"}}}})
    kube.wait_for(lambda: kube.items("pods", "apart")[0]["status"].get("conditions"), "the scheduler")
    return "apart"
