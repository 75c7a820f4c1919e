{{- with .Values.grafanaDashboard }}
{{- if .enabled }}
{{- $owners := prepend (include "pod-diagnosis.metricLabels" $ | fromYamlArray) "scope, namespace" | join ", " }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "pod-diagnosis.fullname" $ }}
  namespace: {{ .namespace | default $.Release.Namespace }}
  labels: {{- merge (dict "grafana_dashboard" "1") (include "pod-diagnosis.labels" $ | fromYaml) | toYaml | nindent 4 }}
data:
  pod-diagnosis.json: {{ $.Files.Get "dashboard.yaml" | fromYaml | toJson | replace "scope, namespace)" (print $owners ")") | quote }}
{{- end }}
{{- end }}
