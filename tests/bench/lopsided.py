"""Measures both programs on each of shapes.py at two sizes, and one tenant beside another's queue."""
import json
import os
import subprocess
import time

import kube
import replay
from controller import Controller
from measures import FLAGS, await_sync, medians, medians_in_turn, usage
from shapes import SHAPES, World, indexed_job

STIR_SECONDS = 6  # longer than any change waits to be looked at in a small cluster


def built(build, scale):
    world = World(scale)
    build(world)
    return world


def plugin(world):
    """Its CPU seconds and peak MiB. GNU time stands between, since a child inherits this process's peak."""
    dump, peak = kube.CLUSTER_DIR / "shape.json", kube.CLUSTER_DIR / "peak"
    dump.write_text(world.text())
    process = subprocess.Popen(["time", "--quiet", "-f", "%M", "-o", peak, kube.BIN / "kubectl-diagnose", "-A", "-f",
                                dump, "--now=2026-01-01T01:00:00Z"], stdout=subprocess.PIPE, text=True)
    last_line = process.stdout.read().splitlines()[-1]
    used = os.wait4(process.pid, 0)[2]
    assert last_line.startswith(f"{world.stuck or 'None'} of "), last_line
    return used.ru_utime + used.ru_stime, int(peak.read_text()) / 1024


def stir(server, world, number):
    """A claim comes in another namespace, a node changes, and so does a Pod."""
    scratch = World(1)
    scratch.claim(f"scratch-{number}", "none", "other")
    changed = {"persistentvolumeclaims": scratch.objects["persistentvolumeclaims"], "pods": world.objects["pods"][-1:],
               "nodes": world.objects["nodes"][:1]}
    for plural, objects in changed.items():
        for each in objects:
            labels = each["metadata"]["labels"] | {"stirred": str(number)}
            server.changes[plural].put(json.dumps(each | {"metadata": each["metadata"] | {"labels": labels}}))


def controller(world):
    """Its CPU seconds, peak MiB and longest turn in ms, through every first write, some changes and a relist."""
    with replay.Fixed(world.objects) as server, \
            Controller(f"--kubeconfig={server.config}", *FLAGS, "--write-rate=10000") as running:
        kube.wait_for(lambda: len(server.patched) >= world.stuck and "msg=synced" in running.log(), "the writes", 600)
        server.force_relist()
        for number in range(STIR_SECONDS // 2):
            stir(server, world, number)
            time.sleep(2)
        assert running.total("stuck_pods") + running.total("overflow_pods") == world.stuck
        return *usage(running.process), 1000 * running.total("longest_turn_seconds")


def beside_a_queue(crashing=300):
    """Seconds until another namespace's Pods are all annotated, at the default write limit."""
    world, late = built(indexed_job, 1), World(1)
    late.app("web", crashing, "crashing", ns="other")
    with replay.Fixed(world.objects) as server, Controller(f"--kubeconfig={server.config}", *FLAGS) as running:
        await_sync(running)
        time.sleep(5)
        began = time.monotonic()
        for pod in late.objects["pods"]:
            server.changes["pods"].put(json.dumps(pod))
        for tick in range(1200):
            if sum("/other/" in path for path in list(server.patched)) == crashing:
                break
            if tick % 20 == 0:
                stir(server, world, tick)
            time.sleep(0.1)
        return [time.monotonic() - began]


def against_shapes(runs, chosen=""):
    print("Lopsided: CPU and memory at full size, and how many times those at a tenth of it", flush=True)
    for title, build in SHAPES.items():
        if chosen not in title:
            continue
        print(f"  {title}")
        worlds = [built(build, scale) for scale in (0.1, 1)]
        for program in plugin, controller:
            small, large = medians_in_turn([lambda p=program, w=world: p(w) for world in worlds], runs)
            print(f"    {program.__name__:10}  {large[0]:.2f} s, {large[0] / small[0]:.1f} x; {large[1]:.0f} MiB, "
                  f"{large[1] / small[1]:.1f} x", *(f"; longest turn {each:.0f} ms" for each in large[2:]), sep="",
                  flush=True)
    if not chosen:
        print(f"  300 Pods beside a queue  annotated in {medians(beside_a_queue, runs)[0]:.1f} s; "
              "their 600 writes need 12 s")
