"""Writes what follows from the chart: its values schema, its README and deploy/. With --check, only compares."""
import json
import pathlib
import re
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

import yaml

ROOT = pathlib.Path(__file__).resolve().parent.parent
CHART = ROOT / "charts/pod-diagnosis"
TYPES = {bool: "boolean", int: "integer", str: "string", list: "array", dict: "object"}
DURATION = {"pattern": r"^(\d+h)?(\d+m)?(\d+s)?$", "minLength": 2}
NAMES = {"items": {"type": "string", "pattern": "^[a-z0-9]([a-z0-9-]*[a-z0-9])?$"}}
GLOBS = {"items": {"type": "string", "pattern": "^[a-z0-9*?]([a-z0-9*?-]*[a-z0-9*?])?$"}}
TEXTS = {"type": "object", "additionalProperties": {"type": "string"}}
ALERT = {"type": "object", "additionalProperties": False, "properties": {
    "enabled": {"type": "boolean"}, "for": {"type": "string", "pattern": r"^(\d+(ms|[smhdwy]))+$"},
    "severity": {"type": "string"}, "labels": TEXTS, "annotations": TEXTS}}
ALERTS = dict.fromkeys(yaml.safe_load((CHART / "alerts.yaml").read_text()), {"$ref": "#/definitions/alert"})
NARROWER: dict[str, dict[str, Any]] = {
    "image.pullPolicy": {"enum": ["Always", "IfNotPresent", "Never"]},
    "logLevel": {"enum": ["debug", "info", "warning", "error"]}, "stuckAfter": DURATION, "slowAfter": DURATION,
    "namespaces": NAMES, "excludeNamespaces": GLOBS, "replicaCount": {"minimum": 0}, "maxSeries": {"minimum": 1},
    "logFormat": {"enum": ["logfmt", "json"]}, "commonLabels": TEXTS, "service.annotations": TEXTS,
    "serviceAccount.annotations": TEXTS,
    "metricLabels": {"items": {"type": "string", "pattern": r"^[a-zA-Z][\w.-]*(/[\w.-]+)?$"}},
    "prometheusRule.externalLabels": {"items": {"type": "string", "pattern": r"^[a-zA-Z_]\w*$"}},
    "prometheusRule.alerts": {"additionalProperties": False, "properties": ALERTS},
    "podDisruptionBudget.maxUnavailable": {"type": ["integer", "string"]}}


def settings() -> Iterator[tuple[str, Any, str]]:
    """Each key that has a comment above it, with its default. A key without one is a group of settings."""
    text = (CHART / "values.yaml").read_text()
    values, group = yaml.safe_load(text), ""
    for comment, indent, key in re.findall(r"^(?: *# (.*)\n)?( *)(\w+):", text, re.MULTILINE):
        if not indent:
            group = "" if comment else key
        if comment:
            yield (f"{group}.{key}", values[group][key], comment) if group else (key, values[key], comment)


def closed(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "additionalProperties": False, "properties": properties}


def schema() -> str:
    root: dict[str, Any] = {"global": {"type": "object"}, "enabled": {"type": "boolean"}}
    for path, default, comment in settings():
        group, _, key = path.rpartition(".")
        properties = root.setdefault(group, closed({}))["properties"] if group else root
        properties[key] = {"description": comment, "type": TYPES[type(default)]} | NARROWER.get(path, {})
    header = {"$schema": "http://json-schema.org/draft-07/schema#", "definitions": {"alert": ALERT}}
    return json.dumps(header | closed(root), indent=1) + "\n"


def readme() -> str:
    rows = "".join(f"| `{path}` | `{json.dumps(default)}` | {comment} |\n" for path, default, comment in settings())
    return ("<!-- Generated from values.yaml by `make docs`. -->\n# Chart values\n\n"
            "[docs/install.md](../../docs/install.md) has the steps.\n\n| Value | Default | |\n|---|---|---|\n" + rows)


def manifests() -> str:
    rendered = subprocess.check_output(
        ["helm", "template", "pod-diagnosis", str(CHART), "--namespace=pod-diagnosis", "--skip-tests",
         "--kube-version=1.34.0", "--set=image.repository=registry.invalid/pod-diagnosis"], text=True)
    documents = yaml.safe_load_all(re.sub(r".*app.kubernetes.io/managed-by: .*\n", "", rendered))
    text: str = yaml.safe_dump_all([each for each in documents if each], sort_keys=False, width=120)
    return "# Generated from the chart by `make docs`.\n" + text


def main() -> None:
    outputs = {CHART / "values.schema.json": schema, CHART / "README.md": readme,
               ROOT / "deploy/pod-diagnosis.yaml": manifests}
    for path, generate in outputs.items():
        if "--check" not in sys.argv:
            path.write_text(generate())
        elif path.read_text() != generate():
            sys.exit(f"{path.relative_to(ROOT)} is out of date; run: make docs")


if __name__ == "__main__":
    main()
