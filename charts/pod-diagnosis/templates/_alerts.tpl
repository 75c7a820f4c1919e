{{/* A Prometheus duration, in seconds. */}}
{{- define "pod-diagnosis.seconds" -}}
{{- $units := dict "ms" 0 "s" 1 "m" 60 "h" 3600 "d" 86400 "w" 604800 "y" 31536000 }}
{{- $sum := 0 }}
{{- range regexFindAll "\\d+(ms|[a-z])" (toString .) -1 }}
{{- $sum = add $sum (mul (atoi (regexFind "\\d+" .)) (get $units (regexFind "[a-z]+" .))) }}
{{- end }}
{{- $sum }}
{{- end -}}

{{/* (list SELECTOR SECONDS): the series that have been there within that time. */}}
{{- define "pod-diagnosis.seen" -}}
{{- if index . 1 }}max_over_time({{ index . 0 }}[{{ index . 1 }}s]){{ else }}{{ index . 0 }}{{ end -}}
{{- end -}}

{{/* For each subject, one series of `metric`, or of those that it had within `window` seconds. */}}
{{- define "pod-diagnosis.latest" -}}
topk by ({{ .subject }}) (1, 2 * {{ .metric }}
{{- if .window }} or {{ include "pod-diagnosis.seen" (list .metric .window) }}{{ end }})
{{- end -}}

{{/* An alert that has no `reason` label, so that the reason may change. */}}
{{- define "pod-diagnosis.plainExpression" -}}
group by ({{ .subject }}, reason, scope, cause, {{ .details }}) ({{ include "pod-diagnosis.latest" . }})
{{- end -}}

{{/*
An alert that has one. A crash loop shows now one reason and now another, which would start the alert anew each time.
So while a subject stays stuck in one stage, its oldest alert outlasts its own reason by `hold` seconds, and other
reasons raise an alert only once that one has been away for `hold` less `for`.
*/}}
{{- define "pod-diagnosis.steadyExpression" -}}
{{- $variant := printf "%s, reason, cause" .subject }}
{{- $trouble := printf "%s, scope, cause, stage" .subject }}
{{- $seen := dict }}
{{- range $name, $window := dict "now" .window "held" .hold "lately" (max 0 (sub .hold .for)) }}
{{- $series := include "pod-diagnosis.seen" (list $.metric $window) }}
{{- $_ := set $seen $name (printf `label_replace(max by (%s, scope, stage) (%s), "stage", "run", "stage", "start|probes")` $variant $series) }}
{{- end }}
{{- $oldest := printf `and on (%s) bottomk by (%s, scope, cause) (1, ALERTS_FOR_STATE{alertname=%q})` $variant .subject .name -}}
(
  {{ $seen.held }}
    {{ $oldest }}
    and on ({{ $trouble }}) {{ $seen.now }}
  or {{ $seen.now }}
    unless on ({{ $trouble }}) ({{ $seen.lately }}
      {{ $oldest }})
)
* on ({{ $variant }}) group_left ({{ .details }}) group by ({{ $variant }}, {{ .details }}) (
  {{ include "pod-diagnosis.latest" (dict "subject" $variant "metric" .info "window" .hold) }}
  or on ({{ $variant }}) group by ({{ $variant }}) ({{ include "pod-diagnosis.seen" (list .metric .hold) }})
)
{{- end -}}

{{/* (list $ NAME ENTRY): the rule for an entry of alerts.yaml. */}}
{{- define "pod-diagnosis.alert" -}}
{{- $root := index . 0 }}
{{- $name := index . 1 }}
{{- $alert := index . 2 }}
{{- $values := $root.Values.prometheusRule }}
{{- $own := get ($values.alerts | default dict) $name | default dict }}
{{- $for := $own.for | default $alert.for | default (get $values ($alert.forValue | default "")) | toString }}
{{- $chosen := include "pod-diagnosis.metricLabels" $root | fromYamlArray }}
{{- $kept := include "pod-diagnosis.externalLabels" $root | fromYamlArray }}
{{- $docs := ternary (trimSuffix "/" $values.docsUrl) "" (contains "://" $values.docsUrl) }}
{{- $rule := dict "alert" $name "for" $for "expr" $alert.expr "labels" (deepCopy $alert.labels) "annotations" (deepCopy $alert.annotations) }}
{{- $_ := set $rule.annotations "runbook_url" (and $docs (print $docs "/alerts.md#the-controllers-own")) }}

{{- /* A blip lives on for the window, so that is never all of `for`. Once the alert fires, it gets the whole bridge. */}}
{{- $forSeconds := include "pod-diagnosis.seconds" $for | int64 }}
{{- $bridge := include "pod-diagnosis.seconds" $values.bridge | int64 }}
{{- $window := max 0 (min $bridge (sub $forSeconds $bridge)) }}
{{- if or $alert.of (hasKey $alert "text") }}
{{- if lt $window $bridge }}
{{- $_ := set $rule "keep_firing_for" (printf "%ds" (sub $bridge $window)) }}
{{- end }}
{{- range concat (list "because" "summary" "runbook") ($alert.text | default list) }}
{{- $_ := set $rule.labels . "" }}
{{- end }}
{{- $fallback := and $docs (print "{{ else }}" $docs "/reasons.md#{{ $labels.reason | toLower }}") }}
{{- $_ := set $rule.annotations "runbook_url" (print "{{ with $labels.runbook }}{{ . }}" $fallback "{{ end }}") }}
{{- end }}

{{- with $alert.of }}
{{- /* However short `for` and `bridge` are, a crash loop's reason can be away for the kubelet's longest back-off. */}}
{{- $hold := max 360 (mul 2 $bridge) (div $forSeconds 2) }}
{{- $parts := dict "name" $name "for" $forSeconds "window" $window "hold" $hold
  "subject" (concat $kept (list "exported_namespace" "namespace") .names | join ", ")
  "details" (concat (list "because" "summary" "runbook" "root" "alert_scope") $chosen | join ", ")
  "metric" (printf "pod_diagnosis_%s{%s}" .metric (.only | default "")) "info" (print "pod_diagnosis_" .info) }}
{{- $_ := set $rule "expr" (include (ternary "pod-diagnosis.plainExpression" "pod-diagnosis.steadyExpression" (empty .info)) $parts) }}
{{- $self := print "$labels." (last .names) }}
{{- $_ := mergeOverwrite $rule.labels (dict "stage" "" "alert_scope" "" "scope" "{{ or $labels.alert_scope $labels.scope }}"
  "root" (printf "{{ or $labels.root %s }}" $self)
  "dependent" (printf "{{ if and $labels.root (ne $labels.root %s) }}true{{ else }}false{{ end }}" $self)) }}
{{- end }}

{{- $by := "" }}
{{- $same := "" }}
{{- range $kept }}
{{- $by = print $by . ", " }}
{{- end }}
{{- range append $kept "exported_namespace" }}
{{- $same = printf `%s (printf ",%s=%%q" $labels.%s)` $same . . }}
{{- end }}
{{- /* So that a healthy release does not hide a dead one. */}}
{{- $release := ternary (printf "job=%q,namespace=%q" (include "pod-diagnosis.fullname" $root) $root.Release.Namespace) "" $root.Values.serviceMonitor.enabled }}
{{- $expr := regexReplaceAll "\\$SEEN\\((.*?\\})\\)" $rule.expr (include "pod-diagnosis.seen" (list "${1}" $window)) }}
{{- $_ := set $rule "expr" ($expr | replace "($KEPT)" (printf "(%s)" (join ", " $kept)) | replace "$KEPT " $by | replace "$OWN" $release | replace "$SHARED" (toString (int $values.sharedCauseWorkloads))) }}
{{- range $key, $text := $rule.annotations }}
{{- $_ := set $rule.annotations $key ($text | replace "$SAME" (trim $same) | replace "$NAMESPACE" "{{ or $labels.exported_namespace $labels.namespace }}"
  | replace "$DIAGNOSIS" "{{ $labels.reason }}{{ with $labels.because }} ({{ . }}){{ end }}{{ with $labels.summary }}. {{ . }}{{ end }}") }}
{{- end }}

{{- $_ := mergeOverwrite $rule.labels ($own.labels | default dict) (pick $own "severity") }}
{{- $_ := mergeOverwrite $rule.annotations ($own.annotations | default dict) }}
{{- if ne (toString $own.enabled) "false" }}
{{- list $rule | toYaml }}
{{- end }}
{{- end -}}
