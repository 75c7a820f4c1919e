"""Workloads that serve, each lot in a namespace of its own, and what then happens to them."""
import json
import pathlib
import time

import faulty_registry
import kube
import scenarios

FLAGS = kube.CLUSTER_DIR / "flags"
SHARED = {"volumes": [{"name": "flags", "hostPath": {"path": str(FLAGS)}}, {"name": "runs", "emptyDir": {}}]}
MOUNTS = [{"name": "flags", "mountPath": "/flags"}, {"name": "runs", "mountPath": "/runs"}]
FULL_DISK = "echo 'write /runs/wal: no space left on device'; exit 1"
BY_TURNS = ("rmdir /runs/odd && exit 3; mkdir /runs/odd; sleep 1; "
            "exec awk 'BEGIN {s = 1; while (length(s) < 3e7) s = s s; system(\"sleep 9999\")}'")
CLIENT = "while wget -q -O /dev/null http://db:8000/etc/hosts; do sleep 2; done; exit 1"
NAMESPACES = ["outage", "twice", "lost", "database", "typo", "turns", "turns-from-birth", "cron", "rolling", "recreate",
              "from-zero"]


def deploy(namespace, name, kind="Deployment", spec=None, outer=None, **container):
    workload = scenarios.subject(namespace, {"kind": kind, "container": container, "spec": spec or {}}, name)
    workload["spec"] |= outer or {}
    kube.post(workload)


def deploy_fragile(namespace, name, failure, **container):
    """It serves until its flag is raised, and from then on fails at each start."""
    script = f"httpd -p 8000; until [ -e /flags/{namespace}-{name} ]; do sleep 1; done; {failure}"
    deploy(namespace, name, spec=SHARED, run=script, volumeMounts=MOUNTS, **container)


def on_pool(name):
    return {"nodeSelector": {"pool": name}, "tolerations": [{"key": "simulated", "operator": "Exists"}]}


def set_image(namespace, image):
    kube.kubectl("-n", namespace, "set", "image", "deployment/web", f"api={image}")


def await_ready(namespace, count):
    kube.wait_for(lambda: sum(map(kube.is_ready, kube.items("pods", namespace))) == count, f"Pods in {namespace}")


class Story:
    def __init__(self, pace):
        self.pace, self.began = pace, {}
        self.slow_image = f"{faulty_registry.ADDRESS}/late/{pace.slow_pull}:1"

    def set_up(self):
        FLAGS.mkdir()
        faulty_registry.start()
        for name in NAMESPACES:
            scenarios.prepare(name, {"labels": {"team": f"team-{name}"}})
        small = {"resources": {"limits": {"memory": "32Mi"}}}
        deploy_fragile("database", "db", FULL_DISK)
        kube.post(scenarios.complete("database", {"kind": "Service", "name": "db", "spec": {
            "selector": {"app": "db"}, "ports": [{"port": 8000}]}}))
        deploy_fragile("outage", "web", FULL_DISK)
        deploy_fragile("twice", "first", FULL_DISK)
        deploy_fragile("twice", "second", "echo 'unknown flag: --fast'; exit 2")
        deploy_fragile("turns", "web", BY_TURNS, **small)
        deploy("typo", "web")
        deploy("rolling", "web", outer={"replicas": 2})
        deploy("recreate", "web", outer={"strategy": {"type": "Recreate"}})
        deploy("from-zero", "web")
        self.set_up_nodes()
        await_ready("database", 1)
        for number in range(5):
            deploy("database", f"client-{number}", run=CLIENT)
        for name, count in {"outage": 1, "twice": 2, "turns": 1, "typo": 1, "rolling": 2, "recreate": 1,
                            "from-zero": 1, "database": 6}.items():
            await_ready(name, count)
        kube.kubectl("-n", "from-zero", "scale", "deployment/web", "--replicas=0")
        time.sleep(self.pace.steady)

    def set_up_nodes(self):
        """Three workloads on one simulated node, one on another, and a DaemonSet's Pod on each."""
        self.nodes = {pool: scenarios.add_node(scenarios.simulated_node(pool, 0, {"labels": {"simulated": "yes"}}))
                      for pool in ("big", "small")}
        for name, pool in {"one": "big", "two": "big", "three": "big", "four": "small"}.items():
            deploy("lost", name, spec=on_pool(pool))
        deploy("lost", "agent", "DaemonSet", on_pool("") | {"nodeSelector": {"simulated": "yes"}})
        kube.wait_for(lambda: sum("nodeName" in pod["spec"] for pod in kube.items("pods", "lost")) == 6, "six Pods")
        for pod in kube.items("pods", "lost"):
            scenarios.report_running("lost", pod["metadata"]["name"])

    def fail(self, name):
        pathlib.Path(FLAGS, name).touch()
        self.began[name] = time.time()

    def lose(self, pool):
        self.nodes[pool].set()
        self.began[pool] = time.time()

    def first_act(self):
        self.lose("big")
        for name in "outage-web", "twice-first", "database-db", "turns-web":
            self.fail(name)
        self.began |= dict.fromkeys(["typo", "cron", "turns-from-birth"], time.time())
        set_image("typo", "registry.test:500/busybox:1")
        set_image("recreate", self.slow_image)
        set_image("from-zero", self.slow_image)
        kube.kubectl("-n", "from-zero", "scale", "deployment/web", "--replicas=1")
        kube.kubectl("-n", "rolling", "rollout", "restart", "deployment/web")
        deploy("turns-from-birth", "web", spec=SHARED, run=BY_TURNS, volumeMounts=MOUNTS,
               resources={"limits": {"memory": "32Mi"}})
        job = scenarios.subject("cron", {"kind": "Job", "container": {"run": "echo 'unknown flag: --fast'; exit 2"}})
        kube.kubectl("create", "-f", "-", input=json.dumps({
            "apiVersion": "batch/v1", "kind": "CronJob", "metadata": {"name": "report", "namespace": "cron"},
            "spec": {"schedule": "* * * * *", "jobTemplate": {"spec": job["spec"]}}}))

    def second_act(self):
        self.lose("small")
        self.fail("twice-second")
