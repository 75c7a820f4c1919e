{{- if .Values.removeAnnotationsOnUninstall }}
{{- /* The release's own account is gone by then, so this has one of its own, for as long as it runs. */}}
{{- $name := printf "%s-removal" (include "pod-diagnosis.fullname" .) }}
{{- $role := printf "%s.%s" $name .Release.Namespace }}
{{- $kind := ternary "ClusterRole" "Role" (empty .Values.namespaces) }}
{{- $hook := dict "helm.sh/hook" "post-delete" "helm.sh/hook-delete-policy" "before-hook-creation,hook-succeeded,hook-failed" }}
{{- $shared := dict "labels" (include "pod-diagnosis.labels" . | fromYaml) "annotations" $hook }}
apiVersion: v1
kind: ServiceAccount
metadata: {{- merge (dict "name" $name "namespace" .Release.Namespace) $shared | toYaml | nindent 2 }}
{{- range $namespace := .Values.namespaces | uniq | default (list "") }}
{{- $metadata := merge (dict "name" $role) (ternary (dict) (dict "namespace" $namespace) (empty $namespace)) $shared }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata: {{- toYaml $metadata | nindent 2 }}
rules:
- {apiGroups: [""], resources: [pods], verbs: [list]}
- {apiGroups: [""], resources: [pods/status], verbs: [patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata: {{- toYaml $metadata | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ $role }}}
subjects:
- {kind: ServiceAccount, name: {{ $name }}, namespace: {{ $.Release.Namespace }}}
{{- end }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace }}
  labels: {{- include "pod-diagnosis.labels" . | nindent 4 }}
  annotations:
    helm.sh/hook: post-delete
    helm.sh/hook-weight: "1"
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  backoffLimit: 2
  template:
    metadata: {{- include "pod-diagnosis.errandMetadata" . | nindent 6 }}
    spec:
      serviceAccountName: {{ $name }}
      {{- $args := list "--remove-annotations" }}
      {{- range .Values.namespaces }}
      {{- $args = append $args (print "--namespace=" .) }}
      {{- end }}
      {{- range .Values.excludeNamespaces }}
      {{- $args = append $args (print "--exclude-namespace=" .) }}
      {{- end }}
      {{- include "pod-diagnosis.errand" (list . "remove" $args) | nindent 6 }}
{{- end }}
