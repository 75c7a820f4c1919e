{{- if and .Values.readOnly (gt (int .Values.replicaCount) 1) }}
{{- fail "readOnly cannot write a Lease, so two replicas would count every Pod twice: set replicaCount to 1" }}
{{- end }}
{{- $_ := include "pod-diagnosis.metricLabels" . }}
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "pod-diagnosis.metadata" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicaCount }}
  selector:
    matchLabels: {{- include "pod-diagnosis.selectorLabels" . | nindent 6 }}
  template:
    metadata:
      labels: {{- merge (include "pod-diagnosis.labels" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      {{- $checksum := ternary (dict) (dict "checksum/rules" (toYaml .Values.rules | sha256sum)) (empty .Values.rules) }}
      {{- with merge $checksum .Values.podAnnotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: {{ include "pod-diagnosis.serviceAccount" . }}
      {{- range $field := list "imagePullSecrets" "securityContext" "nodeSelector" "tolerations" "affinity" "priorityClassName" "topologySpreadConstraints" }}
      {{- with index $.Values $field }}
      {{ $field }}: {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- end }}
      {{- if not .Values.topologySpreadConstraints }}
      topologySpreadConstraints:
      {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
      - topologyKey: {{ . }}
        maxSkew: 1
        whenUnsatisfiable: ScheduleAnyway
        labelSelector:
          matchLabels: {{- include "pod-diagnosis.selectorLabels" $ | nindent 12 }}
      {{- end }}
      {{- end }}
      containers:
      - name: controller
        image: {{ include "pod-diagnosis.image" . | quote }}
        imagePullPolicy: {{ .Values.image.pullPolicy }}
        args:
        - --stuck-after={{ .Values.stuckAfter }}
        - --slow-after={{ .Values.slowAfter }}
        - --max-series={{ int .Values.maxSeries }}
        - --log-level={{ .Values.logLevel }}
        {{- if eq (toString .Values.logFormat) "json" }}
        - --log-format=json
        {{- end }}
        {{- if .Values.readOnly }}
        - --dry-run
        {{- else }}
        - --leader-elect
        - --lease-name={{ include "pod-diagnosis.fullname" . }}
        {{- end }}
        {{- range .Values.namespaces }}
        - --namespace={{ . }}
        {{- end }}
        {{- range .Values.excludeNamespaces }}
        - --exclude-namespace={{ . }}
        {{- end }}
        {{- range (include "pod-diagnosis.reads" . | fromYaml).reads }}
        {{- if not .enabled }}
        - --skip-resource={{ join "," .resources }}
        {{- end }}
        {{- end }}
        {{- if .Values.features.classifyLogs }}
        - --classify-logs
        {{- end }}
        {{- if .Values.features.quoteLogs }}
        - --quote-logs
        {{- end }}
        {{- if .Values.rules }}
        - --rules=/etc/pod-diagnosis/rules.yaml
        {{- end }}
        {{- range .Values.sidecars }}
        - {{ print "--sidecar=" . | quote }}
        {{- end }}
        {{- if .Values.hideNodeNames }}
        - --hide-node-names
        {{- end }}
        {{- if .Values.perPodMetrics }}
        - --per-pod-metrics
        {{- end }}
        {{- range .Values.metricLabels }}
        - --metric-label={{ . }}
        {{- end }}
        {{- if .Values.hideSummaryLabel }}
        - --hide-summary-label
        {{- end }}
        {{- range .Values.extraArgs }}
        - {{ . | quote }}
        {{- end }}
        {{- with .Values.extraEnv }}
        env: {{- toYaml . | nindent 8 }}
        {{- end }}
        ports:
        - {name: metrics, containerPort: 8080}
        - {name: health, containerPort: 8081}
        livenessProbe:
          httpGet: {path: /healthz, port: health}
          timeoutSeconds: 5
        readinessProbe:
          httpGet: {path: /readyz, port: health}
          periodSeconds: 5
          timeoutSeconds: 5
        resources: {{- toYaml .Values.resources | nindent 10 }}
        securityContext: {{- toYaml .Values.containerSecurityContext | nindent 10 }}
      {{- $mounts := .Values.extraVolumeMounts | default list }}
      {{- $volumes := .Values.extraVolumes | default list }}
      {{- if .Values.rules }}
      {{- $mounts = prepend $mounts (dict "name" "rules" "mountPath" "/etc/pod-diagnosis" "readOnly" true) }}
      {{- $volumes = prepend $volumes (dict "name" "rules" "configMap" (dict "name" (printf "%s-rules" (include "pod-diagnosis.fullname" .)))) }}
      {{- end }}
      {{- with $mounts }}
        volumeMounts: {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- with $volumes }}
      volumes: {{- toYaml . | nindent 6 }}
      {{- end }}
