{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "pod-diagnosis.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "pod-diagnosis.selectorLabels" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
  {{- with .Values.networkPolicy.ingress }}
  {{- toYaml . | nindent 2 }}
  {{- else }}
  - ports: [{port: metrics}, {port: health}]
  {{- end }}
  egress:
  {{- with .Values.networkPolicy.egress }}
  {{- toYaml . | nindent 2 }}
  {{- else }}
  - ports: [{port: 53, protocol: UDP}, {port: 53}, {port: 443}, {port: 6443}]
  {{- end }}
{{- end }}
