{{- with .Values.rules }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "pod-diagnosis.fullname" $ }}-rules
  namespace: {{ $.Release.Namespace }}
  labels: {{- include "pod-diagnosis.labels" $ | nindent 4 }}
data:
  rules.yaml: {{ dict "apiVersion" "diagnosis.k8s/v1" "kind" "RuleList" "rules" . | toYaml | quote }}
{{- end }}
