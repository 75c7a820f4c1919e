"""Lopsided clusters. Each shape is a function that fills a World, at a tenth of its size or whole."""
import collections
import hashlib
import json

from population import HASH, THEN, container, owner, status

KINDS = {"Pod": "v1", "Node": "v1", "Namespace": "v1", "Service": "v1", "PersistentVolume": "v1",
         "PersistentVolumeClaim": "v1", "Deployment": "apps/v1", "ReplicaSet": "apps/v1", "StatefulSet": "apps/v1",
         "ControllerRevision": "apps/v1", "Job": "batch/v1", "StorageClass": "storage.k8s.io/v1",
         "HorizontalPodAutoscaler": "autoscaling/v2"}
HOST, ZONE = "kubernetes.io/hostname", "topology.kubernetes.io/zone"
SHAPES = {}


def shape(title):
    return lambda build: SHAPES.setdefault(title, build)


def word(number):
    """Names that are not alike, as numbered ones would be."""
    return "w" + hashlib.sha1(str(number).encode()).hexdigest()[:9]


class World:
    def __init__(self, scale):
        self.scale, self.objects, self.stuck = scale, collections.defaultdict(list), 0
        for name in ("shop", "other"):
            self.add("Namespace", name, None)
        self.pod("idle", {}, ns="other")

    def numbers(self, whole):
        return range(round(whole * self.scale))

    def add(self, kind, name, ns="shop", labels=None, controller=None, **fields):
        metadata = {"name": name, "uid": f"{kind}-{name}", "resourceVersion": "1", "creationTimestamp": THEN,
                    "labels": labels or {}, "ownerReferences": [owner(*controller)] if controller else []}
        made = {"apiVersion": KINDS[kind], "kind": kind, "metadata": metadata | ({"namespace": ns} if ns else {})}
        self.objects[kind.lower() + ("es" if kind.endswith("s") else "s")].append(made | fields)

    def pod(self, name, labels, controller=None, state="ready", ns="shop", cpu="100m", **extra):
        """`state` is "ready", "crashing", a host that an init container waits for, or the scheduler's refusal."""
        spec = {"containers": [container("api", "app")], "nodeName": "node-0"} | extra
        spec["containers"][0]["resources"]["requests"]["cpu"] = cpu
        now = status({"spec": spec}, state == "crashing")
        if state.startswith("0/"):
            del spec["nodeName"]
            now = {"phase": "Pending", "conditions": [{"type": "PodScheduled", "status": "False", "message": state,
                                                       "reason": "Unschedulable", "lastTransitionTime": THEN}]}
        elif state not in ("ready", "crashing"):
            spec["initContainers"] = [{"name": "wait", "image": "busybox",
                                       "command": ["sh", "-c", f"until nc -z {state} 5432; do sleep 2; done"]}]
            now = {"phase": "Pending", "startTime": THEN,
                   "conditions": [{"type": "PodScheduled", "status": "True", "lastTransitionTime": THEN}],
                   "initContainerStatuses": [{"name": "wait", "state": {"running": {"startedAt": THEN}}}],
                   "containerStatuses": [{"name": "api", "state": {"waiting": {"reason": "PodInitializing"}}}]}
        self.stuck += state != "ready"
        self.add("Pod", name, ns, labels, controller, spec=spec, status=now)

    def service(self, name, selector, ns="shop"):
        self.add("Service", name, ns, spec={"selector": selector, "ports": [{"port": 5432, "targetPort": "api"}]})

    def app(self, name, replicas=1, state="ready", labels=None, ns="shop"):
        labels = labels or {"app": name}
        spec = {"replicas": replicas, "template": {"metadata": {"labels": labels},
                                                   "spec": {"containers": [container("api", "app")]}}}
        self.add("Deployment", name, ns, spec=spec, status={"replicas": replicas})
        self.add("ReplicaSet", f"{name}-{HASH}", ns, controller=("Deployment", name), spec=spec,
                 status={"replicas": replicas})
        self.service(name, labels, ns)
        for number in range(replicas):
            self.pod(f"{name}-{HASH}-{number:05}", labels | {"pod-template-hash": HASH},
                     ("ReplicaSet", f"{name}-{HASH}"), state, ns)

    def full_nodes(self, whole):
        """Gives the scheduler's refusal of a Pod that wants a CPU."""
        for number in self.numbers(whole):
            name, size = f"node-{number}", {"cpu": "4", "memory": "16Gi", "pods": "110"}
            self.add("Node", name, None, {HOST: name, ZONE: f"zone-{number % 3}"},
                     status={"allocatable": size, "conditions": [{"type": "Ready", "status": "True"}]})
            self.pod(f"filler-{number}", {"app": "filler"}, ("ReplicaSet", "filler"), ns="other", cpu="3500m",
                     nodeName=name)
        count = len(self.objects["nodes"])
        return f"0/{count} nodes are available: {count} Insufficient cpu."

    def claim(self, name, storage_class, ns="shop"):
        """Gives the volumes of a Pod that uses it."""
        self.add("PersistentVolumeClaim", name, ns, status={"phase": "Pending"}, spec={
            "storageClassName": storage_class, "accessModes": ["ReadWriteOnce"],
            "resources": {"requests": {"storage": "10Gi"}}})
        return [{"name": "data", "persistentVolumeClaim": {"claimName": name}}]

    def storage_class(self, name, provisioner):
        self.add("StorageClass", name, None, provisioner=provisioner, volumeBindingMode="WaitForFirstConsumer")

    def local_volumes(self, whole, each_node):
        self.storage_class("local", "kubernetes.io/no-provisioner")
        for number in self.numbers(whole):
            place = {"key": HOST, "operator": "In", "values": [f"node-{number // each_node}"]}
            self.add("PersistentVolume", f"disk-{number}", None, status={"phase": "Available"}, spec={
                "storageClassName": "local", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "100Gi"},
                "nodeAffinity": {"required": {"nodeSelectorTerms": [{"matchExpressions": [place]}]}}})

    def text(self):
        return json.dumps({"kind": "List", "items": [each for items in self.objects.values() for each in items]})


@shape("2,000 Helm releases sharing a label, a quarter scaled to zero")
def releases(world):
    for number in world.numbers(2000):
        world.app(word(number), min(number % 4, 1), labels={"name": "chart", "instance": word(number)})


@shape("2,000 releases, a quarter with only their Service left")
def orphans(world):
    for number in world.numbers(2000):
        labels = {"name": "chart", "instance": word(number)}
        if number % 4:
            world.app(word(number), labels=labels)
        else:
            world.service(word(number), labels)


@shape("5,000 one-Pod workloads, all crashing")
def crashing(world):
    for number in world.numbers(5000):
        world.app(word(number), state="crashing")


@shape("3,000 autoscalers")
def autoscalers(world):
    for number in world.numbers(3000):
        world.app(word(number), 2, "crashing" if number % 10 == 0 else "ready")
        world.add("HorizontalPodAutoscaler", word(number), status={"desiredReplicas": 2, "lastScaleTime": THEN},
                  spec={"scaleTargetRef": {"kind": "Deployment", "name": word(number)}, "metrics": [
                      {"resource": {"name": "cpu", "target": {"type": "Utilization"}}}]})


@shape("A StatefulSet of 5,000 behind one Service, all crashing")
def stateful(world):
    world.service("db", {"app": "db"})
    for revision in (1, 2):
        world.add("ControllerRevision", f"db-{revision}", controller=("StatefulSet", "db"), revision=revision,
                  data={"spec": {"template": {"spec": {"containers": [container("api", f"v{revision}")]}}}})
    for number in world.numbers(5000):
        labels = {"app": "db", "controller-revision-hash": "db-2", "apps.kubernetes.io/pod-index": str(number)}
        world.pod(f"db-{number}", labels, ("StatefulSet", "db"), "crashing")


@shape("A chain of 2,000 workloads that wait for each other")
def chain(world):
    for number in world.numbers(2000):
        world.app(word(number), state=word(number - 1) if number else "crashing")


@shape("A database that holds up 5,000 Pods of 1,000 workloads")
def database(world):
    world.app("db", state="crashing")
    for number in world.numbers(1000):
        world.app(word(number), 5, "db")


@shape("3,000 workloads that each wait for another absent Service")
def absent_hosts(world):
    for number in world.numbers(3000):
        world.app(word(number), state=word(-1 - number))


@shape("10 Pending Pods, 5,000 nodes with four local volumes each")
def local_volumes(world):
    refusal = world.full_nodes(5000)
    world.local_volumes(20_000, 4)
    for number in range(10):
        world.pod(f"db-{number}", {}, ("StatefulSet", word(number)), refusal, cpu=f"{1000 + number}m",
                  volumes=world.claim(f"data-{number}", "local"))


@shape("3,000 Pending Jobs with a spread and anti-affinity, 1,000 full nodes")
def jobs(world):
    refusal = world.full_nodes(1000)
    for number in world.numbers(3000):
        labels = {"app": "batch", "job-name": word(number)}
        world.add("Job", word(number), spec={"template": {"metadata": {"labels": labels}}}, status={"active": 1})
        world.pod(f"{word(number)}-abcde", labels, ("Job", word(number)), refusal, cpu="1",
                  topologySpreadConstraints=[{"maxSkew": 1, "topologyKey": ZONE, "whenUnsatisfiable": "DoNotSchedule",
                                              "labelSelector": {"matchLabels": {"app": "batch"}}}],
                  affinity={"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [
                      {"topologyKey": HOST, "labelSelector": {"matchLabels": {"job-name": word(number)}}}]}})


@shape("An Indexed Job's 5,000 Pending Pods, 2,000 full nodes")
def indexed_job(world):
    refusal = world.full_nodes(2000)
    for number in world.numbers(5000):
        labels = {"job-name": "queue", "batch.kubernetes.io/job-completion-index": str(number)}
        world.pod(f"queue-{number}-abcde", labels, ("Job", "queue"), refusal, cpu="1")


@shape("3,000 Pending replicas with a claim each, 1,000 full nodes")
def claims(world):
    refusal = world.full_nodes(1000)
    world.local_volumes(4000, 4)
    for number in world.numbers(3000):
        world.pod(f"db-{number}", {"app": "db"}, ("StatefulSet", "db"), refusal, cpu="1",
                  volumes=world.claim(f"data-db-{number}", "local"))


@shape("A DaemonSet that is Pending on each of 5,000 full nodes")
def daemons(world):
    world.full_nodes(5000)
    count = len(world.objects["nodes"])
    refusal = (f"0/{count} nodes are available: 1 Insufficient cpu, "
               f"{count - 1} node(s) didn't satisfy plugin(s) [NodeAffinity].")
    for number in range(count):
        own = {"matchFields": [{"key": "metadata.name", "operator": "In", "values": [f"node-{number}"]}]}
        world.pod(f"agent-{number:05}", {"app": "agent"}, ("DaemonSet", "agent"), refusal, cpu="1", affinity={
            "nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [own]}}})


@shape("3,000 namespaces with a crashing workload each")
def tenants(world):
    for number in world.numbers(3000):
        world.add("Namespace", word(number), None)
        world.app("web", state="crashing", ns=word(number))


@shape("3,000 Pending Pods, no two of one size, 1,000 full nodes")
def unlike(world):
    refusal = world.full_nodes(1000)
    for number in world.numbers(3000):
        world.pod(word(number), {}, None, refusal, cpu=f"{600 + number}m")
