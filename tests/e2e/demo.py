"""Breaks a handful of Pods, runs the controller, and shows what it wrote on them."""
import sys
import textwrap
import time

import kube
import scenarios
from controller import Controller

WITH_NODE = ["no-tag", "no-secret", "crash", "out-of-memory", "slow-start", "healthy"]
WITHOUT_NODE = ["fragmented", "tainted"]

chosen = {name: scenarios.SCENARIOS[name] for name in WITHOUT_NODE + WITH_NODE * kube.HAS_NODE}
expected = {name: brief["reason"] for name, brief in chosen.items() if "reason" in brief}
print(f"The cluster is up. Starting the controller and {len(chosen)} Deployments, {len(expected)} of them broken.")
with Controller() as controller:
    scenarios.plant(chosen)
    print("A Pod counts as stuck after 30s.")
    began, found = time.monotonic(), {}
    while not found.keys() >= expected.keys() and time.monotonic() < began + 240:
        time.sleep(1)
        for name, pod in scenarios.subjects(kube.items("pods")).items():
            if name not in found and (diagnosis := kube.diagnosis_of(pod)):
                found[name] = diagnosis
                print(f"{time.monotonic() - began:4.0f}s  {name}: {diagnosis['reason']}", flush=True)

    print("\nWhat Kubernetes says:\n")
    print(textwrap.indent(kube.kubectl("get", "pods", "-A", "-l", "app=web"), "  "))
    print("What the controller wrote in each Pod's diagnosis.k8s/ annotations:")
    for name, diagnosis in sorted(found.items()):
        print(f"\n  {name}: {diagnosis['reason']}")
        print(textwrap.indent(f"{diagnosis['message']}\nNext: {diagnosis['next-step']}", "    "))
if {name: diagnosis["reason"] for name, diagnosis in found.items()} != expected:
    sys.exit(f"\nThat is not what was planted: {expected}")
