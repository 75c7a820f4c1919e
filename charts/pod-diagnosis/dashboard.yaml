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
    query: label_values(pod_diagnosis_diagnoses_total, namespace)
    refresh: 2
    multi: true
    includeAll: true
    allValue: .*
panels:
- title: Stuck now
  type: stat
  datasource: *source
  gridPos: {x: 0, y: 0, w: 4, h: 8}
  targets: [{refId: A, expr: 'sum(pod_diagnosis_stuck_pods{namespace=~"$namespace"}) or 0 * max(pod_diagnosis_leader == 1)'}]
- title: Stuck Pods by reason
  type: timeseries
  datasource: *source
  gridPos: {x: 4, y: 0, w: 10, h: 8}
  targets: [{refId: A, expr: 'sum by (reason) (pod_diagnosis_stuck_pods{namespace=~"$namespace"})', legendFormat: "{{reason}}"}]
- title: Stuck Pods by shared cause
  type: timeseries
  datasource: *source
  gridPos: {x: 14, y: 0, w: 10, h: 8}
  targets: [{refId: A, expr: 'sum by (cause) (pod_diagnosis_stuck_pods{namespace=~"$namespace", cause!=""})', legendFormat: "{{cause}}"}]
- title: Workloads, and how long they have been stuck
  type: table
  datasource: *source
  gridPos: {x: 0, y: 8, w: 24, h: 10}
  fieldConfig: {defaults: {unit: s}}
  transformations: [{id: organize, options: {excludeByName: {Time: true}, renameByName: {Value: stuck for}}}]
  targets:
  - refId: A
    instant: true
    format: table
    expr: 'time() - min by (namespace, workload_kind, workload, reason, scope) (pod_diagnosis_stuck_since_timestamp_seconds{namespace=~"$namespace"})'
- title: Median time to recover, over the last day
  type: timeseries
  datasource: *source
  gridPos: {x: 0, y: 18, w: 8, h: 8}
  fieldConfig: {defaults: {unit: s}}
  targets: [{refId: A, expr: 'histogram_quantile(0.5, sum by (stage, le) (rate(pod_diagnosis_recovery_seconds_bucket[1d])))', legendFormat: "{{stage}}"}]
- title: Since the API server was last heard
  type: timeseries
  datasource: *source
  gridPos: {x: 8, y: 18, w: 8, h: 8}
  fieldConfig: {defaults: {unit: s}}
  targets: [{refId: A, expr: 'time() - pod_diagnosis_last_contact_timestamp_seconds{resource="pods"}', legendFormat: "{{instance}}"}]
- title: API requests a second
  type: timeseries
  datasource: *source
  gridPos: {x: 16, y: 18, w: 8, h: 8}
  targets: [{refId: A, expr: 'sum by (method, code) (rate(pod_diagnosis_api_requests_total[5m]))', legendFormat: "{{method}} {{code}}"}]
