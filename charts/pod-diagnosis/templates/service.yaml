apiVersion: v1
kind: Service
metadata: {{- include "pod-diagnosis.metadata" . | nindent 2 }}
  {{- with (.Values.service).annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  selector: {{- include "pod-diagnosis.selectorLabels" . | nindent 4 }}
  ports:
  - {name: metrics, port: 8080, targetPort: metrics}
