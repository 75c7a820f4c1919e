apiVersion: v1
kind: Pod
metadata:
  name: {{ include "pod-diagnosis.fullname" . }}-test
  namespace: {{ .Release.Namespace }}
  labels:
    sidecar.istio.io/inject: "false"
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
    linkerd.io/inject: disabled
spec:
  restartPolicy: Never
  automountServiceAccountToken: false
  {{- range $field := list "imagePullSecrets" "securityContext" "nodeSelector" "tolerations" }}
  {{- with index $.Values $field }}
  {{ $field }}: {{- toYaml . | nindent 4 }}
  {{- end }}
  {{- end }}
  containers:
  - name: probe
    image: {{ include "pod-diagnosis.image" . | quote }}
    imagePullPolicy: {{ .Values.image.pullPolicy }}
    # The Service's address from the environment, so that the test does not depend on cluster DNS.
    args: ["--probe=http://$({{ include "pod-diagnosis.fullname" . | upper | replace "-" "_" }}_SERVICE_HOST):8080/readyz"]
    resources: {{- toYaml .Values.resources | nindent 6 }}
    securityContext: {{- toYaml .Values.containerSecurityContext | nindent 6 }}
