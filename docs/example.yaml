# A Pod as `kubectl get pod -o yaml` gives it, shortened. Try: kubectl diagnose -f docs/example.yaml
apiVersion: v1
kind: Pod
metadata:
  name: api-7d9f-x2x
  namespace: shop
  creationTimestamp: "2026-01-01T12:00:00Z"
  labels: {app: api, pod-template-hash: 7d9f}
  ownerReferences: [{kind: ReplicaSet, name: api-7d9f, controller: true}]
spec:
  nodeName: worker-1
  containers:
  - name: api
    image: registry.example.com/shop/api:1.4
    resources: {limits: {memory: 64Mi}}
status:
  phase: Running
  startTime: "2026-01-01T12:00:00Z"
  conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T12:00:00Z"}]
  containerStatuses:
  - name: api
    restartCount: 5
    state: {waiting: {reason: CrashLoopBackOff}}
    lastState:
      terminated: {reason: OOMKilled, exitCode: 137, startedAt: "2026-01-01T12:03:10Z", finishedAt: "2026-01-01T12:03:14Z"}
