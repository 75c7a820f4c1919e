name: a StatefulSet's template is corrected already
reason: ApplicationCrashed
metadata: {labels: {controller-revision-hash: api-r2}, ownerReferences: [{kind: StatefulSet, name: api, controller: true}]}
died: {}
objects:
- kind: ControllerRevision
  metadata: {namespace: shop, name: api-r1, creationTimestamp: -15m, ownerReferences: [{kind: StatefulSet, name: api, controller: true}]}
  revision: 1
  data: {spec: {template: {spec: {containers: [{name: api, image: "registry.example.com/shop/api:1.3"}]}}}}
- kind: ControllerRevision
  metadata: {namespace: shop, name: api-r2, creationTimestamp: -10m, ownerReferences: [{kind: StatefulSet, name: api, controller: true}]}
  revision: 2
  data: {spec: {template: {spec: {containers: [{name: api, image: "registry.example.com/shop/api:1.4"}]}}}}
- kind: ControllerRevision
  metadata: {namespace: shop, name: api-r3, creationTimestamp: -5m, ownerReferences: [{kind: StatefulSet, name: api, controller: true}]}
  revision: 3
  data: {spec: {template: {spec: {containers: [{name: api, image: "registry.example.com/shop/api:1.5"}]}}}}
---
name: a partition keeps the Pod on its revision
reason: ApplicationCrashed
metadata: {labels: {controller-revision-hash: api-r2}, ownerReferences: [{kind: StatefulSet, name: api, controller: true}]}
died: {}
objects:
- kind: ControllerRevision
  metadata: {namespace: shop, name: api-r1, creationTimestamp: -15m, ownerReferences: [{kind: StatefulSet, name: api, controller: true}]}
  revision: 1
  data: {spec: {template: {spec: {containers: [{name: api, image: "registry.example.com/shop/api:1.3"}]}}}}
- kind: ControllerRevision
  metadata: {namespace: shop, name: api-r2, creationTimestamp: -10m, ownerReferences: [{kind: StatefulSet, name: api, controller: true}]}
  revision: 2
  data: {spec: {template: {spec: {containers: [{name: api, image: "registry.example.com/shop/api:1.4"}]}}}}
- kind: ControllerRevision
  metadata: {namespace: shop, name: api-r3, creationTimestamp: -5m, ownerReferences: [{kind: StatefulSet, name: api, controller: true}]}
  revision: 3
  data: {spec: {template: {spec: {containers: [{name: api, image: "registry.example.com/shop/api:1.5"}]}}}}
- {kind: StatefulSet, metadata: {namespace: shop, name: api}, spec: {updateStrategy: {rollingUpdate: {partition: 2}}}}
---
name: a Parallel StatefulSet replaces the Pod by itself
reason: ApplicationCrashed
metadata: {labels: {controller-revision-hash: api-r2}, ownerReferences: [{kind: StatefulSet, name: api, controller: true}]}
died: {}
objects:
- kind: ControllerRevision
  metadata: {namespace: shop, name: api-r1, creationTimestamp: -15m, ownerReferences: [{kind: StatefulSet, name: api, controller: true}]}
  revision: 1
  data: {spec: {template: {spec: {containers: [{name: api, image: "registry.example.com/shop/api:1.3"}]}}}}
- kind: ControllerRevision
  metadata: {namespace: shop, name: api-r2, creationTimestamp: -10m, ownerReferences: [{kind: StatefulSet, name: api, controller: true}]}
  revision: 2
  data: {spec: {template: {spec: {containers: [{name: api, image: "registry.example.com/shop/api:1.4"}]}}}}
- kind: ControllerRevision
  metadata: {namespace: shop, name: api-r3, creationTimestamp: -5m, ownerReferences: [{kind: StatefulSet, name: api, controller: true}]}
  revision: 3
  data: {spec: {template: {spec: {containers: [{name: api, image: "registry.example.com/shop/api:1.5"}]}}}}
- {kind: StatefulSet, metadata: {namespace: shop, name: api}, spec: {podManagementPolicy: Parallel}}
---
name: managed by Helm
reason: OOMKilled
container: {resources: {limits: {memory: 64Mi}}}
died: {code: 137, reason: OOMKilled}
objects:
- {kind: Deployment, metadata: {namespace: shop, name: api, annotations: {meta.helm.sh/release-name: storefront}}}
- kind: ReplicaSet
  metadata: {namespace: shop, name: api-old, creationTimestamp: -11m, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: [{kind: Deployment, name: api, controller: true}]}
  spec: {template: {spec: {containers: [{name: api, image: "registry.example.com/shop/api:1.4", resources: {limits: {memory: 256Mi}}}]}}}
- kind: ReplicaSet
  metadata: {namespace: shop, name: api-7d9f, creationTimestamp: -11m, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: [{kind: Deployment, name: api, controller: true}]}
  spec: {template: {spec: {containers: [{name: api, image: "registry.example.com/shop/api:1.4", resources: {limits: {memory: 64Mi}}}]}}}
---
name: managed by Argo CD
reason: OOMKilled
container: {resources: {limits: {memory: 64Mi}}}
died: {code: 137, reason: OOMKilled}
objects:
- {kind: Deployment, metadata: {namespace: shop, name: api, labels: {app.kubernetes.io/managed-by: Helm}, annotations: {argocd.argoproj.io/tracking-id: "storefront:apps/Deployment:shop/api"}}}
- kind: ReplicaSet
  metadata: {namespace: shop, name: api-old, creationTimestamp: -11m, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: [{kind: Deployment, name: api, controller: true}]}
  spec: {template: {spec: {containers: [{name: api, image: "registry.example.com/shop/api:1.4", resources: {limits: {memory: 256Mi}}}]}}}
- kind: ReplicaSet
  metadata: {namespace: shop, name: api-7d9f, creationTimestamp: -11m, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: [{kind: Deployment, name: api, controller: true}]}
  spec: {template: {spec: {containers: [{name: api, image: "registry.example.com/shop/api:1.4", resources: {limits: {memory: 64Mi}}}]}}}
---
name: managed by Flux
reason: OOMKilled
container: {resources: {limits: {memory: 64Mi}}}
died: {code: 137, reason: OOMKilled}
objects:
- {kind: Deployment, metadata: {namespace: shop, name: api, labels: {helm.toolkit.fluxcd.io/name: storefront}, annotations: {meta.helm.sh/release-name: storefront}}}
- kind: ReplicaSet
  metadata: {namespace: shop, name: api-old, creationTimestamp: -11m, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: [{kind: Deployment, name: api, controller: true}]}
  spec: {template: {spec: {containers: [{name: api, image: "registry.example.com/shop/api:1.4", resources: {limits: {memory: 256Mi}}}]}}}
- kind: ReplicaSet
  metadata: {namespace: shop, name: api-7d9f, creationTimestamp: -11m, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: [{kind: Deployment, name: api, controller: true}]}
  spec: {template: {spec: {containers: [{name: api, image: "registry.example.com/shop/api:1.4", resources: {limits: {memory: 64Mi}}}]}}}
---
name: managed by an operator
reason: OOMKilled
container: {resources: {limits: {memory: 64Mi}}}
died: {code: 137, reason: OOMKilled}
objects:
- {kind: Deployment, metadata: {namespace: shop, name: api, ownerReferences: [{kind: Storefront, name: main, controller: true}]}}
- kind: ReplicaSet
  metadata: {namespace: shop, name: api-old, creationTimestamp: -11m, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: [{kind: Deployment, name: api, controller: true}]}
  spec: {template: {spec: {containers: [{name: api, image: "registry.example.com/shop/api:1.4", resources: {limits: {memory: 256Mi}}}]}}}
- kind: ReplicaSet
  metadata: {namespace: shop, name: api-7d9f, creationTimestamp: -11m, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: [{kind: Deployment, name: api, controller: true}]}
  spec: {template: {spec: {containers: [{name: api, image: "registry.example.com/shop/api:1.4", resources: {limits: {memory: 64Mi}}}]}}}
