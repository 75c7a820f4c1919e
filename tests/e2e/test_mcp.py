"""The official client against `--mcp`, and a password in a log against both outputs that leave the terminal."""
import json
import pathlib

import pytest

import kube
from deploys import NS, deploy, kubectl, make_namespace, restarts_of

PASSWORD = "s3cret-Tr0ub4dor"
# The client checks each structured result against its tool's outputSchema.
SESSION = """
import {Client} from "@modelcontextprotocol/client";
import {StdioClientTransport} from "@modelcontextprotocol/client/stdio";
const {command, options, calls} = JSON.parse(process.argv[1]);
const client = new Client({name: "test", version: "1"}, options);
await client.connect(new StdioClientTransport({command, args: ["--mcp"], env: process.env}));
const {tools} = await client.listTools();
const results = {};
for (const {name} of tools) results[name] = await client.callTool({name, arguments: calls[name]});
console.log(JSON.stringify({version: client.getNegotiatedProtocolVersion(), tools, results}));
await client.close();
"""


@pytest.fixture(scope="module")
def leaky(node):
    make_namespace()
    deploy("leaky", env=[{"name": "SECRET", "value": PASSWORD}],
           run="echo starting with password=$SECRET; echo FATAL: no luck with postgres://app:$SECRET@db/shop; exit 1")
    # A log is gone for a moment at each restart, and after the third the next is 40 seconds away.
    kube.wait_for(lambda: restarts_of("leaky") >= 3, "a crash loop", 180)
    kube.wait_for(lambda: PASSWORD in kube.plugin(
        "-n", NS, "deploy/leaky", "--stuck-after=0s").stdout, "the plain plugin to show the log")
    yield "deploy/leaky"
    kubectl("delete", "deploy/leaky")


@pytest.mark.parametrize("output", ["text", "json"])
def test_wait_scrubs_the_log(leaky, output):
    result = kube.plugin("-n", NS, leaky, "--wait", "--timeout=1s", "-o", output)
    assert result.returncode == 1 and "no luck with" in result.stdout
    assert PASSWORD not in result.stdout + result.stderr


@pytest.mark.parametrize("version, options", [("2025-11-25", {}),
                                              ("2026-07-28", {"versionNegotiation": {"mode": "auto"}})])
def test_official_client_lists_and_calls_every_tool(leaky, version, options):
    [pod] = kubectl("get", "pods", "-l", "app=leaky", "-o", "name").split()
    calls = {"diagnose": {"namespace": NS, "targets": [pod]}, "explain": {"name": "OOMKilled"},
             "wait": {"namespace": NS, "targets": [leaky], "timeoutSeconds": 1}}
    plan = {"command": str(kube.BIN / "kubectl-diagnose"), "options": options, "calls": calls}
    output = kube.succeed("node", "--input-type=module", "-e", SESSION, json.dumps(plan),
                          cwd=pathlib.Path(__file__).with_name("mcp"))
    session = json.loads(output)
    results = {name: each["structuredContent"] for name, each in session["results"].items()}
    assert session["version"] == version and results.keys() == calls.keys()
    assert all(tool["annotations"]["readOnlyHint"] for tool in session["tools"])
    assert "memory" in results["explain"]["explanation"] and results["wait"]["result"] == "TimedOut"
    for name in "diagnose", "wait":
        [diagnosis] = results[name].pop("untrusted")["diagnoses"]
        assert any("no luck with" in line for line in diagnosis["evidence"])
        assert "leaky" not in json.dumps(results[name])
    assert PASSWORD not in output
