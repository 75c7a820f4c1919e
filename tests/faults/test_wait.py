"""`--wait` where the test plays the workloads' controllers, and the connection is at its mercy."""
import json
import os
import pty
import subprocess

import kube
import scenarios


def start(rig, *arguments, **streams):
    config = kube.kubeconfig(rig.name, rig.user, server=rig.proxy.url)
    return subprocess.Popen([kube.BIN / "kubectl-diagnose", f"--kubeconfig={config}", "-n", rig.name, "--wait",
                             *arguments], text=True, **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams)


def report(rig, **status):
    kube.patch(f"/apis/apps/v1/namespaces/{rig.name}/deployments/web/status", {"status": status})


def deploy(rig):
    kube.post(scenarios.subject(rig.name, {}))


def finish(rig, generation=1):
    report(rig, observedGeneration=generation, replicas=1, updatedReplicas=1, readyReplicas=1, availableReplicas=1)


def await_line(waiting, words):
    assert any(words in line for line in waiting.stderr), f"it ended without saying {words}"


def test_wait_survives_a_lost_connection(rig):
    deploy(rig)
    waiting = start(rig, "deploy/web", "-o", "json")
    await_line(waiting, "deployment/web")
    rig.proxy.inject(lambda exchange: exchange.drop())
    await_line(waiting, "trying again")
    finish(rig)
    rig.proxy.heal()
    assert json.loads(waiting.communicate()[0])["wait"]["result"] == "Complete" and waiting.returncode == 0


def test_wait_ends_in_time_without_a_connection(rig):
    deploy(rig)
    waiting = start(rig, "deploy/web", "--timeout=10s")
    await_line(waiting, "deployment/web")
    rig.proxy.inject(lambda exchange: exchange.drop())
    output, warnings = waiting.communicate(timeout=60)
    assert waiting.returncode == 1 and "timed out" in output and "may be out of date" in warnings


def test_wait_does_not_take_the_old_status_for_the_new(rig):
    deploy(rig)
    finish(rig)
    kube.kubectl("-n", rig.name, "set", "env", "deploy/web", "RELEASE=2")
    waiting = start(rig, "deploy/web")
    await_line(waiting, "has not seen the change yet")
    finish(rig, generation=2)
    assert waiting.communicate()[0].endswith("complete (1 of 1 Pod updated, 1 available).\n")


def test_wait_fails_when_its_target_is_deleted(rig):
    deploy(rig)
    waiting = start(rig, "-l", "app=web")
    await_line(waiting, "deployment/web")
    kube.kubectl("-n", rig.name, "delete", "deploy/web")
    assert "it has been deleted" in waiting.communicate()[0] and waiting.returncode == 1


def test_wait_for_what_never_comes_is_an_error(rig):
    deploy(rig)
    for arguments, says in ((["deploy/wbe"], "did you mean deployment/web?"), (["-l", "app=api"], "no workload"),
                            (["deploy/web", "-n", rig.name + "x"], f'did you mean "{rig.name}"?'),
                            (["cronjob/web"], "cannot follow a cronjob")):
        result = kube.plugin("--wait", "--timeout=1s", *([] if "-n" in arguments else ["-n", rig.name]), *arguments)
        assert (result.returncode, result.stdout) == (2, "") and says in result.stderr, result.stderr


def test_wait_keeps_to_one_line_on_a_terminal(rig):
    deploy(rig)
    screen, terminal = pty.openpty()
    waiting = start(rig, "deploy/web", stderr=terminal, env=os.environ | {"TERM": "xterm"})
    shown = os.read(screen, 4096)
    finish(rig)
    waiting.communicate()
    shown += os.read(screen, 4096)
    assert b"deployment/web: " in shown and b"\n" not in shown and shown.endswith(b"\r\x1b[K")
