{{/* `helm upgrade --reuse-values` leaves out every value that is newer than the installed chart, so none may be needed. */}}

{{- define "pod-diagnosis.name" -}}
{{- .Values.nameOverride | default .Chart.Name | trunc 63 | trimSuffix "-" -}}
{{- end -}}

{{- define "pod-diagnosis.fullname" -}}
{{- $name := include "pod-diagnosis.name" . -}}
{{- $joined := ternary .Release.Name (printf "%s-%s" .Release.Name $name) (contains $name .Release.Name) -}}
{{- .Values.fullnameOverride | default $joined | trunc 54 | trimSuffix "-" -}}
{{- end -}}

{{/* For objects outside the release's namespace, which must not clash with another release's. */}}
{{- define "pod-diagnosis.globalName" -}}
{{- printf "%s.%s" (include "pod-diagnosis.fullname" .) .Release.Namespace -}}
{{- end -}}

{{- define "pod-diagnosis.selectorLabels" -}}
app.kubernetes.io/name: {{ include "pod-diagnosis.name" . }}
app.kubernetes.io/instance: {{ .Release.Name }}
{{- end -}}

{{- define "pod-diagnosis.labels" -}}
{{- $own := dict "app.kubernetes.io/version" .Chart.AppVersion "app.kubernetes.io/managed-by" .Release.Service -}}
{{- merge (include "pod-diagnosis.selectorLabels" . | fromYaml) (.Values.commonLabels | default dict) $own | toYaml -}}
{{- end -}}

{{- define "pod-diagnosis.metadata" -}}
name: {{ include "pod-diagnosis.fullname" . }}
namespace: {{ .Release.Namespace }}
labels: {{- include "pod-diagnosis.labels" . | nindent 2 }}
{{- end -}}

{{- define "pod-diagnosis.serviceAccount" -}}
{{- if and (not .Values.serviceAccount.create) (not .Values.serviceAccount.name) -}}
{{- fail "serviceAccount.create is false, so set serviceAccount.name" -}}
{{- end -}}
{{- .Values.serviceAccount.name | default (include "pod-diagnosis.fullname" .) -}}
{{- end -}}

{{- define "pod-diagnosis.image" -}}
{{- $image := .Values.image -}}
{{- with $image.registry }}{{ trimSuffix "/" . }}/{{ end -}}
{{- required "set image.repository to where you pushed the image" $image.repository -}}
{{- if $image.digest }}@{{ $image.digest }}{{ else }}:{{ $image.tag | default .Chart.AppVersion }}{{ end -}}
{{- end -}}

{{- define "pod-diagnosis.hasPolicy" -}}
{{- if and .Values.admissionPolicy.enabled (not .Values.readOnly) (semverCompare ">=1.30-0" .Capabilities.KubeVersion.Version) -}}
true
{{- end -}}
{{- end -}}

{{/* metricLabels, by the names that the controller gives them. */}}
{{- define "pod-diagnosis.metricLabels" -}}
{{- $taken := splitList " " "namespace workload_kind workload kind name stage reason scope cause because summary root runbook alert_scope harmless dependent severity alertname exported_namespace job instance le quantile" }}
{{- $names := list }}
{{- range .Values.metricLabels }}
{{- $name := regexReplaceAll "\\W" . "_" }}
{{- if has $name $taken }}
{{- fail (printf "metricLabels: the series or their alerts have a label %q already" $name) }}
{{- end }}
{{- $names = append $names $name }}
{{- end }}
{{- uniq $names | toYaml }}
{{- end -}}

{{- define "pod-diagnosis.externalLabels" -}}
{{- $names := dig "externalLabels" (list "cluster" "region" "env" "environment") .Values.prometheusRule }}
{{- range include "pod-diagnosis.metricLabels" . | fromYamlArray }}
{{- $names = without $names . }}
{{- end }}
{{- uniq $names | toYaml }}
{{- end -}}

{{/* For a Pod that runs the image once. A mesh's sidecar would keep it from ending. */}}
{{- define "pod-diagnosis.errandMetadata" -}}
{{- $common := omit (.Values.commonLabels | default dict) "app.kubernetes.io/name" "app.kubernetes.io/instance" -}}
labels: {{- merge (dict "sidecar.istio.io/inject" "false") $common | toYaml | nindent 2 }}
annotations:
  linkerd.io/inject: disabled
{{- end -}}

{{/* (list $ NAME ARGS): its spec. */}}
{{- define "pod-diagnosis.errand" -}}
{{- $root := index . 0 -}}
restartPolicy: Never
{{- range $field := list "imagePullSecrets" "securityContext" "nodeSelector" "tolerations" }}
{{- with index $root.Values $field }}
{{ $field }}: {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}
containers:
- name: {{ index . 1 }}
  image: {{ include "pod-diagnosis.image" $root | quote }}
  imagePullPolicy: {{ $root.Values.image.pullPolicy }}
  args: {{ index . 2 | toJson }}
  resources: {{- toYaml $root.Values.resources | nindent 4 }}
  securityContext: {{- toYaml $root.Values.containerSecurityContext | nindent 4 }}
{{- end -}}
