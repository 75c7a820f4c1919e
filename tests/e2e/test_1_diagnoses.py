"""What the controller writes on the planted scenarios."""
import json

import pytest

import kube
from conftest import TIMES
from scenarios import SCENARIOS, TOO_NEW, unmentioned


@pytest.mark.parametrize("name", [*SCENARIOS, *(
    pytest.param(name, marks=pytest.mark.skip(f"{name} needs Kubernetes 1.{since}"))
    for name, since in TOO_NEW.items())])
def test_scenario_gets_its_reason(planted, name):
    diagnosis = kube.diagnosis_of(planted[name])
    assert diagnosis.get("reason") == SCENARIOS[name].get("reason"), (diagnosis, planted[name]["status"])
    assert unmentioned(name, diagnosis) == [], diagnosis


def test_healthy_pods_were_never_diagnosed(planted):
    healthy = {name for name, brief in SCENARIOS.items() if "reason" not in brief}
    assert [event["message"] for event in kube.our_events() if event["metadata"]["namespace"] in healthy] == []


def test_plugin_agrees_with_the_controller(planted):
    result = kube.plugin("-A", "-o", "json", *TIMES)
    assert result.returncode == 1, result.stderr
    found = {each["namespace"]: each["reason"] for each in json.loads(result.stdout)["diagnoses"]
             if each["namespace"] in SCENARIOS}
    assert found == {name: brief["reason"] for name, brief in SCENARIOS.items() if "reason" in brief}


def test_plugin_fetches_enough_for_one_pod(planted):
    for name, brief in SCENARIOS.items():
        result = kube.plugin("-n", name, planted[name]["metadata"]["name"], "-o", "json", *TIMES)
        stuck = [each["reason"] for each in json.loads(result.stdout)["diagnoses"] if each["stuck"]]
        assert stuck == ([brief["reason"]] if "reason" in brief else []), name


@pytest.mark.parametrize("output", ["json", "yaml"])
def test_plugin_reads_a_cluster_info_dump(planted, tmp_path, output):
    kube.kubectl("cluster-info", "dump", "--namespaces=no-config", "-o", output, "--output-directory", tmp_path)
    assert "ConfigMapNotFound" in kube.plugin("-f", tmp_path, "--stuck-after=0s").stdout


@pytest.mark.parametrize("name, patches", [("one-off", [1]), ("init-crash", [1]), ("crash", [1, 2])])
def test_crash_loop_is_patched_once(planted, controller, name, patches):
    """Only the log of `crash` tells anything. A busy kubelet may serve it late, which takes one more patch."""
    def restarts():
        status = kube.items("pods", name)[0]["status"]
        return status.get("initContainerStatuses", status["containerStatuses"])[0]["restartCount"]
    kube.wait_for(lambda: restarts() >= 4, "a few cycles", timeout=200)
    writes = [entry["verb"] for entry in kube.writes_by("diagnosis") if entry["objectRef"]["namespace"] == name]
    assert writes in [["create"] + ["patch"] * count for count in patches], [
        event["message"] for event in kube.our_events(name)]
    assert controller.total("stuck_pods", namespace=name, workload_kind="Deployment", workload="web") == 1


def test_restart_writes_nothing(planted, controller):
    def gauge():
        return sorted(line for line in controller.metrics().splitlines() if line.startswith("pod_diagnosis_stuck_"))
    before = gauge()
    controller.stop()
    writes = len(kube.writes_by("diagnosis"))
    controller.start()
    kube.wait_for(lambda: gauge() == before, "the same series", timeout=20)
    controller.stop()  # which finishes any write under way
    assert kube.writes_by("diagnosis")[writes:] == []
    controller.start()
    controller.await_ready()


def test_no_secret_is_repeated(planted, controller):
    assert "hunter2" in json.dumps(planted["crash"]["status"])
    logs = [path.read_text() for path in (kube.CLUSTER_DIR / "log").glob("controller-*.log")]
    written = [kube.diagnosis_of(planted["crash"]), kube.our_events(), controller.metrics(), logs]
    assert "hunter2" not in json.dumps(written)
