"""The built image, installed with the chart."""
import contextlib
import json
import os
import signal
import subprocess
import tarfile
import time
import urllib.parse
import urllib.request

import pytest
import yaml

import kube
import scenarios
from release import ACCOUNT, CHART, HOME, Release, helm, leader_and_standby, lease, process_of, push, replicas, scrape

HAS_POLICY = kube.minor_version() >= 30
BROKEN = {"kind": "Pod", "container": {"image": "registry.test:5000/busybox:absent"}}
EXPIRED = "FATAL license pro expired on 2026-01-01"


def await_reason(namespace):
    return kube.wait_for(lambda: kube.diagnosis_of(kube.items("pods", namespace)[0]).get("reason"), "a diagnosis")


def plant_diagnosed(namespace):
    scenarios.plant({namespace: BROKEN})
    return await_reason(namespace)


def patch_with(token, namespace, body, suffix):
    return kube.run("curl", "-sk", "-XPATCH", "-H", f"Authorization: Bearer {token}", "-d", json.dumps(body), "-H",
                    "Content-Type: application/strategic-merge-patch+json",
                    f"https://127.0.0.1:6443/api/v1/namespaces/{namespace}/pods/web{suffix}").stdout


def pod_writes(namespace):
    return [entry for entry in kube.writes_by(ACCOUNT) if entry["objectRef"].get("namespace") == namespace]


@pytest.fixture(scope="module")
def chart(node, controller):
    """The release, which may or may not be installed. The shared controller makes way for it."""
    with controller.stopped(), contextlib.closing(Release()) as release:
        yield release


@pytest.fixture
def release(chart):
    """Installed, though other tests may have restarted or upgraded its replicas."""
    if not chart.installed:
        chart.install()
    return chart


def test_image_is_small_and_has_no_shell(node, tmp_path):
    kube.succeed("skopeo", "copy", f"oci-archive:{kube.ROOT}/build/image.tar", f"dir:{tmp_path}")
    [layer] = json.loads((tmp_path / "manifest.json").read_text())["layers"]
    files = [each for each in tarfile.open(tmp_path / layer["digest"].split(":")[1]) if each.isfile()]
    print(f"image: {sum(each.size for each in files) / 1e6:.1f} MB unpacked")
    assert sum(each.size for each in files) < 30e6
    packages = " ".join(each.name for each in files if "dpkg/status.d/" in each.name)
    assert all(each in packages for each in ("libc6", "libssl", "libre2", "libsimdjson", "libyaml-cpp", "libspdlog"))
    assert [each.name for each in files if each.mode & 0o111 and ".so" not in each.name] == ["pod-diagnosis-controller"]


def test_two_replicas_diagnose_once(chart):
    chart.uninstall()  # a used release's standby may once have led
    assert ("WARNING" not in chart.install()) == HAS_POLICY
    assert plant_diagnosed("helm") == "ImageNotFound"
    leader, standby = leader_and_standby()
    assert 'stuck_pods{namespace="helm"' in scrape(leader) and "stuck_pods{" not in scrape(standby)
    assert 'method="PATCH"' not in scrape(standby)
    assert "level=error" not in kube.kubectl("-n", HOME, "logs", leader["metadata"]["name"])
    assert "Succeeded" in helm("test", ACCOUNT)


def test_token_can_change_nothing_else(release):
    plant_diagnosed("token")
    token = kube.kubectl("-n", HOME, "create", "token", ACCOUNT).strip()
    as_controller = ["kubectl", f"--kubeconfig={kube.kubeconfig('token', {'token': token})}", "-n", "token"]

    def patch(body, subresource="/status"):
        return patch_with(token, "token", body, subresource)
    kube.kubectl("-n", "token", "annotate", "pod", "web", "owner=team")
    image = {"spec": {"containers": [{"name": "api", "image": "other"}]}}
    assert "cannot patch" in patch(image, "")
    patch(image)
    assert kube.items("pods", "token")[0]["spec"]["containers"][0]["image"] == BROKEN["container"]["image"]
    assert "Forbidden" in kube.run(*as_controller, "get", "secret", "any").stderr
    if not HAS_POLICY:
        pytest.skip("the admission policy needs Kubernetes 1.30")
    for body in ({"metadata": {"labels": {"a": "b"}}}, {"status": {"message": "x"}},
                 {"metadata": {"finalizers": ["a/b"]}},
                 *({"metadata": {"annotations": each}} for each in ({"new": "x"}, {"owner": None}, {"owner": "x"}))):
        assert "denied request: pod-diagnosis may" in patch(body), body
    kube.patch("/api/v1/namespaces/token/pods/web/status", {"metadata": {"labels": {"by": "someone-else"}}})


def test_upgrade_rewrites_nothing(release):
    plant_diagnosed("upgrade")
    before, old = pod_writes("upgrade"), {pod["metadata"]["name"] for pod in replicas()}
    release.install("logLevel=debug")
    leader, _ = leader_and_standby()
    assert leader["metadata"]["name"] not in old
    kube.wait_for(lambda: 'stuck_pods{namespace="upgrade"' in scrape(leader), "the new leader's series")
    assert 'method="PATCH"' not in scrape(leader) and pod_writes("upgrade") == before


def test_upgrade_from_the_first_release_repeats_no_event(chart):
    """RELEASED_IMAGE names an archive of that release's image. Without it, its chart runs today's."""
    def events():
        return [each["metadata"]["name"] for name in broken for each in kube.our_events(name, "Pod")]

    def summaries():
        return all("summary" in kube.diagnosis_of(kube.items("pods", name)[0]) for name in broken)
    broken = {"old-tag": BROKEN, "old-crash": {"container": {"run": "exit 3"}}}
    chart.uninstall()
    push(os.environ.get("RELEASED_IMAGE", kube.ROOT / "build/image.tar"), "released")
    try:
        chart.install("image.tag=released", chart=kube.ROOT / "tests/released/0.1.0/chart.tgz")
        scenarios.plant(broken)
        assert [await_reason(name) for name in broken] == ["ImageNotFound", "ApplicationCrashed"]
        before = events()
        helm("upgrade", "--wait", "--reuse-values", "--set=image.tag=", ACCOUNT, CHART)
        kube.wait_for(lambda: len(kube.items("pods", HOME)) == 2, "the old replicas to go")
        kube.wait_for(summaries, "the new annotations")
        leader, _ = leader_and_standby()
        kube.wait_for(lambda: 'stuck_info{namespace="old-crash"' in scrape(leader), "the new series")
        assert events() == before and len(before) == 2
        assert "Succeeded" in helm("test", ACCOUNT)
    finally:
        chart.uninstall()


def test_own_rules_give_a_cause_and_a_runbook(chart):
    def explained():
        diagnosis = kube.diagnosis_of(kube.items("pods", "own-rules")[0])
        return "because" in diagnosis and diagnosis
    rule = {"because": "LicenseExpired", "match": "license [a-z]+ expired on", "message": "The licence has expired.",
            "nextStep": "Renew it.", "runbook": "https://wiki.example.com/licence", "examples[0]": EXPIRED}
    chart.install("features.classifyLogs=true", *(f"rules[0].{key}={value}" for key, value in rule.items()))
    leader_and_standby()
    scenarios.plant({"own-rules": {"kind": "Pod", "container": {"run": f"echo {EXPIRED}; exit 1"}}})
    diagnosis = kube.wait_for(explained, "a cause")
    assert diagnosis["because"] == "LicenseExpired" and rule["runbook"] in diagnosis["next-step"]
    assert f'runbook="{rule["runbook"]}"' in scrape(leader_and_standby()[0])


@pytest.mark.skipif(not HAS_POLICY, reason="the admission policy needs Kubernetes 1.30")
def test_policy_of_the_first_release_still_lets_its_keys_through(release):
    def summary_is_refused():
        body = {"metadata": {"annotations": {kube.PREFIX + "summary": "x"}}}
        return "only its own annotations" in patch_with(token, "old-policy-trial", body, "/status?dryRun=All")
    token = kube.kubectl("-n", HOME, "create", "token", ACCOUNT).strip()
    keys = ["container", "fingerprint", "message", "next-step", "reason", "scope", "since"]
    policy = kube.kubectl("get", "validatingadmissionpolicy", f"-lapp.kubernetes.io/instance={ACCOUNT}", "-oname")
    seven = {"name": "own", "expression": json.dumps([kube.PREFIX + key for key in keys])}
    try:
        kube.kubectl("patch", policy.strip(), "--type=json", "--patch", json.dumps([
            {"op": "test", "path": "/spec/variables/0/name", "value": "own"},
            {"op": "replace", "path": "/spec/variables/0", "value": seven}]))
        scenarios.plant({"old-policy-trial": {"kind": "Pod"}})
        kube.wait_for(summary_is_refused, "the old policy to be in force")
        assert plant_diagnosed("old-policy") == "ImageNotFound"
        assert sorted(kube.diagnosis_of(kube.items("pods", "old-policy")[0])) == keys
        assert len(kube.our_events("old-policy")) == 1
    finally:
        release.uninstall()


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL], ids=lambda how: how.name)
def test_standby_takes_over(release, how):
    def changed_hands():
        seen.append(lease())
        return seen[-1]["leaseTransitions"] > seen[0]["leaseTransitions"]
    before, after = (f"{when}-{how.name.lower()}" for when in ("before", "after"))
    plant_diagnosed(before)
    leader, _ = leader_and_standby()
    seen = [lease()]
    os.kill(process_of(leader), how)
    killed = time.monotonic()
    kube.wait_for(changed_hands, "a new leader", interval=0.05)
    print(f"takeover after {how.name}: {time.monotonic() - killed:.1f}s")
    unrenewed = kube.instant(seen[-1]["acquireTime"]) - kube.instant(seen[-2]["renewTime"])
    expired = unrenewed.total_seconds() >= seen[0]["leaseDurationSeconds"]
    assert expired == (how == signal.SIGKILL), unrenewed
    plant_diagnosed(after)
    assert [len(kube.our_events(each)) for each in (before, after)] == [1, 1]


def test_frozen_leader_writes_nothing_when_it_resumes(release):
    leader, _ = leader_and_standby()
    patches = [line for line in scrape(leader).splitlines() if "PATCH" in line or 'POST",code="409' in line]
    os.kill(process := process_of(leader), signal.SIGSTOP)
    try:
        plant_diagnosed("while-frozen")
    finally:
        os.kill(process, signal.SIGCONT)
    assert leader_and_standby()[0]["metadata"]["name"] != leader["metadata"]["name"]
    assert [line for line in scrape(leader).splitlines() if "PATCH" in line or 'POST",code="409' in line] == patches


@contextlib.contextmanager
def prometheus(directory):
    rendered = helm("template", "x", CHART, "--show-only=templates/prometheusrule.yaml", "--kube-version=1.34.0",
                    "--set=image.repository=r,prometheusRule.enabled=true",
                    "--set=prometheusRule.for=3s,prometheusRule.bridge=5s")
    (directory / "rules.yaml").write_text(yaml.safe_dump(yaml.safe_load(rendered)["spec"]))
    targets = [{"targets": [f"{pod['status']['podIP']}:8080" for pod in leader_and_standby()],
                "labels": {"namespace": HOME}}]
    (directory / "config.yaml").write_text(yaml.safe_dump({
        "global": {"scrape_interval": "1s", "evaluation_interval": "1s"}, "rule_files": ["rules.yaml"],
        "scrape_configs": [{"job_name": "diagnosis", "honor_labels": True, "static_configs": targets}]}))
    server = subprocess.Popen(["prometheus", f"--config.file={directory}/config.yaml", "--log.level=error",
                               f"--storage.tsdb.path={directory}/data", "--web.listen-address=127.0.0.1:9090"])

    def query(expression):
        with contextlib.suppress(OSError):
            url = "http://127.0.0.1:9090/api/v1/query?" + urllib.parse.urlencode({"query": expression})
            return json.load(urllib.request.urlopen(url))["data"]["result"]
    try:
        yield query
    finally:
        server.terminate()
        server.wait()


def test_alert_fires_and_resolves(release, tmp_path):
    scenarios.plant({"alert": BROKEN, "shared-cause": {"kind": "Pod", "container": {"image": "other.invalid/api:1"}}})
    await_reason("shared-cause")
    with prometheus(tmp_path) as query:
        alert = 'ALERTS{alertname="WorkloadStuck", alertstate="firing", namespace="alert", reason="ImageNotFound"}'
        [firing] = kube.wait_for(lambda: query(alert), "the alert")
        assert firing["metric"]["scope"] == "workload"
        plant_diagnosed("counted")
        kube.kubectl("-n", "alert", "set", "image", "pod/web", "api=registry.test:5000/busybox:1")
        kube.wait_for(lambda: query(alert) == [], "the alert to resolve")
        for panel in yaml.safe_load((CHART / "dashboard.yaml").read_text())["panels"]:
            for expression in (each["expr"].replace("$namespace", ".*") for each in panel["targets"]):
                # Nothing here is blocked, or waits for another workload.
                may_be_empty = "blocked_info" in expression or "root" in expression
                kube.wait_for(lambda: (found := query(expression)) or (may_be_empty and found == []), expression, 30)
    checked = kube.run("promtool", "check", "metrics", input=scrape(leader_and_standby()[0]))
    assert (checked.returncode, checked.stdout, checked.stderr.strip()) == (0, "", "")


@pytest.fixture
def others_keep_their_diagnoses():
    """Gives the annotations back to the Pods of other tests."""
    def restore(pod):
        annotations = {kube.PREFIX + key: value for key, value in kube.diagnosis_of(pod).items()}
        kube.patch("/api/v1/namespaces/{namespace}/pods/{name}".format(**pod["metadata"]),
                   {"metadata": {"annotations": annotations}})
    diagnosed = [pod for pod in kube.items("pods") if kube.diagnosis_of(pod)]
    yield
    for pod in diagnosed:
        with contextlib.suppress(kube.NotFound):
            restore(pod)


def test_way_out(release, others_keep_their_diagnoses):
    plant_diagnosed("way-out")
    release.uninstall()
    others = {"config.diagnosis.k8s/stuck-after": "1m", "diagnosis.k8s/not-ours": "x"}
    kube.patch("/api/v1/namespaces/way-out/pods/web", {"metadata": {"annotations": others}})
    rehearsal = kube.succeed(kube.BIN / "pod-diagnosis-controller", "--remove-annotations", "--dry-run")
    assert rehearsal.startswith("Would remove") and "  way-out/web\n" in rehearsal and await_reason("way-out")
    assert "Removed the annotations" in kube.succeed(kube.BIN / "pod-diagnosis-controller", "--remove-annotations")
    assert [pod["metadata"]["name"] for pod in kube.items("pods") if "since" in kube.diagnosis_of(pod)] == []
    assert kube.items("pods", "way-out")[0]["metadata"]["annotations"] == others


def test_uninstall_can_take_the_annotations_with_it(chart):
    chart.uninstall()
    chart.install("removeAnnotationsOnUninstall=true")
    plant_diagnosed("swept")
    chart.uninstall()
    assert kube.diagnosis_of(kube.items("pods", "swept")[0]) == {}
    assert "removal" not in kube.kubectl("get", "clusterroles,clusterrolebindings,serviceaccounts,jobs", "-A")


def test_namespaced_mode_needs_roles_alone(chart):
    chart.uninstall()
    scenarios.plant({"chosen": BROKEN, "not-chosen": BROKEN})
    try:
        notes = chart.install_with("namespaces={chosen}", "admissionPolicy.enabled=false")
        assert "WARNING" in notes and "does not see config.diagnosis.k8s/ignore" in notes
        assert "kind: Cluster" not in helm("get", "manifest", ACCOUNT)
        assert await_reason("chosen") == "ImageNotFound"
        assert kube.diagnosis_of(kube.items("pods", "not-chosen")[0]) == {}
        assert 'code="403"' not in scrape(leader_and_standby()[0])
    finally:
        chart.uninstall()
