"""A cluster of realistic objects: 30 Pods a node, 10 a Deployment, 200 a namespace, and one in 100 crash-looping.

Each Deployment has a ReplicaSet and a Service. One in 10 was rolled out within the hour, so its Pods have Events.
"""
import concurrent.futures
import uuid

import kube

THEN, HASH = "2026-01-01T00:00:00Z", "7c9d7c9c6b"
TOKEN_MOUNT = {"name": "kube-api-access", "readOnly": True,
               "mountPath": "/var/run/secrets/kubernetes.io/serviceaccount"}
TOKEN_VOLUME = {"name": "kube-api-access", "projected": {"sources": [
    {"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}},
    {"configMap": {"name": "kube-root-ca.crt", "items": [{"key": "ca.crt", "path": "ca.crt"}]}},
    {"downwardAPI": {"items": [{"path": "namespace", "fieldRef": {"fieldPath": "metadata.namespace"}}]}}]}}


class Population:
    def __init__(self, pods):
        self.pods, self.apps = pods, pods // 10
        self.nodes, self.namespaces = max(1, pods // 30), max(1, pods // 200)

    def names(self, pod):
        """Fixed widths, so that replacing one name in an object's text never touches another."""
        app = pod // 10
        return {"app": f"app-{app:05}", "namespace": f"team-{app % self.namespaces:04}",
                "node": f"node-{pod % self.nodes:04}", "suffix": f"p{pod:06}"}

    def add_namespace(self, number):
        kube.request("POST", "/api/v1/namespaces", {"metadata": {"name": f"team-{number:04}"}})

    def add_node(self, number):
        name = f"node-{number:04}"
        size = {"cpu": "16", "memory": "64Gi", "pods": "110", "ephemeral-storage": "200Gi"}
        labels = {"kubernetes.io/hostname": name, "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64",
                  "topology.kubernetes.io/zone": f"zone-{number % 3}",
                  "node.kubernetes.io/instance-type": "m6i.4xlarge"}
        images = [{"names": [f"registry.example.com/team/image-{each}@sha256:{each:064x}"], "sizeBytes": 10**8}
                  for each in range(30)]
        kube.request("POST", "/api/v1/nodes", {"metadata": {"name": name, "labels": labels}, "status": {
            "capacity": size, "allocatable": size, "images": images,
            "conditions": [{"type": "Ready", "status": "True"}]}})

    def add_app(self, number):
        names = self.names(number * 10)
        app, namespace = names["app"], names["namespace"]
        selector = {"app.kubernetes.io/name": app}
        metadata = {"name": app, "labels": template(names)["metadata"]["labels"]}
        spec = {"replicas": 10, "selector": {"matchLabels": selector}, "template": template(names)}
        for plural, own in ("deployments", metadata), ("replicasets", metadata | {
                "name": f"{app}-{HASH}", "ownerReferences": [owner("Deployment", app)],
                "annotations": {"deployment.kubernetes.io/revision": "1"}}):
            path = f"/apis/apps/v1/namespaces/{namespace}/{plural}"
            kube.request("POST", path, {"metadata": own, "spec": spec})
            kube.patch(f"{path}/{own['name']}/status", {"status": {"replicas": 10}})
        kube.request("POST", f"/api/v1/namespaces/{namespace}/services", {
            "metadata": metadata, "spec": {"selector": selector, "ports": [{"port": 80, "targetPort": "api"}]}})

    def add_pod(self, number):
        names, broken = self.names(number), number % 100 == 0
        name, path = f"{names['app']}-{HASH}-{names['suffix']}", f"/api/v1/namespaces/{names['namespace']}"
        pod = template(names)
        pod["metadata"] |= {"name": name, "ownerReferences": [owner("ReplicaSet", f"{names['app']}-{HASH}")]}
        pod["spec"] |= {"nodeName": names["node"], "serviceAccountName": "default",
                        "volumes": pod["spec"]["volumes"] + [TOKEN_VOLUME]}
        for each in pod["spec"]["containers"]:
            each["volumeMounts"].append(TOKEN_MOUNT)
        uid = kube.request("POST", f"{path}/pods?fieldManager=kube-controller-manager", pod)["metadata"]["uid"]
        kube.patch(f"{path}/pods/{name}/status?fieldManager=kubelet", {"status": status(pod, broken)})
        for reason in ["Scheduled", "Pulled", "Created", "Started"] * (number % 100 < 10):
            kube.request("POST", f"{path}/events", {
                "metadata": {"name": f"{name}.{reason.lower()}"}, "reason": reason, "type": "Normal", "count": 1,
                "involvedObject": {"kind": "Pod", "namespace": names["namespace"], "name": name, "uid": uid},
                "message": f'{reason} container image "{pod["spec"]["containers"][0]["image"]}" on this machine',
                "source": {"component": "kubelet"}, "firstTimestamp": THEN, "lastTimestamp": THEN})

    def create(self):
        with concurrent.futures.ThreadPoolExecutor(6) as pool:
            for add, count in ((self.add_namespace, self.namespaces), (self.add_node, self.nodes),
                               (self.add_app, self.apps), (self.add_pod, self.pods)):
                list(pool.map(add, range(count)))


def owner(kind, name):
    return {"apiVersion": "apps/v1", "kind": kind, "name": name, "controller": True,
            "uid": str(uuid.uuid5(uuid.NAMESPACE_DNS, name))}


def container(name, app):
    probe = {"httpGet": {"path": "/healthz", "port": 8080}}
    return {"name": name, "image": f"registry.example.com/team/{app}-{name}:1.42.0",
            "args": ["--config=/etc/app/app.yaml"], "ports": [{"name": name, "containerPort": 8080 + len(name)}],
            "livenessProbe": probe, "readinessProbe": probe,
            "env": [{"name": f"SETTING_{each}", "value": f"{app}.value-{each}.example.com"} for each in range(8)],
            "resources": {"requests": {"cpu": "100m", "memory": "256Mi"}, "limits": {"memory": "512Mi"}},
            "securityContext": {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}},
            "volumeMounts": [{"name": "config", "mountPath": "/etc/app"}]}


def template(names):
    app = names["app"]
    labels = {"app.kubernetes.io/name": app, "app.kubernetes.io/version": "1.42.0", "team": names["namespace"],
              "pod-template-hash": HASH}
    return {"metadata": {"labels": labels, "annotations": {"checksum/config": "c" * 64}},
            "spec": {"containers": [container("api", app), container("proxy", app)],
                     "volumes": [{"name": "config", "configMap": {"name": app}}]}}


def status(pod, broken):
    statuses = [{"name": each["name"], "image": each["image"], "imageID": f"{each['image']}@sha256:{'d' * 64}",
                 "containerID": f"containerd://{uuid.uuid4().hex * 2}", "ready": True, "started": True,
                 "restartCount": 0, "state": {"running": {"startedAt": THEN}}} for each in pod["spec"]["containers"]]
    if broken:
        death = {"reason": "Error", "exitCode": 1, "startedAt": THEN, "finishedAt": THEN}
        statuses[0] |= {"ready": False, "started": False, "restartCount": 8, "lastState": {"terminated": death},
                        "state": {"waiting": {"reason": "CrashLoopBackOff"}}}
    conditions = [{"type": kind, "status": str(not (broken and kind.endswith("Ready"))), "lastTransitionTime": THEN}
                  for kind in ("PodScheduled", "PodReadyToStartContainers", "Initialized", "ContainersReady", "Ready")]
    return {"phase": "Running", "startTime": THEN, "podIP": "10.1.2.3", "conditions": conditions,
            "containerStatuses": statuses}
