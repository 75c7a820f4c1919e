"""Deploys as people make them: the wait, what is left to read afterwards, and fixes applied just as printed."""
import json
import pathlib
import tempfile
import time

import pytest
import yaml

import kube
import scenarios
from controller import READ_ALL, WRITE, Controller
from deploys import (BAD_TAG, HEALTH, NS, SERVE, WEB, assert_completes, await_patch, deploy, diagnose, end_of, expose,
                     kubectl, make_namespace, pods_of, restarts_of, start_wait, wait)


def events_on(kind, name):
    return [each for each in kube.our_events(NS)
            if (each["involvedObject"]["kind"], each["involvedObject"]["name"]) == (kind, name)]


def helm_chart(folder, *manifests):
    chart = pathlib.Path(folder)
    (chart / "templates").mkdir(exist_ok=True)
    (chart / "Chart.yaml").write_text("apiVersion: v2\nname: shop\nversion: 1.0.0\n")
    (chart / "templates/all.yaml").write_text(yaml.safe_dump_all(manifests))
    return chart


def good_rollout():
    early = start_wait("deploy/good")
    deploy("good")
    assert end_of(early) == ("Complete", [])
    kubectl("set", "env", "deploy/good", "RELEASE=2")
    assert_completes("-l", "app=good")
    assert '"updatedReplicas": 1' in kubectl("get", "deploy/good", "-o", "json")
    assert not events_on("Deployment", "good")


def slow_start():
    deploy("slow", run=f"sleep 25; {SERVE}", startupProbe=HEALTH | {"failureThreshold": 60})
    assert_completes("deploy/slow")


def crashes_until_its_database_is_up():
    deploy("eager", env=[{"name": "DB_HOST", "value": "db"}], run="nc -w 2 $DB_HOST 5432 </dev/null || "
           f"{{ echo 'fatal: dial tcp db:5432: connect: connection refused'; exit 1; }}; {SERVE}")
    expose("db", 5432, 8080)
    waiting = start_wait("deploy/eager")
    kube.wait_for(lambda: restarts_of("eager") >= 2, "two crashes", 180)
    deploy("db")
    assert end_of(waiting) == ("Complete", [])


def crash_with_no_probe_does_not_pass():
    deploy("brief", run="sleep 2; exit 3", readinessProbe=None)
    kube.wait_for(lambda: restarts_of("brief") >= 2, "a crash loop", 180)
    result, [diagnosis] = wait("deploy/brief", timeout="10s")
    assert (result, diagnosis["reason"]) == ("TimedOut", "ApplicationCrashed")


def secret_that_comes_late():
    deploy("secretive", envFrom=[{"secretRef": {"name": "late"}}])
    waiting = start_wait("deploy/secretive")
    assert any('Secret "late"' in line for line in waiting.stderr)
    kubectl("create", "secret", "generic", "late")
    assert end_of(waiting) == ("Complete", [])


def failed_helm_hook():
    hook = scenarios.subject(NS, {"kind": "Job", "container": {"run": "psql -f migrate.sql"}}, "migrate")
    hook["metadata"]["annotations"] = {"helm.sh/hook": "pre-install"}
    hook["spec"]["backoffLimit"] = 2
    hook["spec"]["template"]["spec"]["restartPolicy"] = "OnFailure"
    with tempfile.TemporaryDirectory() as folder:
        assert kube.run("helm", "install", "-n", NS, "hooked", helm_chart(folder, hook)).returncode == 1
    kube.wait_for(lambda: not pods_of("migrate") and events_on("Job", "migrate"), "the Pods to go")
    code, answer = diagnose("job/migrate")
    [diagnosis] = answer["diagnoses"]
    assert (code, diagnosis["reason"]) == (1, "JobFailed")
    assert "pre-install hook" in diagnosis["message"] and "CommandNotFound" in diagnosis["message"]
    assert wait("job/migrate")[0] == "Failed"
    kubectl("delete", "job/migrate")
    assert "CommandNotFound" in kube.plugin("-n", NS, "job/migrate").stderr


def job_that_is_deleted_as_it_fails():
    job = scenarios.subject(NS, {"kind": "Job", "container": {"run": "echo FATAL no schema; sleep 3; exit 1"}}, "once")
    job["spec"] |= {"backoffLimit": 2, "ttlSecondsAfterFinished": 0}
    job["spec"]["template"]["spec"]["restartPolicy"] = "OnFailure"
    waiting = start_wait("job/once")
    assert "does not exist yet" in waiting.stderr.readline()
    kube.post(job)
    result, [diagnosis] = end_of(waiting)
    assert (result, diagnosis["reason"]) == ("Failed", "JobFailed") and "kubectl logs" not in diagnosis["nextStep"]
    assert "Log: FATAL no schema" in diagnosis["evidence"]


def job_left_by_an_earlier_deploy():
    def run(name, script):
        kube.post(scenarios.subject(NS, {"kind": "Job", "container": {"run": script},
                                         "metadata": {"labels": {"release": "twice"}}}, name))
        return wait("-l", "release=twice")[0]
    assert run("seed-1", "exit 1") == "Failed"
    time.sleep(2)  # times are whole seconds
    assert run("seed-2", "true") == "Complete"


def cron_job_that_fails_until_it_is_mended():
    def run(name):
        kubectl("create", "job", name, "--from=cronjob/report")
        return wait(f"job/{name}")[0]

    def announced():
        return [each["message"].split(":")[0] for each in events_on("CronJob", "report")]
    job = scenarios.subject(NS, {"kind": "Job", "container": {"run": "exit ${CODE:-3}"}}, "report")
    kube.post(job | {"kind": "CronJob", "spec": {"schedule": "0 0 29 2 *", "failedJobsHistoryLimit": 2,
                                                 "jobTemplate": {"spec": job["spec"]}}})
    assert (run("report-a"), run("report-b")) == ("Failed", "Failed")
    assert "CronJobBlocked" in [each["reason"] for each in diagnose("cronjob/report")[1]["diagnoses"]]
    kube.wait_for(announced, "the Event on the CronJob")
    kubectl("set", "env", "cronjob/report", "CODE=0")
    assert run("report-c") == "Complete"
    assert {each["kind"] for each in diagnose("cronjob/report")[1]["diagnoses"]} <= {"Pod"}
    kube.wait_for(lambda: announced() == ["CronJobBlocked", "It is no longer blocked."], "it to recover")


def service_with_nothing_behind_it():
    expose("vacant", 80, 8080)
    code, answer = diagnose("svc/vacant", "--stuck-after=0s")
    assert (code, [each["reason"] for each in answer["diagnoses"]]) == (1, ["ServiceHasNoPods"])


def helm_rollback():
    def release(container):
        chart = helm_chart(folder, scenarios.subject(NS, {"container": container}, "charted"))
        kube.succeed("helm", "upgrade", "--install", "-n", NS, "charted", chart)
    with tempfile.TemporaryDirectory() as folder:
        release(WEB)
        assert_completes("deploy/charted")
        release(WEB | {"readinessProbe": HEALTH | {"httpGet": {"port": 8080, "path": "/health"}}})
    waiting = start_wait("deploy/charted")
    [event] = kube.wait_for(lambda: events_on("Deployment", "charted"), "the Event on the Deployment", 180)
    assert event["message"].startswith("ReadinessProbeFailing: The rollout of revision 2 is stuck.")
    patch = await_patch("deploy/charted")
    assert patch["changeIn"] == 'the values of Helm release "charted"' and "command" not in patch
    text = kube.plugin("-n", NS, "deploy/charted", "--stuck-after=1s").stdout
    assert 'path: "/healthz"' in text and "kubectl patch" not in text and "rollout undo" not in text, text
    [rollback] = [line for line in text.splitlines() if line.lstrip().startswith("helm rollback")]
    kube.succeed("sh", "-c", rollback)
    result, diagnoses = end_of(waiting)
    assert result == "RolledBack" and "helm rollback" not in json.dumps(diagnoses)
    assert_completes("deploy/charted")
    code, answer = diagnose("deploy/charted")
    assert (code, [each["reason"] for each in answer["pastFailures"]]) == (0, ["ReadinessProbeFailing"])


def stateful_set_on_a_corrected_revision():
    deploy("store", "StatefulSet", image=BAD_TAG)
    assert wait("sts/store")[0] == "Failed"
    kubectl("set", "image", "sts/store", "api=registry.test:5000/busybox:1")
    result, [diagnosis] = wait("sts/store")
    assert result == "Failed" and "rollout undo" not in diagnosis["nextStep"]
    kube.wait_for(lambda: "delete pod" in kube.diagnosis_of(pods_of("store")[0]).get("next-step", ""), "the annotation")
    kube.succeed("sh", "-c", diagnosis["nextStep"].splitlines()[-1])
    assert_completes("sts/store")


def patch_helps(name, what, **container):
    deploy(name, **container)
    patch = await_patch(f"deploy/{name}")
    assert what in patch["description"]
    kube.succeed("sh", "-c", patch["command"])
    assert_completes(f"deploy/{name}")


def patch_of_probe_port():
    patch_helps("port", "port 8080", readinessProbe=HEALTH | {"httpGet": {"port": 8081, "path": "/healthz"}})


def patch_of_probe_path():
    patch_helps("path", "/healthz", readinessProbe=HEALTH | {"httpGet": {"port": 8080, "path": "/health"}},
                livenessProbe=HEALTH)


def patch_of_empty_dir():
    patch_helps("scratch", "emptyDir at /tmp", run=f"touch /tmp/app.pid || exit 1; {SERVE}",
                securityContext={"readOnlyRootFilesystem": True})


def patch_of_startup_probe():
    patch_helps("hasty", "startupProbe", run=f"trap exit TERM; sleep 35 & wait; {SERVE}", livenessProbe=HEALTH)


def patch_of_limit():
    patch_helps("tiny", "128Mi", resources={"limits": {"memory": "128m"}})


def patch_of_target_port():
    deploy("front")
    expose("front", 80, 8000)
    assert_completes("deploy/front", "svc/front")
    assert not diagnose("-l", "app=front")[1]["diagnoses"], "with no word in the log, only naming it may show it"
    kube.succeed("sh", "-c", await_patch("svc/front")["command"])
    assert diagnose("svc/front")[0] == 0
    url = "http://" + kubectl("get", "svc/front", "-o", "jsonpath={.spec.clusterIP}") + "/healthz"
    kube.wait_for(lambda: kube.run("curl", "--noproxy", "*", "--max-time", "2", url).stdout == "ok\n", "an answer", 30)


COURSES = {course.__name__: course for course in (
    good_rollout, slow_start, crashes_until_its_database_is_up, crash_with_no_probe_does_not_pass,
    secret_that_comes_late, failed_helm_hook, helm_rollback, stateful_set_on_a_corrected_revision, patch_of_probe_port,
    patch_of_probe_path, patch_of_empty_dir, patch_of_startup_probe, patch_of_limit, patch_of_target_port,
    cron_job_that_fails_until_it_is_mended, service_with_nothing_behind_it, job_that_is_deleted_as_it_fails,
    job_left_by_an_earlier_deploy)}


@pytest.fixture(scope="session")
def taken(request, node):
    """The chosen courses mostly wait, so they are taken side by side."""
    names = [test.callspec.params["name"] for test in request.session.items if "taken" in test.fixturenames]
    make_namespace()
    config = kube.kubeconfig(NS, {"token": kube.account(NS, [READ_ALL, *WRITE])})
    with Controller(f"--kubeconfig={config}", f"--namespace={NS}", "--classify-logs", "--stuck-after=20s") as running:
        running.await_ready()
        outcomes = scenarios.for_each(lambda name: COURSES[name](), names, threads=len(names))
        assert not running.total("blocked_objects", kind="Deployment"), "a stuck rollout is counted by its Pods"
    kubectl("delete", "deployments,statefulsets", "--all")
    return outcomes


@pytest.mark.parametrize("name", COURSES)
def test_course(taken, name):
    taken[name].result()


def test_bad_tag_fails_long_before_it_is_stuck(node):
    make_namespace()
    deploy("tagged")
    assert_completes("deploy/tagged")
    kubectl("set", "image", "deploy/tagged", f"api={BAD_TAG}")
    began = time.monotonic()
    result, [diagnosis] = wait("deploy/tagged", "--stuck-after=10m", timeout="2m")
    print(f"The wait failed after {time.monotonic() - began:.0f} s.")
    assert (result, diagnosis["reason"]) == ("Failed", "ImageNotFound") and "2-typo" in diagnosis["message"]
    assert "rollout undo" in diagnosis["nextStep"]
    kubectl("delete", "deploy/tagged")


@pytest.mark.parametrize("own", [[], [{"key": "other", "operator": "Exists"}]], ids=["first", "further"])
def test_patch_of_toleration(node, own):
    make_namespace()
    name = f"tolerant-{len(own)}"
    kube.kubectl("taint", "node", "node-1", "team=data:NoSchedule")
    try:
        patch_helps(name, "toleration", spec={"nodeSelector": {"kubernetes.io/hostname": "node-1"}, "tolerations": own})
    finally:
        kube.kubectl("taint", "node", "node-1", "team-")
    tolerations = json.loads(kubectl("get", "deploy", name, "-o", "json"))["spec"]["template"]["spec"]["tolerations"]
    assert tolerations[:-1] == own
    kubectl("delete", "deploy", name)
