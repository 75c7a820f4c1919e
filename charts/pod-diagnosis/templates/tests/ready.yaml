{{- $hook := dict "helm.sh/hook" "test" "helm.sh/hook-delete-policy" "before-hook-creation,hook-succeeded" }}
{{- /* From the environment, so that the test does not depend on cluster DNS. The brackets suit IPv4 too. */}}
{{- $address := printf "[$(%s_SERVICE_HOST)]" (include "pod-diagnosis.fullname" . | upper | replace "-" "_") -}}
apiVersion: v1
kind: Pod
metadata:
  name: {{ include "pod-diagnosis.fullname" . }}-test
  namespace: {{ .Release.Namespace }}
  {{- merge (dict "annotations" $hook) (include "pod-diagnosis.errandMetadata" . | fromYaml) | toYaml | nindent 2 }}
spec:
  automountServiceAccountToken: false
  {{- include "pod-diagnosis.errand" (list . "probe" (list (printf "--probe=http://%s:8080/readyz" $address))) | nindent 2 }}
