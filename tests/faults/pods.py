"""Pods whose kubelet the test plays, so that each state comes exactly when it is wanted."""
import datetime
import itertools

import kube

IMAGE = "registry.example.com/shop/api:1"
_numbers = itertools.count()


def stamp(offset=0):
    when = datetime.datetime.now(datetime.timezone.utc) + datetime.timedelta(seconds=offset)
    return when.strftime("%Y-%m-%dT%H:%M:%SZ")


def ready(at):
    return {"ready": True, "started": True, "state": {"running": {"startedAt": at}}}


def waiting(reason, message=""):
    return lambda at: {"state": {"waiting": {"reason": reason, "message": message}}}


def dying(reason="Error", code=1, message=""):
    return lambda at: waiting("CrashLoopBackOff")(at) | {"restartCount": 3, "lastState": {"terminated": {
        "reason": reason, "exitCode": code, "message": message, "startedAt": at, "finishedAt": at}}}


STATES = {"Ready": ready, "Creating": waiting("ContainerCreating"), "ApplicationCrashed": dying(),
          "OOMKilled": dying("OOMKilled", 137), "ImageNotFound": waiting("ErrImagePull", "manifest unknown")}


def owned_by(name, kind="StatefulSet"):
    return {"ownerReferences": [{"apiVersion": "apps/v1", "kind": kind, "name": name, "uid": "u", "controller": True}]}


class Namespace:
    def __init__(self, name, **metadata):
        self.name, self.path = name, f"/api/v1/namespaces/{name}"
        kube.request("POST", "/api/v1/namespaces", {"metadata": {"name": name} | metadata})

    def create(self, name, state=None, metadata=None, spec=None, clock=0):
        pod = kube.request("POST", f"{self.path}/pods", {"metadata": {"name": name} | (metadata or {}), "spec": {
            "nodeName": "worker-1", "containers": [{"name": "api", "image": IMAGE}]} | (spec or {})})
        if state:
            self.report(name, state, clock)
        return pod

    def report(self, name, state, clock=0):
        """`state` is a name in STATES or a function like them. `clock` is how many seconds the node's is ahead."""
        at = stamp(clock)
        container = {"name": "api", "image": IMAGE, "imageID": "", "ready": False, "restartCount": 0}
        container |= STATES.get(state, state)(at)
        conditions = [{"type": kind, "status": str(container["ready"]), "lastTransitionTime": at}
                      for kind in ("ContainersReady", "Ready")]
        kube.patch(f"{self.path}/pods/{name}/status?fieldManager=kubelet", {"status": {
            "phase": "Running" if container["ready"] or container["restartCount"] else "Pending",
            "startTime": self.pod(name)["status"].get("startTime", at), "conditions": conditions,
            "containerStatuses": [container]}})

    def delete(self, name):
        kube.request("DELETE", f"{self.path}/pods/{name}?gracePeriodSeconds=0")

    def pod(self, name):
        return kube.request("GET", f"{self.path}/pods/{name}")

    def diagnosis(self, name):
        return kube.diagnosis_of(self.pod(name))

    def annotate(self, name, annotations):
        kube.patch(f"{self.path}/pods/{name}", {"metadata": {"annotations": annotations}})

    def emit(self, pod, reason, message, clock=0, kind="Pod"):
        subject = {"kind": kind, "namespace": self.name} | {key: pod["metadata"][key] for key in ("name", "uid")}
        kube.request("POST", f"{self.path}/events", {
            "metadata": {"name": f"event-{next(_numbers)}"}, "involvedObject": subject, "type": "Warning",
            "reason": reason, "message": message, "source": {"component": "kubelet"}, "count": 1,
            "firstTimestamp": stamp(clock), "lastTimestamp": stamp(clock)})

    def announcements(self):
        """For each object, by name and UID, what our Events have said in turn."""
        said = {}
        for event in kube.our_events(self.name):
            subject = event["involvedObject"]
            words = event["message"].split(":")[0] if event["reason"] == "Diagnosed" else event["reason"]
            said.setdefault((subject["name"], subject["uid"]), []).append(words)
        return said

    def announced(self, name):
        return self.announcements().get((name, self.pod(name)["metadata"]["uid"]), [])
