"""Other objects, rollouts, patterns among replicas, and following the advice."""
import json
import shlex

import pytest

import kube
import scenarios
from conftest import TIMES
from scenarios import OBJECTS, SCENARIOS

FIXABLE = {name: brief for name, brief in (SCENARIOS | OBJECTS).items() if "fix" in brief}
MISSING_IMAGE = "registry.test:5000/busybox:absent"


@pytest.mark.parametrize("name", OBJECTS)
def test_object_gets_its_event_and_series(planted, controller, name):
    brief, event = OBJECTS[name], scenarios.last_event(name)
    assert event.get("message", "").startswith(brief["reason"] + ": ") and event["type"] == "Warning"
    assert all(fact in event["message"] for fact in brief.get("mentions", [])), event["message"]
    labels = {"namespace": name, "kind": brief["about"], "reason": brief["reason"]}
    kube.wait_for(lambda: controller.total("blocked_objects", **labels) == 1, "the series", 40)
    assert kube.PREFIX not in kube.kubectl("-n", name, "get", brief["about"], "-o", "yaml")
    found = json.loads(kube.plugin("-n", name, "-o", "json", *TIMES).stdout)["diagnoses"]
    others = [(each["kind"], each["reason"]) for each in found if each["kind"] != "Pod"]
    assert others == [(brief["about"], brief["reason"])]


def test_shared_causes_come_first(planted):
    opening = kube.plugin("-A", *TIMES).stdout.split("\n\n")[0]
    assert "registry/registry.invalid: RegistryUnreachable in 2 workloads" in opening


def test_only_the_plugin_shows_the_log(planted):
    assert "a dependency that refuses" in kube.diagnosis_of(planted["crash"])["message"]
    assert "Log: db://app:hunter2@db: connection refused" in kube.plugin("-n", "crash", *TIMES).stdout


@pytest.fixture(scope="module")
def fixed(planted):
    """What each next step said, once it has been done."""
    advice = {name: scenarios.last_event(name)["message"] if name in OBJECTS
              else kube.diagnosis_of(planted[name])["next-step"] for name in FIXABLE}
    for name, brief in FIXABLE.items():
        scenarios.apply_fix(name, brief)
    return advice


@pytest.mark.parametrize("name", FIXABLE)
def test_following_the_next_step_helps(fixed, controller, name):
    fix = FIXABLE[name]["fix"]
    assert fix.get("says", "") in " ".join(fixed[name].split())

    def well():
        pods = [pod for pod in kube.items("pods", name) if pod["metadata"]["name"].startswith("web")]
        return (pods or "says" not in fix) and all(kube.is_ready(pod) and not kube.diagnosis_of(pod) for pod in pods)
    kube.wait_for(well, "the workload to be Ready, with no diagnosis", timeout=180)
    kube.wait_for(lambda: not controller.total("(stuck_pods|blocked_objects)", namespace=name), "the series to go")
    if name in OBJECTS:
        kube.wait_for(lambda: scenarios.last_event(name)["reason"] == "Recovered", "Recovered")


@pytest.fixture(scope="module")
def rollouts(node, controller):
    hasty = {"metadata": {"annotations": {"config.diagnosis.k8s/stuck-after": "5s"}}}
    kinds = ["Deployment", "StatefulSet", "DaemonSet"]
    scenarios.plant({kind.lower(): hasty | {"kind": kind} for kind in kinds})
    for kind in map(str.lower, kinds):
        kube.kubectl("-n", kind, "rollout", "status", f"{kind}/web", "--timeout=120s")
        kube.kubectl("-n", kind, "set", "image", f"{kind}/web", f"api={MISSING_IMAGE}")


@pytest.mark.parametrize("kind", ["deployment", "statefulset", "daemonset"])
def test_bad_rollout_says_what_changed_and_how_to_go_back(rollouts, kind):
    [(name, diagnosis)] = kube.wait_for(lambda: [(pod["metadata"]["name"], found) for pod in kube.items("pods", kind)
                                                 if (found := kube.diagnosis_of(pod))], "a diagnosis")
    assert f"image from registry.test:5000/busybox:1 to {MISSING_IMAGE}" in " ".join(diagnosis["message"].split())
    assert ("are still Ready" in diagnosis["message"]) == (kind == "deployment")
    kube.succeed(*shlex.split(diagnosis["next-step"].splitlines()[-1]))
    if "then delete this Pod" in diagnosis["next-step"]:
        kube.kubectl("-n", kind, "delete", "pod", name)
    kube.wait_for(lambda: (pods := kube.items("pods", kind)) and all(map(kube.is_ready, pods)), "the old revision")


def await_pattern(namespace, words):
    def shown():
        return words in " ".join(kube.plugin("-n", namespace, "deploy/web", "--stuck-after=0s").stdout.split())
    kube.wait_for(shown, words, interval=1)
    assert all(words not in json.dumps(kube.diagnosis_of(pod)) for pod in kube.items("pods", namespace))


def test_init_containers_race(node):
    scenarios.plant({"race": {"replicas": 2, "inits": [{"name": "migrate", "run": "exit 1"}]}})
    await_pattern("race", 'Init container "migrate" fails in 2 replicas')


def test_replicas_lose_readiness_together_and_run_different_digests(node, tmp_path):
    def push(source):
        kube.succeed("skopeo", "copy", "--src-tls-verify=false", "--dest-tls-verify=false",
                     f"docker://registry.test:5000/{source}", "docker://registry.test:5000/moving:1")

    def await_ready(count):
        kube.wait_for(lambda: sum(map(kube.is_ready, kube.items("pods", "dependent"))) == count, "Ready replicas")
    push("busybox:1")
    (tmp_path / "up").touch()
    scenarios.plant({"dependent": {
        "container": {"image": "registry.test:5000/moving:1", "imagePullPolicy": "Always",
                      "volumeMounts": [{"name": "shared", "mountPath": "/shared"}],
                      "readinessProbe": {"exec": {"command": ["cat", "/shared/up"]}, "periodSeconds": 2}},
        "spec": {"volumes": [{"name": "shared", "hostPath": {"path": str(tmp_path)}}]}}})
    await_ready(1)
    push("pause:1")
    kube.kubectl("-n", "dependent", "scale", "deployment/web", "--replicas=2")
    await_ready(2)
    (tmp_path / "up").unlink()
    await_pattern("dependent", "All 2 replicas lost readiness at once")
    await_pattern("dependent", "runs as 2 different digests")


def test_failure_on_one_node_only(node):
    apart = {"requiredDuringSchedulingIgnoredDuringExecution": [
        {"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "web"}}}]}
    scenarios.plant({"one-node": {"replicas": 2, "nodes": [{}], "container": {"run": "exit 1"}, "spec": {
        "tolerations": [{"key": "simulated", "value": "one-node"}], "affinity": {"podAntiAffinity": apart}}}})
    [elsewhere] = kube.wait_for(lambda: [pod for pod in kube.items("pods", "one-node")
                                         if pod["spec"].get("nodeName") == "one-node-0"], "a replica on the other node")
    scenarios.report_running("one-node", elsewhere["metadata"]["name"])
    await_pattern("one-node", "It fails only on node node-1 and is Ready elsewhere")
