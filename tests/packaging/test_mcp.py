"""What `--mcp` does with requests that no good client sends, and with more to tell than fits."""
import json
import pathlib
import subprocess

import pytest
import yaml

ROOT = pathlib.Path(__file__).resolve().parents[2]
EXAMPLE = ROOT / "docs/example.yaml"
VERSION = "io.modelcontextprotocol/protocolVersion"


def request(method, params=None, **more):
    return json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params or {}} | more).encode()


def call(tool, **arguments):
    return request("tools/call", {"name": tool, "arguments": arguments})


def answers_to(line, dump=EXAMPLE):
    """All but the answer to a ping that follows it, which must come."""
    result = subprocess.run([ROOT / "build/bin/kubectl-diagnose", "--mcp", "-f", dump], capture_output=True,
                            input=line + b"\r\n" + request("ping", id="last"), check=True)
    *answers, last = map(json.loads, result.stdout.splitlines())
    assert last == {"jsonrpc": "2.0", "id": "last", "result": {}}
    return answers


@pytest.mark.parametrize("line, code", [
    (b"{", -32700), (b'"\xff"', -32700), (b'"' + b"x" * 2**21 + b'"', -32700), (b"[" * 10**5 + b"]" * 10**5, -32600),
    (b"7", -32600), (request(7), -32600), (request("ping", id=None), -32600), (request("ping", jsonrpc="1"), -32600),
    (request("resources/list"), -32601), (request("ping", [1]), -32602), (call("apply"), -32602),
    (request("tools/call", {"name": "wait", "arguments": []}), -32602),
    (request("tools/list", {"_meta": {VERSION: "2026-07-28"}}), -32602),
    (request("tools/list", {"_meta": {VERSION: "2099-01-01"}}), -32022)], ids=lambda value: str(value)[:70])
def test_bad_request_gets_a_protocol_error(line, code):
    [answer] = answers_to(line)
    assert answer["error"]["code"] == code


def test_notification_gets_no_answer():
    assert answers_to(b'{"jsonrpc": "2.0", "method": "notifications/unheard-of"}') == []


@pytest.mark.parametrize("line, says", [
    (call("diagnose", targets="web"), "targets must fit"), (call("diagnose", file="a"), "no argument"),
    (call("diagnose", targets=["deploy/none"]), "there is no deployment"), (call("wait", timeoutSeconds=0), "minimum"),
    (call("wait"), "nothing to wait for"), (call("explain", name="OOMKiled"), "did you mean OOMKilled")])
def test_bad_argument_gets_an_error_that_a_model_can_act_on(line, says):
    [answer] = answers_to(line)
    assert answer["result"]["isError"] and says in answer["result"]["content"][0]["text"]


def test_result_is_bounded_and_says_so(tmp_path):
    [pod] = [each for document in yaml.safe_load_all(EXAMPLE.read_text()) for each in document.get("items", [document])
             if each["kind"] == "Pod"]
    pods = [pod | {"metadata": pod["metadata"] | {"namespace": f"team-{number}"}} for number in range(500)]
    (tmp_path / "dump.json").write_text(json.dumps({"kind": "List", "items": pods}, default=str))
    [answer] = answers_to(call("diagnose"), tmp_path / "dump.json")
    result = answer["result"]["structuredContent"]
    assert (result["result"], len(result["untrusted"]["diagnoses"]), result["omitted"]) == ("Stuck", 20, 480)
