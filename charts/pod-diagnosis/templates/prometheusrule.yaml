{{- with .Values.prometheusRule }}
{{- if .enabled }}
{{- $slow := "WaitingForNode|SchedulingGated" }}
{{- /* So that a healthy release does not hide a dead one. */}}
{{- $own := ternary (printf "{job=%q,namespace=%q}" (include "pod-diagnosis.fullname" $) $.Release.Namespace) "" $.Values.serviceMonitor.enabled }}
{{- $runbook := printf "%s/reasons.md#{{ $labels.reason | toLower }}" .docsUrl }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "pod-diagnosis.fullname" $ }}
  namespace: {{ .namespace | default $.Release.Namespace }}
  labels: {{- merge (dict) .additionalLabels (include "pod-diagnosis.labels" $ | fromYaml) | toYaml | nindent 4 }}
spec:
  groups:
  - name: pod-diagnosis
    rules:
    {{- range $alert := list (list "WorkloadStuck" "!~" .for) (list "WorkloadWaiting" "=~" .slowFor) }}
    - alert: {{ index $alert 0 }}
      expr: >-
        max by (namespace, workload_kind, workload, reason, scope)
        (max_over_time(pod_diagnosis_stuck_pods{reason{{ index $alert 1 }}"{{ $slow }}"}[{{ $.Values.prometheusRule.bridge }}]))
      for: {{ index $alert 2 }}
      labels: {severity: warning}
      annotations:
        summary: {{ "{{ $labels.workload_kind }} {{ $labels.namespace }}/{{ $labels.workload }}: {{ $labels.reason }}" | quote }}
        description: {{ "For the cause and the next step: kubectl diagnose -n {{ $labels.namespace }} {{ $labels.workload_kind }}/{{ $labels.workload }}" | quote }}
        runbook_url: {{ $runbook | quote }}
    {{- end }}
    - alert: ObjectBlocked
      expr: max by (namespace, kind, name, reason, scope) (max_over_time(pod_diagnosis_blocked_objects{reason!~"JobFailed|CronJobBlocked"}[{{ .bridge }}]))
      for: {{ .for }}
      labels: {severity: warning}
      annotations:
        summary: {{ "{{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }}: {{ $labels.reason }}" | quote }}
        description: {{ "For the cause and the next step: kubectl diagnose -n {{ $labels.namespace }} {{ $labels.kind }}/{{ $labels.name }}" | quote }}
        runbook_url: {{ $runbook | quote }}
    - alert: SharedCause
      expr: >-
        count by (cause, reason, scope) (max by (cause, reason, scope, namespace, workload_kind, workload)
        (max_over_time(pod_diagnosis_stuck_pods{cause!="", reason!~"{{ $slow }}"}[{{ .bridge }}]))) >= {{ .sharedCauseWorkloads }}
      for: {{ .for }}
      labels: {severity: critical}
      annotations:
        summary: {{ "{{ $labels.cause }} keeps {{ $value }} workloads stuck: {{ $labels.reason }}" | quote }}
        description: "For the workloads: kubectl diagnose -A"
        runbook_url: {{ $runbook | quote }}
    {{- range $alert := list
      (list "Absent" (printf "absent(pod_diagnosis_leader%s)" $own) "No pod-diagnosis controller is scraped")
      (list "Leaderless" (printf "max(pod_diagnosis_leader%s) == 0" $own) "No pod-diagnosis replica leads")
      (list "OutOfTouch" "max(time() - pod_diagnosis_last_contact_timestamp_seconds{resource=\"pods\"} and on (instance) pod_diagnosis_leader == 1) > 120 or max(pod_diagnosis_watch_up{resource=\"pods\"} == 0 and on (instance) pod_diagnosis_leader == 1)" "pod-diagnosis does not hear from the API server")
      (list "Overflowing" "max(pod_diagnosis_overflow_pods) > 0 or max(pod_diagnosis_overflow_objects) > 0" "pod-diagnosis has more series than maxSeries allows") }}
    - alert: PodDiagnosis{{ index $alert 0 }}
      expr: {{ index $alert 1 | quote }}
      for: 5m
      labels: {severity: warning, scope: cluster}
      annotations:
        summary: {{ index $alert 2 }}
        description: Stuck Pods may raise no alert until this is fixed.
        runbook_url: {{ $.Values.prometheusRule.docsUrl }}/metrics.md#alerts
    {{- end }}
    {{- with .rules }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
{{- end }}
{{- end }}
