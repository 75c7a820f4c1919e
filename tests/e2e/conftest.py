import random

import pytest

import faulty_registry
import kube
import scenarios
from controller import READ_ALL, TIMES, WRITE, Controller
from planted import Planted


def pytest_addoption(parser):
    parser.addoption("--reverse", action="store_true", help="run the tests last to first")
    parser.addoption("--shuffle", type=int, metavar="SEED", help="run the tests in the random order of this seed")


def pytest_configure(config):
    config.addinivalue_line("markers", "needs(*names): the scenarios that `planted` must hold for this test")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    # These race an app against its probes, and the scenarios' many crash loops would make the kubelet late.
    items.sort(key=lambda test: "taken" not in test.fixturenames)
    if (seed := config.getoption("shuffle")) is not None:
        random.Random(seed).shuffle(items)
    if config.getoption("reverse"):
        items.reverse()


@pytest.fixture(scope="session")
def node():
    if not kube.HAS_NODE:
        pytest.skip("this cluster has no kubelet")


@pytest.fixture(scope="session")
def controller():
    """The shared controller, with no more rights than it needs. Tests with their own use the excluded namespaces."""
    config = kube.kubeconfig("controller", {"token": kube.account("diagnosis", [READ_ALL, *WRITE])})
    excluded = [f"--exclude-namespace={name}" for name in
                ("apart", "life", "tenant", "classified", "quoted", "deploys", *scenarios.JOINS)]
    with Controller(f"--kubeconfig={config}", *excluded, "--classify-logs", *TIMES) as running:
        yield running.await_ready()


@pytest.fixture(scope="session")
def planted(request, node, controller):
    """The scenarios that the chosen tests name, in a `needs` mark or else in their parameter `name`."""
    names = set()
    for test in request.session.items:
        if "planted" in test.fixturenames:
            mark = test.get_closest_marker("needs")
            names.update(mark.args if mark else [test.callspec.params["name"]])
    faulty_registry.start()
    return Planted([name for name in scenarios.CASES if name in names])


@pytest.fixture(scope="session")
def apart():
    """A namespace that no controller writes to, with one Pod that can never be scheduled."""
    scenarios.plant_unschedulable("apart")
    return "apart"
