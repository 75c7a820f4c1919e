rule_files: [rules.yaml]
evaluation_interval: 1m
tests:
- name: one alert, which a replaced Pod and a failover do not reset
  interval: 1m
  input_series:
  - series: pod_diagnosis_stuck_pods{instance="a", namespace="shop", workload_kind="Deployment", workload="api", reason="OOMKilled", scope="workload"}
    values: 1 1 1 stale _ 2 2 2 2 2 stale
  - series: pod_diagnosis_stuck_pods{instance="b", namespace="shop", workload_kind="Deployment", workload="api", reason="OOMKilled", scope="workload"}
    values: _x11 2 2 2 stale
  alert_rule_test:
  - {eval_time: 7m, alertname: WorkloadStuck, exp_alerts: []}
  - eval_time: 8m
    alertname: WorkloadStuck
    exp_alerts: &stuck
    - exp_labels: {namespace: shop, workload_kind: Deployment, workload: api, reason: OOMKilled, scope: workload, severity: warning, root: api, dependent: "false"}
      exp_annotations:
        because: ""
        summary: "Deployment shop/api: OOMKilled"
        description: "For the cause and the next step: kubectl diagnose -n shop Deployment/api"
        runbook_url: https://example.com/docs/reasons.md#oomkilled
  - {eval_time: 10m, alertname: WorkloadStuck, exp_alerts: *stuck}
  - {eval_time: 12m, alertname: WorkloadStuck, exp_alerts: *stuck}
  - {eval_time: 17m, alertname: WorkloadStuck, exp_alerts: []}

- name: a short failure and a scale-up page nobody, and a long wait does
  interval: 1m
  input_series:
  - {series: 'pod_diagnosis_stuck_pods{workload="brief", reason="SecretNotFound"}', values: 1 1 1 1 stale}
  - {series: 'pod_diagnosis_stuck_pods{workload="batch", reason="WaitingForNode"}', values: 1x30}
  promql_expr_test:
  - {eval_time: 8m, expr: &firing 'count by (alertname) (ALERTS{alertstate="firing", alertname!~"PodDiagnosis.*"})', exp_samples: []}
  - {eval_time: 22m, expr: *firing, exp_samples: []}
  - {eval_time: 23m, expr: *firing, exp_samples: [{labels: '{alertname="WorkloadWaiting"}', value: 1}]}

- name: a blocked object
  interval: 1m
  input_series:
  - {series: 'pod_diagnosis_blocked_objects{namespace="shop", kind="Deployment", name="api", reason="QuotaExceeded", scope="workload"}', values: 1x10}
  - {series: 'pod_diagnosis_blocked_objects{namespace="shop", kind="Job", name="once", reason="JobFailed", scope="workload"}', values: 1x10}
  - {series: 'pod_diagnosis_blocked_objects{namespace="shop", kind="CronJob", name="often", reason="CronJobBlocked", scope="workload"}', values: 1x10}
  alert_rule_test:
  - {eval_time: 7m, alertname: ObjectBlocked, exp_alerts: []}
  - eval_time: 8m
    alertname: ObjectBlocked
    exp_alerts:
    - exp_labels: {namespace: shop, kind: Deployment, name: api, reason: QuotaExceeded, scope: workload, severity: warning, root: api, dependent: "false"}
      exp_annotations:
        because: ""
        summary: "Deployment shop/api: QuotaExceeded"
        description: "For the cause and the next step: kubectl diagnose -n shop Deployment/api"
        runbook_url: https://example.com/docs/reasons.md#quotaexceeded

- name: a cause is shared by the workloads that it hurts, not by Pods
  interval: 1m
  input_series:
  - {series: 'pod_diagnosis_stuck_pods{workload="a", reason="NodeNotReady", scope="cluster", cause="node/lost"}', values: 1x10}
  - {series: 'pod_diagnosis_stuck_pods{workload="b", reason="NodeNotReady", scope="cluster", cause="node/lost"}', values: 1x10}
  - {series: 'pod_diagnosis_stuck_pods{workload="c", reason="NodeNotReady", scope="cluster", cause="node/lost"}', values: 1x10}
  - {series: 'pod_diagnosis_stuck_pods{workload="d", reason="NodeNotReady", scope="cluster", cause="node/other"}', values: 50x10}
  - {series: 'pod_diagnosis_stuck_pods{workload="agent", workload_kind="DaemonSet", reason="NodeNotReady", scope="cluster", cause="node/lost"}', values: 1x10}
  - {series: 'pod_diagnosis_stuck_pods{workload="moved", reason="NodeNotReady", scope="cluster", cause="node/lost"}', values: 1x10}
  - {series: 'pod_diagnosis_stuck_info{workload="moved", reason="NodeNotReady", scope="cluster", cause="node/lost", harmless="true", summary="Node lost has stopped reporting."}', values: 1x10}
  alert_rule_test:
  - eval_time: 9m
    alertname: SharedCause
    exp_alerts:
    - exp_labels: {cause: node/lost, reason: NodeNotReady, scope: cluster, severity: critical}
      exp_annotations:
        because: ""
        summary: "node/lost keeps 3 workloads stuck: NodeNotReady. Node lost has stopped reporting."
        description: "For the workloads: kubectl diagnose -A --cause node/lost"
        runbook_url: https://example.com/docs/reasons.md#nodenotready

- name: silence does not look like health
  interval: 1m
  input_series:
  - {series: 'pod_diagnosis_leader{instance="a"}', values: 1x19 0x9 stale}
  - {series: 'pod_diagnosis_last_contact_timestamp_seconds{instance="a", resource="pods"}', values: 0+60x9 540x19 stale}
  - {series: 'pod_diagnosis_overflow_pods{instance="a"}', values: 0x39 7x9}
  promql_expr_test:
  - {eval_time: 9m, expr: &own 'count by (alertname) (ALERTS{alertstate="firing"})', exp_samples: []}
  - {eval_time: 19m, expr: *own, exp_samples: [{labels: '{alertname="PodDiagnosisOutOfTouch"}', value: 1}]}
  - {eval_time: 29m, expr: *own, exp_samples: [{labels: '{alertname="PodDiagnosisLeaderless"}', value: 1}]}
  - {eval_time: 39m, expr: *own, exp_samples: [{labels: '{alertname="PodDiagnosisAbsent"}', value: 1}]}
  - {eval_time: 49m, expr: *own, exp_samples: [{labels: '{alertname="PodDiagnosisAbsent"}', value: 1}, {labels: '{alertname="PodDiagnosisOverflowing"}', value: 1}]}

- name: a leader that is heard but stays behind
  interval: 1m
  input_series:
  - {series: 'pod_diagnosis_leader{instance="a"}', values: 1x19}
  - {series: 'pod_diagnosis_watch_up{instance="a", resource="pods"}', values: 1 0 0 1x5 0x10}
  promql_expr_test:
  - {eval_time: 8m, expr: *own, exp_samples: []}
  - {eval_time: 19m, expr: *own, exp_samples: [{labels: '{alertname="PodDiagnosisOutOfTouch"}', value: 1}]}

- name: a reason that alternates raises one alert, and keeps it
  interval: 1m
  input_series:
  - series: pod_diagnosis_stuck_pods{workload="api", stage="run", reason="OOMKilled", scope="workload"}
    values: 1x3 stale _x3 1x3 stale _x3 1x4 stale _x4 1x4 stale
  - series: pod_diagnosis_stuck_pods{workload="api", stage="probes", reason="LivenessProbeFailing", scope="workload"}
    values: _x4 1x3 stale _x3 1x3 stale _x4 1x4 stale _x4 1x4
  promql_expr_test:
  - eval_time: 35m
    expr: count_over_time(ALERTS{alertname="WorkloadStuck", alertstate="firing"}[1h])
    exp_samples:
    - labels: '{alertname="WorkloadStuck", alertstate="firing", workload="api", root="api", dependent="false", reason="OOMKilled", scope="workload", severity="warning"}'
      value: 28

- name: a failure that gives way to another for good does not speak for it
  interval: 1m
  input_series:
  - {series: 'pod_diagnosis_stuck_pods{workload="api", stage="image", reason="ImageNotFound"}', values: 1x2 stale}
  - {series: 'pod_diagnosis_stuck_pods{workload="api", stage="run", reason="OOMKilled"}', values: _x3 1x11 stale}
  - {series: 'pod_diagnosis_stuck_pods{workload="api", stage="run", reason="ApplicationCrashed"}', values: _x15 1x20}
  promql_expr_test:
  - {eval_time: 10m, expr: &reasons 'count by (reason) (ALERTS{alertstate="firing", alertname="WorkloadStuck"})', exp_samples: []}
  - {eval_time: 11m, expr: *reasons, exp_samples: [{labels: '{reason="OOMKilled"}', value: 1}]}
  - {eval_time: 23m, expr: *reasons, exp_samples: [{labels: '{reason="ApplicationCrashed"}', value: 1}]}

- name: text that changes does not start an alert anew, and labels for routing reach it
  interval: 1m
  input_series:
  - {series: 'pod_diagnosis_stuck_pods{cluster="east", namespace="shop", workload_kind="Deployment", workload="api", reason="ApplicationCrashed", scope="workload"}', values: 1x10}
  - {series: 'pod_diagnosis_stuck_pods{cluster="west", namespace="shop", workload_kind="Deployment", workload="api", reason="ApplicationCrashed", scope="workload"}', values: _x5 1x5}
  - {series: 'pod_diagnosis_stuck_info{cluster="east", namespace="shop", workload_kind="Deployment", workload="api", reason="ApplicationCrashed", scope="workload", root="api", team="red", summary="It exits."}', values: 1x6 stale}
  - {series: 'pod_diagnosis_stuck_info{cluster="east", namespace="shop", workload_kind="Deployment", workload="api", reason="ApplicationCrashed", scope="workload", root="api", team="red", summary="{{ 1 }} expired.", because="LicenseExpired", runbook="https://wiki.example.com/licence"}', values: _x7 1x3}
  alert_rule_test:
  - eval_time: 8m
    alertname: WorkloadStuck
    exp_alerts:
    - exp_labels: {cluster: east, team: red, namespace: shop, workload_kind: Deployment, workload: api, root: api, dependent: "false", reason: ApplicationCrashed, scope: workload, severity: warning}
      exp_annotations:
        because: LicenseExpired
        summary: "Deployment shop/api: ApplicationCrashed (LicenseExpired). {{ 1 }} expired."
        description: "For the cause and the next step: kubectl diagnose -n shop Deployment/api"
        runbook_url: https://wiki.example.com/licence

- name: one cluster falls silent while another reports
  interval: 1m
  input_series:
  - {series: 'pod_diagnosis_leader{cluster="east"}', values: 1x20}
  - {series: 'pod_diagnosis_leader{cluster="west"}', values: 1x5 stale}
  - {series: 'pod_diagnosis_leader{cluster="north"}', values: "0x20"}
  promql_expr_test:
  - eval_time: 12m
    expr: count by (alertname, cluster) (ALERTS{alertstate="firing"})
    exp_samples:
    - {labels: '{alertname="PodDiagnosisAbsent", cluster="west"}', value: 1}
    - {labels: '{alertname="PodDiagnosisLeaderless", cluster="north"}', value: 1}

- name: a second cause of one workload has its own alert
  interval: 1m
  input_series:
  - {series: 'pod_diagnosis_stuck_pods{workload="kafka", reason="NodeNotReady", scope="cluster", cause="node/a"}', values: 1x30}
  - {series: 'pod_diagnosis_stuck_pods{workload="kafka", reason="NodeNotReady", scope="cluster", cause="node/b"}', values: _x20 1x10}
  promql_expr_test:
  - {eval_time: 28m, expr: 'count(ALERTS{alertstate="firing", alertname="WorkloadStuck"})', exp_samples: [{labels: '{}', value: 2}]}
