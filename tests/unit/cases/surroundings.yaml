name: a new revision, while the old one serves
reason: OOMKilled
container: {resources: {limits: {memory: 64Mi}}}
died: {reason: OOMKilled, code: 137}
nodes: [{name: worker-1, pods: [{owner: api-5c4b, labels: {app: api}}]}]
objects:
- {kind: Service, metadata: {namespace: shop, name: storefront}, spec: {selector: {app: api}}}
- kind: ReplicaSet
  metadata: {namespace: shop, name: api-5c4b, annotations: {deployment.kubernetes.io/revision: "3"}, ownerReferences: [{kind: Deployment, name: api}]}
  spec: {template: {spec: {containers: [{name: api, image: "registry.example.com/shop/api:1.3", resources: {limits: {memory: 256Mi}}}]}}}
- kind: ReplicaSet
  metadata: {namespace: shop, name: api-7d9f, annotations: {deployment.kubernetes.io/revision: "4"}, ownerReferences: [{kind: Deployment, name: api}]}
  spec:
    template:
      spec:
        nodeSelector: {pool: web}
        containers: [{name: api, image: "registry.example.com/shop/api:1.4", args: [hunter2], env: [{name: A, value: hunter2}], resources: {limits: {memory: 64Mi}}}]
---
name: a StatefulSet's only replica was replaced
reason: ImageNotFound
metadata: {labels: {controller-revision-hash: db-2}, ownerReferences: [{kind: StatefulSet, name: db}]}
waiting: 'ErrImagePull: manifest unknown'
objects:
- {kind: Service, metadata: {namespace: shop, name: db}, spec: {selector: {app: api}}}
- {kind: Service, metadata: {namespace: shop, name: peers}, spec: {selector: {app: api}, publishNotReadyAddresses: true}}
- kind: ControllerRevision
  metadata: {namespace: shop, name: db-1, ownerReferences: [{kind: StatefulSet, name: db}]}
  revision: 1
  data: {spec: {template: {spec: {containers: [{name: api, image: "db:1"}]}}}}
- kind: ControllerRevision
  metadata: {namespace: shop, name: db-2, creationTimestamp: -10m, ownerReferences: [{kind: StatefulSet, name: db}]}
  revision: 2
  data: {spec: {template: {spec: {containers: [{name: api, image: "db:2"}]}}}}
---
name: what the log ends with
reason: ApplicationCrashed
died: {}
log: "starting\npanic: dial postgres://app:hunter2@db: connect: connection refused\n\ngoroutine 1 [running]:\nmain.main()\n\t/app/main.go:12"
---
name: the log shows the wrong platform
reason: ImagePlatformMismatch
died: {code: 255}
log: "exec /app: exec format error"
