"""The chart's templates and the installed programs. No cluster is needed."""
import json
import re
import socket
import subprocess
import sys

import pytest
import yaml

from programs import CONTROLLER, Programs
from rendering import ROOT, one, render, run

EVERYTHING = [f"{name}.enabled=true" for name in (
    "podDisruptionBudget", "networkPolicy", "serviceMonitor", "prometheusRule", "grafanaDashboard")]


def rights(objects):
    return {(verb, resource) for each in objects for rule in each.get("rules", [])
            for verb in rule["verbs"] for resource in rule["resources"]}


def kinds(objects):
    return {each["kind"] for each in objects}


def test_generated_files_are_current():
    run(sys.executable, "scripts/generate_chart_files.py", "--check")
    assert "kind: Deployment" in run("kubectl", "kustomize", "deploy")


def test_versions_agree():
    chart = yaml.safe_load((ROOT / "charts/pod-diagnosis/Chart.yaml").read_text())
    for program in "pod-diagnosis-controller", "kubectl-diagnose":
        assert run(f"build/bin/{program}", "--version").strip() == chart["appVersion"]


def test_security_page_lists_every_right():
    page = (ROOT / "docs/security.md").read_text().splitlines()
    for verb, resource in rights(render("features.classifyLogs=true")):
        assert any(f"`{resource}`" in line and verb in line for line in page), (verb, resource)


@pytest.mark.parametrize("feature, resources", [
    ("nodes", "nodes"), ("storage", "persistentvolumeclaims persistentvolumes storageclasses"),
    ("workloads", "deployments replicasets statefulsets daemonsets controllerrevisions jobs"),
    ("services", "services"), ("autoscalers", "horizontalpodautoscalers")])
def test_feature_takes_its_rules_and_watches_with_it(feature, resources):
    without = render(f"features.{feature}=false")
    withdrawn = {resource for _, resource in rights(render()) - rights(without)}
    assert withdrawn >= set(resources.split()) and not withdrawn & {"pods", "events", "namespaces"}
    [deployment] = [each for each in without if each["kind"] == "Deployment"]
    arguments = deployment["spec"]["template"]["spec"]["containers"][0]["args"]
    skipped = ",".join(each.split("=")[1] for each in arguments if each.startswith("--skip-resource"))
    assert set(skipped.split(",")) == withdrawn


def test_logs_are_read_only_on_request():
    assert rights(render("features.classifyLogs=true")) - rights(render()) == {("get", "pods/log")}


def test_sidecars_reach_the_controller():
    [deployment] = [each for each in render("sidecars={tunnel,shipper}") if each["kind"] == "Deployment"]
    arguments = deployment["spec"]["template"]["spec"]["containers"][0]["args"]
    assert {"--sidecar=tunnel", "--sidecar=shipper"} <= set(arguments)


def test_read_only_has_no_right_to_write():
    assert {verb for verb, _ in rights(render("readOnly=true", "replicaCount=1"))} == {"list", "watch"}


def test_policy_is_installed_only_where_it_is_served():
    assert "ValidatingAdmissionPolicy" in kinds(render()) - kinds(render(kubernetes="1.29.4"))


def test_optional_objects():
    objects = {each["kind"]: each for each in render(*EVERYTHING)}
    assert objects.keys() - kinds(render()) == {
        "PodDisruptionBudget", "NetworkPolicy", "ServiceMonitor", "PrometheusRule", "ConfigMap"}
    assert objects["ServiceMonitor"]["spec"]["endpoints"][0]["honorLabels"] is True
    assert json.loads(objects["ConfigMap"]["data"]["pod-diagnosis.json"])["panels"]
    assert "PodDisruptionBudget" not in kinds(render("podDisruptionBudget.enabled=true", "replicaCount=1"))


@pytest.mark.parametrize("setting, words", [
    ("replicas=2", "replicas"), ("stuckAfter=soon", "stuckAfter"), ("readOnly=true", "set replicaCount to 1"),
    ("image.repository=", "where you pushed"), ("serviceAccount.create=false", "set serviceAccount.name"),
    ("prometheusRule.alerts.WorkloadDwon.enabled=false", "WorkloadDwon"), ("metricLabels={a b}", "metricLabels"),
    ("prometheusRule.alerts.WorkloadDown.for=soon", "soon"), ("metricLabels={name}", 'a label "name" already')])
def test_bad_values_are_refused(setting, words):
    with pytest.raises(AssertionError, match=words):
        render(setting)


def test_every_object_has_the_common_labels_and_a_name_of_its_own():
    objects = render(*EVERYTHING, "commonLabels.team=platform", "rules[0].because=X",
                     "removeAnnotationsOnUninstall=true")
    pods = [each["spec"]["template"] for each in objects if each["kind"] in ("Deployment", "Job")]
    assert {each["metadata"]["labels"].get("team") for each in objects + pods} == {"platform"}
    assert len({(each["kind"], each["metadata"]["name"]) for each in objects}) == len(objects)
    assert one("Deployment", "commonLabels.team=platform")["spec"]["selector"] == one("Deployment")["spec"]["selector"]


@pytest.mark.parametrize("setting, kind, path, expected", [
    ("image.registry=mirror.example.com", "Deployment", "spec template spec containers 0 image",
     "mirror.example.com/r:0.1.0"),
    ("extraVolumes[0].name=ca", "Deployment", "spec template spec volumes", [{"name": "ca"}]),
    ("extraVolumeMounts[0].name=ca,rules[0].because=X", "Deployment", "spec template spec containers 0 volumeMounts 1",
     {"name": "ca"}),
    ("serviceAccount.annotations.a=b", "ServiceAccount", "metadata annotations", {"a": "b"}),
    ("service.annotations.a=b", "Service", "metadata annotations", {"a": "b"}),
    ("serviceMonitor.metricRelabelings[0].action=drop", "ServiceMonitor", "spec endpoints 0 metricRelabelings -1",
     {"action": "drop"}),
    ("grafanaDashboard.namespace=monitoring", "ConfigMap", "metadata namespace", "monitoring")])
def test_value_reaches_its_place(setting, kind, path, expected):
    found = one(kind, *EVERYTHING, setting)
    for step in path.split():
        found = found[int(step) if isinstance(found, list) else step]
    assert found == expected


def test_the_controller_accepts_the_flags_of_the_values():
    deployment = one("Deployment", "metricLabels={team,example.com/tier}", "hideSummaryLabel=true", "logFormat=json",
                     "excludeNamespaces={*-system,ci-?}")
    flags = deployment["spec"]["template"]["spec"]["containers"][0]["args"]
    assert {"--metric-label=example.com/tier", "--hide-summary-label", "--log-format=json",
            "--exclude-namespace=*-system"} <= set(flags)
    with Programs(ROOT / "build/bin") as programs:
        assert programs.run(CONTROLLER, *flags, "--probe=$SERVER/readyz").returncode == 0
        refused = programs.run(CONTROLLER, "--metric-label=reason")
        assert refused.returncode == 2 and 'have a label "reason" already' in refused.stderr


@pytest.mark.parametrize("family, host", [(socket.AF_INET, "127.0.0.1"), (socket.AF_INET6, "::1")])
def test_the_test_pod_reaches_either_kind_of_address(family, host):
    [flag] = one("Pod")["spec"]["containers"][0]["args"]
    try:
        listener = socket.create_server((host, 0), family=family)
    except OSError:
        pytest.skip(f"this machine has no {host}")
    flag = re.sub(r"\$\(\w+\)", host, flag).replace("8080", str(listener.getsockname()[1]))
    with listener, subprocess.Popen([ROOT / "build/bin" / CONTROLLER, flag], env={}) as probe:
        listener.settimeout(30)
        with listener.accept()[0] as connection:
            assert connection.recv(1000).startswith(b"GET /readyz ")
            connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n")
    assert probe.returncode == 0


@pytest.mark.parametrize("how", ["package", "cmake"])
def test_installed_plugin_is_found_by_kubectl(tmp_path, how):
    if how == "package":
        run("cpack", "--config", "build/CPackConfig.cmake", "-B", tmp_path)
        [package] = tmp_path.glob("*.deb")
        assert "libssl3" in run("dpkg-deb", "--field", package, "Depends")
        run("dpkg-deb", "--extract", package, tmp_path)
    else:
        run("cmake", "--install", "build", "--prefix", tmp_path / "usr")
    programs = sorted(path.name for path in (tmp_path / "usr/bin").iterdir())
    assert programs == ["kubectl-diagnose", "kubectl_complete-diagnose", "pod-diagnosis-controller"]
    result = subprocess.run([run("which", "kubectl").strip(), "diagnose", "-f", ROOT / "docs/example.yaml"],
                            env={"PATH": tmp_path / "usr/bin"}, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 1 and "OOMKilled" in result.stdout, result
