apiVersion: v1
kind: Service
metadata: {{- include "pod-diagnosis.metadata" . | nindent 2 }}
spec:
  selector: {{- include "pod-diagnosis.selectorLabels" . | nindent 4 }}
  ports:
  - {name: metrics, port: 8080, targetPort: metrics}
