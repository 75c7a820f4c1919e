"""The built plugin against a stand-in for the API server: what the unit tests cannot see from inside the process."""
import json
import resource
import shutil
import subprocess

import pytest

from servers import CRASHED, LONG_AGO, PLUGIN, diagnose, listing, serving, write_kubeconfig


@pytest.mark.parametrize("has_pod, kind, status, code, answer", [
    (True, "events", 503, 1, "ApplicationCrashed"),
    (False, "horizontalpodautoscalers", 404, 2, "No Pods found"),
    (False, "horizontalpodautoscalers", 403, 0, "No Pods found")])
def test_exit_code_after_a_failed_read(tmp_path, has_pod, kind, status, code, answer):
    def failing(request):
        if request.resource == kind:
            return status, {}, b""
        request.resource = request.resource if has_pod else "nothing"
        return listing(request)
    with serving(failing) as server:
        result = diagnose(write_kubeconfig(tmp_path, {"server": server.url}))
    assert result.returncode == code and answer in result.stdout and kind in result.stderr, result


def test_running_out_of_memory_names_the_file(tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (100 << 20, 100 << 20))
    (tmp_path / "big.yaml").write_text("a: " + "x" * (60 << 20))
    result = subprocess.run([PLUGIN, "-f", tmp_path / "big.yaml"], preexec_fn=limit, capture_output=True, text=True)
    assert result.returncode == 2 and "big.yaml: memory ran out" in result.stderr, result


@pytest.mark.parametrize("words, expected", [
    (["w"], ["web"]), (["-n", "s"], ["shop"]), (["--namespace=s"], ["shop"]), (["deploy/"], ["deploy/cart"]),
    (["-n", "shop", "deploy", ""], ["cart"]), (["depl"], ["deployment/"]), (["explain", "OOMK"], ["OOMKilled"]),
    (["--reason", "Evicted,OOM"], ["Evicted,OOMKilled"]), (["-o", "y"], ["yaml"]), (["--wai"], ["--wait"]),
    (["--server=http://127.0.0.1:9", "w"], [])])
def test_kubectl_completes(tmp_path, words, expected):
    with serving() as server:
        env = {"KUBECONFIG": write_kubeconfig(tmp_path, {"server": server.url}), "PATH": PLUGIN.parent}
        output = subprocess.check_output([shutil.which("kubectl"), "__complete", "diagnose", *words],
                                         env=env | {"HOME": tmp_path}, text=True, stderr=subprocess.DEVNULL)
    assert [line.split("\t")[0] for line in output.splitlines()[:-1]] == expected


@pytest.mark.parametrize("flags, code", [([], 0), (["--sidecar=tunnel", "--sidecar=shipper"], 1)])
def test_users_name_their_sidecars(flags, code):
    finished = {"name": "work", "state": {"terminated": {"exitCode": 0, "startedAt": LONG_AGO, "finishedAt": LONG_AGO}}}
    running = {"name": "shipper", "ready": True, "started": True, "state": {"running": {"startedAt": LONG_AGO}}}
    pod = {"apiVersion": "v1", "kind": "Pod", "metadata": CRASHED["metadata"],
           "spec": {**CRASHED["spec"], "containers": [{"name": name, "image": "i"} for name in ("work", "shipper")]},
           "status": {"phase": "Running", "containerStatuses": [finished, running]}}
    result = subprocess.run([PLUGIN, "-f", "-", "--now=2020-01-01T01:00:00Z", *flags],
                            input=json.dumps(pod), capture_output=True, text=True)
    assert (result.returncode, "SidecarBlocksCompletion" in result.stdout) == (code, bool(flags)), result


@pytest.mark.parametrize("suspended", [True, False])
def test_job_in_a_queue_names_it(suspended):
    job = {"apiVersion": "batch/v1", "kind": "Job", "spec": {"suspend": suspended},
           "metadata": CRASHED["metadata"] | {"labels": {"kueue.x-k8s.io/queue-name": "research"}}}
    result = subprocess.run([PLUGIN, "-f", "-", "job/web"], input=json.dumps(job), capture_output=True, text=True)
    assert (result.returncode, 'LocalQueue "research"' in result.stdout) == (0, suspended), result
