"""The alerts and the dashboard, run by promtool on made-up series, and the routes."""
import json

import pytest
import yaml

from rendering import ROOT, one, run

STUCK = 'pod_diagnosis_stuck_pods{{namespace="shop", workload="{}", reason="OOMKilled", instance="{}"}}'


def rules(*settings):
    return one("PrometheusRule", "prometheusRule.enabled=true", *settings)["spec"]


def alerts(*settings):
    return {rule["alert"]: rule for group in rules(*settings)["groups"] for rule in group["rules"]}


def check(folder, groups, tests):
    (folder / "rules.yaml").write_text(yaml.safe_dump(groups))
    (folder / "test.yaml").write_text(yaml.safe_dump(tests))
    assert "SUCCESS" in run("promtool", "test", "rules", folder / "test.yaml")


def expect(folder, groups, series, expression, value):
    check(folder, groups, {"rule_files": ["rules.yaml"], "evaluation_interval": "15s", "tests": [{
        "interval": "15s", "input_series": [{"series": name, "values": values} for name, values in series.items()],
        "promql_expr_test": [{"eval_time": "15m", "expr": expression,
                              "exp_samples": [{"labels": "{}", "value": value}]}]}]})


def test_cases(tmp_path):
    check(tmp_path, rules("prometheusRule.docsUrl=https://example.com/docs/", "metricLabels={team}"),
          yaml.safe_load((ROOT / "tests/packaging/alerts.yaml").read_text()))


@pytest.mark.parametrize("setting", ["prometheusRule.for=1m", "prometheusRule.for=3m10s",
                                     "prometheusRule.alerts.WorkloadStuck.for=1m"])
@pytest.mark.parametrize("values, fires", [("1x2 stale", 0), ("1x14 stale _x7 1x40", 1)], ids=["blip", "with-a-gap"])
def test_a_short_for_lets_a_blip_pass_and_still_bridges(tmp_path, setting, values, fires):
    # Each firing has its own start, so an alert that ended and came back counts twice.
    firings = ('sum(1 + changes(ALERTS_FOR_STATE{alertname="WorkloadStuck"}[1h]) and ignoring (alertstate) '
               'count_over_time(ALERTS{alertstate="firing"}[1h])) or vector(0)')
    expect(tmp_path, rules(setting), {STUCK.format("api", "a"): values}, firings, fires)


@pytest.mark.parametrize("bridge", ["0s", "45s", "3m"])
def test_short_times_still_give_one_alert_for_a_loop_at_the_longest_back_off(tmp_path, bridge):
    series = {STUCK.format("api", "a"): "1x5 stale _x20 1x20 stale _x20",
              STUCK.format("api", "a").replace("OOMKilled", "ApplicationCrashed"): "_x6 1x20 stale _x20 1x20"}
    expect(tmp_path, rules("prometheusRule.for=90s", f"prometheusRule.bridge={bridge}"), series,
           'count(count_over_time(ALERTS{alertname="WorkloadStuck", alertstate="firing"}[1h]))', 1)


def test_a_runbook_is_a_url_or_none():
    assert {rule["annotations"]["runbook_url"] for rule in alerts().values()} == {
        "", "{{ with $labels.runbook }}{{ . }}{{ end }}"}


@pytest.mark.parametrize("name", yaml.safe_load((ROOT / "charts/pod-diagnosis/alerts.yaml").read_text()))
def test_each_alert_has_settings_of_its_own(name):
    usual, prefix = alerts(), f"prometheusRule.alerts.{name}."
    others = {other: rule for other, rule in usual.items() if other != name}
    assert alerts(prefix + "enabled=false") == others
    changed = alerts(*(prefix + each for each in ("for=1h", "severity=info", "labels.a=b", "annotations.summary=c")))
    own = changed.pop(name)
    assert changed == others and own["for"] == "1h"
    assert own["labels"] == usual[name]["labels"] | {"severity": "info", "a": "b"}
    assert own["annotations"] == usual[name]["annotations"] | {"summary": "c"}
    assert f"| `{name}` |" in (ROOT / "docs/alerts.md").read_text()


def test_no_external_labels_is_valid(tmp_path):
    (tmp_path / "rules.yaml").write_text(yaml.safe_dump(rules("metricLabels={cluster,region,env,environment}")))
    assert "SUCCESS" in run("promtool", "check", "rules", tmp_path / "rules.yaml")


def test_the_dashboard_counts_once_while_two_replicas_report(tmp_path):
    dashboard = json.loads(one("ConfigMap", "grafanaDashboard.enabled=true")["data"]["pod-diagnosis.json"])
    series = {STUCK.format(workload, instance): "2x70" for workload in ("api", "web") for instance in "ab"}
    panels = {each["title"]: each["targets"][0]["expr"].replace("$namespace", ".*") for each in dashboard["panels"]}
    for title in "Stuck Pods", "Stuck Pods by reason":
        expect(tmp_path, {"groups": []}, series, f"sum({panels[title]})", 4)


@pytest.mark.parametrize("severity", ["critical", "warning"])
@pytest.mark.parametrize("scope, receiver", [("cluster", "platform"), ("workload", "app-teams")])
def test_alertmanager_routes_by_scope(scope, severity, receiver):
    assert run("amtool", "config", "routes", "test", "--config.file=docs/alertmanager.yaml", f"scope={scope}",
               f"severity={severity}").strip() == receiver
