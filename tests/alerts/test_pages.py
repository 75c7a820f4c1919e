"""What reaches the receiver, and what does not. All happens side by side, once, and each test reads its part."""
import os
import time

import pytest

import kube
from monitoring import PACES, Monitoring
from story import Story

PACE = PACES[os.environ.get("PACE") or "quick"]


@pytest.fixture(scope="module")
def story():
    if not kube.HAS_NODE:
        pytest.skip("this cluster has no kubelet")
    return Story(PACE)


@pytest.fixture(scope="module")
def heard(story, tmp_path_factory):
    with Monitoring(PACE, tmp_path_factory.mktemp("monitoring")) as monitoring:
        monitoring.start()
        story.set_up()
        story.first_act()
        end = time.monotonic() + PACE.watch
        time.sleep(25)
        story.second_act()
        kube.wait_for(lambda: monitoring.about(cause="node/small-0"), "the last page", 300)
        monitoring.leader.kill()
        monitoring.standby.await_log("msg=leading")
        # Long enough for Alertmanager to send each group again, if it had changed.
        time.sleep(max(end - time.monotonic(), PACE.watch * 2 / 3))
        # Stopping Prometheus adds a warning.
        monitoring.warnings = (monitoring.directory / "prometheus.log").read_text()
    return monitoring


def only(heard, began, **labels):
    """The one notification about these labels, shown with its delay."""
    found = heard.about(**labels)
    for each in found:
        print(f"After {each.at - began:.0f} s. {each}")
    assert [each.status for each in found] == ["firing"]
    if PACE is PACES["default"] and found[0].alerts[0]["labels"]["alertname"] == "WorkloadDown":
        assert found[0].at - began < 180
    return found[0]


def names(notification, label="workload"):
    return sorted((each["labels"]["alertname"], each["labels"][label]) for each in notification.alerts)


def test_an_outage(story, heard):
    page = only(heard, story.began["outage-web"], namespace="outage")
    [alert] = page.alerts
    assert page.receiver == "app-teams"
    assert {"alertname": "WorkloadDown", "severity": "critical", "team": "team-outage", "cluster": "east",
            "workload": "web"}.items() <= alert["labels"].items()
    text = alert["annotations"]
    assert text["summary"].startswith("Deployment outage/web is down: ApplicationCrashed (DiskFull). Container ")
    assert text["runbook_url"] == "https://docs.example.com/diagnosis/reasons.md#applicationcrashed"
    command = text["description"].split(": kubectl diagnose ")[1]
    assert "DiskFull" in kube.plugin(*command.split(), "-o", "json").stdout


def test_two_separate_outages(story, heard):
    for workload, because in ("first", "DiskFull"), ("second", "FlagUnknown"):
        [alert] = only(heard, story.began[f"twice-{workload}"], namespace="twice", workload=workload).alerts
        assert (alert["labels"]["alertname"], alert["annotations"]["because"]) == ("WorkloadDown", because)


def test_two_lost_nodes(story, heard):
    for pool, hurt in ("big", ["one", "three", "two"]), ("small", ["four"]):
        page = only(heard, story.began[pool], cause=f"node/{pool}-0")
        assert page.receiver == "platform" and names(page) == [("WorkloadDown", each) for each in hurt]
        assert f"Node {pool}-0 has stopped reporting" in page.alerts[0]["annotations"]["summary"]
    assert len(heard.about(namespace="lost")) == 2


def test_a_database_under_five_workloads(story, heard):
    page = only(heard, story.began["database-db"], namespace="database")
    assert names(page) == [("WorkloadDown", "db")]
    assert "Waiting for it: client-0, client-1, client-2, client-3, client-4." in str(page)


def test_a_typo_in_one_teams_image(story, heard):
    ticket = only(heard, story.began["typo"], namespace="typo")
    [alert] = ticket.alerts
    assert ticket.receiver == "app-teams" and "cannot reach registry registry.test:500:" in str(ticket)
    assert {"alertname": "WorkloadStuck", "severity": "warning", "team": "team-typo"}.items() <= alert["labels"].items()


@pytest.mark.parametrize("namespace, began, alert", [
    ("turns", "turns-web", "WorkloadDown"), ("turns-from-birth", "turns-from-birth", "WorkloadStuck")])
def test_an_alternating_crash_loop(story, heard, namespace, began, alert):
    reasons = [each["message"].split(":")[0] for each in kube.our_events(namespace, "Pod")]
    assert set(reasons) == {"OOMKilled", "ApplicationCrashed"}
    assert names(only(heard, story.began[began], namespace=namespace)) == [(alert, "web")]


def test_a_failing_cronjob(story, heard):
    ticket = only(heard, story.began["cron"], namespace="cron")
    assert names(ticket, "name") == [("JobFailing", "report")] and "(FlagUnknown)" in str(ticket)


@pytest.mark.parametrize("namespace, stuck", [("rolling", []), ("recreate", ["ImagePullSlow"]),
                                              ("from-zero", ["ImagePullSlow"])])
def test_a_healthy_rollout_is_silent(heard, namespace, stuck):
    kube.kubectl("-n", namespace, "rollout", "status", "deployment/web", "--timeout=1s")
    events = kube.our_events(namespace, "Pod")
    assert [each["message"].split(":")[0] for each in events if each["reason"] == "Diagnosed"] == stuck
    assert heard.about(namespace=namespace) == []


def test_a_failover_and_all_else_is_silent(heard):
    assert [each.status for each in heard.notifications] == ["firing"] * 10, "\n".join(map(str, heard.notifications))
    assert heard.warnings == ""
