"""Measures the controller and the plugin beside their yardsticks, and prints medians. `make bench` runs it."""
import argparse
import collections
import concurrent.futures
import functools
import os
import signal
import statistics
import subprocess
import time

import kube
import replay
from controller import READ_ALL, WRITE, Controller
from lopsided import against_shapes
from measures import FLAGS, await_sync, medians, medians_in_turn, timed, usage
from population import HASH, Population

MIB = 2**20
LISTS = [f"/api/v1/{each}" for each in ("pods", "events", "nodes", "namespaces", "services")] + [
    "/apis/apps/v1/deployments", "/apis/apps/v1/replicasets"]
CURL = ["curl", "--silent", "--fail", "--http1.1", "--user-agent", "bench", "--cacert", kube.CLUSTER_DIR / "pki/ca.crt",
        "--cert", kube.CLUSTER_DIR / "pki/admin.crt", "--key", kube.CLUSTER_DIR / "pki/admin.key"]


def sync_controller():
    began = time.monotonic()
    with Controller("--dry-run", *FLAGS) as controller:
        await_sync(controller)
        return time.monotonic() - began, usage(controller.process)[0]


def relist_controller(config, stuck):
    """Its account may list but not watch, which forces a relist of everything."""
    with Controller(f"--kubeconfig={config}", *FLAGS, "--log-level=debug") as controller:
        kube.wait_for(lambda: controller.log().count("msg=listed resource=pods") >= 2, "the relist", 600)
        kube.wait_for(lambda: controller.total("stuck_pods") == stuck, "every diagnosis", 60)
        return [usage(controller.process)[1]]


def writes_at_rest(stuck, seconds=130):
    """By resource, for longer than any watch lasts and than Pods wait between checks."""
    lease = kube.rule("create get update", "leases", ["coordination.k8s.io"])
    config = kube.kubeconfig("resting", {"token": kube.account("resting", [READ_ALL, *WRITE, lease])})
    with Controller(f"--kubeconfig={config}", "--leader-elect", *FLAGS) as controller:
        kube.wait_for(lambda: controller.total("stuck_pods") == stuck
                      and not controller.total("queue_depth", queue="writes"), "the first writes", 600)
        time.sleep(15)  # a workload's Event follows its Pod's by 5 seconds
        before = len(kube.writes_by("resting"))
        time.sleep(seconds)
        later = kube.writes_by("resting")[before:]
    counts = collections.Counter(each["objectRef"]["resource"] for each in later)
    print(f"  writes at rest          {dict(counts)} in {seconds} s")


def sync_scheduler():
    scheduler = subprocess.Popen(["kube-scheduler", f"--kubeconfig={os.environ['KUBECONFIG']}", "--leader-elect=false",
                                  "--secure-port=10260"], stderr=subprocess.DEVNULL)
    ready = ["curl", "--silent", "--insecure", "https://127.0.0.1:10260/readyz"]
    kube.wait_for(lambda: kube.run(*ready).stdout == "ok", "kube-scheduler to sync", interval=0.1)
    measured = usage(scheduler)
    scheduler.kill()
    scheduler.wait()
    return measured


def download():
    def fetch(path):
        kube.succeed(*CURL, "--output", os.devnull, f"https://127.0.0.1:6443{path}")
    with concurrent.futures.ThreadPoolExecutor(len(LISTS)) as pool:
        return [timed(lambda: list(pool.map(fetch, LISTS)))]


def one_named_pod(runs):
    name = ["-n", "team-0000", f"app-00000-{HASH}-p000000"]
    assert "ApplicationCrashed" in kube.plugin(*name).stdout
    [ours], [theirs] = medians_in_turn([lambda: [timed(lambda: kube.plugin(*name))],
                                        lambda: [timed(lambda: kube.kubectl("describe", "pod", *name))]], 5 * runs)
    print(f"  one named Pod           {ours * 1000:.0f} ms; kubectl describe pod {theirs * 1000:.0f} ms", flush=True)


def peak_with_namespaces(count):
    names = ",".join(f"empty-{number}" for number in range(count))
    with Controller("--dry-run", f"--namespace={names}", *FLAGS) as controller:
        await_sync(controller)
        time.sleep(5)
        return [usage(controller.process)[1]]


def against_real_server(pods, runs):
    print(f"A real API server with {pods} Pods", flush=True)
    [bare], [seconds, cpu], [scheduler_cpu, scheduler_peak] = medians_in_turn(
        [download, sync_controller, sync_scheduler], runs)
    config = kube.kubeconfig("lister", {"token": kube.account("lister", [READ_ALL | {"verbs": ["list"]}, *WRITE])})
    [peak] = medians(lambda: relist_controller(config, pods // 100), runs)
    print(f"  peak RSS with a relist  {peak:.1f} MiB; kube-scheduler {scheduler_peak:.0f} MiB; "
          f"1/{scheduler_peak / peak:.1f}")
    print(f"  CPU to sync             {cpu:.2f} s; kube-scheduler {scheduler_cpu:.2f} s; 1/{scheduler_cpu / cpu:.1f}")
    print(f"  time to sync            {seconds:.2f} s; bare download {bare:.2f} s; {seconds / bare:.2f} x")

    one_named_pod(runs)
    [few], [many] = medians_in_turn([functools.partial(peak_with_namespaces, count) for count in (1, 300)], runs)
    print(f"  300 times --namespace   {many:.1f} MiB; {(many - few) / 299:.2f} MiB each", flush=True)
    writes_at_rest(pods // 100)

    dump = kube.CLUSTER_DIR / "dump.json"
    kube.succeed(*CURL, "--output", dump, "https://127.0.0.1:6443/api/v1/pods")
    plugin, jq = medians(lambda: [timed(lambda: kube.plugin("-f", dump)),
                                  timed(lambda: kube.succeed("jq", "length", dump))], runs)
    print(f"  kubectl diagnose -f     {plugin:.2f} s; jq length {jq:.2f} s; {jq / plugin:.1f} x faster "
          f"({dump.stat().st_size / pods / 1000:.1f} kB a Pod)", flush=True)


def await_writes(server, stuck):
    kube.wait_for(lambda: len(server.patched) >= stuck, "the writes", 600)


def replayed(samples, pods, **shape):
    with replay.Replay(samples, pods, **shape) as server, \
            Controller(f"--kubeconfig={server.config}", *FLAGS, "--write-rate=2000") as controller:
        await_sync(controller)
        cpu = usage(controller.process)[0]
        await_writes(server, pods // server.stuck_every)
        # Logs are read at a bounded rate, and each refines its diagnosis once.
        kube.wait_for(lambda: time.monotonic() - server.writes[-1][0] > 3, "the writes to end", 600)
        writes = len(server.writes)
        server.force_relist()
        time.sleep(2)
        scrape, turn = len(controller.metrics()) / MIB, 1000 * controller.total("longest_turn_seconds")
        return cpu, scrape, usage(controller.process)[1], len(server.writes) - writes, turn


def latency(samples, pods, seconds=70):
    """From sending a Pod that is stuck at once to its Event, for 20 such Pods a second among 1,000 updates.

    It lasts long enough to meet the work that comes once a minute."""
    with replay.Replay(samples, pods, pending=1000) as server, \
            Controller(f"--kubeconfig={server.config}", *FLAGS, "--write-rate=2000") as controller:
        await_writes(server, pods // 100 + 1000)
        sent, began = {}, time.monotonic()
        for tick in range(seconds * 1000):
            time.sleep(max(0, began + tick / 1000 - time.monotonic()))
            number = tick // 50 * 10 + 1 if tick % 50 == 0 else (tick * 10 + 2) % pods
            server.changes["pods"].put(server.pod(number, broken=tick % 50 == 0))
            if tick % 50 == 0:
                sent[f'-p{number:06}"'] = time.monotonic()
        time.sleep(2)
        assert controller.total("stuck_pods") + controller.total("overflow_pods") == pods // 100 + 1000 + len(sent)
    delays = [next(at for at, text in server.writes if name in text) - when for name, when in sent.items()]
    return [1000 * statistics.quantiles(delays, n=100)[98]]


def against_replay(samples, runs):
    print("Replayed", flush=True)
    shapes = {"15,000 Pods": {"pods": 15_000}, "150,000 Pods": {"pods": 150_000},
              "15,000, all distinct": {"pods": 15_000, "distinct": True},
              "15,000, 10% stuck": {"pods": 15_000, "stuck_every": 10},
              "150,000, busy": {"pods": 150_000, "busy": True}}
    results = medians_in_turn([functools.partial(replayed, samples, **shape) for shape in shapes.values()], runs)
    peaks = {}
    for name, (cpu, scrape, peak, writes, turn) in zip(shapes, results):
        peaks[name] = peak
        print(f"  {name:22}  peak RSS with a relist {peaks[name]:.1f} MiB; CPU to sync {cpu:.2f} s; "
              f"scrape {scrape:.2f} MiB; writes through the relist {writes:.0f}; longest turn {turn:.0f} ms",
              flush=True)
    print(f"  a stuck Pod costs       {(peaks['15,000, 10% stuck'] - peaks['15,000 Pods']) * 1024 / 1350:.1f} KiB")
    print(f"  stuck to first write    p99 {medians(lambda: latency(samples, 150_000), runs)[0]:.0f} ms at 150,000 Pods")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", choices=["real", "replay", "shapes"])
    parser.add_argument("--shape", default="", help="only the shapes whose titles have these words")
    arguments = parser.parse_args()
    os.kill(kube.pid_of("kube-scheduler"), signal.SIGKILL)  # the cluster's own would compete
    pods = 20_000 if arguments.only in (None, "real") else 100
    Population(pods).create()
    samples = replay.capture()
    print(kube.succeed(kube.BIN / "watch-bench", input=samples["healthy"]))
    if arguments.only in (None, "real"):
        against_real_server(pods, arguments.runs)
    if arguments.only in (None, "replay"):
        against_replay(samples, arguments.runs)
    if arguments.only in (None, "shapes"):
        against_shapes(arguments.runs, arguments.shape)


if __name__ == "__main__":
    main()
