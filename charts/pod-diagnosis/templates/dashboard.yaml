{{- if .Values.grafanaDashboard.enabled }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "pod-diagnosis.metadata" . | nindent 2 }}
    grafana_dashboard: "1"
data:
  pod-diagnosis.json: {{ .Files.Get "dashboard.yaml" | fromYaml | toJson | quote }}
{{- end }}
