{{/* Generated from kinds.def by `make docs`. Both the RBAC rules and --skip-resource come from this. */}}
{{- define "pod-diagnosis.reads" -}}
reads:
- {group: "", resources: [pods, events], enabled: true}
- {group: "", resources: [namespaces], enabled: {{ (not .Values.namespaces) }}}
- {group: "", resources: [nodes], enabled: {{ and (not .Values.namespaces) .Values.features.nodes }}}
- {group: "", resources: [persistentvolumeclaims], enabled: {{ .Values.features.storage }}}
- {group: "", resources: [persistentvolumes], enabled: {{ and (not .Values.namespaces) .Values.features.storage }}}
- {group: "storage.k8s.io", resources: [storageclasses], enabled: {{ and (not .Values.namespaces) .Values.features.storage }}}
- {group: "apps", resources: [deployments, replicasets, statefulsets, daemonsets, controllerrevisions], enabled: {{ .Values.features.workloads }}}
- {group: "batch", resources: [jobs, cronjobs], enabled: {{ .Values.features.workloads }}}
- {group: "", resources: [services], enabled: {{ .Values.features.services }}}
- {group: "autoscaling", resources: [horizontalpodautoscalers], enabled: {{ .Values.features.autoscalers }}}
{{- end -}}
