"""A small client for the cluster that with-cluster starts."""
import datetime
import functools
import http.client
import json
import os
import pathlib
import ssl
import subprocess
import threading
import time

import yaml

ROOT = pathlib.Path(__file__).resolve().parents[2]
BIN = pathlib.Path(os.environ.get("POD_DIAGNOSIS_BIN", ROOT / "build/bin"))
CLUSTER_DIR = pathlib.Path(os.environ["CLUSTER_DIR"])
HAS_NODE = "CLUSTER_HAS_NODE" in os.environ
NODE_IP = os.environ["NODE_IP"]
PREFIX = "diagnosis.k8s/"

_tls = ssl.create_default_context(cafile=CLUSTER_DIR / "pki/ca.crt")
_tls.load_cert_chain(CLUSTER_DIR / "pki/admin.crt", CLUSTER_DIR / "pki/admin.key")
_local = threading.local()


class NotFound(RuntimeError):
    pass


def request(method, path, body=None, content_type="application/json"):
    if time.monotonic() - getattr(_local, "used", -99) > 20:
        _local.connection = http.client.HTTPSConnection("127.0.0.1", 6443, context=_tls, timeout=60)
    _local.used = time.monotonic()
    # Lone surrogates become the invalid bytes that they stand for.
    text = body and json.dumps(body, ensure_ascii=False).encode(errors="surrogateescape")
    _local.connection.request(method, path, text, {"Content-Type": content_type})
    response = _local.connection.getresponse()
    answer = json.loads(response.read())
    if response.status >= 300:
        raise (NotFound if response.status == 404 else RuntimeError)(f"{method} {path}: {answer['message']}")
    return answer


def reconnect():
    _local.used = -99


def patch(path, body):
    return request("PATCH", path, body, "application/merge-patch+json")


@functools.cache
def _resources(group):
    return {each["kind"]: each for each in request("GET", group)["resources"] if "/" not in each["name"]}


def post(manifest):
    """Creates one object, at much less cost than a run of kubectl."""
    group = "/api/v1" if manifest["apiVersion"] == "v1" else f"/apis/{manifest['apiVersion']}"
    resource = _resources(group)[manifest["kind"]]
    scope = f"/namespaces/{manifest['metadata']['namespace']}" if resource["namespaced"] else ""
    return request("POST", f"{group}{scope}/{resource['name']}", manifest)


def minor_version():
    return int(request("GET", "/version")["minor"].rstrip("+"))


def items(plural, namespace=None):
    answer = request("GET", f"/api/v1/namespaces/{namespace}/{plural}" if namespace else f"/api/v1/{plural}")
    return [item | {"kind": answer["kind"].removesuffix("List")} for item in answer["items"]]


def run(*command, **options):
    return subprocess.run([str(word) for word in command], capture_output=True, text=True, **options)


def succeed(*command, **options):
    result = run(*command, **options)
    assert result.returncode == 0, f"{command}: {result.stdout}{result.stderr}"
    return result.stdout


def kubectl(*arguments, **options):
    return succeed("kubectl", *arguments, **options)


def create(objects, *arguments):
    kubectl("create", "--validate=false", "-f", "-", *arguments, input=yaml.safe_dump_all(objects))


def pid_of(daemon):
    return int((CLUSTER_DIR / f"{daemon}.pid").read_text())


def plugin(*arguments, **options):
    return run(BIN / "kubectl-diagnose", *arguments, **options)


def wait_for(condition, what, timeout=120, interval=0.5):
    """Gives the condition's first true value."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(interval)
    return value


def instant(text):
    return datetime.datetime.fromisoformat(text.replace("Z", "+00:00"))


def diagnosis_of(pod):
    annotations = pod["metadata"].get("annotations", {})
    return {key.removeprefix(PREFIX): value for key, value in annotations.items() if key.startswith(PREFIX)}


def is_ready(pod):
    return any(each["type"] == "Ready" and each["status"] == "True" for each in pod["status"].get("conditions", []))


def our_events(namespace=None, kind=None):
    events = [each for each in items("events", namespace) if each["reportingComponent"] == PREFIX + "controller"
              and kind in (None, each["involvedObject"]["kind"])]
    return sorted(events, key=lambda event: event["eventTime"])


def writes_by(account):
    """The audit log's record of what the service account has tried to write."""
    lines = (CLUSTER_DIR / "log/audit.log").read_text().splitlines(keepends=True)
    entries = [json.loads(line) for line in lines if line.endswith("\n") and f':{account}"' in line]
    return [entry for entry in entries if entry["user"]["username"].endswith(":" + account)]


def kubeconfig(name, user, **cluster):
    cluster = {"server": "https://127.0.0.1:6443", "certificate-authority": "pki/ca.crt"} | cluster
    path = CLUSTER_DIR / f"{name}.conf"
    path.write_text(yaml.safe_dump({
        "current-context": name, "contexts": [{"name": name, "context": {"cluster": name, "user": name}}],
        "clusters": [{"name": name, "cluster": cluster}], "users": [{"name": name, "user": user}]}))
    return path


def account(name, rules, namespace=None):
    """Makes a service account with these rights, in one namespace or all, and gives a token for it."""
    role = "Role" if namespace else "ClusterRole"
    metadata = {"name": name, "namespace": namespace} if namespace else {"name": name}
    rbac = {"apiVersion": "rbac.authorization.k8s.io/v1", "metadata": metadata}
    create([{"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": name, "namespace": "default"}},
            rbac | {"kind": role, "rules": rules},
            rbac | {"kind": role + "Binding", "roleRef": {"kind": role, "name": name},
                    "subjects": [{"kind": "ServiceAccount", "name": name, "namespace": "default"}]}])
    return kubectl("create", "token", name, "--duration=2h").strip()


def rule(verbs, resources, groups=("",)):
    return {"verbs": verbs.split(), "resources": resources.split(), "apiGroups": list(groups)}
