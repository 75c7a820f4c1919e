"""Credentials, proxies and bad input, against the real API server."""
import contextlib
import json
import os
import pathlib
import select
import socket
import socketserver
import threading

import pytest

import kube
from controller import READ_ALL, Controller

ADMIN = {"client-certificate": "pki/admin.crt", "client-key": "pki/admin.key"}


@pytest.fixture(scope="session")
def reader():
    return kube.account("reader", [READ_ALL])


def diagnose(config, *arguments, **options):
    return kube.plugin(f"--kubeconfig={config}", "-n", "apart", "--stuck-after=0s", *arguments, **options)


def assert_one_line(result, *words):
    assert result.returncode == 2 and result.stderr.count("\n") == 1, result
    for word in words:
        assert word in result.stderr


@pytest.mark.parametrize("flag, words", [
    ("--kubeconfig=/absent", ["/absent", "No such file", "check the path"]),
    ("--context=absent", ['no context "absent"', "get-contexts"]),
    ("--stuck-after=soon", ["--stuck-after", "such as 30s"]),
    ("--namespace=Not_One", ["Not_One", "--help"]),
    ("--metrics-address=127.0.0.1:6443", ["already in use", "choose another"]),
    ("--bogus", ["--bogus", "--help"])])
def test_bad_flag(flag, words):
    assert_one_line(kube.run(kube.BIN / "pod-diagnosis-controller", flag, timeout=20), *words)


def test_malformed_kubeconfig(tmp_path):
    (tmp_path / "config").write_text("clusters:\n- name: a\n  cluster: {server: ]\n")
    result = kube.run(kube.BIN / "pod-diagnosis-controller", f"--kubeconfig={tmp_path}/config")
    assert_one_line(result, "config:3", "repair")


@pytest.mark.parametrize("cluster, words", [
    ({"certificate-authority": "pki/admin.crt"}, ["is not trusted", "set certificate-authority"]),
    ({"tls-server-name": "other.test"}, ["hostname mismatch", "tls-server-name"]),
    ({"tls-server-name": "127.0.0.2"}, ["IP address mismatch", "tls-server-name"]),
    ({"server": "https://127.0.0.1:9"}, ["127.0.0.1:9", "Connection refused", "check the address"])])
def test_unusable_server(cluster, words):
    config = kube.kubeconfig("unusable", ADMIN, **cluster)
    assert_one_line(diagnose(config), *words)
    with Controller(f"--kubeconfig={config}") as controller:
        kube.wait_for(lambda: controller.total("api_requests_total", code="error") > 20, "some retries")
        assert (controller.status("/healthz"), controller.status("/readyz")) == (200, 503)
    [line] = [line for line in controller.log().splitlines() if "level=error" in line]
    assert all(word in line for word in words)


def test_missing_verbs(apart, reader):
    blind = kube.kubeconfig("blind", {"token": kube.account("blind", [kube.rule("list", "pods")])})
    with Controller(f"--kubeconfig={blind}", "--dry-run") as controller:
        controller.await_log("not allowed to watch pods.*grant that verb")
    result = diagnose(blind)
    assert result.returncode == 1 and "you may not read" in result.stderr and "events" in result.stderr
    mute = kube.kubeconfig("mute", {"token": reader})
    with Controller(f"--kubeconfig={mute}", "--namespace", apart, "--stuck-after=0s") as controller:
        controller.await_log("not allowed to patch pods/status.*grant that verb")


def test_kubeconfig_list_and_context(apart, reader):
    files = [kube.kubeconfig("first", {"token": "wrong"}), "/absent", kube.kubeconfig("second", {"token": reader})]
    env = os.environ | {"KUBECONFIG": ":".join(map(str, files))}
    assert_one_line(kube.plugin("-n", apart, env=env), "refused the credentials")
    assert kube.plugin("-n", apart, "--context=second", "--stuck-after=0s", env=env).returncode == 1


def test_impersonation_flags(apart):
    config = kube.kubeconfig("admin", ADMIN)
    assert_one_line(diagnose(config, "--as=nobody"), 'User "nobody" cannot list')
    assert diagnose(config, "--as=nobody", "--as-uid=1", "--as-group=system:masters").returncode == 1


@pytest.mark.parametrize("form", ["json", "yaml"])
def test_what_kubectl_saves_gives_the_clusters_answer(apart, form):
    def reasons(saved):
        result = kube.plugin("-f", "-", "-n", apart, "-o", "json", "--stuck-after=0s", input=saved)
        assert result.returncode == 1, result
        return [each["reason"] for each in json.loads(result.stdout)["diagnoses"]]
    get = ["-n", apart, "-o", form, "get"]
    for saved in (kube.kubectl("cluster-info", "dump", f"--namespaces={apart}", "-o", form),
                  kube.kubectl(*get, "events") + kube.kubectl(*get, "pod", "web"),
                  kube.run("kubectl", *get, "pods", "-w", "--output-watch-events", "--request-timeout=2s").stdout):
        assert reasons(saved) == ["NodeSelectorMismatch"]


def test_service_account_token_is_read_again(node, reader):
    secrets = pathlib.Path("/var/run/secrets/kubernetes.io/serviceaccount")  # the cluster's private /run
    secrets.mkdir(parents=True)
    authority = (kube.CLUSTER_DIR / "pki/ca.crt").read_text()
    for name, text in {"ca.crt": authority, "namespace": "a", "token": "old"}.items():
        (secrets / name).write_text(text)
    env = {"KUBERNETES_SERVICE_HOST": "10.96.0.1", "KUBERNETES_SERVICE_PORT": "443"}
    with Controller("--dry-run", env=env) as controller:
        controller.await_log("refused the credentials")
        (secrets / "token").write_text(reader)
        controller.await_ready()


@pytest.mark.parametrize("kind", ["token", "certificate"])
def test_exec_plugin(apart, reader, tmp_path, kind):
    pki = kube.CLUSTER_DIR / "pki"
    status = {"token": reader} if kind == "token" else {
        "clientCertificateData": (pki / "admin.crt").read_text(), "clientKeyData": (pki / "admin.key").read_text()}
    version = "client.authentication.k8s.io/v1"
    credential = {"apiVersion": version, "kind": "ExecCredential", "status": status}
    (tmp_path / "credential").write_text(json.dumps(credential))
    plugin = {"apiVersion": version, "command": "sh", "env": [{"name": "DIR", "value": str(tmp_path)}],
              "args": ["-c", 'echo "$KUBERNETES_EXEC_INFO" >>$DIR/runs; cat $DIR/credential']}
    assert diagnose(kube.kubeconfig("exec", {"exec": plugin})).returncode == 1
    assert json.loads((tmp_path / "runs").read_text())["apiVersion"] == version  # and so it ran once


def test_exec_plugin_that_is_not_installed():
    plugin = {"apiVersion": "v1", "command": "absent-login", "installHint": "Install absent-login."}
    assert_one_line(diagnose(kube.kubeconfig("exec", {"exec": plugin})), "Install absent-login.")


class Tunnel(socketserver.BaseRequestHandler):
    """An HTTP or SOCKS5 proxy that leads to the API server whatever is asked for."""

    def handle(self):
        hello = self.request.recv(4096)
        if hello[0] == 5:
            self.request.sendall(b"\x05\x00")
            hello = self.request.recv(4096)
        self.server.asked.append(hello)
        self.request.sendall(b"\x05\x00\x00\x01" + bytes(6) if hello[0] == 5 else b"HTTP/1.1 200 OK\r\n\r\n")
        with socket.create_connection(("127.0.0.1", 6443)) as server, contextlib.suppress(OSError):
            while data := (source := select.select([server, self.request], [], [])[0][0]).recv(65536):
                (self.request if source is server else server).sendall(data)


@pytest.mark.parametrize("how", ["proxy-url", "HTTPS_PROXY", "socks5"])
def test_proxy(apart, how):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Tunnel) as proxy:
        proxy.asked = []
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        url = f"{'socks5://' if how == 'socks5' else 'http://me:p%40ss@'}127.0.0.1:{proxy.server_address[1]}"
        setting = {} if how == "HTTPS_PROXY" else {"proxy-url": url}
        config = kube.kubeconfig("proxied", ADMIN, server="https://kubernetes.default.svc", **setting)
        env = {"HTTPS_PROXY": url, "NO_PROXY": "10.0.0.0/8, .example.com"} if how == "HTTPS_PROXY" else {}
        assert diagnose(config, env=env).returncode == 1
        if how == "HTTPS_PROXY":
            assert_one_line(diagnose(config, env=env | {"NO_PROXY": ".svc"}), "cannot resolve")
        proxy.shutdown()
    [asked] = proxy.asked  # one connection, kept alive
    assert b"kubernetes.default.svc" in asked and (how == "socks5" or b"Basic bWU6cEBzcw==" in asked)
