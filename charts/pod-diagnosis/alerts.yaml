# The alerts, which templates/prometheusrule.yaml completes. Braces are Prometheus', not Helm's.
#
# An alert with `of` is about workloads or objects, and templates/_alerts.tpl writes its expression.
# Its `text` labels are there for the annotations, and are then dropped: an alert whose labels change starts anew.
#
#   $KEPT     prometheusRule.externalLabels     $OWN        matchers for this release's series
#   $SAME     matchers for this alert's $KEPT    $SEEN(...)  now, or within the gap that a pending alert outlasts
#   $SHARED   sharedCauseWorkloads              $NAMESPACE, $DIAGNOSIS  as they read
WorkloadDown:
  of: {metric: workload_down, names: [workload_kind, workload]}
  for: 30s
  labels: {severity: critical}
  text: [reason]
  annotations:
    summary: >-
      {{ $labels.workload_kind }} $NAMESPACE/{{ $labels.workload }} is down: $DIAGNOSIS
    description: >-
      It was serving, and has no ready Pod.
      {{ if ne $labels.root $labels.workload }}It waits for {{ $labels.root }}. {{ end -}}
      {{ with query (print "group by (workload) (pod_diagnosis_stuck_info{"
      (printf "namespace=%q,root=%q,workload!=%q" $labels.namespace $labels.workload $labels.workload) $SAME "})") -}}
      Waiting for it:{{ range $i, $each := sortByLabel "workload" . }}{{ if lt $i 10 }}{{ if $i }},{{ end }}
      {{ $each.Labels.workload }}{{ end }}{{ end }}{{ if gt (len .) 10 }} and more{{ end }}. {{ end -}}
      For the cause and the next step: kubectl diagnose -n $NAMESPACE {{ $labels.workload_kind }}/{{ $labels.workload }}
    reason: "{{ $labels.reason }}"
    because: "{{ $labels.because }}"

WorkloadStuck:
  of: {metric: stuck_pods, info: stuck_info, names: [workload_kind, workload], only: 'reason!~"WaitingForNode|SchedulingGated"'}
  forValue: for
  labels: {severity: warning}
  annotations: &workload
    summary: >-
      {{ $labels.workload_kind }} $NAMESPACE/{{ $labels.workload }}: $DIAGNOSIS
    description: >-
      For the cause and the next step: kubectl diagnose -n $NAMESPACE {{ $labels.workload_kind }}/{{ $labels.workload }}
    because: "{{ $labels.because }}"

WorkloadWaiting:
  of: {metric: stuck_pods, info: stuck_info, names: [workload_kind, workload], only: 'reason=~"WaitingForNode|SchedulingGated"'}
  forValue: slowFor
  labels: {severity: warning}
  annotations: *workload

ObjectBlocked:
  of: {metric: blocked_objects, info: blocked_info, names: [kind, name], only: 'reason!~"JobFailed|CronJobBlocked"'}
  forValue: for
  labels: {severity: warning}
  annotations: &object
    summary: >-
      {{ $labels.kind }} $NAMESPACE/{{ $labels.name }}: $DIAGNOSIS
    description: >-
      For the cause and the next step: kubectl diagnose -n $NAMESPACE {{ $labels.kind }}/{{ $labels.name }}
    because: "{{ $labels.because }}"

JobFailing:
  of: {metric: blocked_info, names: [kind, name], only: 'reason=~"JobFailed|CronJobBlocked"'}
  for: 2m
  labels: {severity: warning}
  text: [reason]
  annotations:
    <<: *object
    reason: "{{ $labels.reason }}"

# A DaemonSet's Pod is not missed when its node is gone.
SharedCause:
  expr: >-
    (count by ($KEPT cause, reason, scope) (group by ($KEPT cause, reason, scope, exported_namespace, namespace, workload_kind, workload) (
    $SEEN(pod_diagnosis_stuck_pods{cause!="", reason!~"WaitingForNode|SchedulingGated|NodeNotReady"})
    or $SEEN(pod_diagnosis_stuck_pods{cause!="", reason="NodeNotReady", workload_kind!="DaemonSet"})
    unless on ($KEPT cause, reason, exported_namespace, namespace, workload_kind, workload) $SEEN(pod_diagnosis_stuck_info{harmless="true"})
    )) >= $SHARED)
    * on ($KEPT cause, reason) group_left (because, summary, runbook) group by ($KEPT cause, reason, because, summary, runbook)
    (topk by ($KEPT cause, reason) (1, 2 * $SEEN(pod_diagnosis_stuck_info{cause!=""}) or $SEEN(pod_diagnosis_stuck_pods{cause!=""})))
  forValue: for
  labels: {severity: critical}
  text: []
  annotations:
    summary: >-
      {{ $labels.cause }} keeps {{ $value }} workloads stuck: $DIAGNOSIS
    description: >-
      For the workloads: kubectl diagnose -A --cause {{ $labels.cause | reReplaceAll "[^\\w./:-]" "_" }}
    because: "{{ $labels.because }}"

# absent() cannot see one cluster fall silent while others report.
PodDiagnosisAbsent:
  expr: >-
    absent(pod_diagnosis_leader{$OWN}) or (group by ($KEPT) (max_over_time(pod_diagnosis_leader{$OWN}[6h]))
    unless group by ($KEPT) (pod_diagnosis_leader{$OWN}) and on () pod_diagnosis_leader{$OWN})
  <<: &own {for: 5m, labels: {severity: warning, scope: cluster}}
  annotations:
    summary: No pod-diagnosis controller is scraped
    description: &blind Stuck Pods may raise no alert until this is fixed.

PodDiagnosisLeaderless:
  expr: max by ($KEPT) (pod_diagnosis_leader{$OWN}) == 0
  <<: *own
  annotations: {summary: No pod-diagnosis replica leads, description: *blind}

PodDiagnosisOutOfTouch:
  expr: >-
    max by ($KEPT) ((time() - pod_diagnosis_last_contact_timestamp_seconds{resource="pods"} > 120
    or pod_diagnosis_watch_up{resource="pods"} == 0) and on ($KEPT instance) pod_diagnosis_leader == 1)
  <<: *own
  annotations: {summary: pod-diagnosis does not hear from the API server, description: *blind}

PodDiagnosisOverflowing:
  expr: max by ($KEPT) (pod_diagnosis_overflow_pods) > 0 or max by ($KEPT) (pod_diagnosis_overflow_objects) > 0
  <<: *own
  annotations: {summary: pod-diagnosis has more series than maxSeries allows, description: *blind}
