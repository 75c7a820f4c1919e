"""An API server that answers, and says no."""
import base64
import contextlib
import json
import threading
import time

import pytest

import kube
from controller import READ_ALL, WRITE
from pods import IMAGE, owned_by, stamp, waiting
from proxy import PKI, JsonHandler, LoopbackServer


def plant(ns, count, prefix="web"):
    for number in range(count):
        ns.create(f"{prefix}-{number}", "OOMKilled")
    return {f"{prefix}-{number}": "OOMKilled" for number in range(count)}


def test_429_holds_a_list_back(rig):
    rig.ns.create("web", "OOMKilled")
    rig.proxy.inject(lambda exchange: exchange.is_list("pods") and len(rig.proxy.seen("GET", "/pods?")) == 1
                     and exchange.refuse(429, {"Retry-After": 6}))
    rig.start()
    rig.converge(web="OOMKilled")
    first, second = rig.proxy.seen("GET", "/pods?limit")
    assert second.at - first.at >= 6


def test_429_holds_every_write_back(rig):
    wanted = plant(rig.ns, 20)
    rig.proxy.inject(lambda exchange: exchange.path.endswith("/events") and exchange.refuse(429, {"Retry-After": 14}))
    controller = rig.start("--leader-elect", "--write-burst=1", "--write-rate=4")
    [first, *_] = kube.wait_for(lambda: rig.proxy.seen("POST", "/events"), "a write", interval=0.05)
    time.sleep(3)
    rig.proxy.heal()
    rig.converge(wanted)
    assert [each for each in rig.proxy.seen("POST", "/events") if first.at + 0.4 < each.at < first.at + 14] == []
    assert "standing by" not in controller.log(), "the Lease must not wait"


@pytest.mark.parametrize("stored", [False, True], ids=["refused", "answer-lost"])
def test_5xx_for_everything_at_first(rig, stored):
    def fault(exchange):
        kind = (exchange.method, exchange.path.split("=")[0], exchange.body.split(b'"name":')[-1][:12])
        if kind not in failed:
            failed.add(kind)
            exchange.forward(lambda pieces: [None]) if stored else exchange.refuse(503)
    failed = set()
    rig.plant_cast()
    rig.proxy.inject(fault)
    rig.start()
    rig.await_cast()
    failed.clear()
    rig.change_cast()
    rig.await_changed_cast()


def test_events_cannot_be_stored(rig):
    rig.ns.create("web", "OOMKilled")
    rig.proxy.inject(lambda exchange: exchange.method == "POST" and exchange.refuse(500))
    rig.start()
    rig.converge(web="OOMKilled")
    assert len(rig.proxy.seen("POST")) == 5


class Webhook(JsonHandler):
    """Until it is lifted, denies or stalls what service accounts ask for."""

    def do_POST(self):
        review, server = json.loads(self.read_body()), self.server
        request = review.pop("request")
        guarded = request["userInfo"]["username"].startswith("system:serviceaccount") and not server.lifted.is_set()
        server.asked.append(guarded)
        allowed = not guarded or (server.stalls and server.lifted.wait(60))
        self.send_json(200, review | {"response": {"uid": request["uid"], "allowed": allowed}})


@contextlib.contextmanager
def webhook(ns, stalls):
    with LoopbackServer(Webhook) as server:
        server.stalls, server.lifted, server.asked = stalls, threading.Event(), []
        path = "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations"
        kube.request("POST", path, {"metadata": {"name": ns.name}, "webhooks": [{
            "name": "guard.example.com", "sideEffects": "None", "admissionReviewVersions": ["v1"], "timeoutSeconds": 30,
            "clientConfig": {"url": server.url, "caBundle": base64.b64encode((PKI / "ca.crt").read_bytes()).decode()},
            "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": ns.name}},
            "rules": [{"operations": ["UPDATE"], "apiGroups": [""], "apiVersions": ["v1"],
                       "resources": ["pods/status"]}]}]})
        ns.create("canary")
        kube.wait_for(lambda: ns.report("canary", "Ready") or server.asked, "the webhook to be in force")
        yield server
        kube.request("DELETE", f"{path}/{ns.name}")


@pytest.mark.parametrize("stalls", [False, True], ids=["denies", "stalls"])
def test_webhook(rig, stalls):
    guarded = rig.add_namespace("guarded")
    held = plant(guarded, 30, "held")
    with webhook(guarded, stalls) as hook:
        controller = rig.start()
        kube.wait_for(lambda: sum(hook.asked) >= (4 if stalls else 30), "the patches")
        served = plant(rig.ns, 10)
        kube.wait_for(lambda: set(rig.by_annotations()) == set(served), "the other namespace", 20)
        assert controller.total("stuck_pods") == 40
        if stalls:
            assert sum(hook.asked) == 4
        else:
            time.sleep(3)
            assert sum(hook.asked) <= 30 * 5, "it must back off"
            assert controller.log().count("guard.example.com") == 1
        hook.lifted.set()
        rig.converge(held | served)


def test_namespace_in_trouble_gets_one_write_at_a_time(rig):
    def stall_after_refusing(exchange):
        if exchange.method == "PATCH" and len(rig.proxy.seen("PATCH")) <= 4:
            exchange.refuse(400)
        elif exchange.method == "PATCH":
            lifted.wait(60)
    lifted, wanted = threading.Event(), plant(rig.ns, 12)
    rig.proxy.inject(stall_after_refusing)
    rig.start()
    kube.wait_for(lambda: len(rig.proxy.seen("PATCH")) > 4, "a write after the refusals")
    time.sleep(3)
    assert len(rig.proxy.seen("PATCH")) == 5
    lifted.set()
    rig.converge(wanted)


def test_token_is_rotated(rig, tmp_path):
    def issue(name):
        kube.kubectl("create", "secret", "generic", name)
        token = kube.kubectl("create", "token", rig.name, "--bound-object-kind=Secret", f"--bound-object-name={name}")
        (tmp_path / "token").write_text(token)
        return token.strip()
    old = kube.kubeconfig("old-token", {"token": issue("old")})
    rig.user = {"tokenFile": str(tmp_path / "token")}
    rig.plant_cast()
    controller = rig.start()
    rig.await_cast()
    issue("new")
    kube.kubectl("delete", "secret", "old")
    kube.wait_for(lambda: "logged in" in kube.run("kubectl", f"--kubeconfig={old}", "get", "ns").stderr, "its refusal")
    rig.change_cast()
    rig.await_changed_cast()
    assert [each for each in rig.proxy.exchanges if each.status == 401]
    assert "level=error" not in controller.log()


def test_authority_is_rotated(rig, tmp_path):
    def rotate():
        kube.succeed("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                     "-subj", "/CN=rotated", "-addext", "subjectAltName=IP:127.0.0.1",
                     "-keyout", tmp_path / "key", "-out", tmp_path / "new")
        rig.proxy.use_certificate(tmp_path / "new", tmp_path / "key")
        rig.proxy.cut()
    rotate()
    (tmp_path / "new").rename(tmp_path / "trusted")
    rig.plant_cast()
    controller = rig.start(cluster={"certificate-authority": str(tmp_path / "trusted")})
    rig.await_cast()
    rotate()
    controller.await_log("is not trusted")
    rig.change_cast()
    (tmp_path / "new").rename(tmp_path / "trusted")
    rig.await_changed_cast(timeout=30)  # sooner than files are read again by the clock


def withhold(rig, *resources):
    readable = READ_ALL | {"resources": [each for each in READ_ALL["resources"] if each not in resources]}
    kube.patch(f"/apis/rbac.authorization.k8s.io/v1/clusterroles/{rig.name}", {"rules": [readable, *WRITE]})
    rig.proxy.cut()  # rights are checked when a watch begins


def await_synced(rig, resource, synced):
    kube.wait_for(lambda: rig.controller.total("synced", resource=resource) == synced, f"synced to be {synced}")


def test_rights_are_taken_away_and_given_back(rig):
    def plant_throttled(name):
        pod = rig.ns.create(name)
        rig.ns.emit(pod, "Failed", f'Failed to pull image "{IMAGE}": toomanyrequests: slow down')
        rig.ns.report(name, waiting("ImagePullBackOff"))
    plant_throttled("before")
    rig.start()
    rig.converge(before="RegistryRateLimited")
    withhold(rig, "events")
    await_synced(rig, "events", 0)
    plant_throttled("during")
    plainer = {"before": ("RegistryRateLimited", "api"), "during": ("ImagePullFailed", "api")}
    kube.wait_for(lambda: rig.by_annotations() == plainer, "a plainer diagnosis")
    withhold(rig)
    rig.converge(before="RegistryRateLimited", during="RegistryRateLimited")
    assert rig.ns.announced("before") == ["RegistryRateLimited"]
    assert "not allowed to" in rig.controller.log()
    assert not [line for line in rig.controller.log().splitlines() if "level=error" in line and "not allowed" in line]


def test_blocked_workload_does_not_recover_for_lack_of_rights(rig):
    apps = f"/apis/apps/v1/namespaces/{rig.name}"
    spec = {"selector": {"matchLabels": {"app": "web"}}, "template": {
        "metadata": {"labels": {"app": "web"}}, "spec": {"containers": [{"name": "api", "image": IMAGE}]}}}
    kube.request("POST", f"{apps}/deployments", {"metadata": {"name": "web"}, "spec": spec})
    kube.request("POST", f"{apps}/replicasets", {"metadata": {"name": "web-1"} | owned_by("web", "Deployment"),
                                                 "spec": spec})
    kube.patch(f"{apps}/replicasets/web-1/status", {"status": {"conditions": [{
        "type": "ReplicaFailure", "status": "True", "reason": "FailedCreate", "lastTransitionTime": stamp(),
        "message": 'pods "web" is forbidden: violates PodSecurity "baseline:latest": host namespaces'}]}})
    controller = rig.start()
    kube.wait_for(rig.ns.announcements, "its Event")
    withhold(rig, "replicasets")
    kube.wait_for(lambda: not controller.total("blocked_objects"), "its series to go")
    withhold(rig)
    kube.wait_for(lambda: controller.total("blocked_objects"), "its series")
    controller.stop()
    assert list(rig.ns.announcements().values()) == [["PodSecurityViolation"]]


def test_namespace_stays_ignored_without_the_right_to_read_it(rig):
    rig.add_namespace("ignored", annotations={"config.diagnosis.k8s/ignore": "true"}).create("quiet", "OOMKilled")
    rig.start()
    withhold(rig, "namespaces")
    await_synced(rig, "namespaces", 0)
    time.sleep(3)
    rig.ns.create("web", "OOMKilled")
    rig.converge(web="OOMKilled")


def test_namespace_is_terminating(rig):
    rig.ns.create("web", "Ready")
    controller = rig.start()
    kube.request("DELETE", rig.ns.path)  # with no controller manager, it stays so
    time.sleep(1)
    rig.ns.report("web", "OOMKilled")
    rig.converge(web="OOMKilled")
    assert [each.status for each in rig.proxy.seen("POST")] == [403]
    assert "level=error" not in controller.log()
