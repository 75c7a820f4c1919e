# Two replicas can export one diagnosis for a moment, as during an upgrade, so each is taken once before it is summed.
uid: pod-diagnosis
title: Stuck Pods
schemaVersion: 38
time: {from: now-6h, to: now}
refresh: 1m
templating:
  list:
  - {name: datasource, type: datasource, query: prometheus}
  - name: namespace
    type: query
    datasource: &source {type: prometheus, uid: $datasource}
    query: label_values({__name__=~"pod_diagnosis_(diagnoses_total|stuck_pods|blocked_objects)"}, namespace)
    refresh: 2
    multi: true
    includeAll: true
    allValue: .*
panels:
- title: Workloads down
  type: stat
  datasource: *source
  gridPos: {x: 0, y: 0, w: 4, h: 7}
  fieldConfig: &redFromOne {defaults: {thresholds: {mode: absolute, steps: [{color: green, value: null}, {color: red, value: 1}]}}}
  targets:
  - refId: A
    instant: true
    expr: >-
      count(group by (cluster, namespace, workload_kind, workload) (pod_diagnosis_workload_down{namespace=~"$namespace"}))
      or 0 * max(pod_diagnosis_leader == 1)
- title: Stuck Pods
  type: stat
  datasource: *source
  gridPos: {x: 4, y: 0, w: 4, h: 7}
  fieldConfig: {defaults: {thresholds: {mode: absolute, steps: [{color: green, value: null}, {color: orange, value: 1}]}}}
  targets:
  - refId: A
    instant: true
    expr: >-
      sum(max by (cluster, namespace, workload_kind, workload, reason, scope, cause) (pod_diagnosis_stuck_pods{namespace=~"$namespace"}))
      or 0 * max(pod_diagnosis_leader == 1)
- title: Stuck Pods by reason
  type: timeseries
  datasource: *source
  gridPos: {x: 8, y: 0, w: 16, h: 7}
  targets:
  - refId: A
    legendFormat: "{{reason}}"
    expr: >-
      sum by (reason) (max by (cluster, namespace, workload_kind, workload, reason, scope, cause)
      (pod_diagnosis_stuck_pods{namespace=~"$namespace"}))

- title: What is stuck, and why
  type: table
  datasource: *source
  gridPos: {x: 0, y: 7, w: 24, h: 10}
  fieldConfig: {defaults: {unit: s}, overrides: [{matcher: {id: byName, options: summary}, properties: [{id: custom.width, value: 720}]}]}
  transformations:
  - id: organize
    options:
      excludeByName: {Time: true}
      indexByName: {namespace: 0, workload_kind: 1, workload: 2, Value: 3, reason: 4, because: 5, summary: 6}
      renameByName: {Value: stuck for, workload_kind: kind}
  targets:
  - refId: A
    instant: true
    format: table
    expr: >-
      sort_desc(time() - min by (cluster, namespace, workload_kind, workload, reason, cause)
      (pod_diagnosis_stuck_since_timestamp_seconds{namespace=~"$namespace"})
      * on (cluster, namespace, workload_kind, workload, reason, cause) group_left (because, summary)
      topk by (cluster, namespace, workload_kind, workload, reason, cause) (1, pod_diagnosis_stuck_info))
- title: Blocked workloads, Jobs, Services and autoscalers
  type: table
  datasource: *source
  gridPos: {x: 0, y: 17, w: 24, h: 6}
  transformations:
  - id: organize
    options: {excludeByName: {Time: true, Value: true}, indexByName: {namespace: 0, kind: 1, name: 2, reason: 3, because: 4, summary: 5}}
  targets:
  - refId: A
    instant: true
    format: table
    expr: group by (cluster, namespace, kind, name, reason, because, summary) (pod_diagnosis_blocked_info{namespace=~"$namespace"})

- title: Workloads that share a node, registry or driver at fault
  type: table
  datasource: *source
  gridPos: {x: 0, y: 23, w: 8, h: 7}
  transformations: &counted [{id: organize, options: {excludeByName: {Time: true}, renameByName: {Value: workloads}}}]
  targets:
  - refId: A
    instant: true
    format: table
    expr: >-
      sort_desc(count by (cluster, cause, reason) (group by (cluster, cause, reason, namespace, workload_kind, workload)
      (pod_diagnosis_stuck_info{namespace=~"$namespace", cause!="", harmless=""})))
- title: Workloads stuck with, or behind, one root
  type: table
  datasource: *source
  gridPos: {x: 8, y: 23, w: 8, h: 7}
  transformations: *counted
  targets:
  - refId: A
    instant: true
    format: table
    expr: >-
      sort_desc(count by (cluster, namespace, root) (group by (cluster, namespace, root, workload_kind, workload)
      (pod_diagnosis_stuck_info{namespace=~"$namespace"})) > 1)
# templates/dashboard.yaml adds metricLabels to "scope, namespace)".
- title: Whose they are
  description: Scope cluster is the platform team's, and scope workload its owners'.
  type: table
  datasource: *source
  gridPos: {x: 16, y: 23, w: 8, h: 7}
  transformations: *counted
  targets:
  - refId: A
    instant: true
    format: table
    expr: >-
      sort_desc(count by (scope, namespace) (group by (cluster, workload_kind, workload, scope, namespace)
      (label_replace(pod_diagnosis_stuck_info{namespace=~"$namespace"}, "scope", "$1", "alert_scope", "(.+)"))))

- title: Time to recover, over the last day
  description: Of all namespaces.
  type: timeseries
  datasource: *source
  gridPos: {x: 0, y: 30, w: 12, h: 8}
  fieldConfig: {defaults: {unit: s}}
  targets:
  - refId: A
    legendFormat: "{{stage}}, median"
    expr: histogram_quantile(0.5, sum by (stage, le) (rate(pod_diagnosis_recovery_seconds_bucket[1d]))) >= 0
  - refId: B
    legendFormat: all, 90th percentile
    expr: histogram_quantile(0.9, sum by (le) (rate(pod_diagnosis_recovery_seconds_bucket[1d]))) >= 0
- title: New diagnoses an hour
  type: timeseries
  datasource: *source
  gridPos: {x: 12, y: 30, w: 12, h: 8}
  targets:
  - refId: A
    legendFormat: "{{reason}}"
    expr: sum by (reason) (increase(pod_diagnosis_diagnoses_total{namespace=~"$namespace"}[1h])) > 0

- title: The controller
  description: All of these should be 0.
  type: stat
  datasource: *source
  gridPos: {x: 0, y: 38, w: 24, h: 4}
  fieldConfig: *redFromOne
  targets:
  - {refId: A, instant: true, legendFormat: no leader, expr: '1 - max(pod_diagnosis_leader) or vector(1)'}
  - {refId: B, instant: true, legendFormat: watches down, expr: 'sum(1 - min by (resource) (pod_diagnosis_watch_up))'}
  - {refId: C, instant: true, legendFormat: Pods left out, expr: max(pod_diagnosis_overflow_pods)}
  - {refId: D, instant: true, legendFormat: rule errors an hour, expr: 'sum(increase(pod_diagnosis_rule_errors_total[1h]))'}
  - {refId: E, instant: true, legendFormat: namespaces left to another release, expr: max(pod_diagnosis_yielded_namespaces)}
- title: Since the API server was last heard
  type: timeseries
  datasource: *source
  gridPos: {x: 0, y: 42, w: 8, h: 7}
  fieldConfig: {defaults: {unit: s}}
  targets: [{refId: A, expr: 'time() - pod_diagnosis_last_contact_timestamp_seconds{resource="pods"}', legendFormat: "{{instance}}"}]
- title: Writes that wait
  type: timeseries
  datasource: *source
  gridPos: {x: 8, y: 42, w: 8, h: 7}
  targets: [{refId: A, expr: 'max(pod_diagnosis_queue_depth{queue="writes"})', legendFormat: writes}]
- title: API requests a second
  type: timeseries
  datasource: *source
  gridPos: {x: 16, y: 42, w: 8, h: 7}
  targets: [{refId: A, expr: 'sum by (method, code) (rate(pod_diagnosis_api_requests_total[5m]))', legendFormat: "{{method}} {{code}}"}]
