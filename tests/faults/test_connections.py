"""What lies between the controller and the API server."""
import contextlib
import socket
import time

import kube
from controller import Controller
from pods import stamp


def test_silent_connection(rig):
    rig.plant_cast()
    controller = rig.start()
    rig.await_cast()
    rig.proxy.silence()
    rig.proxy.fault = lambda exchange: exchange.drop()
    silenced = time.time()
    rig.change_cast()
    rig.await_watch(0, timeout=90)
    assert controller.total("last_contact_timestamp_seconds", resource="pods") <= silenced
    rig.proxy.heal()
    rig.await_changed_cast()
    assert "timed out" in controller.log()


def test_changes_while_the_watch_is_down(rig):
    rig.plant_cast()
    rig.start()
    rig.await_cast()
    rig.cut_off()
    rig.change_cast()
    rig.proxy.heal()
    rig.await_changed_cast()
    assert len(rig.proxy.seen("GET", "/pods?limit")) == 1, "it must resume, and spare the server a list"


def test_no_verdict_from_a_cache_that_is_behind(rig):
    rig.times = ["--stuck-after=10s"]
    rig.start()
    rig.ns.create("web", "ImageNotFound")
    kube.wait_for(lambda: rig.controller.total("cached_objects", resource="pods"), "the Pod")
    time.sleep(1)
    rig.proxy.inject(lambda exchange: exchange.is_watch("pods") and exchange.refuse(503))
    rig.await_watch(0)
    rig.ns.report("web", "Ready")
    time.sleep(12)
    assert rig.controller.total("stuck_pods") == 0
    rig.proxy.heal()
    rig.ns.create("other", "ImageNotFound")
    rig.converge(other="ImageNotFound")
    assert rig.ns.announced("web") == []


def cut_after(limit):
    def shape(pieces):
        left = limit
        for piece in pieces:
            yield piece[:left]
            if (left := left - len(piece)) <= 0:
                yield None
    return shape


def test_watch_is_cut_inside_an_object(rig):
    rig.plant_cast()
    rig.start()
    rig.await_cast()
    rig.proxy.inject(lambda exchange: exchange.is_watch("pods") and exchange.forward(cut_after(700)))
    rig.change_cast()
    kube.wait_for(lambda: len(rig.proxy.seen("GET", "/pods?watch")) >= 4, "some cuts")
    rig.proxy.heal()
    rig.await_changed_cast()
    assert rig.controller.total("undecodable_objects_total") == 0


def test_no_large_page_gets_through(rig):
    names = [f"web-{number}" for number in range(60)]
    for name in names:
        rig.ns.create(name, "OOMKilled")
    rig.proxy.inject(lambda exchange: exchange.is_list("pods") and exchange.forward(cut_after(100_000)))
    rig.start()
    rig.converge(dict.fromkeys(names, "OOMKilled"))


def trickle(size):
    def shape(pieces):
        for piece in pieces:
            for start in range(0, len(piece), size):
                time.sleep(0.005)
                yield piece[start:start + size]
    return shape


def test_trickle(rig):
    rig.plant_cast()
    rig.proxy.inject(lambda exchange: exchange.forward(trickle(61)))
    rig.start()
    rig.await_cast()
    rig.change_cast()
    rig.await_changed_cast()


def test_trickle_that_never_ends_an_event(rig):
    def forever(pieces):
        yield b'{"type":"MODIFIED","object":'
        while True:
            time.sleep(0.1)
            yield b" "
    controller = rig.start()
    rig.proxy.inject(lambda exchange: exchange.is_watch("pods") and exchange.forward(forever))
    began = time.time()
    controller.await_log("timed out")
    kube.wait_for(lambda: len(rig.proxy.seen("GET", "/pods?watch", 200)) >= 3, "the next watch")
    time.sleep(2)
    assert controller.total("watch_up", resource="pods") == 0
    assert controller.total("last_contact_timestamp_seconds", resource="pods") <= began
    rig.proxy.heal()
    rig.ns.create("web", "OOMKilled")
    rig.converge(web="OOMKilled")


def test_optional_kind_keeps_failing(rig):
    rig.ns.create("web", "OOMKilled")
    rig.proxy.inject(lambda exchange: "/horizontalpodautoscalers" in exchange.path and exchange.refuse(500))
    controller = rig.start()
    rig.converge(web="OOMKilled")
    assert controller.total("synced", resource="horizontalpodautoscalers") == 0
    rig.proxy.heal()
    rig.await_watch(1, "horizontalpodautoscalers")


def test_object_that_cannot_be_parsed_does_not_end_the_list(rig):
    nested = {"at": stamp()}
    for _ in range(300):
        nested = {"a": nested}
    kube.request("POST", f"/apis/apps/v1/namespaces/{rig.name}/controllerrevisions",
                 {"metadata": {"name": "deep"}, "revision": 1, "data": nested})
    rig.ns.create("web", "OOMKilled")
    controller = rig.start()
    rig.converge(web="OOMKilled")
    assert [controller.total(metric, resource="controllerrevisions")
            for metric in ("synced", "undecodable_objects_total")] == [1, 1]


def test_idle_connections_do_not_keep_a_probe_out(rig):
    controller = rig.start(direct=True)
    with contextlib.ExitStack() as stack:
        idle = [stack.enter_context(socket.create_connection(("127.0.0.1", controller.health_port), timeout=5))
                for _ in range(200)]
        assert (controller.status("/healthz"), controller.status("/readyz")) == (200, 200)
        assert idle[0].recv(1) == b"", "the oldest must have been closed"


def test_many_namespaces_get_a_warning(rig):
    names = ",".join(f"empty-{number}" for number in range(21))
    with Controller("--dry-run", f"--namespace={names}") as controller:
        assert "connections=256" in controller.await_ready().log()
