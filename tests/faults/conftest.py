import re

import pytest

from rig import Rig


def pytest_configure(config):
    config.addinivalue_line("markers", "alone: it disturbs the whole cluster, so no other test may run beside it")


@pytest.fixture
def rig(request):
    name = re.sub("[^a-z0-9]+", "-", request.node.name.lower().removeprefix("test_")).strip("-")
    with Rig(name[-50:].strip("-")) as running:
        yield running
