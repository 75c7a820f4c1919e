# Workloads, Services and autoscalers: with `aboutObjects`, the verdict is theirs and not the Pod's.
name: no room in the quota
reason: QuotaExceeded
aboutObjects: true
objects:
- {kind: Deployment, metadata: {namespace: shop, name: api}}
- kind: ReplicaSet
  metadata: {namespace: shop, name: api-7d9f, ownerReferences: [{kind: Deployment, name: api}]}
  status:
    conditions:
    - {type: ReplicaFailure, status: "True", reason: FailedCreate, lastTransitionTime: -2h,
       message: 'pods "api-7d9f-a" is forbidden: exceeded quota: team, requested: requests.cpu=2, used: requests.cpu=7, limited: requests.cpu=8'}
not:
  QuotaRequiresResources: {objects/1/status/conditions/0/message: 'pods "api-7d9f-a" is forbidden: failed quota: team: must specify requests.cpu for: api'}
  PodCreationFailed: {objects/1/status/conditions/0/message: 'pods "api-7d9f-a" is forbidden: status unknown for quota: team, resources: requests.cpu'}
---
name: an old failure of a workload that has its Pods
reason: none
aboutObjects: true
events: [{says: 'FailedCreate: Error creating: pods "a" is forbidden: exceeded quota: q, requested: pods=1, used: pods=1, limited: pods=1', about: StatefulSet/db}]
objects: [{kind: StatefulSet, metadata: {namespace: shop, name: db}, status: {replicas: 1}}]
not: {QuotaExceeded: {objects/0/status/replicas: 0}}
---
name: a StatefulSet waits for its first Pod, not for the quota
reason: none
aboutObjects: true
events:
- {says: 'FailedCreate: Error creating: pods "a" is forbidden: exceeded quota: q, requested: pods=1, used: pods=1, limited: pods=1', about: StatefulSet/db, last: -8m}
- {says: 'SuccessfulCreate: create Pod db-0 in StatefulSet db successful', about: StatefulSet/db}
objects: [{kind: StatefulSet, metadata: {namespace: shop, name: db}, spec: {replicas: 3}, status: {replicas: 1}}]
not: {QuotaExceeded: {events/1: null}}
---
name: the quota demands limits
reason: QuotaRequiresResources
aboutObjects: true
events: [{says: 'FailedCreate: create Pod db-0 in StatefulSet db failed error: pods "db-0" is forbidden: failed quota: team: must specify limits.cpu for: db', about: StatefulSet/db, first: -5m}]
objects: [{kind: StatefulSet, metadata: {namespace: shop, name: db}}]
not:
  LimitRangeViolation: {events/0/says: 'FailedCreate: create Pod db-0 in StatefulSet db failed error: pods "db-0" is forbidden: maximum cpu usage per Pod is 1.  No limit is specified'}
---
name: above the maximum
reason: LimitRangeViolation
aboutObjects: true
events: [{says: 'FailedCreate: Error creating: pods "a" is forbidden: maximum memory usage per Container is 1Gi, but limit is 4Gi', about: Job/report-1, first: -5m}]
objects: [{kind: Job, metadata: {namespace: shop, name: report-1, ownerReferences: [{kind: CronJob, name: report}]}}]
---
name: the newest failure counts
reason: PodSecurityViolation
aboutObjects: true
events:
- {says: 'FailedCreate: Error creating: pods "a" is forbidden: error looking up service account shop/a: serviceaccount "a" not found', about: DaemonSet/agent, last: -8m}
- says: 'FailedCreate: Error creating: pods "a" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true), privileged (container "a" must not set securityContext.privileged=true)'
  about: DaemonSet/agent
objects: [{kind: DaemonSet, metadata: {namespace: shop, name: agent}, status: {observedGeneration: 1, desiredNumberScheduled: 3}}]
not:
  ServiceAccountNotFound: {events/0/last: -5s}
  AdmissionDenied: {events/1/says: 'FailedCreate: Error creating: admission webhook "policy.example.com" denied the request: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)'}
---
name: no such account
reason: ServiceAccountNotFound
aboutObjects: true
events: [{says: 'FailedCreate: Error creating: pods "a" is forbidden: error looking up service account shop/reports: serviceaccount "reports" not found', about: Job/report, first: -5m}]
objects: [{kind: Job, metadata: {namespace: shop, name: report}}]
---
name: a webhook says no, in the words of another rule
reason: AdmissionDenied
aboutObjects: true
events: [{says: 'FailedCreate: Error creating: admission webhook "policy.example.com" denied the request: serviceaccount "a" not found in the allow list', about: Job/report, first: -5m}]
objects: [{kind: Job, metadata: {namespace: shop, name: report}}]
not:
  AdmissionWebhookUnavailable: {events/0/says: 'FailedCreate: Error creating: Internal error occurred: failed calling webhook "policy.example.com": context deadline exceeded'}
  PodSecurityViolation: {events/0/says: 'FailedCreate: Error creating: pods "a" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)'}
---
name: a webhook is down
reason: AdmissionWebhookUnavailable
aboutObjects: true
events: [{says: 'FailedCreate: Error creating: Internal error occurred: failed calling webhook "inject.example.com": failed to call webhook: Post "https://inject.mesh.svc:443/?timeout=10s": no endpoints available for service "inject"', about: Job/report, first: -5m}]
objects: [{kind: Job, metadata: {namespace: shop, name: report}}]
---
name: an invalid Pod
reason: PodCreationFailed
aboutObjects: true
events: [{says: 'FailedCreate: Error creating: Pod "a" is invalid: spec.containers[0].env[0].value: Invalid value: ["sh", "-c", "login hunter2"]: may not be set with valueFrom', about: Job/report, first: -5m}]
objects: [{kind: Job, metadata: {namespace: shop, name: report}}]
---
name: a mistyped value in the selector
reason: ServiceSelectorMismatch
aboutObjects: true
objects: [{kind: Service, metadata: {namespace: shop, name: storefront}, spec: {selector: {app: apii}, ports: [{targetPort: http}]}}]
not: {ServicePortMismatch: {objects/0/spec/selector/app: api}}
---
name: one key too many
reason: ServiceSelectorMismatch
aboutObjects: true
objects:
- {kind: Service, metadata: {namespace: shop, name: storefront}, spec: {selector: {app: api, tier: web}}}
- {kind: Deployment, metadata: {namespace: shop, name: api}}
---
name: its workload may be scaled to zero, unseen
reason: none
aboutObjects: true
objects: [{kind: Service, metadata: {namespace: shop, name: storefront}, spec: {selector: {app: api, tier: web}}}]
not: {ServiceSelectorMismatch: {objects/-: {kind: Deployment, metadata: {namespace: shop, name: api}}}}
---
name: a StatefulSet's claim is over the quota
reason: QuotaExceeded
aboutObjects: true
events: [{says: 'FailedCreate: create Pod db-0 in StatefulSet db failed error: failed to create PVC data-db-0: persistentvolumeclaims "data-db-0" is forbidden: exceeded quota: disks, requested: requests.storage=9Gi, used: requests.storage=0, limited: requests.storage=5Gi', about: StatefulSet/db, first: -5m}]
objects: [{kind: StatefulSet, metadata: {namespace: shop, name: db}}]
---
name: a policy repeats a value
reason: AdmissionDenied
aboutObjects: true
events: [{says: "FailedCreate: Error creating: ValidatingAdmissionPolicy 'no-literals' with binding 'b' denied request: env DB has value hunter2", about: Job/report, first: -5m}]
objects: [{kind: Job, metadata: {namespace: shop, name: report}}]
---
name: Services that are not at fault
reason: none
aboutObjects: true
objects:
- {kind: Service, metadata: {namespace: shop, name: by-hand}}
- {kind: Service, metadata: {namespace: shop, name: external}, spec: {type: ExternalName, selector: {app: apii}}}
- {kind: Service, metadata: {namespace: shop, name: not-deployed-yet}, spec: {selector: {app: billing}}}
- {kind: Service, metadata: {namespace: shop, name: numeric}, spec: {selector: {app: api}, ports: [{targetPort: 8080}]}}
- {kind: Service, metadata: {namespace: shop, name: standby}, spec: {selector: {app: api, role: standby}}}
- {kind: Service, metadata: {namespace: shop, name: sibling}, spec: {selector: {app: api-worker}}}
- {kind: Service, metadata: {namespace: shop, name: canary}, spec: {selector: {app: apii}}}
- {kind: Deployment, metadata: {namespace: shop, name: canary}, spec: {replicas: 0, template: {metadata: {labels: {app: apii}}}}}
not: {ServiceSelectorMismatch: {objects/7/spec/template/metadata/labels/app: canary}}
---
name: a port by another name
reason: ServicePortMismatch
aboutObjects: true
container: {ports: [{name: web, containerPort: 8080}]}
objects: [{kind: Service, metadata: {namespace: shop, name: storefront}, spec: {selector: {app: api}, ports: [{targetPort: http}]}}]
---
name: a sidecar has no request, and there are no metrics
reason: HPAMissingRequests
aboutObjects: true
container: {resources: {requests: {cpu: 100m}}}
others: [{container: {name: log-agent}}]
objects:
- kind: HorizontalPodAutoscaler
  metadata: {namespace: shop, name: api}
  spec: {scaleTargetRef: {kind: Deployment, name: api}, metrics: [{resource: {name: cpu, target: {type: Utilization}}}]}
  status: {conditions: [{type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: no metrics}]}
---
name: no metrics for an absolute target
reason: HPAMetricsUnavailable
aboutObjects: true
ready: -9m
objects:
- kind: HorizontalPodAutoscaler
  metadata: {namespace: shop, name: api}
  spec: {scaleTargetRef: {kind: Deployment, name: api}, metrics: [{resource: {name: cpu, target: {type: AverageValue}}}]}
  status: {conditions: [{type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: "unable to fetch metrics from resource metrics API"}]}
not: {HPAMissingRequests: {objects/0/spec/metrics/0/resource/target/type: Utilization}}
---
name: the added replicas do not fit
reason: HPAReplicasNotReady
aboutObjects: true
scheduler: '0/3 nodes are available: 3 Insufficient cpu.'
objects:
- {kind: HorizontalPodAutoscaler, metadata: {namespace: shop, name: api}, spec: {scaleTargetRef: {kind: Deployment, name: api}}, status: {desiredReplicas: 6, lastScaleTime: -10m}}
---
name: scaled before the Deployment had its first ReplicaSet
reason: HPAReplicasNotReady
aboutObjects: true
scheduler: '0/3 nodes are available: 3 Insufficient cpu.'
objects:
- {kind: HorizontalPodAutoscaler, metadata: {namespace: shop, name: api}, spec: {scaleTargetRef: {kind: Deployment, name: api}}, status: {desiredReplicas: 6, lastScaleTime: -603s}}
- kind: ReplicaSet
  metadata: {namespace: shop, name: api-7d9f, creationTimestamp: -601s, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: [{kind: Deployment, name: api, controller: true}]}
---
name: a rollout just after scaling
reason: none
aboutObjects: true
scheduler: '0/3 nodes are available: 3 Insufficient cpu.'
objects:
- {kind: HorizontalPodAutoscaler, metadata: {namespace: shop, name: api}, spec: {scaleTargetRef: {kind: Deployment, name: api}}, status: {desiredReplicas: 6, lastScaleTime: -603s}}
- kind: ReplicaSet
  metadata: {namespace: shop, name: api-7d9f, creationTimestamp: -601s, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: [{kind: Deployment, name: api, controller: true}]}
not: {HPAReplicasNotReady: {objects/1/metadata/annotations/deployment.kubernetes.io~1revision: "1"}}
---
name: a Pod that the autoscaler did not add
reason: none
aboutObjects: true
died: {}
objects:
- {kind: HorizontalPodAutoscaler, metadata: {namespace: shop, name: api}, spec: {scaleTargetRef: {kind: Deployment, name: api}}, status: {desiredReplicas: 6, lastScaleTime: -5h}}
not: {HPAReplicasNotReady: {objects/0/status/lastScaleTime: -10m}}
---
name: metrics have been missing for only a moment
reason: none
aboutObjects: true
ready: -9m
objects:
- kind: HorizontalPodAutoscaler
  metadata: {namespace: shop, name: api}
  spec: {scaleTargetRef: {kind: Deployment, name: api}, metrics: [{resource: {name: cpu, target: {type: AverageValue}}}]}
  status: {conditions: [{type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: no metrics, lastTransitionTime: -10s}]}
not: {HPAMetricsUnavailable: {objects/0/status/conditions/0/lastTransitionTime: -9m}}
---
name: a named Service whose workload is scaled to zero
reason: ServiceHasNoPods
aboutObjects: true
named: true
objects:
- {kind: Service, metadata: {namespace: shop, name: orders}, spec: {selector: {app: orders}}}
- {kind: Deployment, metadata: {namespace: shop, name: orders}, spec: {replicas: 0, template: {metadata: {labels: {app: orders}}}}}
---
name: a named Service that selects nothing
reason: ServiceHasNoPods
aboutObjects: true
named: true
objects:
- {kind: Service, metadata: {namespace: shop, name: orders}, spec: {selector: {app: orders}}}
---
name: a named Service that has a Pod
reason: none
aboutObjects: true
named: true
not: {ServiceHasNoPods: {objects/0/spec/selector/app: orders}}
objects:
- {kind: Service, metadata: {namespace: shop, name: orders}, spec: {selector: {app: api}}}
