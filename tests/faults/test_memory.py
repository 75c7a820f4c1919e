"""The annotations and Events that a diagnosis rests on are changed or lost."""
import time

import pytest

import kube
from kube import PREFIX

LIMIT = 256 * 1024


@pytest.mark.parametrize("running", [True, False], ids=["running", "stopped"])
def test_annotations_are_edited_or_deleted(rig, running):
    names = ["edited", "deleted", "garbled"]
    for name in names:
        rig.ns.create(name, "ImageNotFound")
    rig.start()
    rig.converge(dict.fromkeys(names, "ImageNotFound"))
    for name in names:
        rig.ns.report(name, "OOMKilled")
    rig.converge(dict.fromkeys(names, "OOMKilled"))
    written = rig.ns.diagnosis("edited")
    if not running:
        rig.controller.stop()
    rig.ns.annotate("edited", {PREFIX + "reason": "NodeNotReady", PREFIX + "message": "Nothing to see."})
    rig.ns.annotate("deleted", {PREFIX + key: None for key in written})
    rig.ns.annotate("garbled", {PREFIX + "since": "soon", PREFIX + "fingerprint": "...", PREFIX + "container": "x"})
    if not running:
        rig.start()
    rig.converge(dict.fromkeys(names, "OOMKilled"))
    assert rig.ns.diagnosis("edited")["message"] == written["message"]


def test_annotations_are_copied_into_a_template(rig):
    rig.ns.create("original", "OOMKilled")
    rig.start()
    rig.converge(original="OOMKilled")
    copied = {"annotations": rig.ns.pod("original")["metadata"]["annotations"]}
    for name, state in {"healthy": "Ready", "starting": "Creating", "broken": "ImageNotFound"}.items():
        rig.ns.create(name, state, copied)
    rig.converge(original="OOMKilled", broken="ImageNotFound")
    assert [rig.ns.announced(name) for name in ("healthy", "starting", "broken")] == [[], [], ["ImageNotFound"]]
    assert rig.controller.total("recovery_seconds_count") == 0


def test_pod_is_at_the_annotation_limit(rig):
    for name, room in {"full": 0, "tight": 300}.items():
        rig.ns.create(name, "OOMKilled", {"annotations": {"a": "x" * (LIMIT - 1 - room)}})
    for _ in range(2):
        rig.start()
        kube.wait_for(lambda: len(rig.by_metrics()) == 2 and rig.ns.announced("full") and rig.ns.diagnosis("tight"),
                      "all that there is room for", 30)
        rig.controller.stop()
    assert set(rig.ns.diagnosis("tight")) == {"reason", "container", "scope", "since", "fingerprint"}
    assert [each.status for each in rig.proxy.exchanges if each.method != "GET"].count(422) == 0
    assert (len(rig.proxy.seen("POST")), len(rig.proxy.seen("PATCH"))) == (2, 1)
    rig.start()
    for name in ("full", "tight"):
        rig.ns.annotate(name, {"a": None})
    rig.converge(full="OOMKilled", tight="OOMKilled")
    kube.wait_for(lambda: "lack of memory" in rig.ns.diagnosis("tight").get("message", ""), "the text", 30)


def test_every_event_expires(rig):
    pod = rig.ns.create("web", "Creating")
    time.sleep(1)
    rig.ns.emit(pod, "FailedMount", 'MountVolume.SetUp failed for volume "v" : secret "tls" not found')
    rig.times = ["--stuck-after=0s", "--slow-after=0s"]
    rig.start()
    rig.converge(web="SecretNotFound")
    kube.request("DELETE", f"{rig.ns.path}/events")
    kube.wait_for(lambda: not rig.controller.total("cached_objects", resource="events"), "the Events to go")
    rig.converge(web="SecretNotFound")
    rig.controller.stop()
    rig.start()
    rig.converge(web="SecretNotFound")
    assert (len(rig.proxy.seen("POST")), len(rig.proxy.seen("PATCH"))) == (1, 1)
