"""Breaks a handful of Pods, runs the controller, and shows what it wrote on them."""
import sys
import textwrap
import time

import kube
import scenarios
from controller import Controller

WITH_NODE = ["typo", "domino", "no-tag", "no-secret", "out-of-memory", "slow-start", "healthy"]
WITHOUT_NODE = ["fragmented", "tainted", "no-claim", "no-class"]


def title(diagnosis):
    return diagnosis["reason"] + (f" ({diagnosis['because']})" if "because" in diagnosis else "")


def as_planted(name, diagnosis):
    if name in scenarios.JOINS:
        return scenarios.is_explained(name, diagnosis)
    return diagnosis.get("reason") == chosen[name].get("reason")


chosen = {name: scenarios.CASES[name] for name in WITHOUT_NODE + WITH_NODE * kube.HAS_NODE}
print(f"The cluster is up. Starting the controller with --classify-logs, and {len(chosen)} apps.")
with Controller("--classify-logs") as controller:
    scenarios.plant(chosen)
    print("A Pod counts as stuck after 30s.")
    began, found, wrong = time.monotonic(), {}, list(chosen)
    while wrong and time.monotonic() < began + 240:
        time.sleep(1)
        for name, pod in scenarios.subjects(kube.items("pods")).items():
            if diagnosis := kube.diagnosis_of(pod):
                if name not in found or title(found[name]) != title(diagnosis):
                    print(f"{time.monotonic() - began:4.0f}s  {name}: {title(diagnosis)}", flush=True)
                found[name] = diagnosis
        wrong = [name for name in chosen if not as_planted(name, found.get(name, {}))]

    print("\nWhat Kubernetes says:\n")
    print(textwrap.indent(kube.kubectl("get", "pods", "-A", "-l", "app,app!=holder"), "  "))
    print("What the controller wrote in the diagnosis.k8s/ annotations of each Pod called web:")
    for name, diagnosis in sorted(found.items()):
        print(f"\n  {name}: {title(diagnosis)}")
        print(textwrap.indent(f"{diagnosis['message']}\nNext: {diagnosis['next-step']}", "    "))
if not kube.HAS_NODE:
    print("\nNo container can run here, so this one was saved earlier: kubectl diagnose -f docs/example.yaml\n")
    print(textwrap.indent(kube.plugin("-f", kube.ROOT / "docs/example.yaml").stdout, "  "))
if wrong:
    sys.exit(f"\nThat is not what was planted in: {', '.join(wrong)}")
