"""What the controller writes on the planted scenarios."""
import json
import re
import time

import pytest

import kube
from controller import SLOW_AFTER
from scenarios import OBJECTS, SCENARIOS, TOO_NEW, unmentioned

HEALTHY = [name for name, brief in SCENARIOS.items() if "reason" not in brief]


@pytest.mark.parametrize("name", [*SCENARIOS, *(
    pytest.param(name, marks=pytest.mark.skip(f"{name} needs Kubernetes 1.{since}"))
    for name, since in TOO_NEW.items())])
def test_scenario_gets_its_reason(planted, name):
    pod = planted.pod(name)
    diagnosis = kube.diagnosis_of(pod)
    assert diagnosis.get("reason") == SCENARIOS[name].get("reason"), (diagnosis, pod["status"])
    assert unmentioned(name, diagnosis) == [], diagnosis
    assert [word for word in SCENARIOS[name].get("omits", []) if word in json.dumps(diagnosis)] == [], diagnosis
    assert ("summary" in diagnosis) == ("reason" in diagnosis)


@pytest.mark.needs(*HEALTHY)
def test_healthy_pods_were_never_diagnosed(planted):
    healthy = planted.sound(HEALTHY)
    assert [event["message"] for event in kube.our_events() if event["metadata"]["namespace"] in healthy] == []


@pytest.mark.needs("unknown-path")
def test_readiness_probe_that_gets_404_is_a_failure_and_no_wait(planted):
    pod = planted.pod("unknown-path")
    started = kube.instant(pod["status"]["containerStatuses"][0]["state"]["running"]["startedAt"])
    assert (kube.instant(kube.diagnosis_of(pod)["since"]) - started).total_seconds() < SLOW_AFTER


@pytest.mark.parametrize("name, patches", [("one-off", [1]), ("init-crash", [1]), ("crash", [1, 2])])
def test_crash_loop_is_patched_once(planted, controller, name, patches):
    """Only the log of `crash` tells anything. A busy kubelet may serve it late, which takes one more patch."""
    def restarts():
        status = planted.pod(name)["status"]
        return status.get("initContainerStatuses", status["containerStatuses"])[0]["restartCount"]
    kube.wait_for(lambda: restarts() >= 4, "a few cycles", timeout=200)
    kube.wait_for(lambda: kube.our_events(name, "Deployment"), "the Event on the stuck rollout", 30)
    writes = [entry["verb"] for entry in kube.writes_by("diagnosis") if entry["objectRef"]["namespace"] == name]
    events = kube.our_events(name)
    assert [event["involvedObject"]["kind"] for event in events] == ["Pod", "Deployment"], events
    assert writes[0] == "create" and sorted(writes) in [["create"] * 2 + ["patch"] * count for count in patches]
    labels = {"namespace": name, "workload_kind": "Deployment", "workload": "web"}
    assert kube.wait_for(lambda: controller.total("stuck_pods", **labels), "the series", 20) == 1


@pytest.mark.needs(*SCENARIOS, *OBJECTS)
def test_restart_writes_nothing(planted, controller):
    """In the scenarios' namespaces, that is: the Pods of other tests may still be changing."""
    def gauge():
        series = re.findall(r'^(pod_diagnosis_stuck_.*namespace="(.*?)".*)', controller.metrics(), re.MULTILINE)
        return {line: namespace for line, namespace in series if namespace in pods}

    def writes():
        return [entry for entry in kube.writes_by("diagnosis") if entry["objectRef"]["namespace"] in pods]

    def quiet():
        count = len(writes())
        time.sleep(8)  # a workload's Event follows its Pod's by 5 seconds
        return len(writes()) == count
    pods = planted.sound(SCENARIOS | OBJECTS)
    stuck = {name for name, pod in pods.items()
             if pod and kube.diagnosis_of(pod) and pod["status"]["phase"] != "Failed"}
    kube.wait_for(lambda: set(gauge().values()) >= stuck, "a series for each stuck Pod", timeout=20)
    kube.wait_for(quiet, "the writes to end")
    before = gauge()
    with controller.stopped():
        written = len(writes())
    kube.wait_for(lambda: gauge() == before, "the same series", timeout=20)
    with controller.stopped():  # which finishes any write under way
        assert writes()[written:] == []


@pytest.mark.needs("crash")
def test_no_secret_is_repeated(planted, controller):
    pod = planted.pod("crash")
    assert "hunter2" in json.dumps(pod["status"])
    logs = [path.read_text() for path in (kube.CLUSTER_DIR / "log").glob("controller-*.log")]
    written = [kube.diagnosis_of(pod), kube.our_events(), controller.metrics(), logs]
    assert "hunter2" not in json.dumps(written)
