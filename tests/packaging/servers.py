"""Stand-ins for the API server on loopback, which record what they are asked, and certificates for them."""
import contextlib
import http.server
import json
import pathlib
import ssl
import subprocess
import threading

PLUGIN = pathlib.Path(__file__).resolve().parents[2] / "build/bin/kubectl-diagnose"
LONG_AGO = "2020-01-01T00:00:00Z"
CRASHED = {
    "metadata": {"namespace": "shop", "name": "web", "creationTimestamp": LONG_AGO},
    "spec": {"nodeName": "a", "restartPolicy": "Never", "containers": [{"name": "web", "image": "web"}]},
    "status": {"phase": "Failed", "containerStatuses": [
        {"name": "web", "state": {"terminated": {"exitCode": 1, "startedAt": LONG_AGO, "finishedAt": LONG_AGO}}}]}}


def listing(request):
    """The usual answer: status, headers and body."""
    items = {"pods": [CRASHED], "namespaces": [{"metadata": {"name": "shop"}}],
             "deployments": [{"metadata": {"namespace": "shop", "name": "cart"}}]}.get(request.resource, [])
    body = json.dumps({"metadata": {"resourceVersion": "1"}, "items": items})
    return 200 if "?" in request.path else 404, {}, ("panic: no" if request.resource == "log" else body).encode()


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.resource = self.path.partition("?")[0].rpartition("/")[2]
        self.certificate = isinstance(self.connection, ssl.SSLSocket) and self.connection.getpeercert()
        self.server.requests.append(self)
        answer = self.server.answer(self)
        if answer is None:  # it hangs up
            return
        status, headers, body = answer
        with contextlib.suppress(OSError):
            self.send_response(status)
            for name, value in (headers | {"Content-Length": len(body)}).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@contextlib.contextmanager
def serving(answer=listing, pki=None):
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.answer, server.requests = answer, []
        server.url = f"{'https' if pki else 'http'}://127.0.0.1:{server.server_port}"
        if pki:
            tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=pki / "root.crt")
            tls.load_cert_chain(pki / "chain.crt", pki / "server.key")
            tls.verify_mode = ssl.CERT_OPTIONAL
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def make_certificates(folder):
    """root signs client and intermediate, which signs server. stranger signs itself."""
    for name, signer in [("root", None), ("stranger", None), ("client", "root"), ("intermediate", "root"),
                         ("server", "intermediate")]:
        signed = ["-CA", f"{signer}.crt", "-CAkey", f"{signer}.key"] if signer else []
        leaf = ["-addext", "basicConstraints=CA:FALSE", "-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                        "-subj", f"/CN={name}", "-keyout", f"{name}.key", "-out", f"{name}.crt", *signed,
                        *(leaf if name in ("client", "server") else [])], cwd=folder, check=True, capture_output=True)
    (folder / "chain.crt").write_text((folder / "server.crt").read_text() + (folder / "intermediate.crt").read_text())
    return folder


def write_kubeconfig(folder, cluster, user=None, **more):
    """`more` are further clusters and users, by name."""
    (folder / "config").write_text(json.dumps({
        "current-context": "c",
        "contexts": [{"name": "c", "context": {"cluster": "c", "user": "c", "namespace": "shop"}}],
        "clusters": [{"name": name, "cluster": each} for name, each in ({"c": cluster} | more).items()],
        "users": [{"name": name, "user": each} for name, each in ({"c": user or {}} | more).items()]}, default=str))
    return folder / "config"


def diagnose(config, *flags):
    return subprocess.run([PLUGIN, *flags], env={"PATH": "/usr/bin:/bin", "KUBECONFIG": config}, capture_output=True,
                          text=True, timeout=60)
