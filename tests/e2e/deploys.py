"""Workloads in the namespace "deploys", and the plugin's view of them."""
import functools
import json
import subprocess

import kube
import scenarios

NS = "deploys"
SERVE = "mkdir -p /dev/shm/www; echo ok >/dev/shm/www/healthz; exec httpd -f -p 8080 -h /dev/shm/www"
HEALTH = {"httpGet": {"port": 8080, "path": "/healthz"}, "periodSeconds": 2, "timeoutSeconds": 5}
WEB = {"run": SERVE, "ports": [{"containerPort": 8080}], "readinessProbe": HEALTH}
BAD_TAG = "registry.test:5000/busybox:2-typo"


@functools.cache
def make_namespace():
    scenarios.prepare(NS, {})


def deploy(name, kind="Deployment", spec=None, **container):
    kube.post(scenarios.subject(NS, {"kind": kind, "container": WEB | container, "spec": spec or {}}, name))


def expose(name, port, target):
    kube.post(scenarios.complete(NS, {"kind": "Service", "name": name, "spec": {
        "selector": {"app": name}, "ports": [{"port": port, "targetPort": target}]}}))


def kubectl(*arguments):
    return kube.kubectl("-n", NS, *arguments)


def pods_of(name):
    return [pod for pod in kube.items("pods", NS) if pod["metadata"]["labels"].get("app") == name]


def restarts_of(name):
    return sum(each["restartCount"] for pod in pods_of(name) for each in pod["status"].get("containerStatuses", []))


def diagnose(*arguments):
    """The exit code and the JSON."""
    result = kube.plugin("-n", NS, "-o", "json", *arguments)
    assert result.returncode in (0, 1), result.stderr
    return result.returncode, json.loads(result.stdout)


def start_wait(*targets, timeout="4m"):
    return subprocess.Popen([kube.BIN / "kubectl-diagnose", "-n", NS, "-o", "json", "--wait", f"--timeout={timeout}",
                             *targets], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def end_of(wait):
    """The result and the diagnoses."""
    output, progress = wait.communicate()
    assert wait.returncode in (0, 1), progress
    answer = json.loads(output)
    assert (answer["wait"]["result"] == "Complete") == (wait.returncode == 0)
    return answer["wait"]["result"], answer["diagnoses"]


def wait(*targets, timeout="4m"):
    return end_of(start_wait(*targets, timeout=timeout))


def assert_completes(*targets):
    result, diagnoses = wait(*targets)
    assert (result, diagnoses) == ("Complete", []), (result, diagnoses)


def await_patch(target):
    def offered():
        found[:] = diagnose(target, "--stuck-after=1s", "--slow-after=5s")[1]["diagnoses"]
        return next((each["patch"] for each in found if "patch" in each), None)
    found = []
    try:
        return kube.wait_for(offered, f"a patch for {target}", 180, 3)
    except AssertionError as error:
        error.add_note(json.dumps(found, indent=1))
        error.add_note(kubectl("describe", "pods", "-l", "app=" + target.split("/")[1]))
        raise
