image:
  # Put before the repository, as for a mirror.
  registry: ""
  # Required: where you pushed the image.
  repository: ""
  # Default: the chart's appVersion.
  tag: ""
  # Used instead of the tag.
  digest: ""
  # When to pull.
  pullPolicy: IfNotPresent
# Secrets for the image's registry.
imagePullSecrets: []
# One replica leads, and the others keep warm caches.
replicaCount: 2
# Instead of the chart's name in object names.
nameOverride: ""
# Instead of the whole of object names.
fullnameOverride: ""
# Added to every object, and to the Pods.
commonLabels: {}

# Watch only these, with a Role in each and no ClusterRole. Nodes, volumes and Namespaces are then not seen, nor `ignore` on one.
namespaces: []
# Diagnose nothing in these. They may have * and ?.
excludeNamespaces: []
# Write nothing and hold no right to; serve metrics only. Needs replicaCount 1.
readOnly: false
# How long a Pod with a recorded failure may be non-Ready.
stuckAfter: 30s
# How long a Pod may wait in one stage when nothing has failed.
slowAfter: 2m
# Say no more about other nodes, their labels and taints than the scheduler does.
hideNodeNames: false
# Also export a series for each stuck Pod.
perPodMetrics: false
# Labels of a stuck Pod, or else of its Namespace, that reach the alerts, such as team.
metricLabels: []
# Leave the summary out of the metrics, which have no login, and so out of the alerts.
hideSummaryLabel: false
# The most series of one metric.
maxSeries: 2000
# debug, info, warning or error.
logLevel: info
# logfmt or json.
logFormat: logfmt
# After `helm uninstall`, run a Job that takes the diagnoses off the Pods.
removeAnnotationsOnUninstall: false

features:
  # Read Nodes, to explain Pending Pods with numbers and to confirm lost nodes.
  nodes: true
  # Read claims, volumes and StorageClasses, to explain unbound claims.
  storage: true
  # Read workloads, to explain why they have no Pods and what a rollout changed.
  workloads: true
  # Read Services, to find those that reach no Pod.
  services: true
  # Read HorizontalPodAutoscalers, to explain why they do not scale.
  autoscalers: true
  # Read the end of a failing container's log, and say what cause it shows. Nothing from it is written.
  classifyLogs: false
  # Like classifyLogs, and repeat names and the deciding lines, without credentials, in two annotations.
  quoteLogs: false

# Your own catalogue entries, as under `rules` in docs/rules.md. Those for logs need features.classifyLogs.
rules: []
# Names of containers that only serve another and never end by themselves, beside the well-known ones.
sidecars: []

serviceAccount:
  # Make the ServiceAccount.
  create: true
  # Default: the release's full name.
  name: ""
  # Added to it.
  annotations: {}
service:
  # Added to the metrics' Service.
  annotations: {}
rbac:
  # Make the roles and bindings.
  create: true
admissionPolicy:
  # Hold the controller to its own annotations, wherever the cluster serves ValidatingAdmissionPolicy.
  enabled: true

# Enough for 20,000 Pods; docs/performance.md has the measurement.
resources:
  requests: {cpu: 20m, memory: 64Mi}
  limits: {memory: 256Mi}
# Of the Pod. The defaults meet the restricted Pod Security profile.
securityContext:
  runAsNonRoot: true
  seccompProfile: {type: RuntimeDefault}
# Of the container.
containerSecurityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
# Added to the Pods.
podAnnotations: {}
# Added to the Pods.
podLabels: {}
# Where the Pods may run.
nodeSelector: {kubernetes.io/os: linux}
# Of the Pods.
tolerations: []
# Of the Pods.
affinity: {}
# Default: prefer different nodes and zones.
topologySpreadConstraints: []
# A high priority keeps the controller running when the cluster is full.
priorityClassName: ""
# More flags for the controller.
extraArgs: []
# More environment variables.
extraEnv: []
# More volumes of the Pod.
extraVolumes: []
# Where the controller sees them.
extraVolumeMounts: []

podDisruptionBudget:
  # None is made for a single replica.
  enabled: false
  # How many replicas a drain may take at once.
  maxUnavailable: 1
networkPolicy:
  # Allow only the traffic below.
  enabled: false
  # Default: metrics and health, from anywhere.
  ingress: []
  # Default: DNS, and the API server on 443 and 6443.
  egress: []
serviceMonitor:
  # Needs the Prometheus Operator.
  enabled: false
  # Default: the release's.
  namespace: ""
  # Between scrapes.
  interval: 30s
  # Of one scrape.
  scrapeTimeout: 10s
  # kube-prometheus-stack selects by its own release label.
  additionalLabels: {}
  # Applied to the targets.
  relabelings: []
  # Applied to the series.
  metricRelabelings: []
prometheusRule:
  # Needs the Prometheus Operator.
  enabled: false
  # Default: the release's.
  namespace: ""
  # kube-prometheus-stack selects by its own release label.
  additionalLabels: {}
  # The URL at which you publish this project's docs folder. Unless it is one, alerts have no runbook link.
  docsUrl: docs
  # A gap this long, as when a stuck Pod is replaced or the leader changes, does not reset an alert.
  bridge: 3m
  # Of WorkloadStuck, ObjectBlocked and SharedCause. With the bridge, 5 minutes of being stuck are enough.
  for: 8m
  # The same for WaitingForNode and SchedulingGated.
  slowFor: 23m
  # How many workloads make a cause a shared one.
  sharedCauseWorkloads: 3
  # Labels from outside the controller that the alerts keep, where the series have them.
  externalLabels: [cluster, region, env, environment]
  # By an alert's name: its own enabled, for, severity, labels and annotations.
  alerts: {}
  # More rules of your own.
  rules: []
grafanaDashboard:
  # A ConfigMap that Grafana's sidecar finds.
  enabled: false
  # Default: the release's.
  namespace: ""
