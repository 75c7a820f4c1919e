{{- if .Values.serviceMonitor.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ include "pod-diagnosis.fullname" . }}
  namespace: {{ .Values.serviceMonitor.namespace | default .Release.Namespace }}
  labels: {{- merge (dict) .Values.serviceMonitor.additionalLabels (include "pod-diagnosis.labels" . | fromYaml) | toYaml | nindent 4 }}
spec:
  namespaceSelector:
    matchNames: [{{ .Release.Namespace }}]
  selector:
    matchLabels: {{- include "pod-diagnosis.selectorLabels" . | nindent 6 }}
  endpoints:
  - port: metrics
    # So that `namespace` stays the stuck Pod's.
    honorLabels: true
    interval: {{ .Values.serviceMonitor.interval }}
    scrapeTimeout: {{ .Values.serviceMonitor.scrapeTimeout }}
    metricRelabelings:
    # For a Prometheus that overrides honorLabels. exported_namespace stays, in case it enforces `namespace` after this.
    {{- range list "namespace" "pod" "container" }}
    - {action: replace, sourceLabels: [exported_{{ . }}], regex: (.+), targetLabel: {{ . }}}
    {{- end }}
    {{- with .Values.serviceMonitor.metricRelabelings }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
    {{- with .Values.serviceMonitor.relabelings }}
    relabelings: {{- toYaml . | nindent 4 }}
    {{- end }}
{{- end }}
