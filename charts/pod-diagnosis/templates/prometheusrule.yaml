{{- with .Values.prometheusRule }}
{{- if .enabled }}
{{- $alerts := $.Files.Get "alerts.yaml" | fromYaml }}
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
    {{- range $name, $alert := omit $alerts "WorkloadDown" }}
    {{- include "pod-diagnosis.alert" (list $ $name $alert) | nindent 4 }}
    {{- end }}
    {{- with .rules }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
  {{- with include "pod-diagnosis.alert" (list $ "WorkloadDown" $alerts.WorkloadDown) }}
  # Apart, so that the page does not wait for a slow evaluation interval.
  - name: pod-diagnosis-outages
    interval: 15s
    rules: {{- . | nindent 4 }}
  {{- end }}
{{- end }}
{{- end }}
