"""What works with kubectl works with the plugin."""
import base64
import gzip
import json
import threading
import time

import pytest

from servers import diagnose, listing, make_certificates, serving, write_kubeconfig

EXEC = "client.authentication.k8s.io"


@pytest.fixture(scope="module")
def pki(tmp_path_factory):
    return make_certificates(tmp_path_factory.mktemp("pki"))


def trusting(server, pki, name="root"):
    return {"server": server.url, "certificate-authority": pki / f"{name}.crt"}


def assert_diagnosed(result):
    assert (result.returncode, result.stderr) == (1, "") and "Log: panic: no" in result.stdout, result


def assert_refused(result, words):
    assert result.returncode == 2 and words in result.stderr, result


@pytest.mark.parametrize("name", ["root", "intermediate", "server"])
def test_any_certificate_of_the_chain_may_be_the_authority(tmp_path, pki, name):
    with serving(pki=pki) as server:
        assert_diagnosed(diagnose(write_kubeconfig(tmp_path, trusting(server, pki, name))))


def test_another_authority_is_refused_unless_a_flag_overrides_it(tmp_path, pki):
    with serving(pki=pki) as server:
        config = write_kubeconfig(tmp_path, trusting(server, pki, "stranger"))
        assert_refused(diagnose(config), "is not trusted")
        assert_diagnosed(diagnose(config, "--insecure-skip-tls-verify"))
        assert_diagnosed(diagnose(config, f"--certificate-authority={pki}/root.crt"))


@pytest.mark.parametrize("status", [429, 500, 503])
@pytest.mark.parametrize("refusals", [10, 11])
def test_retry_after_is_followed_ten_times(tmp_path, status, refusals):
    def answer(request):
        return (status, {"Retry-After": 0}, b"") if len(request.server.requests) <= refusals else listing(request)
    with serving(answer) as server:
        result = diagnose(write_kubeconfig(tmp_path, {"server": server.url}))
    assert (result.returncode, f"answered {status}" in result.stderr) == ((1, False) if refusals == 10 else (2, True))


def identity(request):
    return [request.headers["Authorization"], request.headers["Impersonate-User"], bool(request.certificate)]


@pytest.mark.parametrize("where", ["same", "other", "other-in-the-clear"])
def test_a_redirect_takes_credentials_to_the_same_server_alone(tmp_path, pki, where):
    def answer(request):
        if request.path.startswith("/moved/"):
            return listing(request)
        return 307, {"Location": ("" if where == "same" else other.url) + "/moved" + request.path}, b""
    user = {"token": "t", "as": "me", "client-certificate": pki / "client.crt", "client-key": pki / "client.key"}
    with serving(answer, pki) as server, serving(pki=pki if where == "other" else None) as other:
        assert_diagnosed(diagnose(write_kubeconfig(tmp_path, trusting(server, pki), user)))
    assert all(identity(each) == ["Bearer t", "me", True] for each in server.requests)
    assert all(identity(each) == [None, None, False] for each in other.requests)
    assert bool(other.requests) == (where != "same")


def test_redirects_in_a_circle_end(tmp_path):
    with serving(lambda request: (307, {"Location": request.path}, b"")) as server:
        assert_refused(diagnose(write_kubeconfig(tmp_path, {"server": server.url})), "redirects in a circle")


@pytest.mark.parametrize("disabled", [None, "in the kubeconfig", "by the flag"])
def test_gzip_is_accepted_unless_it_is_disabled(tmp_path, disabled):
    def answer(request):
        status, _, body = listing(request)
        wanted = request.headers["Accept-Encoding"] == "gzip"
        assert wanted == (not disabled)
        padded = body if request.resource == "log" else b" " * 1_000_000 + body
        return (status, {"Content-Encoding": "gzip"}, gzip.compress(padded)) if wanted else (status, {}, body)
    with serving(answer) as server:
        cluster = {"server": server.url, "disable-compression": disabled == "in the kubeconfig"}
        flags = ["--disable-compression"] if disabled == "by the flag" else []
        assert_diagnosed(diagnose(write_kubeconfig(tmp_path, cluster), *flags))


def test_damaged_gzip_is_an_error(tmp_path):
    with serving(lambda request: (200, {"Content-Encoding": "gzip"}, b"{}")) as server:
        assert_refused(diagnose(write_kubeconfig(tmp_path, {"server": server.url})), "gzip data is damaged")


@pytest.mark.parametrize("flags, expected", [
    ([], ["ann", "1", ["a"]]), (["--as=bo", "--as-uid=2", "--as-group=b", "--as-group=c"], ["bo", "2", ["b", "c"]])])
def test_impersonation(tmp_path, flags, expected):
    user = {"as": "ann", "as-uid": "1", "as-groups": ["a"], "as-user-extra": {"example.com/why": ["x", "y"]}}
    with serving() as server:
        assert_diagnosed(diagnose(write_kubeconfig(tmp_path, {"server": server.url}, user), *flags))
    headers = server.requests[0].headers
    assert [headers["Impersonate-User"], headers["Impersonate-Uid"], headers.get_all("Impersonate-Group")] == expected
    assert headers.get_all("Impersonate-Extra-example.com%2Fwhy") == ["x", "y"]


def test_extra_fields_by_flag_replace_the_kubeconfigs(tmp_path):
    with serving() as server:
        config = write_kubeconfig(tmp_path, {"server": server.url}, {"as": "ann", "as-user-extra": {"why": ["x"]}})
        assert_diagnosed(diagnose(config, "--as-user-extra=why=a=b", "--as-user-extra", "why=c"))
        assert_refused(diagnose(config, "--as-user-extra=why"), "is not KEY=VALUE")
    assert server.requests[0].headers.get_all("Impersonate-Extra-why") == ["a=b", "c"]


def test_a_group_needs_a_user(tmp_path):
    assert_refused(diagnose(write_kubeconfig(tmp_path, {"server": "http://127.0.0.1:9"}), "--as-group=a"), "give --as")


def test_flags_choose_the_cluster_and_the_user(tmp_path, pki):
    with serving(pki=pki) as server:
        wrong = trusting(server, pki) | {"server": "https://127.0.0.1:9"}
        config = write_kubeconfig(tmp_path, wrong, {"token": "own"}, other=trusting(server, pki) | {"token": "other's"})
        for path, flags, token in [
                (config, ["--cluster=other"], "own"), (config, ["--server", server.url, "--user=other"], "other's"),
                (config, ["--cluster=other", "--token=given"], "given"),
                (tmp_path / "absent", ["-s", server.url, "--insecure-skip-tls-verify", "--token=t", "-nshop"], "t")]:
            assert_diagnosed(diagnose(path, *flags))
            assert server.requests[-1].headers["Authorization"] == f"Bearer {token}"
        assert_refused(diagnose(config, "--cluster=absent"), 'no cluster "absent"')


@pytest.mark.parametrize("flags, namespace", [(["-n=a"], "a"), (["-n", "a", "-nb"], "b"), (["--namespace="], "shop"),
                                              (["--context=", "-n", "a"], "a")])
def test_flags_are_split_as_kubectl_splits_them(tmp_path, flags, namespace):
    with serving() as server:
        result = diagnose(write_kubeconfig(tmp_path, {"server": server.url}), *flags, "-o=json")
    assert server.requests[0].path.startswith(f"/api/v1/namespaces/{namespace}/pods"), result


@pytest.mark.parametrize("user", ["{token: t, tokenFile: /absent}", "{token: t, username: a}"])
def test_a_kubeconfig_as_people_edit_it(tmp_path, pki, user):
    """One was appended to another, and the last counts."""
    def config(url):
        return (f"clusters: [{{name: c, cluster: {{server: '{url}', insecure-skip-tls-verify: True}}}}]\n"
                f"users: [{{name: c, user: {user}}}]\ncurrent-context: c\n"
                "contexts: [{name: c, context: {cluster: c, user: c, namespace: shop}}]\n")
    with serving(pki=pki) as server:
        (tmp_path / "config").write_text(config("https://127.0.0.1:9") + config(server.url))
        assert_diagnosed(diagnose(tmp_path / "config"))
    assert server.requests[0].headers["Authorization"] == "Bearer t"


@pytest.mark.parametrize("user", [{}, {"tokenFile": "/absent"}, {"auth-provider": {"name": "gcp"}},
                                  {"exec": {"apiVersion": f"{EXEC}/v1", "command": "false"}}])
def test_a_local_proxy_is_plain_http_and_needs_no_login(tmp_path, user):
    config = write_kubeconfig(tmp_path, {"server": "https://127.0.0.1:9", "certificate-authority": "/absent"}, user)
    with serving() as server:
        assert_diagnosed(diagnose(config, "-s", server.url.removeprefix("http://")))


def test_a_kubeconfigs_server_with_no_scheme_is_https_if_it_sets_that_up(tmp_path, pki):
    with serving() as plain, serving(pki=pki) as secure:
        for cluster in {"server": plain.url}, trusting(secure, pki):
            bare = cluster["server"].partition("://")[2]
            assert_diagnosed(diagnose(write_kubeconfig(tmp_path, cluster | {"server": bare})))


def test_a_query_in_the_address_and_a_key_without_a_certificate_are_ignored(tmp_path, pki):
    with serving(pki=pki) as server:
        cluster = trusting(server, pki) | {"server": server.url + "/k8s?x=1"}
        assert_diagnosed(diagnose(write_kubeconfig(tmp_path, cluster, {"client-key": "/absent"})))
    assert server.requests[0].path.startswith("/k8s/api/v1/")


@pytest.mark.parametrize("drops, code", [(2, 1), (4, 2)])
def test_a_server_that_hangs_up_at_first_is_asked_again(tmp_path, drops, code):
    with serving(lambda request: listing(request) if len(request.server.requests) > drops else None) as server:
        assert diagnose(write_kubeconfig(tmp_path, {"server": server.url})).returncode == code


@pytest.mark.parametrize("status", [401, 403])
def test_a_refusal_by_the_host_redirected_to_names_it(tmp_path, status):
    with serving(lambda request: (status, {}, b"")) as other, \
            serving(lambda request: (307, {"Location": other.url + request.path}, b"")) as server:
        assert_refused(diagnose(write_kubeconfig(tmp_path, {"server": server.url})), "which gets no credentials")


def test_a_redirect_may_be_relative(tmp_path):
    def answer(request):
        moved = "?" not in request.path or "moved" in request.path
        return listing(request) if moved else (307, {"Location": f"{request.resource}?moved"}, b"")
    with serving(answer) as server:
        assert_diagnosed(diagnose(write_kubeconfig(tmp_path, {"server": server.url})))


def test_request_timeout(tmp_path):
    def slow(request):
        time.sleep(2 if request.resource == "pods" else 0)
        return listing(request)
    with serving(slow) as server:
        config = write_kubeconfig(tmp_path, {"server": server.url})
        assert_refused(diagnose(config, "--request-timeout=200ms"), "timed out")
        for enough in "0", "0.5m", "1m0.2s":
            assert_diagnosed(diagnose(config, f"--request-timeout={enough}"))
        assert_refused(diagnose(config, "--request-timeout=soon"), "such as 500ms")


def test_a_request_timeout_does_not_outlast_a_wait(tmp_path):
    done = threading.Event()
    with serving(lambda request: done.wait() and None) as server:
        config = write_kubeconfig(tmp_path, {"server": server.url})
        try:
            assert_refused(diagnose(config, "--wait", "--timeout=1s", "--request-timeout=5m"), "timed out")
        finally:
            done.set()


def test_a_credential_plugin_runs_once_and_is_told_of_the_cluster(tmp_path, pki):
    credential = json.dumps({"apiVersion": f"{EXEC}/v1", "kind": "ExecCredential", "status": {"token": "t"}})
    login = {"apiVersion": f"{EXEC}/v1", "command": "sh", "provideClusterInfo": True,
             "args": ["-c", 'echo "$KUBERNETES_EXEC_INFO" >>"$0"; echo "$1"', tmp_path / "runs", credential]}
    with serving(pki=pki) as server:
        told = {"server": server.url + "/", "tls-server-name": "127.0.0.1", "disable-compression": True}
        cluster = trusting(server, pki) | told | {"extensions": [{"name": f"{EXEC}/exec", "extension": {"a": [1]}}]}
        assert_diagnosed(diagnose(write_kubeconfig(tmp_path, cluster, {"exec": login})))
    assert json.loads((tmp_path / "runs").read_text())["spec"]["cluster"] == told | {
        "config": {"a": [1]}, "certificate-authority-data": base64.b64encode((pki / "root.crt").read_bytes()).decode()}
    (tmp_path / "runs").unlink()
    told = {"server": "https://127.0.0.1:9", "insecure-skip-tls-verify": True, "proxy-url": "http://127.0.0.1:9"}
    assert_refused(diagnose(write_kubeconfig(tmp_path, told, {"exec": login})), "cannot connect to the proxy")
    assert json.loads((tmp_path / "runs").read_text())["spec"]["cluster"] == told | {"config": None}
